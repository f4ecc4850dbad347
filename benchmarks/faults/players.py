"""People who type each command once and never again, so a lost one stalls their game."""

from collections.abc import Iterator
from typing import Any

from mysterium_service.engine.rules import KINDS
from mysterium_service.engine.state import Game, Phase, Seat
from mysterium_service.tables.table import Table
from tests.harness.bench import answer

HOURGLASS = 10  # seconds, at a table whose hours are ended by the clock


class Players:
    """They read the stored game, so they know the answers. The first is the ghost."""

    def __init__(self, chat: Any, number: int) -> None:
        self.address, self.by_clock = str(chat.id), number % 3 == 0
        self.people = [chat.person(f"P{number}x{seat}") for seat in range(4)]
        self.typed: set[tuple[int, int, str]] = set()
        self.table: Table | None = None

    @property
    def done(self) -> bool:
        return self.table is not None and not self.table.open

    def play(self) -> None:
        hour = self.table.game.hour if self.table and self.table.game else 0
        for player, command in self._wishes():
            if (hour, player, command) not in self.typed:
                self.typed.add((hour, player, command))
                secret = command.startswith(("vision", "culprit", "vote"))
                self.people[player].type(command, private=secret)

    def _wishes(self) -> Iterator[tuple[int, str]]:
        table = self.table
        if table is None:
            yield 0, f"new {HOURGLASS}s" if self.by_clock else "new 2h"
        elif table.game:
            yield from self._moves(table.game)
        elif len(table.players) < len(self.people):
            yield len(table.players), "join"
        else:
            yield 0, "begin" if table.volunteer else "ghost"

    def _moves(self, game: Game) -> Iterator[tuple[int, str]]:
        if game.phase is Phase.VISIONS:
            yield from ((0, f"vision {seat.colour} 1") for seat in game.searching)
        elif game.phase is Phase.CULPRIT:
            yield 0, "culprit 1 1 2 3"
        elif game.phase is Phase.VOTE:
            yield from ((player, "vote 1") for player in game.psychics)
        elif game.phase is not Phase.OVER:
            for seat in game.searching:
                yield from ((seat.player, command) for command in self._guessing(game, seat))

    def _guessing(self, game: Game, seat: Seat) -> Iterator[str]:
        """A wrong guess, then the right one: a command applied twice would show in the history."""
        right = answer(game, seat)
        if seat.guess is None and not self.by_clock:
            yield f"guess {right % len(game.candidates[KINDS[0]]) + 1}"
        elif seat.guess != game.solutions[seat.colour][len(seat.sleeve)]:
            yield f"guess {right}"
        elif not self.by_clock:
            yield "ready"
