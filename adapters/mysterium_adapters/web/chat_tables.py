"""Tables whose home is a chat, as those who knock at their boards find them."""

from sqlalchemy import Connection

from mysterium_service.engine.refusal import Refusal
from mysterium_service.limits import GUESTS
from mysterium_service.people.person import Person
from mysterium_service.place import Place
from mysterium_service.settings import Settings
from mysterium_service.store import games, journal, places
from mysterium_service.tables.guests import check_entry

from .visitors import TurnedAwayError


def chat_place(db: Connection, settings: Settings, place: int) -> Place | None:
    """A group, topic or thread whose tables may be played from a board."""
    found = places.by_id(db, place)
    return found if found and is_served(settings, found) else None


def is_served(settings: Settings, place: Place) -> bool:
    in_chat = place.account and not (place.private or place.in_browser)
    return bool(in_chat) and settings.allows(place.account, place.address)


def is_expected(db: Connection, who: int, place: int) -> bool:
    """Whether a command of theirs waits there, which may be the one that lets them in."""
    return any(stream == place for _, stream, _ in journal.pending_from(db, who))


def invited(
    db: Connection, settings: Settings, person: Person | None, place: int, key: str
) -> tuple[Place, bool]:
    """The place that a guest link leads to, and whether they have a seat there already."""
    found, who = chat_place(db, settings, place), person.id if person else None
    table = games.current_at(db, place) if found else None
    if found is None or table is None:
        raise TurnedAwayError("refused-guest-link-void", 404)
    if who and who in table.present and table.admits(who):  # It is the only link that they have.
        return found, True
    try:
        check_entry(table, who, key)
    except Refusal as refusal:
        status = 404 if refusal.reason == "guest-link-void" else 403
        raise TurnedAwayError(f"refused-{refusal.reason}", status, GUESTS) from None
    return found, False
