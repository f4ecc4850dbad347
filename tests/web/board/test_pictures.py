"""The cards' images, and the room's QR code."""

from dataclasses import replace
from io import BytesIO

from PIL import Image

from mysterium_adapters.web import visitors
from mysterium_service.deck.cards import builtin_deck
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
