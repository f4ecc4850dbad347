"""`mysterium` as a host meets it."""

import json
import signal
import socket
from importlib.metadata import version

import psutil
import pytest

from tests.harness.bench import Bench
from tests.harness.party import Party, find
from tests.harness.service import family, free_port, gone, one_line
from tests.standins.telegram import Telegram
from tests.standins.viewer import until

WRONG_TOKEN = "123456789:" + "w" * 35


@pytest.fixture(scope="module")
def tg():
    with Telegram() as telegram:
        yield telegram


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("TELEGRAM_BOT_TOKEN", WRONG_TOKEN, "does not accept TELEGRAM_BOT_TOKEN"),
        ("TELEGRAM_BOT_TOKEN", "hunter2", "is not a bot token"),
        ("MYSTERIUM_DATABASE_URL", "postgresql://me:hunter2@127.0.0.1:{port}/x", "the database"),
        ("MYSTERIUM_DATABASE_URL", "hunter2", "should be like"),
        ("MYSTERIUM_REDIS_URL", "redis://:hunter2@127.0.0.1:{port}", "Cannot use Redis"),
        ("MYSTERIUM_REDIS_URL", "redis://:hunter2/x@127.0.0.1:{port}", "not a Redis URL"),
        ("MYSTERIUM_DATABASE_URL", "postgresql://127.0.0.1:{port}/x?password=hunter2", "database"),
        ("MYSTERIUM_TRUSTED_PROXIES", "::1, caddy", "“caddy” is no address"),
        ("MYSTERIUM_PORT", "eighty", "MYSTERIUM_PORT is not right"),
        ("SLACK_BOT_TOKEN", "hunter2", "needs SLACK_APP_TOKEN"),
    ],
)
def test_a_bad_setting_gets_one_line_and_no_secret(service, tg, name, value, said):
    line = one_line(service.run("up", **tg.env | {name: value.format(port=free_port())}))

    assert said in line
    assert not any(secret in line for secret in ("hunter2", WRONG_TOKEN, tg.token))


def test_a_busy_port_gets_one_line(service):
    with socket.create_server(("127.0.0.1", service.port)):
        assert f"port {service.port}" in one_line(service.run("up"))


@pytest.mark.parametrize("sign", [signal.SIGINT, signal.SIGKILL])
def test_up_leaves_no_process_behind(service, sign):
    up = service.start()
    children = family(up)[1:]

    assert service.url in service.log
    assert service.stop(up, sign) == (0 if sign == signal.SIGINT else -sign)
    assert gone(children)
    assert "Traceback" not in service.log


def test_up_restarts_its_parts_and_reports_on_itself(service, tg):
    (service.folder / ".env").write_text("\ufeffMYSTERIUM_METRICS_TOKEN = 'let me in'\r\n")
    up = service.start(**tg.env, MYSTERIUM_LOG_FORMAT="json")
    assert "already running" in one_line(service.run("up"))
    assert service.get("/")[0] == 404  # With a platform on, the browser room is off.

    for child in psutil.Process(up.pid).children():
        child.kill()
    ann = tg.group().person("Ann")
    ann.type("new")
    find(ann.group, button="Join")

    until(lambda: service.get("/healthz")[0] == 200)
    assert service.get("/metrics")[0] == 403
    _, numbers = service.get("/metrics", Authorization="Bearer let me in")
    assert 'mysterium_games{phase="lobby"} 1.0' in numbers
    lines = [json.loads(line) for line in service.log.splitlines()]
    assert {"message": "game opened", "game": service.games()[0]["id"]}.items() <= next(
        line for line in lines if "game" in line
    ).items()


def test_health_fails_while_no_worker_runs(service, redis):
    service.start("serve", MYSTERIUM_REDIS_URL=redis.url)
    assert service.get("/healthz") == (503, "Commands are not being applied.\n")
    assert "Run `mysterium worker`" in service.run("doctor").stdout


def test_doctor_notices_a_bot_that_may_not_join_groups(service, tg, monkeypatch):
    monkeypatch.setitem(tg.me, "can_join_groups", False)
    result = service.run("doctor", **tg.env)

    assert result.returncode == 1
    assert "/setjoingroups" in result.stdout


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("PROT", "1", "Did you mean MYSTERIUM_PORT?"),
        ("ALLOWED_CHATS", "-100123, @club", "@club is a name"),
        ("PUBLIC_URL", "example.org/game", "like https://dreams.example.org"),
    ],
)
def test_doctor_notices_a_mistaken_setting(service, name, value, said):
    (service.folder / ".env").write_text(f"MYSTERIUM_{name}={value}")
    result = service.run("doctor")

    assert result.returncode == 1
    assert said in result.stdout + result.stderr


def test_the_version_is_the_distributions(service):
    assert service.run("--version").stdout.strip() == version("mysterium-chat")


def test_doctor_names_each_fault_and_its_cure(service, tg):
    well = service.run("doctor", **tg.env)
    assert well.returncode == 0
    assert f"@{tg.username}" in well.stdout
    assert "ok     Board: not offered" in well.stdout

    faults = {"TELEGRAM_BOT_TOKEN": WRONG_TOKEN, "MYSTERIUM_REDIS_URL": "nonsense"}
    ill = service.run("doctor", **tg.env | faults)
    assert ill.returncode == 1
    assert [line.split()[1] for line in ill.stdout.splitlines() if "FAULT" in line] == [
        "Redis:",
        "Telegram:",
    ]


def test_a_backup_restores_into_an_empty_database_only(service, database_url, database):
    assert "nothing to save" in one_line(service.run("backup", "copy.db"))
    assert service.run("migrate").returncode == 0
    file, elsewhere = service.folder / "copy.db", {"MYSTERIUM_DATABASE_URL": database_url}
    with service.database() as live:
        bench = Bench(live)
        friends = Party(bench.person(name) for name in ("Ann", "Bob")).begin()
        friends.play_hour()
        assert service.run("backup", file).returncode == 0
    assert "already exists" in one_line(service.run("backup", file))

    assert service.run("restore", file, **elsewhere).returncode == 0
    assert "not empty" in one_line(service.run("restore", file, **elsewhere))
    bench.use(database)
    assert "You win!" in friends.win().text

    file.write_bytes(file.read_bytes()[:9000])
    assert "not a whole backup" in one_line(service.run("restore", file))
    assert "no game 'nope'" in one_line(service.run("export", "nope"))
    assert "No command 7" in one_line(service.run("aside", "retry", 7))
