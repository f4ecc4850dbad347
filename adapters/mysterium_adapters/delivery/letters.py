"""Reads a place's outbox, and decides what each item still calls for."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection

from mysterium_service.chat import text
from mysterium_service.chat.panel import PANEL, Panel
from mysterium_service.pictures import render
from mysterium_service.place import Place
from mysterium_service.store import games, outbox, people, places
from mysterium_service.store.outbox import Item

from ..adapter import Letter, name_of
from .painter import Painter


@dataclass(frozen=True)
class Work:
    next: tuple[Item, Letter] | None  # posts go in order; edits wait until there are none
    needless: list[Item]
    last: bool  # nothing else is waiting


def load(db: Connection, place_id: int, account: str, now: float, painter: Painter) -> Work:
    items = outbox.waiting(db, place_id, now)
    place = places.get(db, place_id) if items else None
    if place is None or place.account != account:
        return Work(None, [], last=True)
    panels = [(item, _as_wanted(item, now)) for item in items]
    wanted = [(item, panel) for item, panel in panels if panel]
    wanted.sort(key=lambda pair: _urgency(*pair))
    first = (wanted[0][0], letter(db, wanted[0][1], place, painter)) if wanted else None
    needless = [item for item, panel in panels if panel is None]
    return Work(first, needless, last=len(wanted) <= 1)


def letter(db: Connection, panel: Panel, place: Place, painter: Painter) -> Letter:
    drawn = render.people_in(panel.picture.recipe) if panel.picture else ()
    named = {*text.people_in(panel.text), *drawn, *panel.awaits}
    known = people.load(db, named) if named else {}
    names = {person: name_of(known, person, panel.language) for person in drawn}
    image = painter.image(panel.picture, names) if panel.picture else None
    table = None
    if panel.game and any(button.opens == "table" for row in panel.buttons for button in row):
        table = _way_to(db, games.place_of(db, panel.game, place.account) or 0)
    return Letter(panel, place, known, image, table)


def _way_to(db: Connection, place_id: int) -> tuple[str, str] | None:
    place, ref = places.get(db, place_id), outbox.newest_ref(db, place_id)
    return (place.address, ref) if place and ref and not place.private else None


def _urgency(item: Item, panel: Panel) -> int:
    """The game's posts, its edits, what someone asked to see, and last the removal of buttons."""
    if item.ref is None:
        return 2 if panel.expires else 0
    return 3 if item.retired else 1


def _as_wanted(item: Item, now: float) -> Panel | None:
    panel, posted = PANEL.validate_json(item.body), item.ref is not None
    if not posted and panel.expires and panel.expires < now:
        return None
    if not item.retired or item.version == 1:  # it stands, or was only ever to be posted once
        return panel
    if panel.receipt or (panel.fleeting and not posted):
        return None
    unchanged = item.delivered == item.version - 1
    if posted and unchanged and not (panel.buttons or panel.afterwards or panel.awaits):
        return None
    return replace(panel, text=panel.afterwards or panel.text, buttons=(), awaits=(), hushed=True)
