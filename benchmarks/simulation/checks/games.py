"""Every game equals the replay of its history from its deal."""

from pydantic import TypeAdapter

from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine import moves
from mysterium_service.engine.deal import deal
from mysterium_service.engine.play import play
from mysterium_service.engine.refusal import Refusal
from mysterium_service.engine.state import Game
from mysterium_service.tables.table import Table

from ..trace import Trace

_MOVES = {sort.__name__: TypeAdapter(sort) for sort in moves.Move.__args__}


class Replays:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._games: dict[str, Game] = {}

    def stored(self, table: Table) -> None:
        if (game := table.game) and table.id not in self._games:
            deck = builtin_deck()
            pool = game.candidates if table.schedule else None  # An event's tables share theirs.
            self._games[table.id] = deal(game.setup, game.seed, deck.candidates, deck.visions, pool)

    def moved(self, game: str, sort: str, body: str) -> moves.Move:
        move: moves.Move = _MOVES[sort].validate_json(body)
        self._trace.step(f"{game}: {move}")
        try:
            self._games[game], _ = play(self._games[game], move)
        except Refusal as refusal:
            self._trace.fail(f"the replay of {game} refuses {move}: {refusal.reason}")
        return move

    def compare(self, table: Table) -> None:
        if table.game != self._games.get(table.id):
            self._trace.fail(f"{table.id} differs from its replay")
