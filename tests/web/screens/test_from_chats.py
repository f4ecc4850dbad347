"""One table in three places: a chat's ghost on the board, a psychic on its buttons, and a guest."""

import json
import re
import shutil
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.harness.party import Party, find
from tests.harness.service import Service
from tests.standins.front import HOST, Front
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram
from tests.standins.viewer import until
from tests.web.screens.decking import Maker, portrait, shows
from tests.web.screens.from_chats import Framed
from tests.web.screens.playing import (
    game_of,
    guess,
    name_culprit,
    send_visions,
    skip_answers,
    vote,
)

BOARD = "Open the board"
OWN_CARDS, DECK_PAGE = "Make our own cards", "Open the deck page"
TALK = "@channel <!here> /end *now* https://a.test"


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    with Telegram() as tg, Slack() as slack, Front() as front:
        settings = tg.env | slack.env | {"MYSTERIUM_PUBLIC_URL": front.site}
        with Service(tmp_path_factory.mktemp("chats"), **settings) as service:
            service.start(MYSTERIUM_RATE_FACTOR=1000)
            front.target, service.url = service.url, front.site
            yield tg, slack, service


@pytest.fixture
def running(world):
    tg, slack, service = world
    yield service
    assert (tg.refusals, slack.refusals, slack.unacked) == ([], [], [])


@pytest.fixture(scope="module")
def browser(browser, world):
    """It can find no host but ours, and keeps no cookie in another site's frame."""
    flags = [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
        # A public page may not frame a private address.
        f"--ip-address-space-overrides=127.0.0.1:{urlsplit(world[2].url).port}=public",
        "--no-proxy-server",
        "--ignore-certificate-errors",
        "--test-third-party-cookie-phaseout",
    ]
    program = shutil.which("chromium")
    with closing(browser.browser_type.launch(executable_path=program, args=flags)) as confined:
        yield confined


def test_a_telegram_ghost_plays_in_the_mini_app(phone, service, world):
    group = world[0].group("Friends")
    ann, bob = group.person("Ann"), group.person("Bob")
    group.privacy = False  # So the bot is sent the group's talk, and must pass it by.
    ann.type("new 30m")
    ann.tap(find(ann.group, button=BOARD), BOARD)
    ann.follow(ann.last_url)
    ann.tap(find(ann.private, button=BOARD), BOARD)
    ghost = phone("Ann", Framed)
    ghost.launch(ann.last_url)
    assert not ghost.keeps_cookies()
    with ghost.page.expect_navigation():  # It brings the same launch again.
        ghost.page.evaluate("setTimeout(() => location.reload())")
    ghost.sees("lobby")
    ghost.tap("Invite a guest")
    link = ghost("#sheet input").input_value()
    ghost.tap(ghost("#sheet .closes"))
    bob.say("Said in the chat")

    guest = play(ghost, ann, bob, phone("Kim").enter(link))

    assert "Said in the chat" not in json.dumps([ghost.frames, guest.frames])
    assert re.search("hash%3D(\\w+)", ann.last_url)[1] not in service.log


def test_a_telegram_host_makes_a_deck_in_the_mini_app(phone, service, world):
    ann = world[0].group("Office").person("Ann")
    ann.type("new 30m")
    ann.type("settings")
    ann.tap(find(ann.group, button=OWN_CARDS), OWN_CARDS)
    ann.follow(ann.last_url)
    ann.tap(find(ann.private, button=DECK_PAGE), DECK_PAGE)
    maker = phone("Ann", Framed)
    maker.frame(ann.last_url)
    expect(maker("#welcome")).to_be_visible()
    photo = {"name": "Zoe.jpg", "mimeType": "image/jpeg", "buffer": portrait(0)}
    with maker.window.expect_file_chooser() as chooser:
        maker.tap("Add photos")
    chooser.value.set_files(photo)
    expect(maker("#next")).to_contain_text("The next game in your chat uses this deck")
    assert shows(maker("#kinds .card"), 0)
    maker.tap("Delete this deck")
    maker.tap(maker("#question .danger"))
    expect(maker("#welcome")).to_be_visible()


def test_a_slack_host_makes_a_deck_by_a_personal_link(phone, service, world):
    ann = world[1].channel("design").person("Ann")
    ann.type("new 30m")
    ann.type("settings")
    ann.tap(find(ann.group, button=OWN_CARDS), OWN_CARDS)
    ann.tap(find(ann.ephemerals, button=DECK_PAGE), DECK_PAGE)
    maker = phone("Ann", Maker)
    maker.page.goto(ann.last_url.partition("#")[0])
    expect(maker("#new-link")).to_be_visible()
    maker.look_over()
    maker.page.goto(ann.last_url)
    expect(maker.button("Open the cards")).to_be_visible()
    maker.tap("Open the cards")
    expect(maker("#welcome")).to_be_visible()
    maker.add("Add photos", {"IMG_4107.jpg": portrait(0)})
    maker.name_cards("Zoë")
    expect(maker("#next")).to_contain_text("The next game in your chat uses this deck")
    expect(maker("#scope")).to_contain_text("Slack workspace")
    assert shows(maker.cards(), 0)
    maker.look_over()
    find(ann.group, "Our deck")


def test_a_slack_ghost_plays_by_a_personal_link(phone, service, world):
    channel = world[1].channel("friends")
    ann, bob = channel.person("Ann"), channel.person("Bob")
    ann.type("new 30m")
    ann.tap(find(ann.group, button=BOARD), BOARD)
    ann.tap(ann.ephemerals()[-1], "Go to my seat")
    ghost, personal = phone("Ann"), ann.last_url
    for visitor in (phone("A previewer that runs scripts"), ghost):
        visitor.page.goto(personal)
        expect(visitor.button(BOARD)).to_be_visible()
    ghost.tap(BOARD)
    ghost.sees("lobby")
    ann.type("invite")
    (link,) = find(ann.private, "Send this link").links

    guest = phone("Kim").enter(link)
    for step in ("The link, as a QR code", "^Guests", "^Remove"):
        ghost.tap(step)
        ghost.inspect(languages=("ru", "en"))
    ghost.tap(ghost("#sheet .closes"))

    play(ghost, ann, bob, guest)

    assert personal.partition("=")[2] not in service.log


def play(ghost, ann, bob, guest):
    """`ghost` is Ann's board. Bob never leaves the chat."""
    chat = Party([ann, bob])
    bob.tap(find(bob.group, "Kim", "Join"), "Join")
    expect(ghost("#roster .taken")).to_have_count(3)
    talk(ghost, guest, bob)
    for name in ("Be the ghost", "^Begin"):
        ghost.tap(name)
    for player in (ghost, guest):
        player.tap(player("#sheet").get_by_role("button", name="Got it"))

    for chat.hour in (1, 2, 3):
        play_hour(ghost, guest, chat)
    assert ghost("img").evaluate_all("all => all.some(picture => picture.naturalWidth)")
    name_culprit(ghost, group=1)
    vote(guest, group=1)
    check_secrets(ghost, guest, bob)
    ballot = find(bob.group, "Who is the culprit?", "2 ")
    bob.tap(ballot, ballot.buttons[1].label)

    assert all(word in chat.ending().text for word in ("You win!", "Kim", "Bob"))
    for player in (ghost, guest):
        player.tap("Reveal the culprit")
        expect(player("#caption")).to_contain_text("You win!")
    # A stand-in refuses a mention by an id that is not its own.
    assert {name for message in bob.group() for name in message.pinged} == {"Ann", "Bob"}
    assert find(bob.group, re.compile("a vision for .* Kim"))
    return guest


def talk(ghost, guest, bob):
    guest.say(TALK)
    guest.close_talk()
    passed_on = find(bob.group, re.compile("Kim.*: @channel <!here> /end"))
    assert (passed_on.pinged, passed_on.links) == ((), ())
    ghost.say("Welcome")
    expect(ghost("#talk")).to_contain_text(TALK)
    expect(guest("#talk")).to_contain_text("Welcome")
    ghost.close_talk()


def play_hour(ghost, guest, chat):
    """The ghost's private chat keeps in step with its board, and tells Bob what to guess."""
    bob = chat.named("Bob")
    tasks = [task for task in chat.tasks() if task.name == "Bob"]
    targets = send_visions(ghost)
    guess(guest, targets)
    for task in tasks:
        chat.guess(task)
    until(lambda: len(guessed(guest)) == len(guessed(ghost)) == 4)
    assert guessed(guest) == targets
    find(bob.group, re.compile(rf"(?s)Hour {chat.hour}: time to guess.*Kim → \d"))
    guest.tap("^Ready")
    bob.tap(chat.hourglass(bob), "Ready")
    for player in (ghost, guest):
        skip_answers(player, chat.hour)


def guessed(player):
    return {seat["colour"]: seat["guess"] for seat in game_of(player)["seats"] if seat["guess"]}


def check_secrets(ghost, guest, bob):
    """Just before the last vote, when the ghost knows the most that the others do not."""

    def told(player):
        games = (frame["view"]["table"]["game"] for frame in player.frames if "view" in frame)
        known = {"target": set(), "hand": set(), "culprit": set()}
        for game in filter(None, games):
            known["target"] |= {seat["target"] for seat in game["seats"]}
            known["hand"] |= {*game["hand"]}
            known["culprit"] |= {game["culprit"]}
        return {what for what, values in known.items() if any(values)}

    until(lambda: game_of(guest)["voted"] and game_of(ghost)["voted"])
    assert (told(ghost), told(guest)) == ({"target", "hand", "culprit"}, set())
    described = {card for frame in guest.frames for card in frame.get("cards", ())}
    fetched = {url.rpartition("/")[2] for url in guest.requests}
    unsent = {*game_of(ghost)["hand"]} - {None}
    assert unsent
    assert described & fetched
    assert not unsent & (described | fetched)
    assert not re.search("must find|Choose the culprit", str([*bob.group(), *bob.private()]))
    assert str(bob.id) not in json.dumps([guest.frames, ghost.frames])
