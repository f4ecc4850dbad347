"""Who plays, until the cards are dealt."""

from collections.abc import Mapping, Sequence

from ..deck.cards import Deck
from ..engine.deal import deal
from ..engine.refusal import Refusal
from ..engine.rules import GHOST, MAX_PLAYERS, MIN_PLAYERS, Kind, Setup
from ..engine.state import chance
from . import timing
from .table import Player, Table


def join(table: Table, person: int) -> None:
    if person in table.people:
        return
    if len(table.players) == MAX_PLAYERS and Player() in table.players:
        remove_bot(table)
    _seat(table, Player(person))


def add_bot(table: Table) -> None:
    _seat(table, Player())


def remove_bot(table: Table) -> None:
    if Player() not in table.players:
        raise Refusal("no-bots")
    index = table.players.index(Player())
    table.players = table.players[:index] + table.players[index + 1 :]


def volunteer(table: Table, person: int) -> None:
    join(table, person)
    table.volunteer = person


def leave(table: Table, person: int) -> None:
    table.players = tuple(player for player in table.players if player.person != person)
    if table.volunteer == person:
        table.volunteer = None
    if table.host == person:
        table.host = next(iter(table.people), None)
    table.cancelled = not table.people


def ghost_to_be(players: Sequence[Player], volunteer: int | None) -> int | None:
    """The volunteer; else a bot, since that is what one is added for. None: it goes by lot."""
    return next((n for n, player in enumerate(players) if player.person == volunteer), None)


def begin(
    table: Table,
    deck: Deck,
    seed: str,
    now: float,
    pool: Mapping[Kind, Sequence[str]] | None = None,
) -> None:
    if len(table.players) < MIN_PLAYERS:
        raise Refusal("too-few")
    players = list(table.players)
    ghost = ghost_to_be(players, table.volunteer)
    table.ghost_order = chance(seed, "ghost").randrange(len(players)) if ghost is None else ghost
    players.insert(GHOST, players.pop(table.ghost_order))
    options = table.options
    setup = Setup(len(players), options.difficulty, options.preset, unhurried=options.slow)
    table.players = tuple(players)
    table.past_ghosts = tuple(p.person for p in players[:1] if p.person is not None)
    table.past_psychics = tuple(p.person for p in players[1:] if p.person is not None)
    table.deck = deck.id
    table.game = deal(setup, seed, deck.candidates, deck.visions, pool)
    table.motions = {}
    timing.restart(table, now)


def rematch(old: Table, new: Table) -> None:
    """Seat the same players in the same order, with the next person as ghost."""
    players = list(old.players)
    if old.game:
        players.insert(old.ghost_order, players.pop(GHOST))
    new.players = tuple(Player(player.person) for player in players if not player.away)
    if old.solo:
        new.solo, new.volunteer = True, old.volunteer
    elif old.game and old.players[GHOST].person is not None:
        after = players[old.ghost_order + 1 :] + players[: old.ghost_order + 1]
        new.volunteer = next((player.present for player in after if player.present), None)


def _seat(table: Table, player: Player) -> None:
    if len(table.players) == MAX_PLAYERS:
        raise Refusal("table-full", most=MAX_PLAYERS)
    table.players = (*table.players, player)
