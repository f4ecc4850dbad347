"""The one way from a platform to the service. Only a platform's own tables lie beside it."""

from collections.abc import Callable, Collection, Iterable

from mysterium_service.chat.panel import Button
from mysterium_service.deck.cards import Deck
from mysterium_service.people.person import Person, Sender
from mysterium_service.pipeline import boards, event_pages, loading, moving, plans, submit
from mysterium_service.pipeline.boards import Sight
from mysterium_service.pipeline.protocol import WAKE, WAKE_CHANNEL
from mysterium_service.pipeline.submit import Incoming, Known
from mysterium_service.place import Place
from mysterium_service.store import journal, people, places
from mysterium_service.store.database import TRANSIENT
from mysterium_service.store.deck_versions import UnknownDeckError
from mysterium_service.views.event import Plans
from mysterium_service.views.event_pages import Attendance
from mysterium_service.views.games import MyGames

from . import board_links
from .inbox import Inbox, in_reply
from .shelf import Shelf

# Any call may raise one of TRANSIENT: try again.
__all__ = [
    "TRANSIENT",
    "Gateway",
    "Incoming",
    "Known",
    "Shelf",
    "Sight",
    "UnknownDeckError",
    "in_reply",
]


class Gateway(Inbox):
    """For one account: commands go in by `take`, and news of its chats by the rest."""

    async def person(self, handle: str) -> Person | None:
        return await self._hub.read(people.find, self._account, handle)

    async def meet(self, sender: Sender) -> None:
        """Add someone who has sent nothing, so that a command can name them."""
        await self._hub.write(people.meet, self._account, sender)

    async def plans_at(self, address: str) -> Plans:
        return await self._hub.read(plans.at, self._account, address)

    async def knows(self, key: str) -> bool:
        """Whether a command with this key has been taken in the last three days."""
        return await self._hub.read(journal.knows, f"{self._account}/{key}")

    async def games_of(self, handle: str) -> MyGames | None:
        person = await self.person(handle)
        return await self._hub.read(loading.my_games, person) if person else None

    async def people(self, ids: Collection[int]) -> dict[int, Person]:
        """Of any account, but for those who have been forgotten."""
        return await self._hub.read(people.load, ids)

    async def look_at(
        self, place: int, viewers: frozenset[int], before: Sight | None
    ) -> tuple[Sight, set[str]]:
        """The latest table there, and the keys of their commands that it does not show yet."""
        hub = self._hub
        sight, pending = await hub.read(boards.look, hub.decks, place, viewers, before, hub.clock())
        return sight, {key.removeprefix(f"{self._account}/") for key in pending}

    async def outdated(self, sights: Iterable[tuple[Sight, set[str]]]) -> set[int]:
        """The places that have changed since, or where a command with one of these keys is done."""
        stored = [(sight, {f"{self._account}/{key}" for key in keys}) for sight, keys in sights]
        return await self._hub.read(boards.outdated, stored)

    async def decks_at(self, place: int) -> list[Deck]:
        """Those that a board there may be showing."""
        return await self._hub.read(boards.decks_at, self._hub.decks, place)

    def shelf_at(self, place: Place) -> Shelf:
        return Shelf(self._hub, place)

    async def screen_of(self, event: str) -> event_pages.Screen | None:
        return await self._hub.read(event_pages.screen, event)

    async def attendance(self, event: str, person: int) -> Attendance | None:
        """Their part in an event, which may be none. None if there is no such event."""
        return await self._hub.read(event_pages.attendance, event, person, self._hub.clock())

    async def events_of(self, guest: int) -> list[Attendance]:
        return await self._hub.read(event_pages.attended_by, guest, self._hub.clock())

    async def check_invited(self, event: str, person: int | None, key: str) -> None:
        """Raises `Refusal` unless an event's guest link lets them in. None is a stranger."""
        await self._hub.read(event_pages.check_invited, event, person, key)

    def on_applied(self, listener: Callable[[int], None]) -> None:
        """Hints at any account's places where something was applied. Call it while starting."""

        def heard(message: bytes) -> None:
            wake = WAKE.validate_json(message)
            if wake.stream:
                listener(wake.stream)

        self._hub.pubsub.subscribe(WAKE_CHANNEL, heard)

    async def link_for(self, handle: str, button: Button) -> str | None:
        """What a button that opens the board is for one person, who alone may be shown it.

        It works once. Its code is in the fragment, which no server or previewer is sent.
        """
        hub, page = self._hub, board_links.path_for(button)
        code = await hub.write(board_links.link_code, self._account, handle, page, hub.clock())
        return code and f"{hub.settings.base_url}{page}#code={code}"

    async def launched(self, handle: str, launch: str, stale_at: float) -> str | None:
        """A code for the page that their platform has opened, once for each `launch`."""
        facts = self._account, handle, launch, stale_at, self._hub.clock()
        return await self._hub.write(board_links.launch_code, *facts)

    async def title_of(self, address: str) -> str:
        place = await self._hub.read(places.find, self._account, address)
        return place.title if place else ""

    async def renamed(self, address: str, title: str) -> None:
        await self._hub.write(places.find_or_add, self._account, address, title=title)

    async def moved(self, old: str, new: str, repost: bool) -> None:
        """A chat has a new address. `repost` if its messages have not come along."""
        await self._hub.write(moving.move, self._account, old, new, repost)

    async def reachable(self, handle: str, can: bool) -> None:
        """Whether someone takes private messages."""
        if (person := await self.person(handle)) and person.reachable != can:
            await self._hub.submit(submit.reachable, person, can, self._hub.clock())

    async def left(self, handle: str, chat: str, key: str) -> None:
        """Someone has left a chat. `key` is the platform's id for that news."""
        if person := await self.person(handle):
            once = f"{self._account}/{key}"
            await self._hub.submit(submit.left, person, chat, once, self._hub.clock())
