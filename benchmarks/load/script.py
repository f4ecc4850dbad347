"""What the people at a table will tap, worked out ahead by the table's own rules.

They choose as bots would, and now and then change a guess.
"""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from mysterium_service.bots.affinity import affinities
from mysterium_service.bots.brain import next_move
from mysterium_service.chat.commands import GHOSTS, SURE, Command, Verb
from mysterium_service.chat.viewer import prompt_for
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine import moves
from mysterium_service.engine.rules import GHOST
from mysterium_service.engine.view import view
from mysterium_service.people.person import Person
from mysterium_service.tables import actions as do
from mysterium_service.tables.decide import decide, react
from mysterium_service.tables.happened import Signalled
from mysterium_service.tables.signals import BotsTurn
from mysterium_service.tables.step import Actor, World
from mysterium_service.tables.table import Table, new_id

_WAVERING = 0.25  # of guesses, that are a second thought
_LATER = {moves.PlaceToken: 1, moves.SayReady: 2}  # People guess, then bet, then say Ready.
_WORDLESS = {
    do.Join: Verb.JOIN,
    do.Begin: Verb.BEGIN,
    do.Ready: Verb.READY,
    do.NameCulprit: Verb.CULPRIT,
}


@dataclass(frozen=True)
class Tap:
    person: int
    command: Command  # as its button has it

    @property
    def private(self) -> bool:
        return self.command.verb in GHOSTS


def plan(table: Table, people: Mapping[int, Person], played: float = 0) -> tuple[Table, list[Tap]]:
    """The table once this share of its game has been played, and the taps that come next.

    They stop at Begin, since the service deals from a seed of its own.
    """
    world = World(time.time(), people, builtin_deck(), f"load/{table.place}", new_id)
    steps = _taps(table, [*people], world)
    if played:
        whole = list(steps)
        done = int(played * len(whole))
        table, steps = whole[done - 1][1] if done else table, iter(whole[done:])
    taps = []
    for tap, _ in steps:
        taps.append(tap)
        if tap.command.verb is Verb.BEGIN:
            break
    return table, taps


def _taps(table: Table, party: Sequence[int], world: World) -> Iterator[tuple[Tap, Table]]:
    """Each tap with the table that it leaves, to the end of the game and Play again."""
    chance, table = Random(world.seed), _after_bots(table, world)
    while table.open:
        for person, action in _turn(table, party, world, chance):
            tap = Tap(person, _button(table, action))
            step = decide(table, action, Actor(person), world)
            called = Signalled(table.place, BotsTurn(table.id)) in step.happened
            table = _after_bots(step.table, world) if called else step.table
            yield tap, table
    yield Tap(party[0], Command(Verb.AGAIN, game=table.id)), table


def _after_bots(table: Table, world: World) -> Table:
    while (step := react(table, BotsTurn(table.id), world)).happened:
        table = step.table
    return table


def _turn(
    table: Table, party: Sequence[int], world: World, chance: Random
) -> list[tuple[int, do.Action]]:
    if (game := table.game) is None:
        joins = [(person, do.Join()) for person in party if person not in table.people]
        return [*joins, (party[0], do.Begin())]
    links, seated = affinities(world.deck), {n: p.person for n, p in enumerate(table.players)}
    number, move = GHOST, next_move(view(game, GHOST), links)
    if move is None:
        psychics = [n for n in game.psychics if seated[n]]
        chance.shuffle(psychics)
        wishes = ((n, wish) for n in psychics if (wish := next_move(view(game, n), links)))
        number, move = min(wishes, key=lambda each: _LATER.get(type(each[1]), 0))
    person = seated[number]
    assert person
    return [(person, action) for action in _actions(table, move, chance)]


def _actions(table: Table, move: moves.Move, chance: Random) -> list[do.Action]:
    game = table.playing
    match move:
        case moves.GiveVision(_, seat, slots):
            return [*_selecting(table, slots), do.GiveVision(seat, slots)]
        case moves.SendCrow(_, slots):
            return [do.SendCrow(slots)]
        case moves.NameCulprit(_, group, slots):
            return [do.Suspect(group), *_selecting(table, slots), do.NameCulprit(group, slots)]
        case moves.Guess(player, seat, number):
            seen = view(game, player)
            others = [n for n in map(seen.number, seen.open_to(seen.seat(seat))) if n != number]
            first = [chance.choice(others)] if others and chance.random() < _WAVERING else []
            return [do.Guess(seat, each) for each in (*first, number)]
        case moves.PlaceToken(_, seat, agrees):
            seen = view(game, None)
            return [do.Bet(seat, seen.number(seen.seat(seat).guess or ""), agrees)]
        case moves.Vote(_, group):
            return [do.Vote(group)]
        case moves.SayReady():
            return [do.Ready()]
    raise AssertionError(move)


def _selecting(table: Table, slots: Sequence[int]) -> list[do.Action]:
    toggled = set(slots) ^ set(table.selection.places)
    return [do.Select(slot, slot in slots) for slot in sorted(toggled)]


def _button(table: Table, action: do.Action) -> Command:
    game, (verb, *words) = table.game, _words(action)
    prompt = prompt_for(view(game, None) if game else None, ghost=verb in GHOSTS)
    return Command(verb, tuple(map(str, words)), table.id, prompt)


def _words(action: do.Action) -> tuple[Any, ...]:
    match action:
        case do.Select(slot, selected):
            return Verb.SELECT if selected else Verb.UNSELECT, slot
        case do.GiveVision(seat):
            return Verb.VISION, seat
        case do.SendCrow(slots):
            return Verb.CROW, *slots, SURE
        case do.Suspect(group):
            return Verb.SUSPECT, group
        case do.Guess(seat, number):
            return Verb.GUESS, number, seat
        case do.Bet(seat, number, agrees):
            return Verb.AGREE if agrees else Verb.DOUBT, seat, number
        case do.Vote(group):
            return Verb.VOTE, group
    return (_WORDLESS[type(action)],)
