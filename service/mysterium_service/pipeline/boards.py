"""What boards read. They change a table only as a chat does, through the journal."""

from sqlalchemy import Connection

from ..deck.cards import BUILTIN, Deck
from ..people.namesakes import told_apart
from ..people.stats import Stats
from ..store import games, journal, people, places, results
from ..store.decks import Decks, count_unnamed
from ..tables.step import Actor
from ..views.board import BoardView
from ..views.private import private_view
from . import picking


def view(db: Connection, decks: Decks, account: str, person: int, place: int) -> BoardView | None:
    """None for someone who has been forgotten."""
    # These first: a command that is applied between the reads then shows twice, not never.
    pending = frozenset(key.removeprefix(f"{account}/") for key in journal.pending_keys(db, person))
    table = games.current_at(db, place)
    in_lobby = table is not None and table.open and table.game is None
    earlier = games.recent_at(db, place, 2) if in_lobby else []
    last = next((each for each in earlier if each.game), None)
    if last and not (last.admits(person) or places.get(db, place).in_browser):
        last = None
    tables = [each for each in (last, table) if each]
    known = people.load(db, {person}.union(*(each.named for each in tables)))
    if (me := known.get(person)) is None:
        return None
    offered, unnamed = [], 0
    if table and in_lobby:
        here = places.get(db, place)
        offered = picking.on_offer(db, here, me, table)
        unnamed = count_unnamed(db, here.group, table.options.deck)
    return BoardView(
        me=me,
        admitted=table is not None and table.admits(person),
        table=private_view(table, Actor(person), known) if table else None,
        last=private_view(last, Actor(person), known) if last else None,
        people=told_apart(known),
        deck=decks.get(tables[0].deck if tables else BUILTIN),
        decks=tuple(offered),
        unnamed=unnamed,
        pending=pending,
    )


def decks_at(db: Connection, decks: Decks, place: int) -> list[Deck]:
    """A board stays on the last game's ending while the next one's lobby fills."""
    return [decks.get(table.deck) for table in games.recent_at(db, place, 2)]


def record_of(db: Connection, person: int) -> tuple[Stats, Stats]:
    return results.of_person(db, person, ghost=False), results.of_person(db, person, ghost=True)
