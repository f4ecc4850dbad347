"""Opening a table, taking a place at it, and beginning."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ... import limits
from ...deck.cards import BUILTIN
from ...engine.refusal import Refusal
from ...engine.rules import Difficulty, Kind
from ...pace.calendar import HOUR
from ...store import decks, games, people
from ...tables import lobby
from ...tables.options import Options, Pace
from ...tables.table import Table, new_id
from .. import arguments, text
from ..catalog import language_for
from ..panels import lobby as lobby_panels
from ..panels import table as table_panels
from ..turn import Asking, Turn
from . import absence

SOLO_BOTS = 3  # the smallest table with tokens and a secret vote


def new(turn: Asking) -> None:
    if turn.place.private:
        raise Refusal("groups-only")
    _open(turn, arguments.options(turn.command.words, turn.place.options))
    lobby.join(turn.table, turn.actor.id)
    turn.done("opened", obvious=True)


def solo(turn: Asking) -> None:
    if not turn.place.private:
        raise Refusal("private-only")
    role, words = arguments.take(turn.command.words, {"ghost": True, "psychic": False})
    defaults = replace(turn.place.options, difficulty=Difficulty.EASY)
    _open(turn, replace(arguments.options(words, defaults), pace=Pace.LIVE))
    turn.table.solo = True
    (lobby.volunteer if role else lobby.join)(turn.table, turn.actor.id)
    for _ in range(SOLO_BOTS):
        lobby.add_bot(turn.table)
    begin(turn)


def again(turn: Asking) -> None:
    named = turn.command.game
    old = games.get(turn.db, named) if named else games.latest_at(turn.db, turn.place.id)
    if old is None or old.place != turn.place.id or old.schedule:
        raise Refusal("nothing-to-repeat")
    _open(turn, old.options)
    lobby.rematch(old, turn.table)
    turn.people |= people.load(turn.db, turn.table.people)
    for forgotten in set(turn.table.people) - set(turn.people):
        lobby.leave(turn.table, forgotten)
    turn.table.cancelled = False
    lobby.join(turn.table, turn.actor.id)
    turn.done("opened", obvious=True)
    if old.solo:
        begin(turn)


def join(turn: Asking) -> None:
    _check_room(turn)
    if turn.table.game:
        absence.sit_down(turn, as_ghost=False)
        return
    lobby.join(turn.table, turn.actor.id)
    turn.done("joined" if turn.actor.reachable else "joined-unreachable")


def ghost(turn: Asking) -> None:
    _check_room(turn)
    if turn.table.game:
        absence.sit_down(turn, as_ghost=True)
        return
    lobby.volunteer(turn.table, turn.actor.id)
    turn.done("volunteered" if turn.actor.reachable else "joined-unreachable")


def leave(turn: Asking) -> None:
    table, me = turn.table, turn.actor.id
    if me not in table.people:
        raise Refusal("not-playing")
    announced = table.game is not None and me in table.present
    absence.depart(turn, me)
    turn.done("left", obvious=announced and not turn.in_private)


def add_bot(turn: Asking) -> None:
    lobby.add_bot(_my_lobby(turn))
    turn.done("bot-added")


def drop_bot(turn: Asking) -> None:
    lobby.remove_bot(_my_lobby(turn))
    turn.done("bot-removed")


def begin(turn: Asking) -> None:
    table = _my_lobby(turn)
    if missing := [person for person in table.people if not turn.people[person].reachable]:
        raise Refusal("unreachable", players=text.join(", ", map(text.person, missing)))
    deal(turn)
    turn.done("begun", obvious=True)


def deal(turn: Turn, pool: Mapping[Kind, Sequence[str]] | None = None) -> None:
    table = turn.table
    deck = turn.decks.get(decks.names(turn.db).get(table.options.deck, BUILTIN))
    lobby.begin(table, deck, secrets.token_hex(16), turn.now, pool)
    briefings = [lobby_panels.briefing(turn.viewer(person)) for person in table.people]
    turn.panels += (*briefings, table_panels.table(turn.viewer()))


def _open(turn: Asking, options: Options) -> None:
    if turn.open_table:
        raise Refusal("game-open", begun=bool(turn.open_table.game))
    if games.opened_since(turn.db, turn.place.id, turn.now - HOUR) >= limits.GAMES_AN_HOUR:
        raise Refusal("too-many-games", most=limits.GAMES_AN_HOUR)
    _check_room(turn)
    host = turn.actor
    language = language_for(options.language, host.preferences.language, host.locale)
    options = replace(options, language=language)
    turn.open_table = Table(new_id(), turn.place.id, host.id, options, turn.now)


def _check_room(turn: Asking) -> None:
    elsewhere = [s for s in games.sittings(turn.db, turn.actor.id) if s.place != turn.place.id]
    if len(elsewhere) >= limits.TABLES_A_PERSON:
        raise Refusal("too-many-tables", most=limits.TABLES_A_PERSON)


def _my_lobby(turn: Asking) -> Table:
    if turn.table.game:
        raise Refusal("begun")
    if turn.actor.id not in turn.table.people:
        raise Refusal("not-playing")
    return turn.table
