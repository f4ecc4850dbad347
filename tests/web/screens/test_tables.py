"""Whole games with friends, through a reload, a lost connection and a restart."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.standins.viewer import until
from tests.web.screens.phone import Keyboard
from tests.web.screens.playing import (
    begin,
    end_hour,
    game_of,
    gather,
    guess,
    name_culprit,
    offline,
    play_hour,
    restarting,
    send_visions,
    settle,
    skip_answers,
    vote,
)

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Maximiliana-Theodora"]


def play_through_mishaps(ghost, psychics, service):
    """Three hours: one with a reload, one with a lost connection, one with a restart."""
    first, *rest = psychics

    @contextmanager
    def reloading():
        yield
        first.page.reload()
        settle(first)
        expect(first("#line")).to_be_empty()

    for mishap in (reloading(), offline(first), restarting(first, service)):
        targets = send_visions(ghost)
        until(lambda: game_of(first)["phase"] == "hourglass")
        with mishap:
            guess(first, targets)
            expect(first("#actions")).to_contain_text("Your guess")  # at once, heard or not
        for psychic in rest:
            guess(psychic, targets)
        end_hour(ghost, psychics)


def all_win(*players):
    for player in players:
        player.tap("Reveal the culprit")
        expect(player("#caption")).to_contain_text("You win!")


def test_two_play_to_the_ending_and_one_may_linger_there(phone, service):
    ghost, bob = phone("Ann"), phone("Bob")
    gather(service.url, ghost, bob)
    begin(ghost, bob)

    play_through_mishaps(ghost, [bob], service)
    name_culprit(ghost, group=3)  # a decoy
    expect(bob("#row [data-card]")).to_have_count(3)
    vote(bob, group=3)
    all_win(ghost, bob)

    ghost.tap("Play again")
    ghost.sees("lobby")
    bob.page.reload()
    bob.tap("Reveal the culprit")
    bob.tap("What the ghost meant")
    expect(bob("#ask")).to_have_text("New game: are you in?")
    bob.tap("I am in")
    expect(bob("#actions")).to_contain_text("You are the ghost")


def test_three_play_to_the_ending_and_settle_a_split_vote(phone, service):
    ghost, bob, cy = map(phone, NAMES[:3])
    gather(service.url, ghost, bob, cy)
    begin(ghost, bob, cy)

    play_through_mishaps(ghost, [bob, cy], service)
    name_culprit(ghost, group=0)
    vote(bob, group=0)
    vote(cy, group=2)
    expect(bob(".group").nth(2).locator(".voters > *")).to_have_count(2)
    bob.inspect()
    for psychic in (bob, cy):
        psychic.tap("^Ready")

    expect(ghost("#hint")).to_contain_text("A tie")
    all_win(ghost, bob, cy)


def test_a_whole_game_is_played_by_keyboard(phone, service):
    ghost, bob = phone("Ann", Keyboard), phone("Bob", Keyboard)
    gather(service.url, ghost, bob)
    begin(ghost, bob)

    for _ in range(3):
        play_hour(ghost, [bob])
    name_culprit(ghost)
    vote(bob)

    all_win(ghost, bob)
    expect(bob("#reader")).to_contain_text("A vision for Bob (Blue)")


def test_seven_play_to_the_ending_and_every_screen_fits_and_nothing_moves(phone, service):
    ghost, bob, *others = map(phone, NAMES)
    gather(service.url, ghost, bob)
    places = bob.layout()
    for friend in others:
        friend.enter(ghost.page.url).say("Hello, all")
        friend.close_talk()
    ghost.tap("^Hard")
    expect(bob.button("^Hard")).to_have_attribute("aria-pressed", "true")
    assert bob.layout() == places
    bob.inspect()
    begin(ghost, bob, *others)

    places = bob.layout()
    bob.inspect()
    ghost.inspect()
    targets = send_visions(ghost)
    bob.tap(bob.candidate(targets["blue"]))
    assert len(bob.widths("#tray .card")) == 9
    assert min(bob.widths("#tray .card")) >= 68
    assert min(bob.widths(".pane > .card")) >= 170
    bob.tap("^Guess ")
    bob.tap(bob.chip("white"))
    betting = bob.layout()
    for other in reversed(others):
        guess(other, targets)
        if other is not others[-1]:
            other.tap(other.chip("white"))
            other.tap("^Doubt")
        settle(other)
        assert bob.layout() == betting
    expect(bob("#right > .card")).to_have_attribute("data-card", targets["white"])
    bob.tap("^Agree ×3")
    expect(bob("#right li")).to_have_count(5)
    bob.inspect()
    ghost.inspect(["en"])
    bob.tap(bob.chip("red"))
    assert bob.layout() == places

    for psychic in (bob, *others):
        psychic.tap("^Ready")
    bob.tap(bob('[data-screen="answer"] #tray .card').last)
    bob.inspect()
    bob.tap("^Next")
    bob.sees("strike")
    bob.inspect()
    bob.tap("^Continue")
    for player in (ghost, *others):
        skip_answers(player, 1)
    play_through_mishaps(ghost, [bob, *others], service)

    ghost.inspect()
    places = bob.layout()
    name_culprit(ghost)
    for other in others:
        vote(other)
    assert bob.layout() == places
    bob.inspect()
    bob.tap(bob(".group .card").first)
    bob.inspect()
    bob.tap("^Vote for")
    for step in ("Reveal the culprit", "What the ghost meant", "^Next"):
        expect(bob.button(step)).to_be_visible()
        bob.inspect()
        bob.tap(step)
    for sheet in ("The hours so far", "Card descriptions", "How to play", "Invite", "Your record"):
        bob.menu(re.escape(sheet))
        bob.inspect(["en"])
        bob.tap(bob("#sheet .closes"))
