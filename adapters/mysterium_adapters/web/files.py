"""Pictures, for those who may see them, and the page's own files, for anyone."""

from collections.abc import Awaitable, Callable, Iterator
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO

import segno
from aiohttp import web

from mysterium_service.deck.cards import builtin_deck
from mysterium_service.pictures.palette import CREAM, INK

from ..gateway import UnknownDeckError
from ..hub import Hub
from . import messages
from .feed import image_of
from .guard import Guard

# Named here, since a machine's own table of types may be wrong, and modules then do not load.
_TYPES = {
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "png": "image/png",
    "svg": "image/svg+xml",
    "ttf": "font/ttf",
    "webmanifest": "application/manifest+json",
    "webp": "image/webp",
}
_DOOR_CARDS = ("drowned-piano", "whale", "candle-town", "lantern-stag", "balloon-roots")


class Files:
    def __init__(self, hub: Hub, guard: Guard) -> None:
        self._hub, self._guard = hub, guard

    def routes(self) -> list[web.RouteDef]:
        # A service worker serves only what lies under its own folder.
        return [web.get("/static/{name:.+}", self._static), web.get("/worker.js", self._static)]

    def room_routes(self) -> list[web.RouteDef]:
        return [
            web.get("/r/{room}/qr.svg", self._qr_code),
            web.get("/pictures/{message:[0-9]{1,15}}", self._picture),
        ]

    async def _static(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "app/worker.js")
        if name not in static_files():
            raise web.HTTPNotFound
        content, version = static_files()[name]

        async def read() -> bytes:
            return content

        return await _unless_cached(request, version, _TYPES[name.rpartition(".")[2]], read)

    async def _qr_code(self, request: web.Request) -> web.Response:
        """Of a room's link, as the visitor's own browser spells it."""
        await self._guard.admit_to_picture(request)
        drawn = BytesIO()
        code = segno.make_qr(f"{self._guard.origin(request)}/r/{request.match_info['room']}")
        code.save(drawn, "svg", border=2, dark=INK, light=CREAM, omitsize=True)
        headers = {"Content-Type": _TYPES["svg"], "Cache-Control": "private, max-age=86400"}
        return web.Response(body=drawn.getvalue(), headers=headers)

    async def _picture(self, request: web.Request) -> web.Response:
        hub, (person, _) = self._hub, await self._guard.admit_to_picture(request)
        found = await hub.read(messages.with_picture, person, int(request.match_info["message"]))
        if found is None:
            raise web.HTTPNotFound
        image = image_of(*found, hub.painter)
        try:
            return await _unless_cached(request, image.key, "image/jpeg", image.jpeg)
        except UnknownDeckError:  # An old message outlasts its game, and a deck that was removed.
            raise web.HTTPNotFound from None


@cache
def static_files() -> dict[str, tuple[bytes, str]]:
    """Each file's content and version, by name."""
    found = dict(_files_in(files(__package__) / "static"))
    font = files("mysterium_service.pictures") / "fonts" / "AlegreyaSans-Bold.ttf"
    found["lettering.ttf"] = font.read_bytes()
    for number, card in enumerate(_DOOR_CARDS, 1):
        found[f"dream-{number}.webp"] = builtin_deck().picture(card)
    return {name: (data, blake2b(data, digest_size=8).hexdigest()) for name, data in found.items()}


def _files_in(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for file in folder.iterdir():
        if file.is_dir():
            yield from _files_in(file, f"{prefix}{file.name}/")
        elif file.name.split(".")[-1] in _TYPES:
            yield prefix + file.name, file.read_bytes()


async def _unless_cached(
    request: web.Request, version: str, content_type: str, read: Callable[[], Awaitable[bytes]]
) -> web.Response:
    """The browser asks every time, so no cache shows a picture to the next user of a device."""
    headers = {"ETag": f'"{version}"', "Cache-Control": "private, no-cache"}
    if any(tag.value == version for tag in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    return web.Response(body=await read(), headers=headers | {"Content-Type": content_type})
