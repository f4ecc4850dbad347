"""Who may see and change a group's decks, from a room and from a chat."""

from time import time

import pytest
from sqlalchemy import text

from mysterium_adapters import board_links
from mysterium_adapters.web import messages
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.deck.cards import Card
from mysterium_service.pipeline import shelves, submit
from mysterium_service.store import people, places
from tests.service.deck.samples import plain
from tests.web.board.boards import SITE, Club
from tests.web.decks.shelves import Page
from tests.web.test_devices import enter

DAY = 86_400


def with_cards(page, database, account, address, *names):
    """Uploads have their own tests."""
    with database.write() as db:
        place = places.find(db, account, address)
        for number, name in enumerate(names):
            card = Card(f"own-{number}", "character", name, builtin=False)
            shelves.add_card(db, place, page.deck, card, plain(number), 10**6)
    return page


@pytest.fixture
def room(serve, database):
    web = serve()
    page = Page.of(web, (group := web.group()).person("Ann")).make()
    page.group = group
    return with_cards(page, database, "web", group.path.removeprefix("/r/"), "Zoë", "")


@pytest.fixture
def club(bench):
    bench.now = time()
    return Club(bench)


def ask(person, admin=False):
    person.bench.submit(person.incoming(Command(Verb.DECKS), tapped=True, admin=admin))
    person.bench.settle()
    return person.answers()[-1]


def page_of(web, club, name, chat="club"):
    with club.bench.database.write() as db:
        base = f"/t/{places.find(db, club.chat.name, chat).id}/decks"
        code = board_links.link_code(db, club.chat.name, f"@{name}", base, time())
    return Page(web, base, **{"X-Session": enter(web, code)["token"]})


def test_anyone_in_the_room_edits_cards_but_not_everyone_deletes_the_deck(room):
    bob = Page.of(room.web, room.group.person("Bob"))
    second = f"/{room.deck}/cards/own-1"

    bob.call("PATCH", second, {"name": "  ZOE\n", "description": "<b>Tall</b>"})
    assert [card["twin"] for card in room.cards] == [True, True]
    bob.call("PATCH", second, {"kind": "object", "name": "Mug"})
    assert {"kind": "object", "description": "<b>Tall</b>"}.items() <= room.cards[1].items()
    assert "40" in bob.call("PATCH", second, {"name": "x" * 41})["problem"]
    assert bob.call("PATCH", second, {"kind": "ghost"})["status"] == 400
    bob.call("DELETE", second)
    assert room.call("PATCH", second, {"name": "Cup"})["problem"] == "That card has been deleted."
    assert [each.call("DELETE", f"/{room.deck}")["status"] for each in (bob, room)] == [403, 200]


def test_the_first_deck_is_picked_and_a_later_one_on_request(room):
    def chosen(shelf):
        return [deck["chosen"] for deck in shelf["decks"]]

    assert chosen(room.make("Holiday").shelf) == [True, False]
    assert chosen(room.call("PUT", "/chosen", {"deck": room.deck})) == [False, True]
    assert chosen(room.call("PATCH", f"/{room.deck}", {"name": "Spain"})) == [False, True]
    assert chosen(room.call("PUT", "/chosen", {"deck": None})) == [False, False]
    refusals = [room.call("POST", "", {"name": f"No. {n}"}).get("problem") for n in range(9)]
    assert refusals == [*[None] * 8, "A group can have 10 decks. Delete one first."]


def test_a_second_room_can_neither_see_nor_fetch_nor_change_it(room):
    web, card, address = room.web, room.cards[0], room.shelf["pictures"]
    eve = Page.of(web, web.group().person("Eve"))
    intruders = Page(web, room.base, **eve.headers), Page(web, room.base)
    deck, its_card = f"/{room.deck}", f"/{room.deck}/cards/own-0"
    calls = [("PATCH", path, {"name": "Mine"}) for path in (deck, its_card)]
    calls += [("DELETE", deck), ("DELETE", its_card), ("POST", f"{deck}/cards")]
    calls += [("PUT", "/chosen", {"deck": room.deck})]

    assert eve.shelf["decks"] == []
    assert [each.shelf["status"] for each in intruders] == [404, 401]
    assert [each.picture(card, address).status for each in (room, *intruders)] == [200, 404, 404]
    assert eve.picture(card).status == 404
    assert all("problem" in each.call(*call) for each in (eve, *intruders) for call in calls)
    assert Page(web, room.base, Origin="https://other.test", **room.headers).call("DELETE", deck)[
        "problem"
    ]
    assert room.cards[0] == card
    assert web.request("GET", room.base, **eve.headers).headers["Location"] == room.group.path


def test_a_room_with_a_deck_is_kept_like_one_with_a_game_and_takes_it_along(room, database):
    room.web.group().person("Eve")

    def left_after(days):
        with database.write() as db:
            messages.prune(db, time() + days * DAY)
            rooms = db.scalar(text("SELECT count(*) FROM web_chats WHERE owner_id IS NULL"))
            return rooms, db.scalar(text("SELECT count(*) FROM card_pictures"))

    assert [left_after(29), left_after(31)] == [(1, 2), (0, 0)]


def test_a_chats_page_is_for_its_host_its_organiser_and_its_admins(club):
    ann, bob, olga = map(club.person, ("Ann", "Bob", "Olga"))
    assert "for the host or an admin" in ask(ann)
    ann.type("new")
    bob.type("join")
    olga.type("event in 1h")

    assert ["Add photos" in ask(each) for each in (ann, bob, olga)] == [True, False, True]
    assert "Add photos" in ask(bob, admin=True)


def test_a_pass_opens_one_chats_page_for_a_day_or_until_its_holder_leaves(club, serve, database):
    ann, eve = club.person("Ann"), club.person("Eve", "elsewhere")
    for person in (ann, eve):
        ask(person, admin=True)
    web = serve(SITE, lambda: club.bench.now, public_url=SITE)
    page = with_cards(page_of(web, club, "Ann").make(), database, club.chat.name, "club", "Zoë")
    own, intruder = page_of(web, club, "Eve", "elsewhere"), page_of(web, club, "Eve")
    card, address = page.cards[0], page.shelf["pictures"]
    with_her_ticket = page.base[:-5] + own.shelf["pictures"].split("/", 3)[3]

    assert (own.shelf["decks"], intruder.shelf["status"]) == ([], 403)
    assert "has closed" in eve.press(club.chat.offered["@Ann"].data, private=True)
    assert [page.picture(card, at).status for at in (address, with_her_ticket)] == [200, 404]
    assert own.picture(card).status == 404

    club.bench.now += DAY
    assert page.shelf["status"] == 403
    ask(ann, admin=True)
    assert page.shelf["status"] == 200
    with database.write() as db:
        submit.left(db, people.find(db, club.chat.name, "@Ann"), "club", "key", club.bench.now)
    assert (page.shelf["status"], page.picture(card, address).status) == (403, 404)
