"""The real lane, on a platform that refuses what the test tells it to."""

import asyncio
from contextlib import suppress

import pytest

from mysterium_adapters.adapter import CutOffError, RejectedError, SlowDownError, TroubleError
from mysterium_adapters.delivery import lane
from mysterium_adapters.hub import Hub
from mysterium_service.chat.entries import News
from mysterium_service.chat.parser import parse
from mysterium_service.pace.calendar import DAY
from mysterium_service.pipeline import submit, sweep
from mysterium_service.settings import Settings
from mysterium_service.store import outbox, places
from tests.harness.bench import ACCOUNT
from tests.harness.party import Party, find


class Refusing:
    name = ACCOUNT

    def __init__(self, error, in_touch, tries):
        self.error, self.in_touch, self.tries = error, in_touch, tries

    def shows(self, letter, ref):
        return False

    def claim(self, letter, editing):
        return 0

    async def post(self, letter):
        self.tries -= 1
        if self.tries < 0:
            raise asyncio.CancelledError  # The test has seen enough.
        raise self.error

    async def edit(self, letter, ref):
        pass


@pytest.fixture
def refuse(bench, redis):
    def refuse(person, typed, error, chat="club", in_touch=True, tries=10):
        """`chat` refuses the posts that this command causes. All else is delivered."""

        async def deliver(place):
            hub = Hub(Settings(rate_factor=1000), bench.database, redis.url, lambda: bench.now)
            with suppress(asyncio.CancelledError):
                await lane.Lane(hub, Refusing(error, in_touch, tries), place).run()
            await hub.close()

        for stream in bench.submit(person.incoming(parse(typed), private=typed != "new")):
            list(bench.applier.drain(stream))
        with bench.database.read() as db:
            place = places.find(db, ACCOUNT, chat).id
        asyncio.run(deliver(place))
        bench.settle()

    return refuse


@pytest.fixture
def friends(bench):
    return Party(bench.person(name) for name in ("Ann", "Bob", "Cy", "Di")).begin()


def before_the_last_ready(friends):
    for task in friends.send_visions():
        friends.guess(task)
    for viewer in friends.psychics[1:]:
        viewer.type("ready")
    return friends.psychics[0]


def shown(viewer, words):
    return sum(words in message.text for message in viewer.group())


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (CutOffError("gone"), "Add me to it again"),
        (RejectedError("NEW_RULE at https://x.test/bot1:secret/send"), "“NEW_RULE at …”"),
        (OSError("a card's picture is missing"), "a fault of my own"),
    ],
)
def test_what_was_refused_is_sent_after_resume(bench, friends, refuse, error, cause):
    refuse(before_the_last_ready(friends), "ready", error)

    notice = find(friends.ghost.private, cause, "Resume")
    bench.wait(DAY)
    assert bench.table().paused
    assert not shown(friends.ghost, "the answers")
    friends.ghost.tap(notice, "Resume")
    assert shown(friends.ghost, "the answers") == 1
    assert "✅" in friends.play_hour().text


def test_a_message_that_is_never_taken_does_not_stop_its_game_for_good(bench, friends, refuse):
    refuse(before_the_last_ready(friends), "ready", RejectedError("too odd"))
    refuse(friends.ghost, "resume", RejectedError("too odd"))
    assert bench.table().paused

    friends.ghost.type("resume")
    assert not shown(friends.ghost, "the answers")
    assert "✅" in friends.play_hour().text


def test_a_secret_that_is_refused_pauses_the_game_and_stays_secret(bench, friends, refuse):
    ghost = friends.ghost
    refuse(ghost, "vision red 1", RejectedError("too odd"), chat=ghost.handle)

    assert bench.table().paused
    notice = find(ghost.group, "I cannot send Ann a private message", "Resume")
    screens = len(ghost.private())
    ghost.tap(notice, "Resume")
    assert "must find" in ghost.private()[screens].text
    assert not shown(ghost, "must find")


@pytest.mark.parametrize("error", [TroubleError("update_failed"), SlowDownError(0.01)])
@pytest.mark.parametrize("in_touch", [True, False])
def test_a_passing_fault_that_does_not_pass_pauses_the_game(
    bench, friends, refuse, monkeypatch, error, in_touch
):
    monkeypatch.setattr(lane, "_LONGEST_WAIT", 0.01)
    monkeypatch.setattr(lane, "_PATIENCE", 0.05)
    refuse(friends.ghost, "vision red 1", error, in_touch=in_touch)

    # While the whole platform is away, the clocks wait by themselves.
    assert bench.table().paused == in_touch
    assert sum("Sending keeps failing" in m.text for m in friends.ghost.private()) == in_touch
    assert shown(friends.ghost, "a vision for") == 1


def test_the_host_of_a_lobby_that_cannot_be_shown_is_told(bench, refuse):
    ann = bench.person("Ann")
    refuse(ann, "new", CutOffError("gone"))

    assert "/status" in find(ann.private, "I cannot post in club").text
    ann.type("status")
    assert shown(ann, "Players: 1 of 7") == 1


@pytest.mark.parametrize(("then", "endings"), [("status", 1), ("new", 0), ("a week", 0)])
def test_an_ending_that_was_refused_waits_to_be_asked_for(bench, friends, refuse, then, endings):
    refuse(friends.ghost, "end", CutOffError("gone"))
    assert "/status" in find(friends.ghost.private, "I cannot post in club").text

    if then == "a week":
        sweep.prune(bench.database, bench.now + 8 * DAY, 90)
    else:
        friends.ghost.type(then)
    assert shown(friends.ghost, "The séance is over") == endings
    with bench.database.read() as db:
        assert not outbox.holds_refused(db, bench.table().place)


def test_a_cut_off_that_an_earlier_release_journalled_still_pauses(bench, friends):
    with bench.database.write() as db:
        submit.signal(db, bench.table().place, News("cut-off"), bench.now)
    bench.settle()

    assert find(friends.ghost.private, "Add me to it again", "Resume")
