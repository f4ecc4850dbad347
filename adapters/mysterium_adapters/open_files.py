"""Each connection is an open file, and a process that runs out of those can do nothing at all."""

import logging
import resource
import socket
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

log = logging.getLogger(__name__)

_WANTED = (65_536, 10_240)  # macOS may refuse the first, whatever its hard limit says
_RESERVED = 256  # for the database, Redis, the platforms and child processes
_WARN_EVERY = 60  # seconds
_BUSY = (
    b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\nConnection: close\r\n"
    b"Content-Type: text/plain\r\n\r\nThe server is full. Try again in a moment.\n"
)


def raise_limit() -> None:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _WANTED:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if allowed > _limit():
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))


def most_connections() -> int:
    return max(_limit() - _RESERVED, _limit() // 2)


def listeners(host: str, port: int) -> Iterator[socket.socket]:
    """One for each of the host's addresses that this machine has."""
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
    addresses = {address: family for family, *_, address in found}
    for number, (address, family) in enumerate(sorted(addresses.items(), key=lambda a: a[1])):
        try:
            yield _Listener(socket.create_server(address, family=family).detach())
        except OSError:
            if not number:  # "localhost" may also name ::1, where there is no IPv6.
                raise


class _Listener(socket.socket):
    """Turns a connection away as it is accepted, since asyncio takes hundreds before it asks."""

    def __init__(self, fileno: int) -> None:
        super().__init__(fileno=fileno)
        self._quiet_until = 0.0

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        # A new file gets the lowest free number, so its number says how many are open.
        if connection.fileno() < most_connections():
            return connection, address
        with connection, suppress(OSError):
            connection.setblocking(False)
            connection.send(_BUSY)
            connection.recv(65_536)  # To close with a request unread would void the answer.
        if time.monotonic() > self._quiet_until:
            self._quiet_until = time.monotonic() + _WARN_EVERY
            log.warning("Connections are refused: the limit of %s open files is near.", _limit())
        raise BlockingIOError


def _limit() -> int:
    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return _WANTED[0] if soft == resource.RLIM_INFINITY else soft
