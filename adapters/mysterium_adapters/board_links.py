"""Links that take someone from a chat to its board, as themselves."""

import secrets

from sqlalchemy import Connection

from mysterium_service.chat import buttons
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.chat.panel import Button
from mysterium_service.pace.calendar import MINUTE
from mysterium_service.store import codes, people
from mysterium_service.store.codes import Code

_LIFE = 10 * MINUTE


def path(place: int) -> str:
    """It is no secret: the page shows nothing until it knows who has come."""
    return f"/t/{place}"


def leads_to_decks(button: Button) -> bool:
    return _command(button).verb is Verb.DECKS


def path_for(button: Button) -> str:
    """Of one that opens the board, or the deck page beside it."""
    board = path(*_command(button).numbers)
    return f"{board}/decks" if leads_to_decks(button) else board


def link_code(db: Connection, account: str, handle: str, page: str, now: float) -> str | None:
    """For a link that only this person is shown. None if they have been forgotten."""
    person = people.find(db, account, handle)
    return _add(db, Code(person.id, "link", page), now) if person else None


def launch_code(
    db: Connection, account: str, handle: str, launch: str, stale_at: float, now: float
) -> str | None:
    """For a launch that their platform has signed. None if it is spent, or they are unknown."""
    person = people.find(db, account, handle)
    if person is None or not codes.first_use(db, launch, stale_at):
        return None
    return _add(db, Code(person.id, "launch", ""), now)


def _command(button: Button) -> Command:
    command = buttons.decode(button.data)
    assert command
    return command


def _add(db: Connection, code: Code, now: float) -> str:
    secret = secrets.token_hex(16)
    codes.add(db, secret, code, now + _LIFE)
    return secret
