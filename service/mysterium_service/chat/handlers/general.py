"""Commands that need no table: help, a person's games and record, and being forgotten."""

from collections import Counter
from dataclasses import replace

from ...engine.play import awaited
from ...engine.refusal import Refusal
from ...engine.rules import HOURS
from ...people.stats import Stats
from ...store import forgetting, games, places, results
from ...store.games import Sitting
from ...tables.signals import News
from ...tables.table import Table
from ...tables.view import table_view
from ...words import tidy_title
from .. import buttons, text
from ..catalog import Voice
from ..commands import GHOSTS, SURE, Command, Verb
from ..panel import Button, Panel, Rows, Style
from ..parser import MAX_LENGTH
from ..text import Text, lines, paragraphs
from ..turn import Asking
from ..viewer import prompt_for

_TITLE_LENGTH = 32  # what a phone shows of a button


def help_(turn: Asking) -> None:
    say = turn.say
    rules = free_button(say, "button-rules", Verb.RULES)
    rows: Rows
    if turn.in_private:
        psychic = free_button(say, "button-solo", Verb.SOLO, style="primary")
        rows = ((psychic, free_button(say, "button-solo-ghost", Verb.SOLO, "ghost")), (rules,))
    else:
        rows = ((free_button(say, "button-new", Verb.NEW, style="primary"),), (rules,))
    words = paragraphs(
        lines(say("title"), say("three-lines")),
        say("help-start", private=turn.in_private),
        say("help-commands"),
    )
    turn.show_here(Panel(words, rows, language=say.language))


def rules(turn: Asking) -> None:
    turn.show_here(Panel(turn.say("rules"), language=turn.say.language))


def unknown(turn: Asking) -> None:
    if closest := turn.command.words:
        raise Refusal("near-miss", command=(text.Span("command", closest[0]),))
    raise Refusal("unknown")


def too_long(turn: Asking) -> None:
    raise Refusal("too-long", most=MAX_LENGTH)


def my_games(turn: Asking) -> None:
    say, me = turn.say, turn.actor.id
    tables = _titled(turn, games.sittings(turn.db, me))
    tables.sort(key=lambda pair: not waits_on(pair[1], me))
    entries, rows = [], []
    for title, table in tables:
        mine = waits_on(table, me)
        hour = table.game.hour if table.game else 0
        entry = say("games-entry", chat=title, hour=hour, hours=HOURS, mine=mine)
        away = None if me in table.present else say("refused-away")
        entries.append(text.join(". ", (entry, away)))
        command = Command(Verb.HAND if mine else Verb.STATUS, game=table.id)
        rows.append((Button(title, buttons.encode(command), "primary" if mine else None),))
    words = lines(say("games", count=len(tables)), *entries)
    turn.show_privately(Panel(words, tuple(rows), language=say.language))


def waits_on(table: Table, person: int) -> bool:
    return table.game is not None and table.number_of(person) in awaited(table.game)


def ask_which(turn: Asking, sittings: list[Sitting]) -> None:
    """A private command could be for several tables: offer it again, once for each."""
    rows = []
    for title, table in _titled(turn, sittings):
        prompt = prompt_for(table_view(table, None).game, ghost=turn.command.verb in GHOSTS)
        command = replace(turn.command, game=table.id, prompt=prompt)
        if not buttons.fits(command):
            raise Refusal("which-game-short")
        rows.append((Button(title, buttons.encode(command)),))
    turn.show_here(Panel(turn.say("which-game"), tuple(rows), language=turn.say.language))


def stats(turn: Asking) -> None:
    say, me = turn.say, turn.actor.id
    psychic, ghost = (results.of_person(turn.db, me, ghost) for ghost in (False, True))
    blocks = [
        lines(
            say("heading", words=text.person(me)),
            _stats_line(say, "stats-psychic", psychic),
            _stats_line(say, "stats-ghost", ghost),
        )
    ]
    if not turn.in_private:
        tables = places.threads_of(turn.db, turn.place) if turn.request.threads else []
        chat = _stats_line(say, "stats-all", results.of_places(turn.db, [turn.place.id, *tables]))
        blocks.append(lines(say("heading", words=say("this-chat")), chat))
    turn.show_here(Panel(paragraphs(*blocks), language=say.language))


def forget_me(turn: Asking) -> None:
    say, me = turn.say, turn.actor
    if not {SURE, "yes"} & {word.casefold() for word in turn.command.words}:
        sure = free_button(say, "button-sure-forgetme", Verb.FORGETME, SURE, style="danger")
        question = Panel(say("confirm-forgetme"), ((sure,),), language=say.language)
        if not me.reachable:
            raise Refusal("forgetme-typed")
        turn.show_privately(question)
        return
    turn.signals += ((s.place, News("forgotten", me.id)) for s in games.sittings(turn.db, me.id))
    turn.done("forgotten")
    turn.forgotten = True
    forgetting.forget(turn.db, me)


def free_button(
    say: Voice, label: str, verb: Verb, *words: str, style: Style | None = None
) -> Button:
    """A button that belongs to no game."""
    return Button(say.words(label), buttons.encode(Command(verb, words)), style)


def _stats_line(say: Voice, message: str, record: Stats) -> Text:
    figures = say("stats", games=record.games, wins=record.wins, percent=record.first_percent)
    return say(message, stats=figures)


def _titled(turn: Asking, sittings: list[Sitting]) -> list[tuple[str, Table]]:
    """Titles that are alike are numbered, oldest first."""
    titled, seen = [], Counter[str]()
    for sitting in sittings:
        if table := games.get(turn.db, sitting.game):
            title = turn.say.words("solo-game") if table.solo else sitting.title or table.id
            title = tidy_title(title, _TITLE_LENGTH)
            seen[title] += 1
            titled.append((f"{title} ({seen[title]})" if seen[title] > 1 else title, table))
    return titled
