"""The Text view, played in Chromium."""

import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from mysterium_service.deck.cards import builtin_deck
from tests.harness.party import Party, find
from tests.standins.viewer import until
from tests.standins.web import Visitor
from tests.web.chromium import DESK, PHONE, Player

NAME = "<img src=x onerror=f()>"
WORDS = "<script>f()</script><b>loud</b> &amp; <a href=//x>link</a>"

expect.set_options(timeout=30_000)

HOURGLASS = "time to guess|place your bets"


@pytest.fixture
def player(browser, service):
    players = []

    def player(name, size=PHONE):
        players.append(Player(browser, name, size))
        return players[-1]

    yield player
    for each in players:
        each.context.close()
        assert each.faults == []
        assert [url for url in each.requests if not url.startswith(service.url)] == []


def press(page, name):
    """Tab to the next button with this name, and press it."""
    wanted = page.get_by_role("button", name=name).and_(page.locator(":focus"))
    for _ in range(60):
        if wanted.count():
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    return pytest.fail(f"the keyboard does not reach {name}")


def seconds_left(page):
    minutes, seconds = page.get_by_role("timer").inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


def test_a_newcomer_plays_solo_to_the_ending_by_keyboard(player, service):
    ann = player("Ann")
    page, number = ann.page, re.compile(r"^\d ")
    ending = page.get_by_role("button", name="Play again").first
    move = page.locator(".awaited").first
    ann.knock(service.url)
    press(page, "Play solo")

    for hour in range(1, 9):
        asked = re.compile(f"Hour {hour}: ({HOURGLASS})|Who is the culprit")
        expect(ending.or_(page.locator(".awaited", has_text=asked))).to_be_attached()
        expect(page.locator(".awaited", has_text=f"Hour {hour - 1}:")).to_have_count(0)
        if ending.count():
            break
        if hour == 2:
            history = [message.id for message in ann.private()]
            page.reload()
            expect(move).to_be_in_viewport()
            assert [message.id for message in ann.private()][: len(history)] == history
        move.focus()
        if "Who is the culprit" in move.inner_text():
            press(page, number)
            break
        if "a vision for" in move.inner_text():  # not for someone who has found all three
            press(page, number)
            expect(page.locator(".awaited:focus")).to_contain_text(re.compile(r"Guest → \d"))
        expect(page.locator(".awaited:focus")).to_contain_text(re.compile(HOURGLASS))
        press(page, "Ready")

    expect(ending).to_be_attached()
    expect(page.get_by_role("log")).to_contain_text(re.compile("You win!|stays unsolved"))
    assert service.record()["result"] in ("won", "lost")


def test_a_first_vision_is_one_tap_away_and_another_enlarges_it(player, service):
    page = player("Ann").enter(service.url, "Play solo").page
    vision = page.locator(".vision.awaited")
    expect(page.get_by_text("You are a psychic").first).to_be_in_viewport()
    expect(page.locator(".awaited")).to_have_count(2)

    page.get_by_role("button", name="Your move").click()

    picture = vision.get_by_role("img", name=re.compile("Visions: .+ Suspects: 1. "))
    until(lambda: picture.evaluate("image => image.naturalWidth"))
    expect(vision.get_by_text("Tap its number")).to_be_in_viewport()
    expect(vision.get_by_role("button", name=re.compile(r"^5 \w"))).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    picture.click()
    large = page.get_by_role("dialog").get_by_role("img")
    until(lambda: large.bounding_box()["width"] > 2 * PHONE["width"])
    page.keyboard.press("Escape")
    expect(vision.locator(".picture")).to_be_focused()


def test_four_friends_win_through_a_reload_and_a_restart(player, service):
    ann = player("Ann").enter(service.url, "Open a room")
    ann.page.get_by_role("button", name="Invite", exact=True).click()
    link = ann.page.get_by_label("The link").input_value()
    ann.page.keyboard.press("Escape")
    sizes = {"Bob": PHONE, "Cy": DESK, "Di": PHONE}
    friends = Party([ann, *(player(n, size).enter(link, "Join") for n, size in sizes.items())])
    bob, cy, _ = friends.psychics
    ann.type("settings hourglass 10m")
    find(ann.group, re.compile("Players: 4 of 7.*10 min", re.DOTALL))
    for label in ("Be the ghost", "Begin"):
        ann.tap(find(ann.group, button=label), label)
    for viewer in friends.viewers:
        expect(viewer.page.locator("#private").get_by_text("You are")).to_be_visible()

    expect(ann.page.locator("#private-tab")).to_contain_text("Your move")
    tasks = friends.send_visions()
    expect(bob.page.locator("#table-tab")).to_contain_text("Your move")
    expect(bob.page.locator(".vision")).to_have_count(3)
    expect(bob.page.locator(".vision:has(.guess)")).to_have_count(1)
    expect(ann.page.locator("#tabs")).not_to_contain_text("Your move")
    left = seconds_left(bob.page)
    until(lambda: 500 < seconds_left(bob.page) < left)
    bob.say("I think I know")
    expect(cy.page.locator(".talk")).to_have_text("Bob: I think I know")
    history = [message.id for message in bob.group() + bob.private()]
    bob.page.reload()
    until(lambda: [message.id for message in bob.group() + bob.private()] == history)
    friends.finish_hour(tasks)

    first, *others = friends.send_visions()
    early, vision = friends.named(first.name), friends.vision(first)
    friends.hourglass(early)
    service.kill()
    expect(early.page.get_by_text("Reconnecting")).to_be_visible()
    early.tap(vision, str(first.number), wait=False)
    service.start()
    find(cy.group, f"{first.name} → {first.number},")
    expect(early.page.get_by_text("Reconnecting")).to_be_hidden()
    friends.finish_hour(others)
    friends.play_hour()

    find(ann.private, "Choose the culprit")
    assert_only_the_ghost_knows(friends, service.url)
    friends.choose_culprit()
    for psychic in friends.psychics:
        psychic.tap(find(psychic.private, "Who is the culprit?", "1 "), "1 ")
    for viewer in friends.viewers:
        expect(viewer.page.locator("#table").get_by_text("You win!")).to_be_visible()
        expect(viewer.page.locator(".talk")).to_have_count(1)


def assert_only_the_ghost_knows(friends, url):
    def messages(viewer):
        return [m for frame in viewer.frames for m in json.loads(frame).get("messages", ())]

    private = [message for message in messages(friends.ghost) if message["stream"] == "private"]
    screens = [message["picture"] for message in private if "picture" in message]
    cards = builtin_deck().cards
    hand = [cards[c].description for c in builtin_deck().visions]
    hand = [words for words in hand if words in screens[-1]["alt"]]
    assert len(hand) == 7
    secrets = ["must find", "Your screen", *hand, *(screen["url"] for screen in screens)]
    for viewer in friends.viewers:
        knows = viewer is friends.ghost
        heard = json.dumps(messages(viewer), ensure_ascii=False)
        assert {secret in heard for secret in secrets} == {knows}
        assert {viewer.context.request.get(url + s["url"]).ok for s in screens} == {knows}
        assert any(m["id"] in {p["id"] for p in private} for m in messages(viewer)) is knows


def test_a_name_or_a_message_made_of_html_stays_text(player, service):
    eve = player(NAME).enter(service.url, "Open a room")
    bob = player("Bob").enter(eve.page.url.removesuffix("?view=text"), "Join")

    eve.say(WORDS)
    eve.type("settings zone <i>x</i><img>")

    expect(eve.page.locator("#answer")).to_contain_text("I do not know")
    for page in (eve.page, bob.page):
        expect(page.locator(".talk")).to_have_text(f"{NAME}: {WORDS}")
        expect(page.locator("#table .panel")).to_contain_text(NAME)
        assert page.locator("#app :is(script, b, i, a[href*=x], img[src=x])").count() == 0
    assert eve.page.evaluate("document.cookie") == ""


def test_a_move_whose_acknowledgement_is_lost_is_made_once(player, service):
    ann, lost = player("Ann"), []

    def lose_the_first_acknowledgement(page_side):
        def pass_on(frame):
            if json.loads(frame)["type"] == "ack" and not lost:
                lost.append(frame)
            else:
                page_side.send(frame)

        page_side.connect_to_server().on_message(pass_on)

    ann.page.route_web_socket("**/socket", lose_the_first_acknowledgement)
    ann.enter(service.url, "Open a room")
    ann.tap(find(ann.group, button="Add a bot"), "Add a bot")
    find(ann.group, "Players: 2 of 7")
    ann.page.reload()
    ann.tap(find(ann.group, button="Be the ghost"), "Be the ghost")

    assert "Players: 2 of 7" in find(ann.group, "Ann, the ghost").text
    assert sum(frame == lost[0] for frame in ann.frames) == 2


def test_talk_never_pushes_a_vision_off_the_screen(player, service, web):
    bob = player("Bob").enter(service.url, "Open a room")
    ann = Visitor(web, "Ann", urlsplit(bob.page.url).path, {})
    for command in ("ghost", "begin"):
        ann.type(command)
    bob.page.get_by_role("button", name="Back to the table").click()
    ann.type("vision red 1")
    vision = bob.page.locator(".vision.awaited")
    expect(vision).to_be_attached()
    if (hint := bob.page.locator("#table .to-move")).is_visible():
        hint.click()

    for number in range(12):
        ann.say(f"Line {number}")

    bob.page.get_by_role("button", name="Ann: Line 11").wait_for()
    expect(vision.locator(".text")).to_be_in_viewport()
    vision.get_by_role("button", name=re.compile(r"^2 \w")).click()
    expect(vision).to_have_count(0)
    expect(bob.page.locator("[aria-current]")).to_have_text(re.compile(r"^✓ 2 \w"))


def test_someone_who_asks_to_be_forgotten_is_told_so(player, service):
    ann = player("Ann").enter(service.url, "Play solo")

    ann.type("forgetme yes", private=True)

    expect(ann.page.get_by_role("dialog")).to_contain_text("I have forgotten you")
    ann.page.get_by_role("link", name="Front page").click()
    expect(ann.page.get_by_label("Your name")).to_have_value("")


def test_a_running_solo_game_is_announced_and_ended_only_when_confirmed(player, service):
    ann = player("Ann").enter(service.url, "Play solo")
    page = ann.enter(service.url, "Play solo").page
    expect(page.locator("#answer")).to_contain_text("A game is running here")

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("dialog").get_by_role("button", name="End the game").click()
    ann.tap(find(ann.private, button="Yes, end it"), "Yes, end it")
    assert find(ann.private, "Ann ended the game")


def test_a_room_shows_no_solo_game_and_its_links_lead_to_the_board(player, service):
    ann = player("Ann").enter(service.url, "Play solo")
    find(ann.private, "time to guess")
    ann.enter(service.url, "Open a room")

    find(ann.group, button="Begin")
    assert ann.private() == []
    page, path = ann.page, urlsplit(ann.page.url).path
    expect(page.get_by_label("The link")).to_have_value(service.url + path)
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("link", name="Back to the board")).to_have_attribute("href", path)
