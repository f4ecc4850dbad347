"""People who make each move once and never again, so a lost one stalls their game."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from mysterium_service.chat import buttons
from mysterium_service.engine.rules import KINDS
from mysterium_service.engine.state import Game, Phase, Seat
from mysterium_service.tables.table import Table
from tests.harness.bench import answer

from .page import Page

HOURGLASS = 10  # seconds, at a table whose hours are ended by the clock
SEATS = 4


class Players:
    """They read the stored game, so they know the answers. The first is the ghost."""

    def __init__(self, name: str, by_clock: bool) -> None:
        self.name, self.by_clock = name, by_clock
        self.address: str | None = None  # of their chat or room
        self.people: dict[int, Any] = {}  # those in a chat, by their number
        self.pages: dict[int, Page] = {}  # those on a board; one beyond the seats looks on
        self.made: set[tuple[int, int, str]] = set()
        self.typed = 0  # commands, in a chat
        self.table: Table | None = None
        self.beats_behind = Counter[int]()  # the most that a page heard while it missed a change
        self._missed: dict[int, tuple[object, set[int]]] = {}

    @property
    def done(self) -> bool:
        """The game is over, and every page has said so."""
        over = self.table is not None and not self.table.open
        pages = self.pages.values()
        return over and all(self._is_current(page) and not page.waiting for page in pages)

    def play(self) -> None:
        self._arrive()
        self._watch_pages()
        for player, command in self._wishes():
            wish = self._moment()[0], player, command
            if wish not in self.made and self._make(player, command):
                self.made.add(wish)

    def leave(self) -> None:
        for page in self.pages.values():
            page.close()

    def _arrive(self) -> None:
        """Opens the pages whose way in is known by now."""

    def _make(self, player: int, command: str) -> bool:
        if player in self.pages:
            return self._tap(self.pages[player], command)
        if player in self.people:
            self._type(player, command)
        return player in self.people

    def _type(self, player: int, command: str) -> None:
        self.typed += 1
        self.people[player].type(command, private=command.startswith(("vision", "culprit", "vote")))

    def _tap(self, page: Page, command: str) -> bool:
        """Only what the page offers, so one that has fallen behind stalls its game too."""
        if page.waiting or not page.view or not self._is_current(page):
            return False
        verb, *words = command.split()
        if verb == "new":
            page.send(line=f"/{command}")
            return True
        for move in page.view["moves"]:
            offered = buttons.decode(move["data"])
            assert offered
            if move["do"] == verb and (verb == "vote" or [*offered.words[:1]] == words[:1]):
                page.send(move=move["data"], slots=list(map(int, words[1:])))
                return True
        return False

    def _moment(self) -> tuple[int, str | None]:
        game = self.table and self.table.game
        return (game.hour, game.phase) if game else (0, None)

    def _is_current(self, page: Page) -> bool:
        game = page.view and page.view["table"] and page.view["table"]["game"]
        return self._moment() == ((game["hour"], game["phase"]) if game else (0, None))

    def _watch_pages(self) -> None:
        """A later fault would make a page connect again, and so hide that it had been forgotten."""
        for player, page in self.pages.items():
            shown, beats = self._missed.pop(player, (None, set()))
            if not self._is_current(page):
                beats = {*beats, page.beats} if shown is page.view else {page.beats}
                self._missed[player] = page.view, beats
                self.beats_behind[player] = max(self.beats_behind[player], len(beats) - 1)

    def _wishes(self) -> Iterator[tuple[int, str]]:
        table = self.table
        if table is None:
            yield 0, f"new {HOURGLASS}s" if self.by_clock else "new 2h"
        elif table.game:
            yield from self._moves(table.game)
        elif len(table.players) < SEATS:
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
