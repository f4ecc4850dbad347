"""The gateway's way to one group's own decks."""

from collections.abc import Callable

from mysterium_service.deck.cards import Card
from mysterium_service.deck.limits import MB
from mysterium_service.pipeline import shelves
from mysterium_service.place import Place
from mysterium_service.views.shelf import OwnCard, ShelfView

from .hub import Hub


class Shelf:
    """As seen from one place. Any change may raise a `Refusal`, and has then changed nothing."""

    def __init__(self, hub: Hub, place: Place) -> None:
        self._hub, self.place = hub, place
        self._server_bytes = hub.settings.uploads_mb * MB

    async def look(self) -> ShelfView:
        """Open pages ask every few seconds, so it joins the writers only if it must."""
        try:
            return await self._hub.read(shelves.view, self.place, self._server_bytes)
        except LookupError:
            return await self._hub.write(shelves.locked_view, self.place, self._server_bytes)

    async def picture(self, picture: str) -> bytes | None:
        return await self._hub.read(shelves.picture, self.place, picture)

    async def make(self, name: str) -> int:
        return await self._hub.write(shelves.make, self.place, name)

    async def choose(self, deck: int | None) -> None:
        await self._hub.submit(shelves.choose, self.place, deck, self._hub.clock())

    async def rename(self, deck: int, name: str) -> None:
        await self._hub.submit(shelves.rename, self.place, deck, name, self._hub.clock())

    async def remove(self, deck: int) -> None:
        await self._hub.submit(shelves.remove, self.place, deck, self._hub.clock())

    async def check_space(self, deck: int, adding: int) -> None:
        await self._hub.write(shelves.check_space, self.place, deck, self._server_bytes, adding)

    async def put_card(self, deck: int, card: Card, picture: bytes, replaces: bool) -> OwnCard:
        put = shelves.repicture if replaces else shelves.add_card
        return await self._hub.write(put, self.place, deck, card, picture, self._server_bytes)

    async def change_card(self, deck: int, card: str, change: Callable[[Card], Card]) -> None:
        await self._hub.write(shelves.change_card, self.place, deck, card, change)

    async def remove_card(self, deck: int, card: str) -> None:
        await self._hub.write(shelves.remove_card, self.place, deck, card)
