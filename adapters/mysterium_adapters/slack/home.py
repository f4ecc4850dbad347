"""The Home tab: my games, what waits on me, and New game."""

from sqlalchemy import Connection

from mysterium_service.chat import buttons, text
from mysterium_service.chat.catalog import Voice, language_for
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.chat.handlers.general import free_button, waits_on
from mysterium_service.chat.panel import Button, Reply
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine.rules import HOURS
from mysterium_service.store import games, people
from mysterium_service.words import tidy_name

from ..adapter import People
from . import markup
from .api import Json
from .markup import Markup

NEW_GAME = "new-game"  # an action's id

_DIVIDER = {"type": "divider"}


def view(
    db: Connection, account: str, user: str, language: str, reply: Reply | None, named: People
) -> Json:
    """`reply` is the answer to a tap on the tab, which has no other place to go."""
    me = people.find(db, account, user)
    say = Voice(language_for(me.preferences.language if me else None, language), builtin_deck())
    words = Markup(named, say.language, pings=False)
    (start,) = markup.actions(
        (
            (
                free_button(say, "button-solo", Verb.SOLO),
                free_button(say, "button-rules", Verb.RULES),
            ),
        )
    )
    new = {"type": "button", "action_id": NEW_GAME, "text": markup.label(say.words("button-new"))}
    start["elements"].insert(0, new | {"style": "primary"})
    blocks = [*words.sections(text.lines(say("title"), say("three-lines"))), start]
    if reply:
        blocks += words.sections(reply.text if reply.refused else say("slack-see-messages"))
    waiting, others = _games(db, me.id, say) if me else ([], [])
    if waiting:
        blocks += [_DIVIDER, *words.sections(say("slack-home-waiting")), *waiting]
    if others or not waiting:
        blocks += [_DIVIDER, *words.sections(say("slack-home-games", count=len(others))), *others]
    blocks += [_DIVIDER, *words.sections(say("slack-home-event"))]
    return {"type": "home", "blocks": blocks}


def _games(db: Connection, me: int, say: Voice) -> tuple[list[Json], list[Json]]:
    """Those that wait on me, and the others."""
    waiting: list[Json] = []
    others: list[Json] = []
    for sitting in games.sittings(db, me):
        if (table := games.get(db, sitting.game)) is None:
            continue
        mine, hour = waits_on(table, me), table.game.hour if table.game else 0
        title = say.words("solo-game") if table.solo else tidy_name(sitting.title or table.id, 80)
        entry = say("games-entry", chat=title, hour=hour, hours=HOURS, mine=mine)
        command = Command(Verb.HAND if mine else Verb.STATUS, game=table.id)
        label = say.words("button-my-move" if mine else "button-status")
        show = Button(label, buttons.encode(command), "primary" if mine else None)
        (block,) = Markup({}, say.language).sections(entry)
        if table.game:  # A lobby has nothing to show in private.
            block["accessory"] = markup.button(show, table.id)
        (waiting if mine else others).append(block)
    return waiting, others
