"""Who reads a table as text. Boards draw from views, so panels for them would be wasted.

A room is sent panels until a board opens there, since its first page may be a Text view that
wants the game from its start; and again, for good, once anyone opens the Text view.
"""

from collections.abc import Mapping

from sqlalchemy import Connection

from ..chat import catching_up
from ..chat.asked import Post, Response
from ..chat.viewer import Unread
from ..store import games, readers
from ..tables.policy import policy_of
from ..tables.signals import ReadAsText
from ..tables.table import Table
from . import submit
from .loading import Change, Loaded

MISSED = "/missed"  # stands among a table's digests, in place of the panels that it was not sent


def opened(db: Connection, place: int, person: int, as_text: bool, now: float) -> list[int]:
    """A page has connected to a room or a solo game, whose chat the caller has locked."""
    known = readers.at(db, place)
    if known.get(person) in (True, as_text):
        return []
    if as_text and (person in known or _only_boards(known)):
        return submit.signal(db, place, ReadAsText(person), now)
    readers.put(db, place, person, as_text)
    return []


def unread(loaded: Loaded, table: Table) -> Unread:
    here = loaded.place
    known = readers.at(loaded.db, here.id) if here.in_browser else {}
    nobody = _only_boards(known)
    if policy_of(table).calls_in_private:  # Those calls are what a browser is notified of.
        return frozenset([None] if nobody else [])
    if nobody:
        return frozenset([None, *loaded.people])
    if here.in_browser:
        return frozenset(person for person, as_text in known.items() if not as_text)
    # A chat's table has no Text view for its guests.
    return frozenset(person.id for person in loaded.people.values() if person.in_browser)


def catch_up(loaded: Loaded, signal: ReadAsText) -> Change:
    """Make them a reader, and tell them what they missed. The standing panels then follow.

    It is done in the table's stream, so that no move falls between the two.
    """
    db, here, table = loaded.db, loaded.place, loaded.table
    known = readers.at(db, here.id)
    loaded.meet([signal.person])
    if known.get(signal.person) or not (here.in_browser and signal.person in loaded.people):
        return Change()
    readers.put(db, here.id, signal.person, True)
    first = _only_boards(known)
    if first and table and MISSED not in loaded.digests:
        return Change()  # Nothing has happened since the first board opened.
    posts: list[Post] = []
    if first and not (table and table.game):
        played = (each for each in games.recent_at(db, here.id, 2) if each.game)
        if last := next(played, None):
            loaded.meet(last.named)
            posts += catching_up.ended(loaded.viewers(last).public)
    if table and table.game:
        posts += catching_up.own(loaded.viewers(table), signal.person)
    if table and first:
        posts += catching_up.so_far(loaded.viewers(table).public)
    return Change(response=Response(posts=tuple(posts)))


def _only_boards(known: Mapping[int, bool]) -> bool:
    return bool(known) and not any(known.values())
