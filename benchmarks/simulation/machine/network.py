"""Connections in memory, between aiohttp's real client and the service's real server."""

import asyncio
from collections.abc import Callable
from typing import Any

from aiohttp import BaseConnector, ClientConnectionError
from aiohttp.client_proto import ResponseHandler

from .loop import Process


class Port:
    """Where one process at a time listens."""

    def __init__(self) -> None:
        self._listener: tuple[Process, Callable[[], asyncio.Protocol]] | None = None

    def listen(self, accept: Callable[[], asyncio.Protocol]) -> None:
        self._listener = Process.current(), accept

    def close(self) -> None:
        self._listener = None

    def connect(self, client: asyncio.Protocol, address: str) -> None:
        if self._listener is None or not self._listener[0].alive:
            raise ClientConnectionError("nobody listens")
        process, accept = self._listener
        near = _End(client, Process.current(), "")
        far = _End(process.context().run(accept), process, address)
        near.other, far.other = far, near
        process.on_death.append(far.abort)
        client.connection_made(near)
        far.context.run(far.protocol.connection_made, far)


class Connector(BaseConnector):
    def __init__(self, port: Port, address: str) -> None:
        super().__init__(force_close=True)
        self._port, self._address = port, address

    async def _create_connection(self, *_: Any, **__: Any) -> ResponseHandler:
        self._port.connect(protocol := ResponseHandler(self._loop), self._address)
        return protocol


class _End(asyncio.Transport):
    other: "_End"

    def __init__(self, protocol: asyncio.Protocol, process: Process, peer: str) -> None:
        super().__init__({"peername": (peer, 1), "sockname": ("", 1)})
        self.protocol, self.context = protocol, process.context()
        self._loop, self._closing, self._lost = asyncio.get_running_loop(), False, False

    def write(self, data: Any) -> None:
        if not self._closing:
            self._loop.call_soon(self.other._receive, bytes(data), context=self.other.context)

    def close(self) -> None:
        if not self._closing:
            self._closing = True
            for end in (self, self.other):
                self._loop.call_soon(end._lose, context=end.context)

    def abort(self) -> None:
        self.close()

    def is_closing(self) -> bool:
        return self._closing

    def get_write_buffer_size(self) -> int:
        return 0

    def pause_reading(self) -> None:
        pass

    def resume_reading(self) -> None:
        pass

    def _receive(self, data: bytes) -> None:
        if not self._closing:
            self.protocol.data_received(data)

    def _lose(self) -> None:
        if not self._lost:
            self._closing = self._lost = True
            self.protocol.connection_lost(None)
