"""What each person at a table would sensibly do next. They peek, so that games reach finales."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from mysterium_service.chat.commands import Verb
from mysterium_service.engine.play import awaited
from mysterium_service.engine.rules import GHOST, KINDS
from mysterium_service.engine.state import Game, Phase, Seat
from mysterium_service.tables.table import Table

_RIGHT = 0.85  # of guesses


class Wish(NamedTuple):
    verb: Verb
    words: tuple[str, ...] = ()
    slots: tuple[int, ...] = ()  # of the ghost's hand
    typed: tuple[str, ...] | None = None  # if not as on its button

    @property
    def line(self) -> str:
        words = self.words if self.typed is None else self.typed
        return " ".join((f"/{self.verb}", *words, *map(str, self.slots)))


def wishes(table: Table, person: int, chance: Random) -> Iterator[Wish]:
    game, number = table.playing, table.number_of(person)
    if number is None:
        return
    if table.players[number].away:
        yield Wish(Verb.GHOST if number == GHOST else Verb.JOIN)
    elif table.paused or table.asleep:
        yield Wish(Verb.RESUME if table.paused else Verb.STATUS)
    elif number == GHOST:
        yield from _as_ghost(game, chance)
    elif game.phase is Phase.VOTE:
        yield from _in_the_vote(game, number, chance) if number in awaited(game) else ()
    else:
        yield from _as_psychic(game, number, chance)


def _as_ghost(game: Game, chance: Random) -> Iterator[Wish]:
    slots = [slot for slot, card in enumerate(game.hand, 1) if card]
    chance.shuffle(slots)
    if game.phase is Phase.CULPRIT:
        number = str(chance.randint(1, len(game.groups)))
        yield Wish(Verb.CULPRIT, (number,), tuple(slots[:3]))
    elif game.phase is Phase.VISIONS and game.crows and chance.random() < 0.05:
        yield Wish(Verb.CROW, ("sure",))
    elif game.phase is Phase.VISIONS:
        seat = chance.choice([seat for seat in game.searching if seat.fresh is None])
        yield Wish(Verb.VISION, (seat.colour,), tuple(slots[: chance.randint(1, 2)]))


def _as_psychic(game: Game, number: int, chance: Random) -> Iterator[Wish]:
    mine = game.seats_of(number)
    if unsure := [
        seat for seat in mine if seat.seeks and seat.fresh is not None and not seat.guess
    ]:
        yield _guess(game, unsure[0], chance)
    elif game.phase is not Phase.VISIONS and number in awaited(game):
        others = [seat for seat in game.searching if seat.guess and seat not in mine]
        if game.setup.small or not others or chance.random() < 0.7:
            yield Wish(Verb.READY)
        else:
            verb = chance.choice((Verb.AGREE, Verb.AGREE, Verb.DOUBT, Verb.WITHDRAW))
            yield Wish(verb, (chance.choice(others).colour,))


def _guess(game: Game, seat: Seat, chance: Random) -> Wish:
    step = len(seat.sleeve)
    row = game.candidates[KINDS[step]]
    card = game.solutions[seat.colour][step] if chance.random() < _RIGHT else chance.choice(row)
    return Wish(Verb.GUESS, (str(row.index(card) + 1), seat.colour))


def _in_the_vote(game: Game, number: int, chance: Random) -> Iterator[Wish]:
    assert game.finale
    if number in game.finale.votes and chance.random() < 0.7:
        yield Wish(Verb.READY)
    else:
        groups = [*game.groups]
        group = game.finale.culprit if chance.random() < 0.6 else chance.choice(groups)
        yield Wish(Verb.VOTE, (group,), typed=(str(groups.index(group) + 1),))
