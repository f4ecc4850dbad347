"""Reports a chat that keeps refusing a panel, so that no game goes on unseen."""

import re
from dataclasses import replace

from sqlalchemy import Connection

from mysterium_service.chat import text
from mysterium_service.chat.panel import PANEL, Panel
from mysterium_service.pipeline import submit
from mysterium_service.place import Place
from mysterium_service.store import games, outbox, people
from mysterium_service.store.outbox import Item
from mysterium_service.tables.signals import Cause, CutOff

from ..adapter import Letter
from . import letters

_SAID = 200  # characters of a platform's own words
_URL = re.compile(r"\S*://\S*")  # Players read those words, and a URL may hold a token.


def refused(
    db: Connection, item: Item, letter: Letter, cause: Cause, said: str, now: float
) -> list[int]:
    """Holds the panel back, with those behind it in a group, until someone asks for them again."""
    place = letter.place
    # One player's closed door does not stop a table twice.
    if place.private and (cause is Cause.REMOVED or letter.panel.refused):
        return _unreachable(db, place, now)
    held = [item] if place.private else outbox.waiting(db, place.id, now)
    panels = [letter.panel, *(letters.panel_of(each, place) for each in held)]
    # The stream comes first, as in a worker, or the two could deadlock.
    streams = report(db, place, next((p for p in panels if p.game), letter.panel), cause, said, now)
    outbox.hold(db, [each.id for each in held], now)
    marked = replace(letters.panel_of(item, place), refused=True)
    outbox.rewrite(db, item, PANEL.dump_json(marked).decode())
    return streams


def report(
    db: Connection, place: Place, panel: Panel, cause: Cause, said: str, now: float
) -> list[int]:
    """Tell the panel's game, and return the streams that now have work."""
    cut = CutOff(cause, _URL.sub("…", said)[:_SAID], panel.game)
    if not place.private:
        return submit.signal(db, place.id, cut, now)
    table = games.place_of(db, panel.game, place.account) if panel.game else None
    person = people.find(db, place.account, place.address)
    return submit.signal(db, table, replace(cut, person=person.id), now) if table and person else []


def simpler(letter: Letter, strikes: int) -> Letter:
    """The fault may lie in one panel, which must not stop its game twice.

    So after Resume it is tried whole, then with its picture in words, and last as an apology.
    """
    panel = letter.panel
    if not (panel.refused and strikes):
        return letter
    if strikes == 1:
        words = text.paragraphs(panel.text, text.plain(letter.image.alt) if letter.image else None)
        return replace(letter, panel=replace(panel, text=words, picture=None), image=None)
    return replace(letter, panel=letters.apology_for(panel), image=None)


def _unreachable(db: Connection, place: Place, now: float) -> list[int]:
    """Their tables are told, and their secrets are shown again when they return."""
    person = people.find(db, place.account, place.address)
    streams = submit.reachable(db, person, False, now) if person else []
    outbox.clear(db, place.id)
    return streams
