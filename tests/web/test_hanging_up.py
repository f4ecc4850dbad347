"""A page gives up on a slow service after eight seconds, which is no error of the service's."""

import socket
from urllib.parse import urlsplit

import pytest

UPGRADE = (
    "Connection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


@pytest.mark.parametrize(
    ("start", "more"),
    [("GET /solo/board", UPGRADE), ("POST /rooms", "Content-Length: 99\r\n")],
    ids=["socket", "form"],
)
def test_a_caller_that_has_gone_leaves_no_error_in_the_log(serve, caplog, start, more):
    web = serve()
    host, cookie = urlsplit(web.url), web.request("POST", "/solo").headers["Set-Cookie"]
    about = f"Host: {host.netloc}\r\nOrigin: {web.url}\r\nCookie: {cookie.partition(';')[0]}\r\n"

    async def call_and_go():
        """On the service's own loop, so that it has gone before it is heard."""
        with socket.create_connection((host.hostname, host.port)) as line:
            line.sendall(f"{start} HTTP/1.1\r\n{about}{more}\r\n".encode())

    web.run(call_and_go())

    assert [web.request("POST", "/solo").status for _ in range(3)] == [303] * 3
    assert "Error handling request" not in caplog.text
