"""When bots move. A bot is given its seat's view, like anyone else."""

from dataclasses import replace

from ..bots.affinity import affinities
from ..bots.brain import next_move
from ..engine import moves
from ..engine.play import awaited
from ..engine.rules import GHOST
from ..engine.state import Game, Phase
from ..engine.view import view
from . import happened, late_bets
from .signals import BotsTurn
from .step import Step, World
from .table import Table


def called(before: Table | None, step: Step) -> Step:
    """`step`, and a turn for the bots if it may have given them something to do."""
    table = step.table
    if _may_have_work(table) and (
        before is None
        or before.game is not table.game
        or before.asleep
        or (before.paused and not table.paused)
        or before.present != table.present
    ):
        return Step(table, (*step.happened, happened.Signalled(table.place, BotsTurn(table.id))))
    return step


def take_turn(table: Table, world: World) -> Step:
    """One side's moves, so that the table sees the visions before the guesses."""
    if not _may_have_work(table):
        return Step(table)
    if table.players[GHOST].present is None and GHOST in awaited(table.playing):
        return stand_in(table, GHOST, world)
    step = Step(table)
    for number in table.playing.psychics:
        while _same_wait(step.table, table) and (move := _unasked(step.table, number, world)):
            step = step.then(late_bets.play, move, world)
    return step


def stand_in(table: Table, player: int, world: World) -> Step:
    """Make the move that the table awaits from a player, and spend none of their tokens."""
    step = Step(table)
    while _same_wait(step.table, table) and player in awaited(step.table.playing):
        step = step.then(stand_in_once, player, world)
    return step


def stand_in_once(table: Table, player: int, world: World) -> Step:
    game = table.playing
    move: moves.Move | None
    if game.finale:
        move = moves.SayReady(player) if player in game.finale.votes else moves.Abstain(player)
    elif _only_ready_is_missing(game, player):
        move = moves.SayReady(player)
    else:
        move = next_move(view(game, player), affinities(world.deck))
    assert move
    if isinstance(move, moves.GiveVision | moves.NameCulprit):
        chosen = filter(None, (game.hand[slot - 1] for slot in move.places))
        table = replace(table, bot_cards=(*table.bot_cards, *chosen))
    return late_bets.play(table, move, world)


def _unasked(table: Table, number: int, world: World) -> moves.Move | None:
    """A bot's next move, or Ready for someone who has fallen silent."""
    game, player = table.playing, table.players[number]
    if player.present is None:
        people_vote = any(psychic.present for psychic in table.players[1:])
        links, spare = affinities(world.deck), late_bets.peoples_seats(table)
        return next_move(view(game, number), links, abstain=people_vote, spare=spare)
    return (
        moves.SayReady(number) if player.silent and _only_ready_is_missing(game, number) else None
    )


def _may_have_work(table: Table) -> bool:
    active = table.open and table.game is not None and not table.asleep
    return active and any(player.present is None or player.silent for player in table.players)


def _same_wait(one: Table, other: Table) -> bool:
    return (one.playing.phase, one.playing.hour) == (other.playing.phase, other.playing.hour)


def _only_ready_is_missing(game: Game, player: int) -> bool:
    guessed = not game.lacks_guess(player)
    return game.phase is Phase.HOURGLASS and guessed and player in awaited(game)
