"""Subscriptions and waiting pushes, in the browser's own tables."""

from dataclasses import dataclass

from sqlalchemy import Connection

from mysterium_service.chat import buttons
from mysterium_service.chat.panel import Panel
from mysterium_service.people.person import Person
from mysterium_service.place import Place
from mysterium_service.store import events, games, people, places, pushes, subscriptions
from mysterium_service.store.pushes import Push, due, prune, put_off, remove
from mysterium_service.store.subscriptions import Subscription, drop, end, endpoint_of, save
from mysterium_service.tables.actions import Bet
from mysterium_service.tables.step import Actor
from mysterium_service.tables.table import Table
from mysterium_service.views.event_pages import attendance
from mysterium_service.views.private import private_view

from .. import limits, paths
from . import vapid

__all__ = [
    "Push",
    "Subscription",
    "drop",
    "due",
    "end",
    "endpoint_of",
    "prune",
    "put_off",
    "remove",
    "save",
]

_ASKING = ("move", "reminder", "lobby", "table")


@dataclass(frozen=True)
class Addressed:
    subscription: Subscription
    reader: Person
    place: Place
    page: str  # that it leads to
    needless: bool  # It has had to wait, and asks for what is no longer wanted of them.


def posted(db: Connection, panel: Panel, now: float) -> None:
    """In the transaction that writes the message, so that neither is kept without the other."""
    if panel.alert and not panel.hushed and panel.to and (place := _place_of(db, panel)):
        pushes.add(db, panel.to, place, panel.alert, now, limits.PUSH_LIFE)


def address(db: Connection, push: Push, now: float) -> Addressed | None:
    """None if it no longer waits."""
    found = subscriptions.with_owner(db, push.subscription) if pushes.waits(db, push) else None
    if found is None:
        return None
    subscription, owner = found
    reader = people.by_id(db, owner)
    if reader is None:
        return None
    place = places.get(db, push.place)
    if push.alert != "event":
        needless = push.alert in _ASKING and not _still_asks(db, reader, push)
        page = paths.by_cookie(paths.path_of(place))
    elif event := events.open_at(db, place.id):
        needless = not attendance(event, (), place, reader.id, now).reminded
        page = paths.of_event(event.id)
    else:
        needless, page = True, ""
    return Addressed(subscription, reader, place, page, needless)


def rest(db: Connection, push: Push, until: float) -> None:
    """Nothing goes to its subscription till then, be it this push or a newer one."""
    subscriptions.rest(db, push.subscription, until)
    put_off(db, push.id, until, push.tries + 1)


def signing_key(db: Connection) -> str:
    return subscriptions.signing_key(db, vapid.new_key)


def _place_of(db: Connection, panel: Panel) -> int | None:
    if panel.alert != "event":
        return games.place_of(db, panel.game) if panel.game else None
    answer = buttons.decode(panel.buttons[0][0].data)  # Only its buttons name the event.
    event = events.get(db, answer.game) if answer and answer.game else None
    return event.place if event else None


def _still_asks(db: Connection, reader: Person, push: Push) -> bool:
    table = games.current_at(db, push.place)
    if table is None or not table.open:
        return False
    if push.alert == "table":
        return reader.id in table.people
    return reader.id in table.expected if push.alert == "lobby" else _has_move(table, reader)


def _has_move(table: Table, reader: Person) -> bool:
    view = private_view(table, Actor(reader.id), {})
    if (game := view.game) is None:
        return False
    # A psychic may guess and bet before the ghost has served everyone, and they are awaited.
    served = any(seat.seeks and seat.fresh is not None and not seat.guess for seat in game.mine)
    bets = game.player not in game.ready and any(isinstance(each, Bet) for each in view.actions)
    return served or bets or game.player in game.awaited
