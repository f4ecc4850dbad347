"""The real lane, on a platform that refuses what the test tells it to."""

import asyncio
from contextlib import suppress

import pytest

from mysterium_adapters.adapter import CutOffError, RejectedError, SlowDownError, TroubleError
from mysterium_adapters.delivery.lane import Lane
from mysterium_service.chat.parser import parse
from mysterium_service.chat.text import flat
from mysterium_service.pace.calendar import DAY
from mysterium_service.pipeline import submit, sweep
from mysterium_service.store import outbox, places
from mysterium_service.tables.signals import Cause, News
from tests.harness.memory import ACCOUNT, MemoryAccount
from tests.harness.party import Party, find
from tests.teams.company import sign_up, threads


class Refusing(MemoryAccount):
    """Raises `error` for the posts that `picks` picks, and for edits too if `edits`."""

    def __init__(self, error, picks=lambda _: True, edits=False, in_touch=True):
        self.error, self.picks, self.edits, self.in_touch = error, picks, edits, in_touch
        self.tries, self.taken = 0, []

    async def post(self, letter):
        if self.picks(letter):
            self._refuse()
        self.taken.append(letter)
        return "1"

    async def edit(self, letter, ref):
        if self.edits:
            self._refuse()

    def _refuse(self):
        self.tries += 1
        raise self.error if self.tries < 20 else asyncio.CancelledError  # That is enough to see.


@pytest.fixture
def refuse(bench):
    def refuse(person, typed, error, chat="club", private=None, **manner):
        """`chat` refuses what this command causes, and all else is delivered.

        Returns the letters that it did take.
        """
        account = Refusing(error, **manner)

        private = typed != "new" if private is None else private
        for stream in bench.submit(person.incoming(parse(typed), private, threads=True)):
            for applied in list(bench.applier.drain(stream)):
                for other in applied.streams:
                    list(bench.applier.drain(other))
        with bench.database.read() as db:
            place = places.find(db, ACCOUNT, chat).id
        with suppress(asyncio.CancelledError):
            bench.run(Lane(bench.hub, account, place).run())
        bench.settle()
        return account.taken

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


def test_a_resume_that_comes_too_soon_loses_nothing(bench, friends, refuse):
    refuse(before_the_last_ready(friends), "ready", RejectedError("too odd"))
    refuse(friends.ghost, "resume", RejectedError("too odd"))
    assert bench.table().paused
    assert sum("too odd" in message.text for message in friends.ghost.private()) == 2

    friends.ghost.type("resume")
    assert shown(friends.ghost, "the answers") == 1


def test_a_picture_that_is_never_taken_is_put_in_words_after_resume(bench, friends, refuse):
    fault = {"error": OSError("cannot draw"), "picks": lambda letter: letter.image}
    refuse(friends.ghost, "vision red 1", **fault)
    vision, *_ = refuse(friends.ghost, "resume", **fault)

    assert "Suspects: 1." in flat(vision.panel.text)
    assert vision.panel.buttons
    assert not bench.table().paused


def test_a_text_that_is_never_taken_is_owned_up_to_after_resume(bench, friends, refuse):
    fault = {"error": RejectedError("odd"), "picks": lambda it: "answers" in flat(it.panel.text)}
    refuse(before_the_last_ready(friends), "ready", **fault)
    apology, *_ = refuse(friends.ghost, "resume", **fault)

    assert "one of my messages could not be sent" in flat(apology.panel.text)
    assert not bench.table().paused


def test_a_new_cause_is_told_even_while_paused_and_an_old_one_is_not(bench, friends, refuse):
    friends.ghost.type("pause")
    for cause in (Cause.MUTED, Cause.NO_PHOTOS, Cause.NO_PHOTOS):
        refuse(friends.ghost, "status", CutOffError(cause=cause), private=False)

    assert sum("I cannot post" in message.text for message in friends.ghost.private()) == 2


def test_one_players_closed_door_pauses_the_table_only_once(bench, friends, refuse):
    bob, error = friends.psychics[0], CutOffError("no", cause=Cause.RESTRICTED)
    refuse(bob, "hand", error, bob.handle)
    notice = find(friends.ghost.private, "I cannot send Bob a private message", "Resume")
    refuse(friends.ghost, "resume", error, bob.handle)

    assert "A setting of the workspace" in notice.text
    assert not bench.table().paused
    assert find(bob.group, "Bob, I cannot reach you in private")


def test_an_onlookers_closed_door_pauses_nothing(bench, friends, refuse):
    zed = bench.person("Zed")
    refuse(zed, "describe", CutOffError(cause=Cause.RESTRICTED), zed.handle, private=False)

    assert not bench.table().paused


def test_a_solo_game_leaves_what_is_held_for_another_game(bench, friends, refuse):
    bob = friends.psychics[0]
    refuse(bob, "describe", RejectedError("odd"), bob.handle)
    with bench.database.read() as db:
        assert outbox.holds_refused(db, place := places.find(db, ACCOUNT, bob.handle).id)
    bob.type("solo", private=True)

    with bench.database.read() as db:
        assert outbox.holds_refused(db, place)


@pytest.mark.parametrize("error", [TroubleError("update_failed"), SlowDownError(10)])
def test_an_edit_that_keeps_failing_pauses_nothing(bench, friends, refuse, error):
    friends.send_visions()
    taken = refuse(friends.psychics[0], "guess 1", error, picks=lambda _: False, edits=True)

    assert not bench.table().paused
    assert bool(taken) == isinstance(error, TroubleError)  # It is posted instead.


def test_an_organiser_hears_once_of_a_sign_up_that_cannot_be_shown(bench, refuse):
    olga = bench.person("Olga")
    refuse(olga, "event in 10m", CutOffError(), private=False)
    for name in ("Ann", "Bob"):
        refuse(bench.person(name), "event join", CutOffError(), private=False)

    assert [message.text.count("I cannot post") for message in olga.private()] == [1]


def test_an_organiser_hears_of_an_ending_that_a_thread_refuses(bench, refuse):
    olga, _ = sign_up(bench, 5)
    bench.wait(10 * 60 + 5)
    refuse(olga, "event end", CutOffError(cause=Cause.MUTED), *threads(bench), private=False)

    assert find(olga.private, "ending could not be shown")


def test_a_secret_that_is_refused_pauses_the_game_and_stays_secret(bench, friends, refuse):
    ghost = friends.ghost
    refuse(ghost, "vision red 1", RejectedError("too odd"), chat=ghost.handle)

    assert bench.table().paused
    notice = find(ghost.group, "I cannot send Ann a private message", "Resume")
    screens = len(ghost.private())
    ghost.tap(notice, "Resume")
    assert "must find" in ghost.private()[screens].text
    assert not shown(ghost, "must find")


@pytest.mark.parametrize("error", [TroubleError("update_failed"), SlowDownError(10)])
@pytest.mark.parametrize("in_touch", [True, False])
def test_a_passing_fault_that_does_not_pass_pauses_the_game(
    bench, friends, refuse, error, in_touch
):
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
