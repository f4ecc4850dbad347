"""Which decks a chat may pick, and changing its pick from outside its stream.

A change needs `decks.lock_picks`, and returns the streams of the lobbies that must hear of it.
"""

from collections.abc import Iterable
from dataclasses import replace

from sqlalchemy import Connection

from ..deck.names import deck_key
from ..people.person import Person
from ..place import Place
from ..store import decks, games, places
from ..store.decks import Named
from ..tables.signals import DeckPicked
from ..tables.table import Table
from . import submit


def on_offer(db: Connection, place: Place, to: Person, table: Table | None) -> list[str]:
    return offered(db, place, to.account == place.account, table)


def offered(db: Connection, place: Place, of_group: bool, table: Table | None) -> list[str]:
    """By name. A guest is not of the group, and learns only of the one that their table has."""
    names = decks.names(db, place.group)
    if of_group:
        return list(names)
    for_all, here = decks.names(db), table and table.options.deck
    return [name for name, version in names.items() if name == here or for_all.get(name) == version]


def pick(db: Connection, chat: Place, name: str, now: float) -> list[int]:
    def is_here(lobby: Table) -> bool:
        return chat.id == (places.chat_of(db, lobby.place).id if lobby.threaded else lobby.place)

    return _set(db, name, [chat], filter(is_here, games.lobbies_of(db, chat.group)), now)


def repoint(db: Connection, old: Named, name: str, now: float) -> list[int]:
    """Those who have picked a deck get another in its place."""

    def has_it(place: int, picked: str) -> bool:
        if deck_key(picked) != old.key:
            return False
        meant = decks.meant(db, places.get(db, place).group, picked)
        return meant is not None and meant.id == old.id

    chats = [c for c in places.with_a_deck(db, old.owner) if has_it(c.id, c.options.deck)]
    lobbies = [t for t in games.lobbies_of(db, old.owner) if has_it(t.place, t.options.deck)]
    return _set(db, name, chats, lobbies, now)


def _set(
    db: Connection, name: str, chats: Iterable[Place], lobbies: Iterable[Table], now: float
) -> list[int]:
    for chat in chats:
        if locked := places.lock(db, chat.id):
            places.set_options(db, chat.id, replace(locked.options, deck=name))
    signals = ((table.place, DeckPicked(table.id, name)) for table in lobbies)
    return [stream for place, news in signals for stream in submit.signal(db, place, news, now)]
