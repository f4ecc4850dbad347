"""Bots' moves at a table. A bot is given its seat's view, like anyone else."""

from ...bots.affinity import affinities
from ...bots.brain import next_move
from ...engine import moves
from ...engine.play import awaited
from ...engine.rules import GHOST
from ...engine.state import Game, Phase
from ...engine.view import view
from ...tables.signals import BotsTurn
from ...tables.table import Table
from ..turn import Turn


def may_have_work(table: Table) -> bool:
    active = table.open and table.game is not None and not table.asleep
    return active and any(player.present is None or player.silent for player in table.players)


def on_turn(turn: Turn, _: BotsTurn) -> None:
    """One side's moves, so that the table sees the visions before the guesses."""
    table = turn.table
    if not may_have_work(table):
        return
    if table.players[GHOST].present is None and GHOST in awaited(table.playing):
        stand_in(turn, GHOST)
        return
    step = _step(table.playing)
    people_vote = any(player.present for player in table.players[1:])
    for number in table.playing.psychics:
        if table.players[number].present is None:
            while _step(table.playing) == step and (move := _think(turn, number, people_vote)):
                turn.play(move)
        elif table.players[number].silent and _only_ready_is_missing(table.playing, number):
            turn.play(moves.SayReady(number))
        if _step(table.playing) != step:
            return


def stand_in(turn: Turn, player: int) -> None:
    """Make the move that the table awaits from a player, and spend none of their tokens."""
    table = turn.table
    step = _step(table.playing)
    while _step(game := table.playing) == step and player in awaited(game):
        move: moves.Move | None
        if game.finale:
            move = moves.SayReady(player) if player in game.finale.votes else moves.Abstain(player)
        elif _only_ready_is_missing(game, player):
            move = moves.SayReady(player)
        else:
            move = _think(turn, player)
        assert move
        if isinstance(move, moves.GiveVision | moves.NameCulprit):
            table.bot_cards += tuple(filter(None, (game.hand[place - 1] for place in move.places)))
        turn.play(move)


def _think(turn: Turn, player: int, abstain: bool = False) -> moves.Move | None:
    return next_move(view(turn.table.playing, player), affinities(turn.deck), abstain=abstain)


def _step(game: Game) -> tuple[Phase, int]:
    return game.phase, game.hour


def _only_ready_is_missing(game: Game, player: int) -> bool:
    guessed = not game.lacks_guess(player)
    return game.phase is Phase.HOURGLASS and guessed and player in awaited(game)
