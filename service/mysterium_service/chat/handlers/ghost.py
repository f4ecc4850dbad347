"""The ghost's moves, and the selection that their buttons build up."""

from dataclasses import replace

from ...engine import moves
from ...engine.ghost import cards_at, crow_takes
from ...engine.play import check
from ...engine.refusal import Refusal
from ...engine.rules import GHOST, Preset
from .. import arguments
from ..commands import SURE, Verb
from ..panels.menus import confirm
from ..turn import Asking
from ..viewer import prompt_for


def select(turn: Asking) -> None:
    game, selection = turn.table.playing, turn.table.selection
    check(game, moves.SendCrow, turn.player)  # legal just when the hand is in use
    tapped = _places(turn, turn.command.words)
    cards_at(game, tapped)
    kept = set(selection.places) - set(tapped)
    places = sorted(kept.union(tapped) if turn.command.verb is Verb.SELECT else kept)
    turn.table.selection = replace(selection, places=tuple(places))
    turn.done("selected" if places else "selected-none", places=", ".join(map(str, places)))


def suspect(turn: Asking) -> None:
    check(turn.table.playing, moves.NameCulprit, turn.player)
    group, _ = arguments.group(turn.mine, turn.people, turn.command.words)
    turn.table.selection = replace(turn.table.selection, group=group)
    turn.done("culprit-chosen", group=turn.say.group(group))


def vision(turn: Asking) -> None:
    game = turn.table.playing
    check(game, moves.GiveVision, turn.player)
    waiting = [seat.colour for seat in game.searching if seat.fresh is None]
    seat, words = arguments.seat(turn.mine, turn.people, turn.command.words, waiting)
    places = _places(turn, words) or turn.table.selection.places
    turn.move(moves.GiveVision(GHOST, seat, places))
    turn.done("vision-sent", obvious=not turn.in_private, seat=seat, count=len(places))


def crow(turn: Asking) -> None:
    game, words = turn.table.playing, turn.command.words
    check(game, moves.SendCrow, turn.player)
    places = _places(turn, [word for word in words if word != SURE])
    if not places and game.setup.preset is Preset.RULEBOOK:
        places = turn.table.selection.places
    count = len(crow_takes(game, places))
    if turn.request.tapped and SURE not in words:
        viewer = turn.mine
        question = viewer.say("confirm-crow", count=count, crows=game.crows)
        prompt = prompt_for(viewer.game, ghost=True)
        turn.show_privately(confirm(viewer, question, Verb.CROW, *places, prompt=prompt))
        turn.done("confirm-below")
        return
    turn.move(moves.SendCrow(GHOST, places))
    turn.table.show_again(f"hand-{GHOST}")
    turn.done("crow-sent", obvious=True, count=count)


def culprit(turn: Asking) -> None:
    if turn.request.overheard:
        raise Refusal("secret")
    check(turn.table.playing, moves.NameCulprit, turn.player)
    group, places = turn.table.selection.group, turn.table.selection.places
    if turn.command.words:
        group, words = arguments.group(turn.mine, turn.people, turn.command.words)
        places = _places(turn, words) or places
    if group is None:
        raise Refusal("no-culprit")
    turn.move(moves.NameCulprit(GHOST, group, places))
    turn.done("culprit-sent")


def _places(turn: Asking, words: arguments.Words) -> tuple[int, ...]:
    # A hand has seven places, so 135 can only mean three cards.
    apart = [" ".join(word) if word.isdecimal() else word for word in words]
    return arguments.numbers(turn.say, apart, turn.table.playing.hand)
