"""Each card as a plain image, in two sizes, cached for good."""

import asyncio
from collections.abc import MutableMapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from io import BytesIO

from aiohttp import web
from cachetools import LRUCache
from PIL import Image

from mysterium_service.bots.affinity import fingerprint
from mysterium_service.deck.cards import BUILTIN, CardKind, Deck, builtin_deck

from ... import board_links
from ...gateway import Gateway
from .. import paths
from ..guard import AT_TABLE, Guard, Member

_SMALL = 240, 360  # enough for 80 px on a phone; the large size is the deck's own file
_KINDS_KEPT = 32
_SHRINKER = ThreadPoolExecutor(1, "cards")
_Batches = MutableMapping[tuple[str, CardKind], Future[dict[str, bytes]]]
_BUILTIN_KINDS: _Batches = {}  # kept for good, however many other decks are in play
_OWN_KINDS: _Batches = LRUCache(_KINDS_KEPT)
_CARD = "cards/{deck}/{size:small|large}/{card}"
# Not public: a shared cache would tell a psychic which cards the ghost has fetched.
_FOR_GOOD = "private, max-age=31536000, immutable"


def address_of(deck: Deck, member: Member) -> str:
    """Where a page finds a deck's pictures. Any deck but the built-in one is behind its room."""
    if deck.id == BUILTIN:
        return f"/cards/{_builtin_version()}"
    room, person = member.room, member.person
    if (room or person).in_browser:
        return f"{paths.path_of(room)}/cards/{deck.id}"
    # A Mini App has no cookie.
    page = board_links.path(room.id if room else person.place)
    return f"{page}/{member.session.ticket}/cards/{deck.id}"


class CardPictures:
    def __init__(self, gateway: Gateway, guard: Guard) -> None:
        self._gateway, self._guard = gateway, guard

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get(f"/{_CARD}", self._builtin),
            web.get(f"{AT_TABLE}/{{ticket:[0-9a-f]+}}/{_CARD}", self._own),
        ]

    def room_routes(self) -> list[web.RouteDef]:
        return [
            web.get(f"/solo/{_CARD}", self._own),
            web.get(f"/r/{{room}}/{_CARD}", self._own),
        ]

    async def _builtin(self, request: web.Request) -> web.Response:
        return await self._picture(request, builtin_deck())

    async def _own(self, request: web.Request) -> web.Response:
        person, room = await self._guard.admit_to_picture(request)
        for deck in await self._gateway.decks_at(room.id if room else person.place):
            if deck.id == request.match_info["deck"]:
                return await self._picture(request, deck)
        raise web.HTTPNotFound

    async def _picture(self, request: web.Request, deck: Deck) -> web.Response:
        card = deck.cards.get(request.match_info["card"])
        if card is None:
            raise web.HTTPNotFound
        home = deck.home_of(card.id)
        if request.match_info["size"] == "small":
            batch = _small_ones(home, card.kind)
            if home is not deck:  # Else the speed of its own would show that one had been fetched.
                _small_ones(deck, card.kind)
            if not batch.done():
                await asyncio.shield(asyncio.wrap_future(batch))
            picture = batch.result()[card.id]
        elif home.id == BUILTIN:
            picture = _builtin_files()[card.id]
        else:
            picture = await asyncio.to_thread(deck.picture, card.id)
        return response(picture, own=deck.id != BUILTIN)


def response(picture: bytes, own: bool) -> web.Response:
    """A group's `own` is not for the next user of this device."""
    headers = {"Cache-Control": _FOR_GOOD} | ({"Vary": "Cookie"} if own else {})
    sort = "image/webp" if picture.startswith(b"RIFF") else "image/jpeg"
    return web.Response(body=picture, content_type=sort, headers=headers)


def prepare() -> None:
    """Start on the built-in deck's small pictures, which a visitor is about to need."""
    for kind in ("character", "vision", "location", "object"):
        _small_ones(builtin_deck(), kind)


def _small_ones(deck: Deck, kind: CardKind) -> Future[dict[str, bytes]]:
    """A whole kind at once, or a quick answer would show who had fetched which card."""
    batches = _BUILTIN_KINDS if deck.id == BUILTIN else _OWN_KINDS
    batch = batches.get((deck.id, kind))
    if batch is None or (batch.done() and batch.exception()):  # The database may be back.
        batch = batches[deck.id, kind] = _SHRINKER.submit(_shrink, deck, kind)
    return batch


def _shrink(deck: Deck, kind: CardKind) -> dict[str, bytes]:
    cards = (card.id for card in deck.cards.values() if card.kind == kind)
    return {card: _small(deck.picture(card)) for card in cards if card not in deck.borrowed}


def _small(picture: bytes) -> bytes:
    encoded = BytesIO()
    with Image.open(BytesIO(picture)) as image:
        image.resize(_SMALL, Image.Resampling.HAMMING).save(encoded, "WEBP", method=2)
    return encoded.getvalue()


@cache
def _builtin_files() -> dict[str, bytes]:
    """All at once, for the same reason. They take 7 MB."""
    deck = builtin_deck()
    return {card: deck.picture(card) for card in deck.cards}


@cache
def _builtin_version() -> str:
    return fingerprint(builtin_deck())[:12]
