"""No visitor can shut out the rest."""

import socket
import time
from ipaddress import ip_network

import pytest

from mysterium_adapters.web import addresses, limits, messages
from mysterium_adapters.web.sockets import CROWDED
from mysterium_service.store import people, places
from tests.harness.service import Service
from tests.standins.viewer import until
from tests.standins.web import Browsers
from tests.web.test_guards import SLOW, close_code


def enter(web, path, address):
    return web.request("POST", path, **{"X-Forwarded-For": address})


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("198.51.100.1", "203.0.113.9", "198.51.100.1"),
        ("10.0.0.1", "", "10.0.0.1"),
        ("10.0.0.1", "203.0.113.9", "203.0.113.9"),
        ("10.0.0.1", "1.1.1.1, 203.0.113.9 ,10.0.0.2", "203.0.113.9"),
        ("10.0.0.1", "10.0.0.3, 10.0.0.2", "10.0.0.3"),
        ("10.0.0.1", "203.0.113.9:4711", "203.0.113.9"),
        ("10.0.0.1", "203.0.113.9, unknown", "10.0.0.1"),
        ("::ffff:10.0.0.1", "::ffff:203.0.113.9", "203.0.113.9"),
        ("10.0.0.1", "[2001:db8:0:1::7]:4711", "2001:db8:0:1::/64"),
        ("2001:db8:0:1:a:b:c:d", "", "2001:db8:0:1::/64"),
    ],
)
def test_a_visitor_is_the_last_address_that_is_no_proxy_of_ours(peer, forwarded, client):
    assert addresses.client(peer, forwarded, [ip_network("10.0.0.0/8")]) == client


@pytest.mark.parametrize(("trusted", "second"), [("", 429), ("10.0.0.0/8, 127.0.0.1", 303)])
def test_only_a_trusted_proxy_says_who_is_coming_in(serve, monkeypatch, caplog, trusted, second):
    monkeypatch.setattr(limits, "ENTRIES", (1, 60))
    web = serve(rate_factor=SLOW, trusted_proxies=trusted)

    visitors = ("203.0.113.1", "203.0.113.2", "203.0.113.1")
    assert [enter(web, "/solo", address).status for address in visitors] == [303, second, 429]
    assert caplog.text.count("MYSTERIUM_TRUSTED_PROXIES") == (0 if trusted else 1)


def test_a_client_with_no_cookie_cannot_take_every_room(serve):
    web, most = serve(trusted_proxies="127.0.0.1"), limits.ROOMS_OPENED[0]

    assert {enter(web, "/rooms", "203.0.113.1").status for _ in range(most)} == {303}
    assert b"Your network has opened 50 rooms" in enter(web, "/rooms", "203.0.113.1").body
    assert enter(web, "/solo", "203.0.113.1").status == 303
    assert enter(web, "/rooms", "203.0.113.2").status == 303


def test_one_address_cannot_take_every_page(serve, monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 4)
    web = serve()
    web.solo("Ann")
    cookie = web.solo("Bob").cookie

    assert close_code(web, "/solo", cookie) == CROWDED


def test_a_page_that_has_stopped_reading_does_not_hold_up_the_stop(tmp_path):
    with Service(tmp_path) as service, Browsers(service.url) as web, socket.socket() as page:
        service.start()
        entered = web.request("POST", "/rooms")
        path, cookie = entered.headers["Location"], entered.headers["Set-Cookie"].partition(";")[0]
        with service.database() as database, database.write() as db:
            room = places.find(db, "web", path.removeprefix("/r/"))
            ann = people.find(db, "web", cookie.partition("=")[2].partition(".")[0]).id
            for key in range(16):  # More than the system's buffers hold.
                messages.say_all(db, room, [messages.Line(ann, str(key), "x" * 2**20)], time.time())
        page.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        page.connect(("127.0.0.1", service.port))
        page.sendall(
            f"GET {path}/socket HTTP/1.1\r\nHost: 127.0.0.1:{service.port}\r\n"
            f"Origin: {service.url}\r\nCookie: {cookie}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        until(lambda: b"news" in page.recv(2048, socket.MSG_PEEK))

        assert service.stop() == 0
        assert "Traceback" not in service.log
