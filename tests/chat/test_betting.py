"""In a live game, each choice is made under its pictures, and the clock is never out of reach."""

from itertools import product

import pytest

from mysterium_adapters.telegram.markup import CAPTION, Markup
from mysterium_service.engine.rules import Colour
from mysterium_service.words import NAME_LENGTH
from tests.harness.party import Party, find

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus"]


def party_of(bench, count=7):
    return Party(bench.person(name) for name in NAMES[:count]).begin()


def pictures_of_guesses(bench):
    posted = (each for each in bench.chats["club"] if each.panel.picture)
    return [each for each in posted if each.panel.picture.recipe.layout == "guesses"]


def assert_tokens_are_under_their_pictures(bench):
    game = bench.table().game
    for posted in bench.chats["club"]:
        for button in (each for each in posted.message.buttons if each.label[0] in "👍👎"):
            colour, number = button.data.split("_")[-2:]
            (shown,) = (p for p in posted.panel.picture.recipe.pointings if p.who.colour == colour)
            seat = next(seat for seat in game.seats if seat.colour == colour)
            assert (shown.guess.card, shown.guess.number) == (seat.guess, int(number))
            assert tuple(tile.card for tile in shown.visions) == seat.visions


def test_guesses_are_pictured_in_batches_and_at_once_when_the_last_is_in(bench):
    party = party_of(bench)
    tasks, counts = party.send_visions(), []
    for task in tasks:
        party.guess(task)
        bench.wait(4)
        assert_tokens_are_under_their_pictures(bench)
        counts.append(len(pictures_of_guesses(bench)))
    assert counts == [0, 0, 0, 1, 1, 2]

    party.guess(tasks[0], right=False)
    assert_tokens_are_under_their_pictures(bench)
    newest = party.ghost.group()[-1]
    assert sum(button.label.startswith("👍") for button in newest.buttons) == 6
    assert party.psychics[1].tap(newest, "👎 ❤️").startswith("You doubt")


def test_a_pictured_guess_that_changes_can_be_bet_on_again_at_once_and_in_silence(bench):
    party = party_of(bench)
    tasks = party.send_visions()
    for task in tasks[:2]:
        party.guess(task)
    bench.wait(15)
    party.guess(tasks[0], right=False)

    assert party.hourglass().button("👍 ❤️")
    assert_tokens_are_under_their_pictures(bench)
    assert [each.sounded for each in pictures_of_guesses(bench)] == [False, False]

    for turn in range(5):  # Someone who keeps wavering must wait.
        party.guess(tasks[0], right=turn % 2 == 0)
        assert_tokens_are_under_their_pictures(bench)
    assert len(pictures_of_guesses(bench)) == 3


def test_a_guess_shows_on_its_vision_while_the_ghost_is_still_sending(bench):
    party = party_of(bench, 4)
    ann, bob, *_ = party.viewers
    ann.type("vision red 1", private=True)
    second = find(bob.group, "a vision for").buttons[1].label
    number, name = second.split(" ", 1)
    bob.tap(find(bob.group, "a vision for"), second)

    vision = find(bob.group, f"Points at {number}, The {name}")
    assert (number, vision.buttons[1].label) == ("2", f"✓ {second}")


def test_alone_the_bets_follow_ones_own_guess_and_leave_it_out(bench):
    ann = bench.person("Ann")
    ann.type("solo", private=True)
    assert not any(message.button("👍") for message in ann.private())
    for number in (1, 2):
        ann.type(f"guess {number}", private=True)

    (bets,) = (each for each in bench.chats[ann.handle] if each.message.button("👍"))
    assert [each.who.person for each in bets.panel.picture.recipe.pointings] == [None, None]


@pytest.mark.parametrize("pace", ["live", "days"])
def test_pause_more_time_and_skip_can_be_tapped_in_every_phase(bench, pace):
    party, phases = Party(bench.person(name) for name in NAMES[:4]).begin(pace), []
    ann, _, cy, _ = party.viewers

    def check():
        phases.append(bench.table().game.phase)
        for chat in (cy.group, cy.private) if pace == "days" else (cy.group,):
            newest = next(each for each in reversed(chat()) if "What would you" not in each.text)
            cy.tap(newest, "More…")
            assert all(map(cy.private()[-1].button, ("Pause", "More time", "Skip")))

    check()
    tasks = party.send_visions()
    check()
    party.finish_hour(tasks)
    check()
    party.play_hour()
    for task in party.send_visions()[1:]:
        party.guess(task)
    bench.wait(bench.table().countdown.due - bench.now)
    check()
    ann.type("skip red")
    while bench.table().game.phase != "culprit":
        party.play_hour()
    check()
    party.choose_culprit()
    check()
    assert phases == ["visions", "hourglass", "visions", "last-call", "culprit", "vote"]


@pytest.mark.parametrize(("language", "pace"), [("es", "days"), ("ru", "live")])
def test_the_fullest_captions_fit_telegram(bench, language, pace):
    lengths = []

    def measuring(send):
        async def measured(letter, *ref):
            shown = Markup("", letter.people, language, True).plain(letter.panel.text, 9999)
            lengths.append(len(shown.encode("utf-16-le")) // 2 if letter.image else 0)
            return await send(letter, *ref)

        return measured

    bench.account.post, bench.account.edit = map(
        measuring, (bench.account.post, bench.account.edit)
    )
    crowd = [bench.person(name.ljust(NAME_LENGTH, "W"), locale=language) for name in NAMES]
    ann, *psychics = crowd
    ann.type(f"new hard {pace}")
    for viewer, command in [*((each, "join") for each in psychics), (ann, "ghost"), (ann, "begin")]:
        viewer.type(command)
    for colour in Colour:
        ann.type(f"vision {colour} 1", private=True)
    for viewer in psychics:
        viewer.type("guess 1")
    for (number, viewer), (other, colour) in product(enumerate(psychics), enumerate(Colour)):
        if number != other and pace == "live":  # Over days the ghost's screen is the fullest.
            viewer.type(f"{'agree' if other % 2 else 'doubt'} {colour}")
    bench.wait(bench.table().countdown.due - bench.now)

    assert bench.table().game.hour == 2
    assert 700 < max(lengths) <= CAPTION
