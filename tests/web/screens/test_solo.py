"""Solo, by touch alone. A newcomer follows the pointers, with nothing to read beforehand."""

import re

from playwright.sync_api import expect

from tests.standins.viewer import until
from tests.web.screens.playing import (
    game_of,
    guess,
    haunt_every_hour,
    name_culprit,
    offline,
    restarting,
    secrets_of,
    skip_answers,
    vote,
)

_FETCHED = "performance.getEntries().reduce((sum, {transferSize = 0}) => sum + transferSize, 0)"


def follow(player, words, target=None):
    """Taps what is pointed at."""
    expect(player("#coach")).to_contain_text(words)
    target = target or player("[data-coached]").first
    expect(target).to_have_attribute("data-coached", "")
    player.tap(target)


def reaches_the_finale(psychic, service):
    solution = secrets_of(psychic, service).solutions["red"]
    while (game := game_of(psychic))["phase"] not in ("culprit", "vote", "over"):
        mine = game["seats"][0]
        guess(psychic, {"red": solution[len(mine["found"])]} if mine["seeks"] else {})
        psychic.tap("^Ready")
        skip_answers(psychic, game["hour"])
    return game["phase"] != "over"


def test_a_newcomer_is_led_through_a_game_as_a_psychic(phone, service):
    ann = phone("Ann").enter(service.url, "solo")
    blue = secrets_of(ann, service).solutions["blue"]
    expect(ann("dialog[open]")).to_have_count(0)

    follow(ann, "Which suspect", ann.candidate(blue[0]))
    until(lambda: len(game_of(ann)["ready"]) == 2)
    with offline(ann):
        follow(ann, "Guess it")
    follow(ann, "teammate")
    with restarting(ann, service):
        follow(ann, "Bet")
    ann.page.reload()
    expect(ann("#left")).to_contain_text("Your vision")
    expect(ann("#right > .card")).to_have_attribute("data-card", blue[0])
    expect(ann.chip("blue")).to_have_accessible_name(re.compile("you agree"))
    assert [token for token in game_of(ann)["tokens"] if token["on"] == "red"] == []
    follow(ann, "Ready")
    ann.tap(ann('[data-screen="answer"] #tray .card').first)
    expect(ann("#caption")).to_contain_text("Wrong: it is not")
    skip_answers(ann, 1)
    expect(ann.candidate(blue[0])).to_have_attribute("data-mark", re.compile("ruled-out|taken"))

    while not reaches_the_finale(ann, service):  # Now and then a bot runs out of hours.
        ann.tap("Play again")
        ann.sees("search")
    expect(ann("#ask")).to_have_text("Who is the culprit?")
    secrets = secrets_of(ann, service)
    vote(ann, list(secrets.groups).index(secrets.finale.culprit))
    ann.tap("Reveal the culprit")
    expect(ann("#caption")).to_contain_text("You win!")
    ann.tap("What the ghost meant")
    expect(ann("#caption")).to_contain_text(re.compile("The ghost|poor hand"))
    ann.tap("Play again")
    ann.sees("search")
    expect(ann("#coach")).to_be_empty()


def test_a_newcomer_is_led_through_a_game_as_the_ghost(phone, service):
    ann = phone("Ann").enter(service.url, "solo ghost")

    follow(ann, "You are the ghost")
    expect(ann("#coach")).to_contain_text("Send it")
    for card in ann("#tray [data-card]").all()[1:3]:  # Looking adds none.
        ann.tap(card)
    ann.tap("Add one")
    ann.tap(ann("#tray [data-card]").last)
    with offline(ann):
        ann.tap("Send 2 to Red")
    expect(ann("#coach")).to_contain_text("choose among these too")
    hand = game_of(ann)["hand"]
    ann.tap("^Swap cards")
    with restarting(ann, service):
        ann.tap("Yes, send the crow")
    until(lambda: not set(game_of(ann)["hand"]) & set(hand))
    ann.page.reload()

    haunt_every_hour(ann)
    if not game_of(ann)["ending"]:
        name_culprit(ann)
        ann.tap("Reveal the culprit")

    ann.tap("What the ghost meant")
    expect(ann("#caption")).to_contain_text("This vision meant")
    assert secrets_of(ann, service).result in ("won", "lost")


def test_a_first_visit_fetches_under_a_megabyte_before_the_first_vision(phone, service):
    ann = phone("Ann", device_scale_factor=3)
    ann.page.goto(service.url)
    ann.page.evaluate("document.fonts.ready")
    door = ann.page.evaluate(_FETCHED)

    ann.tap("^Play solo")
    vision = ann("#left > .card[data-card] img")
    until(lambda: vision.evaluate("image => image.complete && image.naturalWidth"))

    socket = sum(len(str(frame).encode()) for frame in ann.frames)
    arrived = vision.evaluate("image => performance.getEntriesByName(image.src)[0].responseEnd")
    board = ann.page.evaluate(
        _FETCHED.replace("()", f"().filter(e => e.startTime <= {arrived})", 1)
    )
    assert 200_000 < door + board + socket < 1_000_000
