"""The cards' images, and the room's QR code."""

from dataclasses import replace
from io import BytesIO

from PIL import Image
from sqlalchemy.exc import OperationalError

from mysterium_adapters.web import visitors
from mysterium_adapters.web.board import pictures
from mysterium_service.deck.cards import Card, builtin_deck
from mysterium_service.deck.filling import filled
from mysterium_service.store import decks, people
from tests.web.board.boards import Board


def test_a_card_comes_in_two_sizes_that_only_its_own_browser_may_cache(serve, house):
    web, address = serve(), house.solo("Ann").view["pictures"]

    for size, pixels in (("small", (240, 360)), ("large", (600, 900))):
        response = web.request("GET", f"{address}/{size}/doctor")
        assert Image.open(BytesIO(response.body)).size == pixels
        assert response.content_type == "image/webp"
        assert response.headers["Cache-Control"] == "private, max-age=31536000, immutable"
    for path in ("huge/doctor", "small/nobody", "large/..%2Fmanifest.json"):
        assert web.request("GET", f"{address}/{path}").status == 404


def test_a_groups_own_cards_need_a_view_of_its_table(serve, house, database):
    with database.write() as db:
        office = decks.install(db, "office", replace(builtin_deck(), id="1"))
    web = serve()
    inside, outside = web.group().person("Ann"), web.group().person("Eve")
    ann = board_of(house, inside)
    for line in ("/settings deck office", "/new", "/addbot", "/begin"):
        assert ann.type(line) is None
    address = ann.view["pictures"]

    def statuses():
        paths = (address, address.replace(inside.path, outside.path), f"/solo/cards/{office}")
        cookies = (inside.cookie, outside.cookie, None)
        return [
            web.request("GET", f"{p}/large/doctor", Cookie=c).status for p in paths for c in cookies
        ]

    assert address == f"{inside.path}/cards/{office}"
    assert statuses() == [200, *[404] * 8]
    ann.play("end")
    ann.play("again")  # Others are still looking at the ending.
    assert statuses() == [200, *[404] * 8]


def test_a_groups_deck_shrinks_only_its_own_cards_and_tries_again_after_a_failure(
    serve, house, database, monkeypatch
):
    mug, picture = Card("mug", "object", "Mug", builtin=False), builtin_deck().picture("doctor")
    with database.write() as db:
        decks.install(db, "office", filled("1", [mug], lambda _: picture))
    web = serve()
    inside = web.group().person("Ann")
    ann = board_of(house, inside)
    for line in ("/settings deck office", "/new", "/addbot", "/begin"):
        assert ann.type(line) is None
    borrowed = builtin_deck().candidates["object"][0]
    usual = web.request("GET", f"/cards/any/small/{borrowed}").body
    shrunk, small = [], pictures._small

    def failing_at_first(file):
        shrunk.append(file)
        if len(shrunk) == 1:
            raise OperationalError("", None, OSError("the database is away"))
        return small(file)

    def fetch(card):
        return web.request("GET", f"{ann.view['pictures']}/small/{card}", Cookie=inside.cookie)

    pictures._SHRINKER.submit(monkeypatch.setattr, pictures, "_small", failing_at_first).result()

    assert [fetch("mug").status for _ in range(3)] == [503, 200, 200]
    assert fetch(borrowed).body == usual
    assert shrunk == [picture] * 2


def test_a_warm_built_in_card_needs_no_other_thread(serve, monkeypatch):
    web, paths = serve(), [f"/cards/any/{size}/doctor" for size in ("small", "large")]
    cold = [web.request("GET", path).body for path in paths]

    monkeypatch.setattr(pictures, "asyncio", None)
    monkeypatch.setattr(pictures, "_SHRINKER", None)

    assert [web.request("GET", path).body for path in paths] == cold


def test_only_someone_in_the_room_gets_its_qr_code(serve):
    web = serve()
    ann, eve = web.group().person("Ann"), web.solo("Eve")

    codes = [web.request("GET", f"{ann.path}/qr.svg", Cookie=who.cookie) for who in (ann, eve)]

    assert [(code.status, b"<svg" in code.body) for code in codes] == [(200, True), (404, False)]


def board_of(house, visitor):
    handle = visitor.cookie.partition("=")[2].partition(".")[0]
    with house.bench.database.read() as db:
        person = people.find(db, visitors.ACCOUNT, handle)
        return Board(house, person, visitors.find_room(db, visitor.path.removeprefix("/r/")))
