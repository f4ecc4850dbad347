"""What someone asked to see in a group that has no room for it. It is never dropped in silence."""

from dataclasses import replace

from sqlalchemy import Connection

from mysterium_service.chat import buttons, text
from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.commands import SURE, Command
from mysterium_service.chat.panel import PANEL, REPLY, Button, Panel, Reply
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.store import outbox, people, places, replies

from .turns import Wanted

PATIENCE = 10  # seconds, after which it goes to their private chat
_LIFE = 60  # seconds, there
_REMEMBERED = 600  # seconds past its time, after which nobody waits for it any more


def is_forgotten(panel: Panel, now: float) -> bool:
    """Whether it is too late even to say that it is too late."""
    grace = 0 if panel.asked_by is None else _REMEMBERED
    return panel.expires is not None and panel.expires + grace < now


def is_overdue(db: Connection, wanted: Wanted, waited: float, now: float) -> bool:
    item, panel = wanted
    if item.ref or panel.asked_by is None or panel.expires is None:
        return False
    if panel.expires < now:
        return True
    if waited < PATIENCE or not _travels(wanted):
        return False
    person = people.by_id(db, panel.asked_by)
    return person is not None and person.reachable


def divert(db: Connection, place_id: int, wanted: Wanted, now: float) -> None:
    """Show it in private. If it is too old for that, ask them to ask again."""
    (item, panel), place = wanted, places.get(db, place_id)
    outbox.delete(db, item.id)
    person = people.by_id(db, panel.asked_by or 0)
    if person is None or person.account != place.account:  # A guest reads none of the chat.
        return
    say = Voice(panel.language, builtin_deck())
    if panel.expires and panel.expires >= now:
        moved = _in_private(panel, say("busy-shown-here"), person.id, now)
        outbox.add(db, person.place, None, PANEL.dump_json(moved).decode(), now)
    else:
        words = say("busy-ask-again", name=text.person(person.id, mention=True))
        reply = Reply(words, place.address, person.handle, None, panel.language, person=person.id)
        replies.add(db, place.account, REPLY.dump_json(reply).decode(), now + _LIFE)


def _travels(wanted: Wanted) -> bool:
    """A chat's settings, and a question that its admins may answer, mean something only there."""
    commands = (_command(button) for row in wanted.panel.buttons for button in row)
    return wanted.item.key is None and not any(c and SURE in c.words for c in commands)


def _in_private(panel: Panel, why: text.Text, person: int, now: float) -> Panel:
    """A button that names no game would act on the private chat."""
    kept = (tuple(b for b in row if (c := _command(b)) and c.game) for row in panel.buttons)
    return replace(
        panel,
        text=text.paragraphs(why, panel.text),
        buttons=tuple(filter(None, kept)),
        to=person,
        hushed=False,
        expires=now + _LIFE,
        asked_by=None,
    )


def _command(button: Button) -> Command | None:
    return buttons.decode(button.data)
