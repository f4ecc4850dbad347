"""Whole hours and finales, played through the boards."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from mysterium_service.store import games
from tests.standins.viewer import until


def gather(url, host, *friends):
    """A lobby, with a clock that no slow machine runs out."""
    host.enter(url, "new").say("/settings hourglass 30m")
    expect(host("#settings")).to_contain_text("30 min")
    host.close_talk()
    for friend in friends:
        friend.enter(host.page.url)
    expect(host("#roster .taken")).to_have_count(1 + len(friends))


def begin(ghost, *psychics):
    for name in ("Be the ghost", "^Begin"):
        ghost.tap(name)
    for player in (ghost, *psychics):
        player.tap(player("#sheet").get_by_role("button", name="Got it"))


def settle(player):
    """Until all their moves have been applied."""
    until(player.is_settled)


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
        settle(ghost)
    return targets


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


def skip_answers(player, hours):
    """Once so many have ended. Under a clock they go on by themselves, and may be over."""
    until(lambda: _hours_heard(player) == hours)
    if player('[data-screen="answer"]').count():
        skip = player("#actions > :first-child")
        player.tap(player("#tray .card").first)  # Now they wait.
        if player('[data-screen="answer"]').count():
            player.tap(skip)
    expect(player.board).not_to_have_attribute("data-screen", re.compile("answer|strike"))


def view_of(player):
    """As their board last heard it."""
    player.page.evaluate("0")  # Playwright hands over events only while it is called.
    views = (frame["view"] for frame in reversed(player.frames) if frame["type"] == "view")
    return next(views)


def game_of(player):
    return view_of(player)["table"]["game"]


def _hours_heard(player):
    return len(game_of(player)["history"])


def end_hour(ghost, psychics):
    hour = _hours_heard(ghost)
    for psychic in psychics:
        psychic.tap("^Ready")
    for player in (ghost, *psychics):
        skip_answers(player, hour + 1)


def play_hour(ghost, psychics):
    targets = send_visions(ghost)
    for psychic in psychics:
        guess(psychic, targets)
    end_hour(ghost, psychics)


def haunt_every_hour(ghost):
    """Among bots, until the search is over."""
    while ghost.sees("ghost", "culprit", "solutions") == "ghost":
        hour = game_of(ghost)["hour"]
        send_visions(ghost)
        skip_answers(ghost, hour)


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


def secrets_of(player, service):
    with service.database() as database, database.read() as db:
        return games.get(db, view_of(player)["table"]["id"]).game


@contextmanager
def cut_off(player, cut, mend):
    """Their moves meanwhile are sent once it is mended."""
    cut()
    expect(player("#line")).to_contain_text("Reconnecting")
    yield
    mend()
    settle(player)
    expect(player("#line")).to_be_empty()


def offline(player):
    switch = player.context.set_offline
    return cut_off(player, lambda: switch(True), lambda: switch(False))


def restarting(player, service):
    return cut_off(player, service.kill, service.start)
