"""What the server refuses: other sites, false cookies, bad input, and too much of anything."""

import asyncio
import re

import pytest
from aiohttp import WSCloseCode, WSMsgType, WSServerHandshakeError
from sqlalchemy import func, select

from mysterium_adapters.web import limits
from mysterium_adapters.web.files import static_files
from mysterium_adapters.web.sockets import CROWDED, SHUT_OUT
from mysterium_service.store.schema import journal, people
from tests.standins.viewer import until

HTML = '"><img src=x onerror=f()>'
SLOW = 0.01  # a rate factor under which no allowance comes back during a test

either_socket = pytest.mark.parametrize("socket", ["socket", "board"])


def count(database, table):
    with database.read() as db:
        return db.scalar(select(func.count()).select_from(table))


def close_code(web, path, cookie, *frames, origin=None, socket="socket"):
    """Connect, send these, and wait to be closed."""

    async def converse():
        options = {"origin": origin or web.origin, "headers": {"Cookie": cookie}}
        async with (
            asyncio.timeout(30),
            web.client.ws_connect(f"{web.url}{path}/{socket}", **options) as line,
        ):
            for frame in frames:
                await (line.send_bytes if isinstance(frame, bytes) else line.send_str)(frame)
            while (received := await line.receive()).type is WSMsgType.TEXT:
                assert frames, f"it was sent {received.data}"
            return received.data

    return web.run(converse())


def test_the_cookie_is_out_of_reach_of_scripts_and_other_sites(serve):
    cookie = serve().request("POST", "/solo", {"name": "Ann"}).cookies["mysterium"]

    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Lax", "")


def test_a_cookie_that_we_did_not_sign_is_a_strangers(serve):
    web = serve()
    room = web.group()
    ann, bob = room.person("Ann"), room.person("Bob")
    handle, signature = ann.cookie.split(".")[0], bob.cookie.split(".")[1]

    for forged in (handle, f"{handle}.", f"{handle}.{signature}", "mysterium=é.é", "mysterium="):
        assert b"You are invited" in web.request("GET", room.path, Cookie=forged).body
        assert close_code(web, room.path, forged) == SHUT_OUT
    assert b"You are invited" not in web.request("GET", room.path, Cookie=ann.cookie).body


@either_socket
def test_a_room_is_heard_only_by_those_who_came_in(serve, socket):
    web = serve()
    ann, stranger = web.group().person("Ann"), web.solo("Eve")
    as_a_room = "/r/" + re.search("=(.+)\\.", ann.cookie)[1]  # her private chat's address

    assert close_code(web, ann.path, stranger.cookie, socket=socket) == SHUT_OUT
    assert close_code(web, as_a_room, stranger.cookie, socket=socket) == SHUT_OUT
    for path in (as_a_room, "/r/" + "0" * 32, ann.path[:-1], "/r/%00"):
        assert web.request("GET", path).status == 404
        assert web.request("POST", path, {"name": "Eve"}).status == 404


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null", None])
def test_another_site_can_neither_post_nor_connect(serve, database, origin):
    web = serve()
    ann = web.group().person("Ann")

    for path in ("/solo", "/rooms", ann.path):
        assert web.request("POST", path, {"name": "Eve"}, Origin=origin).status == 403
    for socket in ("socket", "board"):
        with pytest.raises(WSServerHandshakeError, match="403"):
            close_code(web, ann.path, ann.cookie, origin=origin or "none", socket=socket)
    assert count(database, people) == 1


def test_behind_a_proxy_the_public_address_is_the_only_origin(serve):
    web = serve(origin="https://dreams.test", public_url="https://Dreams.test:443/")

    assert web.group().person("Ann").frames
    assert web.request("POST", "/solo").cookies["mysterium"]["secure"]
    assert web.request("POST", "/solo", Origin=web.url).status == 403


def test_everything_is_served_under_the_policy_and_names_no_other_site(serve):
    web = serve()
    ann = web.group().person("Ann")
    pages = ["/", "/solo", "/solo?view=text", ann.path, "/r/none"]
    paths = [*pages, *(f"/static/{name}" for name in static_files())]

    for path in paths:
        response = web.request("GET", path, Cookie=ann.cookie)
        policy = response.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'"), path
        assert "unsafe" not in policy
        if response.content_type.startswith("text/"):
            assert not re.search(rb"https?://|innerHTML", response.body), path


def test_only_the_pages_own_files_are_served(serve):
    web = serve()
    version = web.request("GET", "/static/chat.js").headers["ETag"]

    assert web.request("GET", "/static/chat.js", **{"If-None-Match": version}).status == 304
    for name in ("..%2Fguard.py", "chat.html", "%00", "nothing.js"):
        assert web.request("GET", f"/static/{name}").status == 404


def test_names_and_titles_are_escaped_in_every_page(serve):
    web = serve()
    ann = web.group(HTML).person(HTML)
    inside = [(path, ann.cookie) for path in ("/", ann.path, f"{ann.path}?view=text")]

    for path, cookie in [*inside, (ann.path, None)]:
        page = web.request("GET", path, Cookie=cookie).body.decode()
        assert "&lt;img src=x" in page
        assert "<img src=x" not in page


@pytest.mark.parametrize(
    "form", [b"name=%ff%00&zone=..%2f&then=end", b"\xff\xfe", b"name=" + b"x" * 9999, b""]
)
def test_a_nonsense_form_still_lets_a_person_in(serve, database, form):
    assert serve().request("POST", "/rooms", form).status == 303
    with database.read() as db:
        name, zone = db.execute(select(people.c.name, people.c.zone)).one()
    assert 0 < len(name) <= 24
    assert name.isprintable()
    assert (zone, count(database, journal)) == (None, 0)


def test_a_nonsense_frame_closes_that_connection_alone(serve, database):
    web = serve()
    ann = web.group().person("Ann")
    nonsense = ["", "[]", b"{}", '{"id": "a/b", "stream": "table"}', '{"id": "1", "stream": "x"}']

    for frame in nonsense:
        assert close_code(web, ann.path, ann.cookie, frame) == WSCloseCode.UNSUPPORTED_DATA
    assert "problem" not in ann.say("Still here")
    assert count(database, journal) == 0


@either_socket
def test_a_frame_is_short_and_text(serve, database, socket):
    web = serve()
    ann, too_big = web.group().person("Ann"), "x" * (limits.FRAME_BYTES + 1)

    codes = [close_code(web, ann.path, ann.cookie, f, socket=socket) for f in (too_big, b"{}")]

    assert codes == [WSCloseCode.MESSAGE_TOO_BIG, WSCloseCode.UNSUPPORTED_DATA]
    assert count(database, journal) == 0


def test_what_is_sent_twice_is_stored_once(serve, database):
    room = serve().group()
    ann, bob = room.person("Ann"), room.person("Bob")

    for visitor in (ann, ann, bob):
        visitor.acknowledged(visitor.send(id="1", stream="table", line="/new"))
        visitor.acknowledged(visitor.send(id="2", stream="table", line="Hello"))

    assert count(database, journal) == 2
    until(lambda: ("Bob", "Hello") in ann.talk())
    assert ann.talk() == [("Ann", "Hello"), ("Bob", "Hello")]


def test_talk_is_one_short_line_and_not_a_flood(serve):
    ann = serve(rate_factor=SLOW).group().person("Ann")
    most = limits.TALK[0]

    assert "at most 500" in ann.say("x" * (limits.TALK_LENGTH + 1))["problem"]
    problems = [ann.say(f" a\n\0b {n}").get("problem") for n in range(most + 1)]

    assert problems[:most] == [None] * most
    assert "too many at once" in problems[most]
    until(lambda: len(ann.talk()) == most)
    assert ann.talk()[0] == ("Ann", "a b 0")


@either_socket
def test_a_flood_of_frames_is_cut_off(serve, monkeypatch, socket):
    monkeypatch.setattr(limits, "FRAMES", (2, 10))
    web = serve(rate_factor=SLOW)
    ann, frame = web.group().person("Ann"), '{"id": "1", "stream": "table"}'

    code = close_code(web, ann.path, ann.cookie, *[frame] * 3, socket=socket)

    assert code == WSCloseCode.TRY_AGAIN_LATER


def test_entries_and_pictures_have_a_rate(serve, monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", (2, 60))
    monkeypatch.setattr(limits, "PICTURES", (1, 60))
    web = serve(rate_factor=SLOW)
    cookie = web.solo("Ann").cookie

    assert [web.request("POST", "/solo").status for _ in range(2)] == [303, 429]
    assert [web.request("GET", "/pictures/1", Cookie=cookie).status for _ in range(2)] == [404, 429]


@pytest.mark.parametrize(
    ("limit", "one"), [("PAGES", 1), ("PAGES_A_PERSON", 1), ("CONNECTIONS", (1, 60))]
)
def test_one_page_too_many_is_told_to_wait(serve, monkeypatch, limit, one):
    monkeypatch.setattr(limits, limit, one)
    web = serve(rate_factor=SLOW)

    cookie = web.solo("Ann").cookie

    assert [close_code(web, "/solo", cookie, socket=s) for s in ("socket", "board")] == [
        CROWDED
    ] * 2


def test_rooms_and_their_people_are_limited(serve, database, monkeypatch):
    for name, most in {"ROOMS": 2, "ROOMS_A_PERSON": 1, "PEOPLE_A_ROOM": 2}.items():
        monkeypatch.setattr(limits, name, most)
    web = serve()
    room = web.group()
    ann, bob = room.person("Ann"), room.person("Bob")

    assert b"This room is full" in web.request("POST", room.path).body
    assert web.request("POST", room.path, Cookie=bob.cookie).status == 303
    assert b"rooms already" in web.request("POST", "/rooms", Cookie=ann.cookie).body
    assert web.request("POST", "/rooms", Cookie=bob.cookie).status == 303
    assert b"no space for another room" in web.request("POST", "/rooms").body
    assert count(database, people) == 2


def test_a_page_is_in_the_browsers_language(serve):
    web = serve()
    wishes = {"tlh, es-MX;q=0.8, en;q=0.5": "es", "uk": "uk", "ru-RU": "ru", ";,*": "en"}

    for accepted, language in wishes.items():
        asking = {"Accept-Language": accepted}
        ann = web.group().person("Ann", language=accepted)
        inside = [(path, ann.cookie) for path in (ann.path, f"{ann.path}?view=text")]
        for path, cookie in [("/", None), (ann.path, None), *inside]:
            page = web.request("GET", path, Cookie=cookie, **asking).body.decode()
            assert f'<html lang="{language}">' in page
            assert "{{" not in page
