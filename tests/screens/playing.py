"""Whole hours and finales, played through the boards."""

import re

from playwright.sync_api import expect

from tests.standins.viewer import until


def gather(phone, url, count, *settings):
    """A room whose game has begun, with its opener as the ghost, and everyone briefed."""
    ghost = phone("Ann").enter(url, "new")
    names = ["Bob", "Cy", "Di", "Eve", "Fay", "Maximiliana-Theodora"][: count - 1]
    psychics = [phone(name).enter(ghost.page.url) for name in names]
    expect(ghost("#roster .taken")).to_have_count(count)
    for name in ("Be the ghost", *settings, "Begin"):
        ghost.tap(name)
    for player in (ghost, *psychics):
        player.tap(player("#sheet").get_by_role("button", name="Got it"))
    return ghost, psychics


def send_visions(ghost):
    """Two taps a seat. Returns each seat's target."""
    targets = {}
    ghost.sees("ghost")
    while ghost.sees("ghost", "search", "answer") == "ghost":
        seat = ghost('.chip[aria-pressed="true"]').get_attribute("data-seat")
        targets[seat] = ghost("#right > .card").get_attribute("data-card")
        expect(ghost("#tray [data-card]")).to_have_count(7)
        ghost.tap(ghost("#tray [data-card]").first)
        ghost.tap("^Send to")
        until(lambda: ghost.page.evaluate(_SETTLED))
    return targets


_SETTLED = "sessionStorage.getItem(`board waiting ${location.pathname}`) === '[]'"


def seats_of(psychic):
    return psychic("[data-mine]").evaluate_all("chips => chips.map(chip => chip.dataset.seat)")


def guess(psychic, targets):
    """Two taps a seat: the board turns to a second seat by itself."""
    psychic.sees("search")
    for seat in filter(targets.get, seats_of(psychic)):
        expect(psychic.chip(seat)).to_have_attribute("aria-pressed", "true")
        expect(psychic("#left > .card")).to_have_attribute("data-card", re.compile("."))
        psychic.tap(psychic.candidate(targets[seat]))
        psychic.tap("^Guess ")


def skip_answers(*players):
    for player in players:
        expect(player("#dial")).to_be_visible()
        until(lambda p=player: p.frames and _hours_heard(p) == max(map(_hours_heard, players)))
        leave_answers(player)


def leave_answers(player):
    """They may have run out by themselves."""
    if player.board.get_attribute("data-screen") in ("answer", "strike"):
        expect(player("[data-settling]")).to_have_count(0)
        if player.board.get_attribute("data-screen") == "answer" or player(".solo").count():
            player.tap(player("#actions > *"))
    expect(player.board).not_to_have_attribute("data-screen", re.compile("answer|strike"))


def game_of(player):
    """As their board last heard it."""
    player.page.evaluate("0")  # Playwright hands over events only while it is called.
    views = (frame["view"] for frame in reversed(player.frames) if frame["type"] == "view")
    return next(views)["table"]["game"]


def _hours_heard(player):
    return len(game_of(player)["history"])


def end_hour(ghost, psychics):
    hour = _hours_heard(ghost)
    for psychic in psychics:
        psychic.tap("^Ready")
    until(lambda: _hours_heard(ghost) > hour)
    skip_answers(ghost, *psychics)


def play_hour(ghost, psychics):
    targets = send_visions(ghost)
    for psychic in psychics:
        guess(psychic, targets)
    end_hour(ghost, psychics)


def name_culprit(ghost, group=1):
    ghost.sees("culprit")
    ghost.tap(ghost(".group").nth(group).locator(".card").first)
    for card in ghost("#tray [data-card]").all()[:3]:
        ghost.tap(card)
    ghost.tap("^Send for")


def vote(psychic, group=1):
    """Two taps: a card of the group, which opens large, and the button under it."""
    expect(psychic("#ask")).to_have_text("Who is the culprit?")
    psychic.tap(psychic(".group").nth(group).locator(".card").first)
    psychic.tap("^Vote for")
