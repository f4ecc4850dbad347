"""Other people's machines: macOS, few open files, a set clock, awkward folders, and a move."""

import json
import resource
import socket
import sqlite3
from contextlib import ExitStack, closing

import pytest
from aiohttp import WSMsgType

from mysterium_adapters.web import limits
from mysterium_adapters.web.sockets import CROWDED
from tests.harness.party import Party, find
from tests.harness.service import Service, family
from tests.standins.viewer import until
from tests.standins.web import Browsers

SET_CLOCK = """
    import pathlib, time
    real, offset = time.time, pathlib.Path(__file__).with_name("offset")
    time.time = lambda: real() + float(offset.read_text())
"""


def set_clock(service, seconds):
    (service.folder / "next").write_text(str(seconds))
    (service.folder / "next").replace(service.folder / "offset")


def limit_open_files(service, soft, hard):
    service.customise(
        f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard}))"
    )


@pytest.fixture
def web(service):
    with Browsers(service.url) as web:
        yield web


def test_a_pool_that_spawns_as_on_macos_applies_commands_and_keeps_time(service, web):
    service.customise(
        "from billiard.context import _default_context as context\n"
        "context._default_context = context.get_context('spawn')"
    )
    up = service.spawn("up", MYSTERIUM_LOG_FORMAT="json")
    until(lambda: "Mysterium is running" in service.log or "NotRegistered" in service.log)
    assert "NotRegistered" not in service.log
    friends = Party(map(web.group().person, ("Ann", "Bob"))).begin("10s")
    friends.send_visions()

    assert find(friends.ghost.group, "last call")
    assert any("spawn_main" in " ".join(p.cmdline()) for p in family(up))
    assert "game opened" in [json.loads(line)["message"] for line in service.log.splitlines()]


def test_a_game_goes_on_through_kill_9_and_a_clock_set_either_way(service, web):
    service.customise(SET_CLOCK)
    set_clock(service, 3600)
    service.start()
    friends = Party(map(web.group().person, ("Ann", "Bob"))).begin("10s")
    friends.send_visions()
    friends.hourglass()
    service.kill()

    set_clock(service, 0)
    service.start()
    assert friends.answers()  # within a minute, not an hour
    assert service.get("/healthz") == (200, "ok\n")

    for offset in (7200, -7200):
        set_clock(service, offset)
        seen = [message.id for message in friends.ghost.group()]
        friends.ghost.type("extend")
        assert find(friends.ghost.group, "Ann added", unless=seen)
        until(lambda: service.get("/healthz")[0] == 200)


def test_the_usual_limit_on_open_files_is_raised(service):
    hard = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1] % 2**31, 4096)
    limit_open_files(service, 256, hard)
    service.start()

    with ExitStack() as idle:
        for _ in range(300):
            idle.enter_context(socket.create_connection(("127.0.0.1", service.port), 10))
        assert service.get("/healthz") == (200, "ok\n")


def test_near_a_limit_that_cannot_be_raised_newcomers_wait_and_players_play_on(service):
    limit_open_files(service, 320, 320)
    service.start(MYSTERIUM_RATE_FACTOR=1000, MYSTERIUM_TRUSTED_PROXIES="127.0.0.1")
    assert "allows only 120 pages" in service.log

    async def open_pages(web, number):
        headers = {"X-Forwarded-For": f"203.0.113.{number}"}
        entered = await web.fetch("POST", f"{web.url}/solo", **headers)
        headers["Cookie"] = entered.headers["Set-Cookie"].partition(";")[0]
        for _ in range(limits.PAGES_A_PERSON):
            page = await web.client.ws_connect(
                f"{web.url}/solo/socket", origin=web.origin, headers=headers
            )
            first = await page.receive()
            pages.append(page if first.type is WSMsgType.TEXT else first.data)

    with Browsers(service.url) as web, ExitStack() as idle:
        ann, pages = web.group().person("Ann"), []
        for number in range(13):
            web.run(open_pages(web, number))
        assert pages.count(CROWDED) == 1 + 130 - 120
        for _ in range(300):
            idle.enter_context(socket.create_connection(("127.0.0.1", service.port), 10))

        ann.type("new")
        assert find(ann.group, button="Join")
        assert service.get("/healthz")[0] in (0, 503)
        idle.close()
        until(lambda: service.get("/healthz")[0] == 200)
    assert service.log.count("Connections are refused") == 1
    assert "Too many open files" not in service.log


def test_a_data_folder_may_have_any_name(tmp_path):
    name = "my%20games #1, or what?"
    (folder := tmp_path / name).mkdir()
    with Service(folder, TMPDIR=folder) as service, Browsers(service.url) as web:
        service.start()
        ann = web.group().person("Ann")
        ann.type("new")
        find(ann.group, button="Join")
        assert service.run("backup", folder / "saved.db").returncode == 0
        service.env["MYSTERIUM_DATA_DIR"] = str(folder / "moved")
        assert service.run("restore", folder / "saved.db").returncode == 0

        assert len(service.games()) == 1
    assert [path.name for path in tmp_path.iterdir()] == [name]
    assert (folder / "data" / "mysterium.db").exists()


def test_a_database_that_was_put_where_the_folders_name_was_cut_is_still_used(tmp_path):
    with closing(sqlite3.connect(tmp_path / "what")) as stored:
        stored.execute("CREATE TABLE marker (id)")
    service = Service(tmp_path, MYSTERIUM_DATA_DIR=tmp_path / "what?")

    assert f"Database: sqlite:///{tmp_path}/what," in service.run("doctor").stdout


def test_a_seat_its_history_and_an_unsent_move_travel_with_a_backup(tmp_path):
    with Service(tmp_path) as service, Browsers(service.url) as web:
        service.start()
        assert f"Browser: open {service.url}" in service.log
        ann = web.group().person("Ann")
        ann.type("new")
        ann.say("Before")
        lobby = find(ann.group, "Players: 1 of 7")
        assert service.run("backup", tmp_path / "saved.db").returncode == 0
        service.kill()
        ann.tap(lobby, "Add a bot", wait=False)

        service.env["MYSTERIUM_DATA_DIR"] = str(tmp_path / "moved")
        assert service.run("restore", tmp_path / "saved.db").returncode == 0
        service.start()

        until(lambda: ann.answers() == ["A bot has joined."])
        assert find(ann.group, "Players: 2 of 7").id == lobby.id
        assert ann.talk() == [("Ann", "Before")]
        assert "Traceback" not in service.log
