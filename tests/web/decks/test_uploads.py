"""Files that are sent to the deck page."""

import asyncio
import socket
from io import BytesIO
from urllib.parse import urlsplit

import pytest
from PIL import Image

from mysterium_adapters.web import limits
from mysterium_adapters.web.decks import receiving
from mysterium_service.deck.limits import PICTURE_BYTES, ZIP_BYTES
from mysterium_service.store import deck_versions
from tests.service.deck.samples import plain, write_zip
from tests.standins.viewer import until
from tests.web.decks.shelves import Page


@pytest.fixture
def start(serve):
    def start(language="en", **settings):
        web = serve(**settings)
        return Page.of(web, web.group().person("Ann", language=language))

    return start


@pytest.fixture
def page(start):
    return start().make()


def problems(lines):
    return [line["problem"] for line in lines if "problem" in line]


def promise(page, length, first):
    """Begins an upload, and never sends the rest."""
    connection = socket.create_connection(("127.0.0.1", urlsplit(page.web.url).port), timeout=30)
    head = (
        f"POST {page.base}/{page.deck}/cards?file=big HTTP/1.1\r\nHost: {page.web.url[7:]}\r\n"
        f"Origin: {page.web.url}\r\nCookie: {page.headers['Cookie']}\r\n"
        f"Content-Length: {length}\r\n\r\n"
    )
    connection.sendall(head.encode() + first)
    return connection


def answer_to(connection):
    with connection:
        heard = b""
        while not heard.endswith(b"}"):
            heard += connection.recv(4096)
        return heard.decode()


def test_a_zip_is_sorted_and_named_and_a_broken_picture_loses_nothing(page, tmp_path):
    files = {
        "suspects/Zoë.png": plain(1),
        "suspects/torn.jpg": b"\xff\xd8 no more",
        "Weapons/IMG_4107.png": plain(2),
        "loose.png": plain(3),
    }
    sent = write_zip(tmp_path / "a.zip", files).read_bytes()

    lines = page.upload("a.zip", sent, kind="location")

    assert (lines[0], lines[-1]) == ({"total": 4}, {"done": True})
    assert ["suspects/torn.jpg" in problem for problem in problems(lines)] == [True]
    assert sorted((card["kind"], card["name"]) for card in page.cards) == [
        ("character", "Zoë"),
        ("location", "Loose"),
        ("object", ""),
    ]
    assert Image.open(BytesIO(page.picture(page.cards[0]).body)).size == (600, 900)


def test_a_picture_is_never_added_twice_and_can_take_anothers_place(page):
    page.upload("zoe.png", plain(1))
    [old] = page.cards

    assert page.upload("again.png", plain(1))[1]["note"] == "again.png is in the deck already."
    page.upload("better.png", plain(2), replaces=old["id"])

    [new] = page.cards
    assert (new["id"], new["name"]) == (old["id"], "Zoe")
    assert [page.picture(card).status for card in (old, new)] == [404, 200]


def test_a_refusal_is_in_its_readers_language(start):
    [problem] = problems(start("ru").make().upload("<b>скан.png", b"not a picture"))

    assert "<b>скан.png" in problem
    assert "JPEG" in problem
    assert "picture" not in problem


@pytest.mark.parametrize(
    ("length", "first"),
    [(ZIP_BYTES + 1, b""), (PICTURE_BYTES + 1, b"\xff\xd8")],
    ids=["zip", "photo"],
)
def test_too_large_a_file_is_refused_before_it_has_arrived(page, length, first):
    assert "big is too large" in answer_to(promise(page, length, first))


def test_a_file_that_does_not_state_its_size_is_cut_off_at_the_limit(page, monkeypatch):
    monkeypatch.setattr(receiving, "PICTURE_BYTES", 1000)

    async def chunks():
        for _ in range(3):
            yield bytes(500)
            await asyncio.sleep(0)

    assert "is too large" in page.upload("long.png", chunks())[0]["problem"]


def test_stalled_uploads_keep_their_turn_only_for_a_while(page, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    def kept():
        return len(list(tmp_path.glob("mysterium-upload-*")))

    stalled = [promise(page, 100, b"PK") for _ in range(limits.UPLOADS_A_PERSON)]
    until(lambda: kept() == len(stalled))
    assert "Too many files" in page.upload("a.png", plain(1))[0]["problem"]
    monkeypatch.setattr(limits, "UPLOAD_SILENCE", 0.01)
    stalled[0].sendall(b"a little more")
    assert "did not arrive whole" in answer_to(stalled.pop(0))
    for connection in stalled:
        connection.close()
    until(lambda: kept() == 0)


def test_a_zip_stops_at_a_limit_and_says_what_is_missing(page, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "UPLOADED", (2, limits.DAY))
    sent = write_zip(tmp_path / "a.zip", {f"{name}.png": plain(ord(name)) for name in "abcd"})

    assert problems(page.upload("a.zip", sent.read_bytes())) == [
        "One network can add 2 pictures a day. Try again tomorrow. Not added, from c.png on: 2."
    ]
    assert len(page.cards) == 2


def test_a_nearly_full_server_refuses_before_the_file_has_arrived(start, database):
    with database.write() as db:
        deck_versions.add_picture(db, "another group", bytes(990_000))

    page = start(uploads_mb=1).make()

    assert "no room" in page.shelf["full"]
    assert "no room" in answer_to(promise(page, 100, b""))


def test_with_uploads_off_a_deck_can_still_be_deleted(serve, page):
    page.web = serve(uploads=False)

    assert page.shelf["uploads"] is False
    assert problems(page.upload("a.png", plain(1))) == ["This server takes no uploads."]
    assert page.call("POST", "", {"name": "Another"})["status"] == 403
    assert page.call("DELETE", f"/{page.deck}")["decks"] == []
