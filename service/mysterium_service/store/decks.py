"""Decks by id and by name. A name moves on to each new version; games keep the one they had."""

from collections.abc import Collection, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from ..deck.cards import BUILTIN, CARDS, Deck, builtin_deck
from ..deck.filling import filled, unfilled
from ..deck.names import deck_key
from . import deck_versions as versions
from .database import Database
from .deck_versions import Pictured
from .schema_decks import card_pictures, deck_names, deck_versions

SERVER = ""  # the owner of those that every chat can pick
CACHED = 32  # versions whose words are kept in memory; pictures are read when asked for

_LOCK, _PICKS_LOCK = 7_000_008, 7_000_009
_NAMED = select(*deck_names.c["id", "owner", "key", "name", "version_id"])
_OWNED = _NAMED.where(deck_names.c.owner.in_(bindparam("owners", expanding=True)))


class Named(NamedTuple):
    id: int
    owner: str
    key: str
    name: str
    version: str


class Decks:
    """Safe to use from any thread, and inside a write: it reads on connections of its own."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cached = lru_cache(CACHED)(self._load)

    def get(self, deck_id: str) -> Deck:
        return builtin_deck() if deck_id == BUILTIN else self._cached(deck_id)

    def _load(self, deck_id: str) -> Deck:
        with self._database.read() as db:
            return filled(deck_id, versions.cards(db, deck_id), partial(self._picture, deck_id))

    def _picture(self, deck_id: str, card_id: str) -> bytes:
        with self._database.read() as db:
            return versions.picture(db, deck_id, card_id)


def lock(db: Connection, shared: bool = False) -> None:
    """Until the transaction ends. Take it after any place's. SQLite has one writer anyway."""
    if db.dialect.name != "sqlite":
        take = func.pg_advisory_xact_lock_shared if shared else func.pg_advisory_xact_lock
        db.execute(select(take(_LOCK)))


def lock_picks(db: Connection) -> None:
    """For a change to which chats play which deck. Take it before any place's."""
    if db.dialect.name != "sqlite":
        db.execute(select(func.pg_advisory_xact_lock(_PICKS_LOCK)))


def owned_by(db: Connection, owner: str) -> list[Named]:
    rows = db.execute(_NAMED.filter_by(owner=owner).order_by(deck_names.c.id))
    return [Named(*row) for row in rows]


def open_to(db: Connection, groups: Collection[str]) -> list[Named]:
    """Their own, and the server's."""
    return [Named(*row) for row in db.execute(_OWNED, {"owners": [SERVER, *groups]})]


def every(db: Connection) -> list[Named]:
    return [Named(*row) for row in db.execute(_NAMED.order_by(*deck_names.c["owner", "key"]))]


def find(db: Connection, owner: str, name: str) -> Named | None:
    row = db.execute(_NAMED.filter_by(owner=owner, key=deck_key(name))).first()
    return Named(*row) if row else None


def meant(db: Connection, group: str, name: str) -> Named | None:
    """The one that this group would get by picking that name."""
    return find(db, group, name) or find(db, SERVER, name)


def names(db: Connection, group: str = SERVER) -> dict[str, str]:
    """The id of each deck that a group can pick, by name. Its own lead, and hide namesakes."""
    by_key: dict[str, Named] = {}
    for named in sorted(open_to(db, [group]), key=lambda it: (it.owner == SERVER, it.key)):
        by_key.setdefault(named.key, named)
    return {BUILTIN: BUILTIN} | {each.name: each.version for each in by_key.values()}


def to_deal(db: Connection, group: str, name: str) -> str | None:
    """The id that a name stands for. It will not be deleted before this transaction ends."""
    if name == BUILTIN:
        return BUILTIN
    lock(db, shared=True)
    named = meant(db, group, name)
    return named.version if named else None


def count_unnamed(db: Connection, group: str, name: str) -> int:
    """The cards of a group's own deck that will not be dealt."""
    if name == BUILTIN:
        return 0
    query = (
        select(deck_versions.c.cards).join(deck_names).filter_by(owner=group, key=deck_key(name))
    )
    return sum(not card.name for card in CARDS.validate_json(db.scalar(query) or "[]"))


def install(db: Connection, name: str, deck: Deck, owner: str = SERVER) -> str:
    """Make `deck` the one that `name` stands for, and return the id that games know it by."""
    lock(db)
    brought = [
        Pictured(card, versions.add_picture(db, owner, deck.picture(card.id)))
        for card in unfilled(deck)
    ]
    return set_cards(db, find(db, owner, name) or add(db, owner, name), brought)


def add(db: Connection, owner: str, name: str) -> Named:
    """One with no cards yet."""
    row = {"owner": owner, "key": deck_key(name), "name": name, "version_id": versions.add(db, ())}
    return Named(*db.execute(deck_names.insert().returning(*_NAMED.selected_columns), row).one())


def set_cards(db: Connection, named: Named, brought: Sequence[Pictured]) -> str:
    version = versions.add(db, brought)
    db.execute(deck_names.update().filter_by(id=named.id).values(version_id=version))
    _let_go(db, named.version)
    return version


def rename(db: Connection, named: Named, name: str) -> None:
    db.execute(deck_names.update().filter_by(id=named.id).values(key=deck_key(name), name=name))


def remove(db: Connection, named: Named) -> None:
    db.execute(deck_names.delete().filter_by(id=named.id))
    _let_go(db, named.version)


def remove_all(db: Connection, group: str) -> None:
    if owned_by(db, group):
        lock(db)
        for named in owned_by(db, group):
            remove(db, named)


def hand_over(db: Connection, old: str, new: str) -> None:
    """A chat has a new address."""
    lock(db)
    taken = select(deck_names.c.key).filter_by(owner=new).correlate(None)
    theirs = deck_names.update().filter_by(owner=old).where(deck_names.c.key.not_in(taken))
    db.execute(theirs.values(owner=new))
    db.execute(card_pictures.update().filter_by(owner=old).values(owner=new))


def prune(db: Connection, most: int) -> int:
    """Delete versions that nothing needs any longer, and say how many."""
    lock(db)
    unneeded = versions.unneeded(db, most)
    for version in unneeded:
        versions.delete(db, version)
    return len(unneeded)


def _let_go(db: Connection, version: str) -> None:
    if versions.unneeded(db, 1, only=version):
        versions.delete(db, version)
