"""Passes a board's talk on to its table's chat, many lines to a message."""

from dataclasses import replace

from sqlalchemy import Connection

from mysterium_service.chat import text
from mysterium_service.chat.catalog import Voice, language_for
from mysterium_service.chat.panel import MAX_TEXT, PANEL, Panel
from mysterium_service.chat.panels.boards import TALK
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.pace.calendar import HOUR, MINUTE
from mysterium_service.place import Place
from mysterium_service.store import games, outbox
from mysterium_service.words import NAME_LENGTH

from .visitors import TurnedAwayError

# Seconds between messages: three of the twenty calls that a Telegram group allows a minute.
_GAP = 20
_BACKLOG = 2 * MINUTE
_LIFE = HOUR  # of a message that finds no gap among the game's own, and of talk after the game


def pass_on(db: Connection, room: Place, author: int, words: str, now: float) -> None:
    """A line joins the message that is waiting, if there is one. A refusal has written nothing."""
    table = games.current_at(db, room.id)
    if table is None or not (table.open or table.active_at > now - _LIFE):
        raise TurnedAwayError("web-talk-over", 409)  # Nobody could remove a guest by now.
    say = Voice(language_for(table.options.language), builtin_deck())
    # A guest chooses their own name, which may be anyone's.
    mark = text.plain(f" ({say.words('board-guest')})") if author in table.guests else ()
    line = say(
        "talk-line", player=(*text.person(author), *mark), words=(text.Span("quote", words),)
    )
    panel = Panel(line, language=say.language, hushed=True, expires=now + _LIFE)
    last = outbox.find(db, room.id, TALK)
    if last and not last.sent:
        merged = text.lines(PANEL.validate_json(last.body).text, line)
        if _length(merged) <= MAX_TEXT:
            outbox.change(db, room.id, TALK, _stored(replace(panel, text=merged)), last.wanted_at)
            return
    due = max(now, last.wanted_at + _GAP) if last else now
    if due > now + _BACKLOG:
        raise TurnedAwayError("web-too-fast", 429)
    if last:
        outbox.retire(db, room.id, TALK, last.wanted_at)
    outbox.add(db, room.id, TALK, _stored(panel), due)


def prune(db: Connection, now: float) -> None:
    """The last message stays in the outbox only to date the next."""
    outbox.drop_key(db, TALK, now - _LIFE)


def _length(words: text.Text) -> int:
    """With the longest names, and in UTF-16 units, the strictest way to count."""
    names = sum(span.kind == "person" for span in words)
    return len(text.flat(words).encode("utf-16-le", "replace")) // 2 + 2 * NAME_LENGTH * names


def _stored(panel: Panel) -> str:
    return PANEL.dump_json(panel).decode()
