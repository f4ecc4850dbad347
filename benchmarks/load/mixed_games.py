"""Plays unlike games side by side through the real pipeline, and notes the pictures they post."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import closing
from itertools import count
from random import Random
from typing import Any

from mysterium_adapters.adapter import Image
from mysterium_adapters.delivery.painter import Painter
from mysterium_service.chat.panel import Picture
from mysterium_service.chat.parser import parse
from mysterium_service.engine.rules import GHOST, Difficulty
from mysterium_service.engine.state import Game, Phase, Seat
from mysterium_service.pictures.recipes import Recipe
from mysterium_service.store.database import Database
from mysterium_service.store.migrate import migrate
from mysterium_service.tables.table import Table
from tests.harness.bench import Bench, answer

Wanted = tuple[Recipe, Mapping[int, str]]  # with its people's names

_NAMES = {
    "en": "Ann Bob Priya Oliver Fatima Chen Margaret Tom Zoe Hassan Emily Jack",
    "es": "José Lucía Martín Sofía Íñigo Carmen Álvaro Paula Nuria Diego Rocío Javier",
    "ru": "Анна Дмитрий Ольга Сергей Наташа Иван Ксения Пётр Марина Лев Вера Артём",
    "uk": "Олександра Тарас Ірина Богдан Оксана Євген Леся Андрій Дарина Ілля Юлія Остап",
}
_KNOWN = 0.4  # the share of people's guesses that are right by more than luck
_ROUND = 2  # seconds, in which each table makes a move
_LONGEST = 2000  # rounds


class _Noting(Painter):
    wanted: dict[str, Wanted]

    def image(self, picture: Picture, names: Mapping[int, str]) -> Image:
        image = super().image(picture, names)
        self.wanted.setdefault(image.key, (picture.recipe, names))
        return image


class _Party:
    """The people of one game, who look at its secrets to decide how well they do."""

    def __init__(self, bench: Any, number: int) -> None:
        self._bench, self._number, self._chance = bench, number, Random(number)
        self._solo, chat = number % 7 == 6, f"chat-{number}"
        self._players = 1 if self._solo else 2 + number % 7
        with_bots = number % 3 == 1 and not self._solo
        self._bots = self._chance.randrange(1, self._players) if with_bots else 0
        language = self._chance.choice(list(_NAMES))
        names = self._chance.sample(_NAMES[language].split(), self._players - self._bots)
        # With an initial, since few tables have the very same names.
        self._people = [
            bench.person(
                f"{name} {chr(65 + number % 26)}.",
                chat,
                handle=f"@{number}.{name}",
                locale=language,
            )
            for name in names
        ]
        self._chat = self._people[0].handle if self._solo else chat

    def rounds(self) -> Iterator[None]:
        """Each step submits a command, or waits for a bot or a clock."""
        for person, words in self._opening():
            yield self._type(person, words)
        while (table := self._bench.table(self._chat)).playing.phase is not Phase.OVER:
            moves = [
                (person, words)
                for player, person in self._seated(table)
                for words in self._moves(table.playing, player)
            ]
            for person, words in moves:
                yield self._type(person, words)
            yield

    def _type(self, person: Any, words: str) -> None:
        private = self._solo or words.startswith(("vision", "crow", "culprit", "vote"))
        self._bench.submit(person.incoming(parse(words), private))

    def _opening(self) -> Iterator[tuple[Any, str]]:
        host, *others = self._people
        difficulty, haunts = self._chance.choice(list(Difficulty)), self._number % 2
        if self._solo:
            yield host, f"solo {difficulty} {'ghost' * haunts}"
            return
        yield host, f"new {difficulty}"
        yield from ((other, "join") for other in others)
        yield from [(host, "addbot")] * self._bots
        if haunts or not self._bots:
            yield host, "ghost"
        yield host, "begin"

    def _seated(self, table: Table) -> list[tuple[int, Any]]:
        """People's ids rise in the order in which they first typed."""
        players = sorted((each.person, n) for n, each in enumerate(table.players) if each.person)
        return [(n, person) for (_, n), person in zip(players, self._people, strict=True)]

    def _moves(self, game: Game, player: int) -> Iterator[str]:
        chance = self._chance
        if player == GHOST:
            yield from self._haunt(game)
        elif game.phase is Phase.VOTE:
            yield f"vote {chance.randint(1, len(game.groups))}"
        elif game.phase is Phase.HOURGLASS and game.lacks_guess(player):
            for seat in game.seats_of(player):
                if seat.seeks and not seat.guess:
                    yield f"guess {seat.colour} {self._guess(game, seat)}"
        elif game.phase is Phase.HOURGLASS and player not in game.ready:
            yield "ready"

    def _haunt(self, game: Game) -> Iterator[str]:
        def slots(how_many: int) -> str:
            held = [str(slot) for slot, card in enumerate(game.hand, 1) if card]
            return " ".join(self._chance.sample(held, how_many))

        if game.phase is Phase.CULPRIT:
            yield f"culprit {self._chance.randint(1, len(game.groups))} {slots(3)}"
        elif game.phase is Phase.VISIONS:
            seat = next(seat for seat in game.searching if seat.fresh is None)
            if game.crows and self._chance.random() < 0.1:
                yield "crow"
            else:
                yield f"vision {seat.colour} {slots(self._chance.choice((1, 1, 2, 2, 3)))}"

    def _guess(self, game: Game, seat: Seat) -> int:
        assert seat.seeks
        gone = {*seat.ruled_out, *(card for other in game.seats for card in other.sleeve)}
        left = [n for n, card in enumerate(game.candidates[seat.seeks], 1) if card not in gone]
        right: int = answer(game, seat)
        return right if self._chance.random() < _KNOWN else self._chance.choice(left)


def pictures_of(games: int) -> list[Wanted]:
    """Each distinct picture, in the order of asking. A game begins every other round."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Database(f"sqlite:///{folder}/games.db")) as database,
    ):
        migrate(database)
        bench = Bench(database)
        bench.hub.painter = painter = _Noting(bench.hub.decks)
        painter.wanted = {}
        playing: list[Iterator[None]] = []
        for turn in count():
            if turn % 2 == 0 and turn < 2 * games:
                playing.append(_Party(bench, turn // 2).rounds())
            playing = [rounds for rounds in playing if next(rounds, True) is None]
            bench.settle()
            bench.wait(_ROUND)
            if not playing:
                break
            assert turn < _LONGEST, "a game does not end"
        assert not bench.set_aside()
    return list(painter.wanted.values())
