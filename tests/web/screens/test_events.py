"""A team event's pages in a browser. The event itself runs on the bench."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from mysterium_service.people.person import Sender
from mysterium_service.store import events, people
from mysterium_service.tables.table import Tally
from mysterium_service.teams.event import EventTable, Score, Status
from tests.harness.service import free_port
from tests.standins.viewer import until
from tests.web.event.gathering import Gathering
from tests.web.screens.phone import DESK

NARROW, LARGE = {"width": 360, "height": 640}, {"width": 1920, "height": 1080}
_SPILLS = """() => [...document.querySelectorAll("html, .fitted, .table")].filter((box) =>
    box.scrollWidth > box.clientWidth || (innerWidth > 900 && box.scrollHeight > box.clientHeight)
).map((box) => box.className || box.tagName)"""


@pytest.fixture
def service():
    port = free_port()
    return SimpleNamespace(port=port, url=f"http://127.0.0.1:{port}")


@pytest.fixture
def at(bench, serve, service):
    with ThreadPoolExecutor(1) as thread:  # Playwright has this thread's event loop.
        run = bench.run
        bench.run = lambda coroutine: thread.submit(run, coroutine).result()
        yield Gathering(bench).open(serve, 1, site=service.url, port=service.port)


def shows(at, target):
    """The bench works only while it is told to."""
    until(lambda: at.bench.wait(0.2) or target.is_visible())


def crowd(at, tables, name="Maximiliana Featherstonehaugh"):
    """The same event, in play with so many tables."""
    with at.bench.database.write() as db:
        senders = (Sender(f"@{number}", f"{name} {number}") for number in range(5 * tables))
        everyone = tuple(people.meet(db, at.chat.name, sender).id for sender in senders)
    entries = []
    for number in range(tables):
        five = everyone[5 * number :][:5]
        tallies = tuple(Tally(who, 3, who, who, who, who, who, who) for who in five)
        score = Score(1 + number % 7, 12 - number % 13, 12, over=number < 4, won=number < 3)
        earlier = (Score(7, 11, 12, over=True),) if number % 5 == 4 else ()
        entries.append(EventTable(f"t{number}", five, None, score, earlier, tallies))
    return replace(at.event, people=everyone, tables=tuple(entries), step=Status.PLAYING)


def test_the_screen_holds_a_hundred_people_and_says_when_it_is_stale(phone, service, at, bench):
    wall = phone("Wall", size=DESK, is_mobile=False)
    wall.page.goto(service.url + at.screen)
    wall.context.set_offline(True)
    expect(wall("#stale")).to_contain_text("No connection")
    wall.context.set_offline(False)
    expect(wall("#stale")).to_be_empty()

    event = crowd(at, 20)
    signs = {Status.SIGN_UP: "Signed up: 100", Status.PLAYING: "Table 20", Status.CLOSED: "results"}

    for step, sign in signs.items():
        with bench.database.write() as db:
            events.save(db, replace(event, step=step), bench.now)
        bench.now += 1
        expect(wall("main")).to_contain_text(sign)
        for size in (NARROW, LARGE, DESK):
            wall.page.set_viewport_size(size)
            wall.page.evaluate("new Promise(requestAnimationFrame)")
            assert (wall.page.evaluate(_SPILLS), wall("li bdi").count() >= 100) == ([], True)
        wall.audit()


def test_a_guest_is_taken_from_the_door_to_the_board_and_on_to_the_results(phone, service, at):
    kim = phone("Kim", size=NARROW, timezone_id="Asia/Tokyo")
    kim.page.goto(service.url + at.link)
    expect(kim("time")).to_contain_text("9:30 PM")
    kim("#name").fill("Kim")
    kim.tap("Sign up")
    shows(at, kim.button("I’m here"))
    kim.audit()

    at.start()
    shows(at, kim("#seats button").first)
    at.end()
    shows(at, kim.button("Standings"))
    kim.tap("Standings")
    expect(kim(".table")).to_contain_text("Kim")
    kim.audit()
