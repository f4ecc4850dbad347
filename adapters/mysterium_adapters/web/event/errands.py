"""What has become of the last thing that a guest asked of an event."""

from typing import NamedTuple

from sqlalchemy import Connection

from mysterium_service.chat.panel import REPLY
from mysterium_service.people.person import Person
from mysterium_service.store import journal, rooms

from ..board.words import spelled

_NEWS_FOR = 20  # seconds


class Errand(NamedTuple):
    pending: bool
    refusal: str | None = None


def latest(db: Connection, guest: Person, event: str, now: float) -> Errand:
    """The answers that are meant here have the event's id for their `reply_to`."""
    if any("/door-" in key for key in journal.pending_keys(db, [guest.id])):
        return Errand(pending=True)
    answers = rooms.since(db, guest.place, 0, "answer")
    fresh = [REPLY.validate_json(each.body) for each in answers if each.sent_at > now - _NEWS_FOR]
    last = next((reply for reply in reversed(fresh) if reply.reply_to == event), None)
    return Errand(False, spelled(last.text, {}, last.language) if last and last.refused else None)
