"""People who go and come, and what the table is told of it."""

from collections.abc import Sequence
from dataclasses import replace

from ...engine.moves import EndGame
from ...engine.refusal import Refusal
from ...engine.rules import GHOST
from ...store import people
from ...tables import absence, lobby
from ...tables.signals import News
from .. import text
from ..commands import Verb
from ..panels.lobby import briefing
from ..turn import Asking, Turn
from . import bots


def sit_down(turn: Asking, as_ghost: bool) -> None:
    table, person = turn.table, turn.actor.id
    if person in table.present:
        raise Refusal("begun")
    if not turn.actor.reachable:
        raise Refusal("open-private")
    forgotten_ghost = len(people.load(turn.db, table.past_ghosts)) < len(table.past_ghosts)
    if forgotten_ghost and not as_ghost and person not in table.past_psychics:
        raise Refusal("no-free-seat")  # Any newcomer could be that ghost, under a new number.
    number = absence.take_place(table, person, as_ghost)
    turn.panels.append(briefing(turn.mine))
    table.show_again(f"hand-{number}")
    turn.tell_table("sat-down", player=text.person(person), ghost=number == GHOST)
    turn.done("joined", obvious=True)


def depart(turn: Turn, person: int) -> None:
    table = turn.table
    number = table.number_of(person)
    if number is None:
        return
    if table.game is None:
        lobby.leave(table, person)
        if table.cancelled:
            turn.tell_table("lobby-empty")
    elif table.solo:
        turn.play(EndGame())
    else:
        table.change_player(number, left=True)
        if not table.players[number].away:
            hand_to_bot(turn, number, "left-the-game")


def hand_to_bot(turn: Turn, number: int, message: str) -> None:
    table, host = turn.table, turn.table.host
    name = text.person(table.players[number].person or 0)
    absence.step_away(table, number, turn.now)
    viewer = turn.viewer()
    say = viewer.say
    words = text.lines(
        say(message, player=name),
        say("new-host", player=text.person(table.host or 0)) if table.host != host else None,
        say("fell-asleep") if table.asleep else None,
    )
    seat = viewer.button(
        say.words("button-take-seat"), Verb.GHOST if number == GHOST else Verb.JOIN
    )
    turn.panels.append(viewer.panel(words, buttons=((seat,),)))


def move_for(turn: Turn, late: Sequence[int]) -> None:
    """A bot makes their moves, and takes the seat of whoever has missed one guess too many."""
    table, game = turn.table, turn.table.playing
    for number in late:
        missed = game.lacks_guess(number)
        if missed and table.players[number].present and absence.note_miss(table, number):
            hand_to_bot(turn, number, "psychic-replaced")
    for number in late:
        if table.playing.phase is game.phase:
            bots.stand_in(turn, number)


def on_news(turn: Turn, news: News) -> None:
    table = turn.table
    if (number := table.number_of(news.person)) is None or news.person is None:
        return
    if news.what in ("left", "forgotten"):
        depart(turn, news.person)
    elif news.what == "reached":
        turn.restore = True
    elif table.game and news.person in table.present and not table.solo:
        viewer = turn.viewer()
        link = replace(
            viewer.button(viewer.say.words("button-open-private"), Verb.HAND), opens="private"
        )
        words = viewer.say("cannot-reach", player=viewer.player(number, mention=True))
        turn.panels.append(viewer.panel(words, buttons=((link,),)))
