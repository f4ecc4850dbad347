"""Reads a place's outbox, and decides what each item still calls for."""

import logging
import math
from dataclasses import dataclass, replace

from cachetools.func import ttl_cache
from pydantic import ValidationError
from sqlalchemy import Connection

from mysterium_service.chat import text
from mysterium_service.chat.catalog import Voice, language_for
from mysterium_service.chat.panel import PANEL, Panel
from mysterium_service.chat.text import Text
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.people.namesakes import told_apart
from mysterium_service.pictures import render
from mysterium_service.place import Place
from mysterium_service.store import games, outbox, people, places
from mysterium_service.store.database import TRANSIENT
from mysterium_service.store.outbox import Item

from ..adapter import Account, Letter, People, name_of
from .overflow import is_forgotten, is_overdue
from .painter import Painter
from .turns import Turns, Wanted

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Work:
    next: tuple[Item, Letter] | None
    needless: list[Item]
    last: bool  # nothing else is waiting
    overdue: list[Wanted]  # asked for, and to be answered some other way
    unready: bool = False  # the next letter is only its bare panel


def load(
    db: Connection, place_id: int, account: Account, now: float, painter: Painter, turns: Turns
) -> Work:
    """What a lane should do next."""
    items = outbox.waiting(db, place_id, now)
    place = places.get(db, place_id) if items else None
    if place is None or place.account != account.name:
        return Work(None, [], last=True, overdue=[])
    panels = [(item, _as_wanted(item, panel_of(item, place), now)) for item in items]
    panels = [(item, panel and _fitted(item, panel, account)) for item, panel in panels]
    wanted = [Wanted(item, panel) for item, panel in panels if panel]
    needless = [item for item, panel in panels if panel is None]
    turns.see(wanted)
    if overdue := [each for each in wanted if is_overdue(db, each, turns.waited(each.item), now)]:
        return Work(None, needless, last=False, overdue=overdue)
    if (chosen := turns.choose(wanted)) is None:
        return Work(None, needless, not wanted, [])
    (item, panel), last = chosen, len(wanted) == 1
    try:
        letter = replace(_letter(db, panel, place, painter), tidying=chosen.tidying)
        return Work((item, letter), needless, last, [])
    except TRANSIENT:
        raise
    except Exception:
        log.exception("a panel cannot be made ready", extra={"place": place.id})
        stops_a_game = panel.game is not None and not panel.refused
        bare = Letter(panel if stops_a_game else apology_for(panel), place, {}, None, None)
        return Work((item, bare), needless, last, [], stops_a_game)


def panel_of(item: Item, place: Place) -> Panel:
    """An item that cannot be read becomes an apology, so that it holds up no other."""
    try:
        return _parsed(item.body)
    except ValidationError:
        log.error("a panel cannot be read", extra={"place": place.id})
        return apology_for(Panel((), language=language_for(place.options.language)))


@ttl_cache(1024, ttl=60)
def _parsed(body: str) -> Panel:
    """A lane reads all that waits on each of its turns."""
    return PANEL.validate_json(body)


def apology_for(panel: Panel) -> Panel:
    words = Voice(panel.language, builtin_deck())("message-left-out")
    return replace(panel, text=words, picture=None, buttons=(), attachment=None)


def _letter(db: Connection, panel: Panel, place: Place, painter: Painter) -> Letter:
    drawn = render.people_in(panel.picture.recipe) if panel.picture else ()
    listed = panel.attachment.people if panel.attachment else ()
    named = {*text.people_in(panel.text), *drawn, *listed, *panel.awaits}
    known = told_apart(people.load(db, named | set(panel.namesakes))) if named else {}
    names = {person: name_of(known, person, panel.language) for person in drawn}
    image = painter.image(panel.picture, names) if panel.picture else None
    panel = replace(panel, text=_at_home(panel.text, known, place))
    if (table := _led_to(db, panel, place.account)) is None:
        return Letter(panel, place, known, image, None)
    ref = outbox.newest_ref(db, table.id)
    thread = table.address if "/" in table.address else None
    return Letter(panel, place, known, image, (table.address, ref) if ref else None, thread=thread)


def _at_home(words: Text, known: People, place: Place) -> Text:
    """A guest's handle means nothing on this platform, or somebody else."""
    guests = {person.id for person in known.values() if person.account != place.account}
    return tuple(
        span._replace(kind="person") if span.kind == "mention" and span.value in guests else span
        for span in words
    )


def _led_to(db: Connection, panel: Panel, account: str) -> Place | None:
    """Where its game is played, if one of its buttons leads there."""
    leads = any(button.opens == "table" for row in panel.buttons for button in row)
    place_id = games.place_of(db, panel.game, account) if panel.game and leads else None
    place = places.get(db, place_id) if place_id else None  # Its game may have been pruned.
    return place if place and not place.private else None


def _as_wanted(item: Item, panel: Panel, now: float) -> Panel | None:
    posted = item.ref is not None
    if not posted and is_forgotten(panel, now):
        return None
    if not item.retired or item.version == 1:  # it stands, or was only ever to be posted once
        return panel
    if panel.receipt or ((panel.fleeting or panel.asked_by) and not posted):
        return None
    unchanged = item.delivered == item.version - 1
    if posted and unchanged and not (panel.buttons or panel.afterwards or panel.awaits):
        return None
    return replace(panel, text=panel.afterwards or panel.text, buttons=(), awaits=(), hushed=True)


def _fitted(item: Item, panel: Panel, account: Account) -> Panel | None:
    """Whoever a platform notifies by a mention needs no reminder, and the rest no mention."""
    limits = account.limits
    if not limits.files:
        panel = panel.without_attachment()
    if account.site is None and any(button.needs_site for row in panel.buttons for button in row):
        kept = (tuple(button for button in row if not button.needs_site) for row in panel.buttons)
        panel = replace(panel, buttons=tuple(filter(None, kept)))
    most = math.inf if limits.mentions is None else limits.mentions
    if panel.mentioned_as and panel.mentioned_as <= most and item.ref is None:
        return None
    mentions = [index for index, span in enumerate(panel.text) if span.kind == "mention"]
    if len(mentions) <= most:
        return panel
    silent = mentions[limits.mentions :]
    spans = (s._replace(kind="person") if i in silent else s for i, s in enumerate(panel.text))
    return replace(panel, text=tuple(spans))
