"""Puts the browser room on the service's own HTTP server."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial

from aiohttp import web

from mysterium_service.settings import Settings

from ..adapter import Account, Adapter
from ..caution import Caution
from ..gateway import Gateway
from ..hub import Hub
from . import limits
from .account import WebAccount
from .board.page import BoardPage
from .board.pictures import CardPictures
from .changes import Changes
from .chat_doors import ChatDoors
from .decks.routes import DeckPage
from .devices import Devices
from .doors import Doors
from .event.guests import Guests
from .event.live import Live
from .event.screen import SharedScreen
from .files import Files
from .guard import AT_TABLE, HEADERS, Guard
from .incoming import Receiver
from .lookout import Lookout
from .push.routes import Subscribing
from .site import Site
from .sockets import Kind, Sockets, most_pages
from .text_view import TextView
from .visitors import ACCOUNT

log = logging.getLogger(__name__)

_THIS_MACHINE = ("127.0.0.1", "localhost", "::1")


class WebAdapter(Adapter):
    def __init__(self, hub: Hub) -> None:
        self._hub, self._changes = hub, Changes(hub)
        self._accounts = [WebAccount(hub, self._changes)]
        self._polling: asyncio.Task[None] | None = None

    async def start(self, app: web.Application) -> str:
        hub, gateway = self._hub, Gateway(self._hub, ACCOUNT, guarded=False)
        changes, guard, settings = self._changes, Guard(hub), hub.settings
        doors, receiver = Doors(hub, guard), Receiver(hub, gateway, guard, changes)
        lookout = Lookout(hub, gateway, changes)
        sockets, files, cards = (
            Sockets(hub, guard, lookout),
            Files(hub, guard),
            CardPictures(gateway, guard),
        )
        gateway.on_applied(changes.applied)
        board = partial(sockets.handle, Kind(partial(BoardPage, hub, gateway, receiver)))
        text_view = partial(sockets.handle, Kind(partial(TextView, hub, receiver), as_text=True))
        always = [
            *Devices(hub, gateway, guard, doors, changes).routes(),
            *Subscribing(hub, guard).routes(),
            *files.routes(),
            *cards.routes(),
        ]
        live, decks = Live(hub, gateway, guard), DeckPage(hub, gateway, guard, doors)
        from_chats = [
            *ChatDoors(hub, doors, receiver).routes(),
            *SharedScreen(guard, doors, live).routes(),
            *Guests(hub, gateway, guard, doors, receiver, live).routes(),
            *decks.chat_routes(),
            web.get(f"{AT_TABLE}/board", board),
        ]
        for_anyone = [
            *Site(hub, gateway, guard, doors, receiver).routes(),
            *files.room_routes(),
            *cards.room_routes(),
            *decks.room_routes(),
            web.get("/solo/board", board),
            web.get("/r/{room}/board", board),
            web.get("/solo/socket", text_view),
            web.get("/r/{room}/socket", text_view),
        ]
        routes = app.add_routes(
            [
                *always,
                *(from_chats if settings.site else ()),
                *(for_anyone if settings.web_on else ()),
            ]
        )
        ours = {route.resource for route in routes}

        async def protect(request: web.Request, response: web.StreamResponse) -> None:
            if request.match_info.route.resource in ours:
                for name, value in HEADERS.items():
                    response.headers.setdefault(name, value)

        app.on_response_prepare.append(protect)
        app.on_shutdown.append(sockets.close)
        self._polling = asyncio.create_task(lookout.run())
        if (most := most_pages()) < limits.PAGES:
            log.warning("The limit on open files (ulimit -Hn) allows only %s pages at once.", most)
        if not settings.web_on:
            return f"The board: offered in chats, at {settings.base_url}"
        return f"Browser: open {settings.base_url}"

    async def accounts(self) -> Sequence[Account]:
        return self._accounts

    async def close(self) -> None:
        """Its sockets have closed with the server."""
        if self._polling:
            self._polling.cancel()
            await asyncio.gather(self._polling, return_exceptions=True)


async def check(settings: Settings) -> str:
    """For `doctor`: the link, and who can open it."""
    where = settings.base_url
    if not settings.web_on:
        where = "the front page is shut, and only a chat's boards open; MYSTERIUM_WEB=1 opens it"
    if settings.public_url and not settings.trusted_proxies:
        shared = "all visitors share one address's limits until MYSTERIUM_TRUSTED_PROXIES is set"
        return Caution(f"{where}; behind a proxy, {shared}")
    if settings.public_url:
        return where
    if settings.host in _THIS_MACHINE:
        return f"{settings.base_url}, on this machine only; MYSTERIUM_HOST=0.0.0.0 lets others in"
    return f"{settings.base_url}, and open to the network on port {settings.port}"
