"""The Compose file's own commands and settings, as plain processes behind a real Caddy."""

import json
import os
import re
import shutil
import ssl
import subprocess
import sys
from contextlib import closing
from http.client import HTTPSConnection
from pathlib import Path
from urllib.parse import urlencode

import pytest

from mysterium_adapters.web import limits
from tests.harness.bench import Bench
from tests.harness.party import Party, find
from tests.harness.service import MYSTERIUM, Service, free_port, listens, program
from tests.standins.dns import dns
from tests.standins.telegram import Telegram
from tests.standins.viewer import until
from tests.standins.web import Browsers

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs 127.0.0.2 and up")


def compose(folder, **settings):
    """The services, as Compose reads them with the example's settings and these."""
    shutil.copy(ROOT / "docker-compose.yml", folder)
    filled = "".join(f"{k}={v}\n" for k, v in ({"POSTGRES_PASSWORD": "pw"} | settings).items())
    (folder / ".env").write_text((ROOT / "deploy/env.example").read_text() + filled)
    command = [program("docker-compose"), "config", "--format", "json"]
    services = json.loads(subprocess.check_output(command, cwd=folder))["services"]
    (folder / ".env").unlink()
    return services


def healthy(service, described, host="127.0.0.1"):
    kind, *words = described["healthcheck"]["test"]
    words = [
        w.replace("$$", "$").replace("127.0.0.1:8080", f"{host}:{service.port}") for w in words
    ]
    command = ["sh", "-c", *words] if kind == "CMD-SHELL" else [sys.executable, *words[1:]]
    return subprocess.run(command, env=service.env, capture_output=True).returncode == 0


def start_caddy(service, described, resolver):
    """With free ports in place of the fixed ones. Returns the one that it serves on."""
    port, home = free_port(), service.folder / "caddy"
    options = f"skip_install_trust\nhttp_port {free_port()}\nhttps_port {port}\n"
    site = described["environment"]["SITE"]
    text = (ROOT / "deploy/Caddyfile").read_text()
    text = text.replace("admin off", f"admin off\n{options if site == 'localhost' else ''}")
    text = text.replace("port 8080", f"port {service.port}\nresolvers udp/{resolver}")
    (service.folder / "Caddyfile").write_text(
        text.replace("reverse_proxy", "bind 127.0.0.1\nreverse_proxy")
    )
    env = described["environment"] | {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
    service.spawn(
        "run", program=program("caddy"), **env | {"SITE": site.replace("8080", str(port))}
    )
    until(lambda: listens(port), what=lambda: service.log)
    return port


def adapters_settings(services, folder, database_url, redis):
    settings = services["adapters"]["environment"] | {
        "MYSTERIUM_DATABASE_URL": database_url,
        "MYSTERIUM_REDIS_URL": redis.url,
        "MYSTERIUM_DATA_DIR": folder,
    }
    settings["MYSTERIUM_TRUSTED_PROXIES"] += " 127.0.0.1"  # Caddy's address here
    del settings["MYSTERIUM_PORT"]
    return settings


def test_the_only_ports_are_caddys_and_none_drifts(tmp_path):
    def published(**settings):
        running = [s for s in compose(tmp_path, **settings).values() if s.get("scale", 1)]
        ports = [(s["image"], port) for s in running for port in s.get("ports", ())]
        assert {image for image, _ in ports} == {"caddy:2"}
        return sorted(f"{port.get('host_ip', '')}:{port['published']}" for _, port in ports)

    assert published() == ["127.0.0.1:8080"]
    assert published(HTTPS_DOMAIN="dreams.test") == ["127.0.0.1:8080", ":443", ":80"]


def test_a_domain_is_the_public_url_unless_another_is_set(tmp_path):
    def public_url(**settings):
        return compose(tmp_path, **settings)["adapters"]["environment"]["MYSTERIUM_PUBLIC_URL"]

    assert public_url() == ""
    assert public_url(HTTPS_DOMAIN="dreams.test") == "https://dreams.test"
    assert public_url(MYSTERIUM_PUBLIC_URL="https://own.test") == "https://own.test"


def test_games_outlive_one_of_each_behind_one_address(tmp_path, postgres, redis):
    services, copies = compose(tmp_path), ["127.0.0.2"]
    settings = adapters_settings(services, tmp_path, postgres.new_database(), redis)
    settings |= {"MYSTERIUM_RATE_FACTOR": 1000, "MYSTERIUM_WEB": 1}
    adapters, workers = services["adapters"], services["workers"]
    with Telegram() as tg, dns(copies) as names, Service(tmp_path, **settings | tg.env) as service:
        assert service.run(*services["migrate"]["command"]).returncode == 0
        assert not healthy(service, workers)
        assert not healthy(service, adapters)
        worker, _ = (service.spawn(*workers["command"]) for _ in range(2))
        first = service.start(*adapters["command"], MYSTERIUM_HOST="127.0.0.2")
        group = tg.group()
        friends = Party(group.person(name) for name in ("Ann", "Bob", "Cy", "Di")).begin("1h")
        with Browsers(f"http://127.0.0.1:{start_caddy(service, services['http'], names)}") as web:
            eve = web.group().person("Eve")
            eve.type("new")
            lobby = find(eve.group, button="Add a bot")
            service.start(*adapters["command"], MYSTERIUM_HOST="127.0.0.3")
            copies.append("127.0.0.3")
            friends.play_hour()

            service.kill(first, worker)  # The first adapter holds the bot, and Eve's page.
            tg.answer_window = 60

            assert eve.tap(lobby, "Add a bot") == "A bot has joined."
            assert [web.request("GET", "/").status for _ in range(8)] == [200] * 8
        assert "You win!" in friends.win().text
        until(lambda: healthy(service, adapters, "127.0.0.3") and healthy(service, workers))
        assert not [refusal for refusal in tg.refusals if refusal[1] == 409]


def test_a_domain_gets_https_and_each_visitor_their_own_limits(tmp_path, database_url, redis):
    services = compose(tmp_path, HTTPS_DOMAIN="localhost")
    settings = adapters_settings(services, tmp_path, database_url, redis)
    with dns(["127.0.0.2"]) as names, Service(tmp_path, **settings) as service:
        serve = service.start("serve", MYSTERIUM_HOST="127.0.0.2", MYSTERIUM_RATE_FACTOR=0.01)
        port = start_caddy(service, services["https"], names)
        until(lambda: "certificate obtained" in service.log)
        trust = ssl.create_default_context(cafile=next(tmp_path.glob("caddy/**/root.crt")))

        def enter(source, claims="203.0.113.1", path="/solo"):
            way = {"source_address": (source, 0), "context": trust}
            headers = {"Origin": "https://localhost", "X-Forwarded-For": claims}
            with closing(HTTPSConnection("localhost", port, **way)) as caddy:
                caddy.request("POST", path, urlencode({"name": "Ann"}), headers)
                with caddy.getresponse() as response:
                    return response

        assert "Secure" in enter("127.0.0.7").headers["Set-Cookie"]
        most = limits.ENTRIES[0]
        statuses = [enter("127.0.0.8", f"203.0.113.{n}").status for n in range(most + 1)]
        assert statuses == [303] * most + [429]
        assert enter("127.0.0.7").status == 303

        service.kill(serve)
        assert enter("127.0.0.7", path="/r/the-rooms-key").status == 502
        until(lambda: "http.log.error" in service.log)
        assert "the-rooms-key" not in service.log


def test_the_manuals_backup_line_works_twice_and_its_restore_line_loads_it(tmp_path, database):
    docker = tmp_path / "docker"  # Runs a service's command here.
    docker.write_text(
        '#!/bin/sh\ncase "$*" in\n'
        '"compose exec -T adapters mysterium "*) shift 5;;\n'
        '"compose run --rm -T migrate "*) shift 5;;\n'
        f'*) exit 9;;\nesac\nexec {MYSTERIUM} "$@"\n'
    )
    docker.chmod(0o700)
    manual = (ROOT / "docs/hosting.md").read_text()
    backup, restore = re.findall(r"^.*docker compose .*\b(?:backup|restore) .*$", manual, re.M)
    Bench(database).person("Ann").type("new")
    url = database.engine.url.render_as_string()

    with Service(tmp_path, "sh", PATH=f"{tmp_path}:{os.environ['PATH']}") as shell:
        while len(saved := sorted(tmp_path.glob("backup-*.db"))) < 2:
            assert shell.run("-c", backup, MYSTERIUM_DATABASE_URL=url).returncode == 0
        assert {file.stat().st_mode & 0o777 for file in saved} == {0o600}
        saved[-1].rename(tmp_path / "backup.db")
        assert shell.run("-c", restore).returncode == 0

    assert [game["phase"] for game in Service(tmp_path).games()] == ["lobby"]
