"""From Telegram and Slack to the board, with the page's own calls and no browser."""

import json
import re
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlencode

import pytest
from aiohttp import WSMsgType

from mysterium_adapters.web.sockets import SHUT_OUT
from mysterium_service.chat.catalog import Voice
from mysterium_service.deck.cards import builtin_deck
from tests.harness.party import Party, find
from tests.harness.service import Service
from tests.service.deck.samples import plain
from tests.slack.crowd import Crowd
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram, mini_apps
from tests.standins.viewer import until
from tests.standins.web import Browsers
from tests.web.decks.shelves import Page

SITE = "https://dreams.test"  # Nothing is fetched there: the calls go straight to the service.
BOARD, SEAT = "🃏 Open the board", "Go to my seat"
OWN_CARDS, DECK_PAGE = "🖼 Make our own cards", "🖼 Open the deck page"


class Pages:
    """Keeps every secret that it handles, to look for them in the log."""

    def __init__(self, web):
        self.web, self.secrets = web, []

    def post(self, path, headers=None, **body):
        response = self.web.request("POST", path, json.dumps(body), **headers or {})
        answer = json.loads(response.body)
        assert response.headers["Cache-Control"] == "no-store"
        assert response.status == (403 if "problem" in answer else 200)
        self.secrets += [answer[key] for key in ("code", "token") if key in answer]
        return answer

    def launch(self, data):
        self.secrets += re.findall("hash=([0-9a-f]{64})", data)
        return self.post("/telegram/launch", launch=data)

    def open(self, address):
        """The first view of the board there, or the code that its socket closes with."""
        return self.web.run(self._look(*self._sign_in(address)))

    def decks(self, address):
        page, token = self._sign_in(address)
        return Page(self.web, page, **{"X-Session": token})

    def _sign_in(self, address):
        page, _, fragment = address.removeprefix(SITE).partition("#")
        code = fragment.removeprefix("code=")
        if code == fragment:
            code = self.launch(mini_apps.launch_in(address))["code"]
        self.secrets.append(code)
        return page, self.post("/code", code=code)["token"]

    async def _look(self, page, token):
        address, protocols = f"{self.web.url}{page}/board", ["board", token]
        async with self.web.client.ws_connect(address, origin=SITE, protocols=protocols) as socket:
            frame = await socket.receive(30)
            return frame.json()["view"] if frame.type is WSMsgType.TEXT else frame.data


@contextmanager
def hosted(folder, **settings):
    settings |= {"MYSTERIUM_PUBLIC_URL": SITE, "MYSTERIUM_RATE_FACTOR": 1000}
    with Telegram() as tg, Slack() as slack, Service(folder, **tg.env, **slack.env) as service:
        service.start(**settings)
        yield tg, slack, service


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with hosted(tmp_path_factory.mktemp("boards")) as parts:
        yield parts


@pytest.fixture
def switched_off(tmp_path):
    with hosted(tmp_path, MYSTERIUM_WEB=0) as parts:
        yield parts


@pytest.fixture
def tg(running):
    return running[0]


@pytest.fixture
def slack(running):
    return running[1]


@pytest.fixture
def pages(running):
    tg, slack, service = running
    with Browsers(service.url, SITE) as web:
        yield (pages := Pages(web))
    assert (tg.refusals, slack.refusals, slack.unacked) == ([], [], [])
    assert [secret for secret in ("Traceback", *pages.secrets) if secret in service.log] == []


def lobby_of(chat, *names):
    party = Party(map(chat.person, names)).gather()
    return find(party.ghost.group, button=BOARD), *party.viewers


def mini_app(person):
    person.tap(find(person.private, "whole game on one screen", BOARD), BOARD)
    return person.last_url


def personal_link(person):
    message = find(person.ephemerals, "works once", SEAT)
    person.tap(message, SEAT)
    return person.last_url


def menus(tg):
    found = (each.get("commands", ()) for each in list(tg.settings.values()))
    return {entry["command"] for commands in found for entry in commands}


def test_a_public_address_opens_no_front_page_and_fills_the_menu(pages, tg):
    for path in ("/", "/solo", "/solo/board", f"/r/{'0' * 32}", f"/r/{'0' * 32}/board"):
        assert pages.web.request("GET", path).status == 404
    for path in ("/rooms", "/solo"):
        assert pages.web.request("POST", path, {"name": "Sam"}).status == 404
    until(lambda: {"board", "invite"} <= menus(tg))


def test_a_tap_in_a_telegram_group_leads_by_the_private_chat_to_the_same_seat(pages, tg):
    group = tg.group("Friends", topic=7)
    lobby, ann, bob = lobby_of(group, "Ann", "Bob")
    onlooker = group.person("Oli", started=False)
    for person in (ann, onlooker):
        person.tap(lobby, BOARD)
        person.follow(person.last_url)
    ann.tap(lobby, "Begin")
    bob.type("board")
    bob.tap(find(bob.group, "whole game on one screen"), BOARD)
    bob.follow(bob.last_url)

    games = [pages.open(mini_app(each))["table"]["game"] for each in (ann, bob, onlooker)]

    assert [game["player"] for game in games] == [0, 1, None]
    ann.tap(find(ann.private, "Your screen"), BOARD)
    assert pages.open(ann.last_url)["table"]["game"]["player"] == 0


def test_a_solo_game_opens_too_and_of_two_games_one_is_chosen(pages, tg):
    _, ann = lobby_of(tg.group("Friends"), "Ann")
    ann.type("solo", private=True)
    find(ann.private, "Hour 1")

    ann.type("board", private=True)

    choice = find(ann.private, button="Friends")
    for button in choice.buttons:
        ann.tap(choice, button.label)
        assert pages.open(ann.last_url)["title"] == button.label
    assert len(choice.buttons) == 2


def test_a_forwarded_link_shows_a_stranger_nothing(pages, tg):
    lobby, ann = lobby_of(tg.group("Secret club"), "Ann")
    ann.tap(lobby, BOARD)
    sam = tg.group().person("Sam", started=False)

    sam.follow(ann.last_url)

    assert not find(sam.private, "for the people at its table").buttons
    assert "Secret club" not in str(sam.private())
    ann.follow(ann.last_url)
    page = mini_app(ann).partition("#")[0]
    assert pages.open(mini_apps.address(page, tg.token, sam.user)) == SHUT_OUT


def test_only_a_fresh_launch_that_telegram_signed_is_taken_and_only_once(pages, tg):
    group = tg.group()
    _, ann, bob = lobby_of(group, "Ann", "Bob")

    def launch(of=ann, token=tg.token, age=0, without=None):
        fields = mini_apps.fields_for(of.user, age)
        return mini_apps.signed(token, {k: v for k, v in fields.items() if k != without})

    def refusal(language):
        return {"problem": Voice(language, builtin_deck()).words("web-bad-launch")}

    spent = launch(age=3000)
    assert "code" in pages.launch(spent)
    for bad in (
        spent,
        urlencode(parse_qsl(spent)[::-1]),
        spent.replace("Ann", "%41nn") + "&ignored=",
        launch().replace(str(ann.id), str(bob.id)),
        launch(token="1:another-bot"),
        launch(age=3700),
        launch(age=-600),
        launch(without="user"),
        launch(without="auth_date"),
        launch(of=group.person("Unmet", started=False)),
        launch() + "é",
        "\ud800",
        "",
    ):
        assert pages.launch(bad) == refusal("en"), bad
    assert pages.post("/telegram/launch", {"Accept-Language": "de, uk;q=0.8"}) == refusal("uk")


def test_a_slack_link_is_shown_to_one_person_and_is_spent_only_by_entering(pages, slack):
    lobby, ann, bob = lobby_of(slack.channel(), "Ann", "Bob")
    ann.tap(lobby, "Begin")
    ann.tap(find(ann.private, "Your screen"), BOARD)
    bob.type("board")
    links = [personal_link(ann), personal_link(bob)]

    for link in links:  # A previewer, even one that sends the whole link.
        assert pages.web.request("GET", link.removeprefix(SITE).replace("#", "?")).status == 200

    assert [pages.open(link)["table"]["game"]["player"] for link in links] == [0, 1]
    assert "has been used" in pages.post("/code", code=links[0].partition("=")[2])["problem"]
    holders = [post.reader for post in list(slack.posts.values()) if "#code" in str(post.wire)]
    assert holders == [ann.user, bob.user]


def test_a_tap_in_a_slack_thread_is_answered_there_with_that_tables_board(pages, slack):
    crowd = Crowd(slack, None, 5, speed=1)
    crowd.sign_up()
    (heading,) = crowd.start()
    Party(crowd.seated(heading)).send_visions()
    onlooker = crowd.organiser.in_thread(heading.id)

    onlooker.tap(find(onlooker.group, button=BOARD), BOARD)

    assert slack.posts[onlooker.ephemerals()[-1].id].thread == heading.id
    assert pages.open(personal_link(onlooker))["table"]["game"]["player"] is None


def test_the_home_tab_gives_a_new_link_under_the_game_that_was_tapped(pages, slack):
    here, there = slack.channel("here"), slack.channel("there")
    _, ann = lobby_of(here, "Ann")
    Party([there.add(ann)]).gather()
    home, links = ann.home(), set()
    assert [button.label for button in home.buttons[3:]] == [BOARD, BOARD]

    for _ in range(2):
        ann.tap(home, BOARD)
        home = ann.user.home.shown
        assert [button.label for button in home.buttons[3:]] == [BOARD, SEAT, BOARD]
        ann.tap(home, SEAT)
        links.add(ann.last_url)

    assert [pages.open(link)["title"] for link in links] == ["#here", "#here"]
    assert not ann.home().button(SEAT)
    ann.type("end")
    until(lambda: "#here" not in ann.home().text)
    ann.tap(home, BOARD)
    assert ann.user.home.shown.button(SEAT)  # to see how it ended


@pytest.mark.parametrize("platform", ["telegram", "slack"])
def test_a_guest_link_comes_in_private_and_works(pages, tg, slack, platform):
    lobby, ann = lobby_of(tg.group() if platform == "telegram" else slack.channel(), "Ann")

    ann.tap(lobby, "Invite a guest")

    message = find(ann.private, "Send this link")
    (link,) = message.links
    pages.secrets.append(link.rpartition("/")[2])
    assert link in message.text
    assert link not in str(ann.group())
    assert pages.web.request("GET", link.removeprefix(SITE)).status == 200


def test_with_the_web_off_nothing_offers_the_board(switched_off):
    (tg, slack, service), seen = switched_off, []

    for chat in (tg.group(), slack.channel()):
        party = Party(map(chat.person, ("Ann", "Bob"))).gather()
        ann, shown = party.ghost, party.ghost.group()
        ann.tap(find(ann.group, button="Begin"), "Begin")
        party.send_visions()
        ann.tap(party.hourglass(), "More")
        for command in ("help", "board", "invite"):
            ann.type(command)
        until(lambda ann=ann: str(ann.answers()).count("no public address") == 2)
        seen += [*shown, *ann.group(), *ann.private()]

    assert not re.search("(?i)board|invite", str([*seen, ann.home()]).replace("no board", ""))
    until(lambda: "solo" in menus(tg))
    assert not menus(tg) & {"board", "invite"}
    for path in ("/", "/t/1", "/t/1/board", "/g/1/key", "/code", "/home", "/telegram/launch"):
        assert service.get(path)[0] == 404


def test_a_telegram_groups_settings_lead_its_host_to_its_deck_page(pages, tg):
    _, ann, bob = lobby_of(tg.group("Design"), "Ann", "Bob")
    ann.type("settings")
    settings = find(ann.group, button=OWN_CARDS)
    ann.tap(settings, OWN_CARDS)
    link = ann.last_url
    for person in (ann, bob):
        person.follow(link)

    assert "host or an admin" in bob.tap(settings, OWN_CARDS)
    assert not find(bob.private, "has closed").buttons
    ann.tap(find(ann.private, "Add photos", DECK_PAGE), DECK_PAGE)
    page = pages.decks(ann.last_url).make("Colleagues")
    page.upload("Zoë.png", plain(1))
    assert (page.shelf["title"], page.cards[0]["name"]) == ("Design", "Zoë")
    assert find(bob.group, "🎴 Colleagues", "Begin")


def test_a_slack_channels_settings_give_its_host_a_link_of_their_own(pages, slack):
    _, ann = lobby_of(slack.channel("design"), "Ann")
    ann.type("settings")
    ann.tap(find(ann.group, button=OWN_CARDS), OWN_CARDS)

    ann.tap(find(ann.ephemerals, "works once", DECK_PAGE), DECK_PAGE)

    assert pages.decks(ann.last_url).make("Colleagues").shelf["scope"] == "workspace"
    assert find(ann.group, "Colleagues", "Begin")
