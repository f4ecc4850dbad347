"""What a person may do at a table. It is worked out from their view, so it can tell no secret.

`tests/views` holds it to exactly what `tables.decide` accepts.
"""

from collections.abc import Iterator

from ..engine.psychics import tokens_in_hand
from ..engine.rules import FINAL_CARDS, GHOST, MAX_PLAYERS, MIN_PLAYERS, Preset
from ..engine.state import SEARCH, Phase, Token
from ..engine.view import View
from ..tables import actions as do
from ..tables.steering import name_of
from ..tables.table import Player
from .table import TableView

_HAND_IN_USE = SEARCH | {Phase.CULPRIT}


def actions(table: TableView, person: int, admin: bool) -> Iterator[do.Action]:
    """All but joining, steering, and what takes cards from the hand."""
    yield do.Look()
    seated = any(player.person == person for player in table.players)
    if seated or person in (*table.waiting, *table.expected):
        yield do.Leave()
    if seated or admin:
        yield do.Configure()
    if table.game is None:
        yield do.ShowLobby()
        yield from _lobby(table) if seated else ()
        yield from (do.WithdrawOffer(),) if person in table.offers else ()
    elif table.game.player is not None:
        yield do.ShowHand()
        yield from _briefing(table, person)
        yield from _guesses(table.game) if table.policy.calls_in_private else ()
        yield from _ghost(table.game) if table.game.player == GHOST else _psychic(table.game)


def motions(table: TableView) -> Iterator[do.Action]:
    """For someone who may steer."""
    for motion in _motions(table):
        yield motion
        if " ".join(name_of(motion, table.game.seats if table.game else ())) in table.motions:
            yield do.Second(motion)


def card_actions(game: View) -> dict[do.WithCards, tuple[int, ...]]:
    """Each with no slots filled in, and how many it can take."""
    held = len(slots(game))
    some, found = tuple(range(1, held + 1)), dict[do.WithCards, tuple[int, ...]]()
    if game.phase is Phase.VISIONS and held:
        found |= {do.GiveVision(seat.colour): some for seat in game.searching if seat.fresh is None}
    if game.phase is Phase.CULPRIT and held >= FINAL_CARDS:
        found |= {do.NameCulprit(group): (FINAL_CARDS,) for group in game.groups}
    if game.phase in _HAND_IN_USE and held and game.crows:
        # By the standard rules it takes the whole hand, named or not.
        found[do.SendCrow()] = some if game.setup.preset is Preset.RULEBOOK else (0, held)
    return found


def slots(game: View) -> list[int]:
    """Those that hold a card. Only the ghost's view has any."""
    return [slot for slot, card in enumerate(game.hand, 1) if card]


def _lobby(table: TableView) -> Iterator[do.Action]:
    yield from map(do.AddBot, range(1, MAX_PLAYERS - len(table.players) + 1))
    if Player() in table.players:
        yield do.RemoveBot()
    if len(table.players) - len(table.forgotten) >= MIN_PLAYERS and not table.unreachable:
        yield do.Begin()


def _briefing(table: TableView, person: int) -> Iterator[do.Action]:
    if person in table.reading:
        yield do.Briefing(reading=False)
    elif table.policy.briefs and person not in table.briefed:
        yield do.Briefing(reading=True)


def _guesses(game: View) -> Iterator[do.Action]:
    if game.mine and game.phase in (Phase.VISIONS, Phase.HOURGLASS) and not game.setup.small:
        yield do.ShowGuesses()


def _ghost(game: View) -> Iterator[do.Action]:
    if game.phase in _HAND_IN_USE:
        yield from (do.Select(slot, on) for slot in slots(game) for on in (True, False))
    if game.phase is Phase.CULPRIT:
        yield from map(do.Suspect, game.groups)


def _psychic(game: View) -> Iterator[do.Action]:
    if game.phase is Phase.VOTE:
        yield from map(do.Vote, game.groups)
        if game.setup.small and game.player in game.voted:
            yield do.Ready()
    for seat in game.mine:
        if seat.fresh is not None:
            locked = game.phase is Phase.LAST_CALL and seat.guess
            for card in (locked,) if locked else game.open_to(seat):
                yield do.Guess(seat.colour, game.number(card))
    if game.phase in (Phase.VISIONS, Phase.HOURGLASS):
        if all(seat.guess for seat in game.mine if seat.seeks):
            yield do.Ready()
        if not game.setup.small:
            yield from _bets(game)


def _bets(game: View) -> Iterator[do.Action]:
    (mine,) = game.mine
    yield from (do.Withdraw(token.on) for token in game.tokens if token.by is mine.colour)
    for seat in game.searching:
        for agrees in (True, False):
            placed = Token(mine.colour, seat.colour, agrees) in game.tokens
            has_token = placed or tokens_in_hand(mine, game.tokens, agrees)
            if seat.guess and seat is not mine and has_token:
                yield do.Bet(seat.colour, game.number(seat.guess), agrees)


def _motions(table: TableView) -> Iterator[do.Motion]:
    if game := table.game:
        yield do.Resume() if table.paused else do.Pause()
        wakes_it = table.asleep and game.player is not None
        if table.countdown or (wakes_it and table.timed):
            yield do.Extend()
        yield from map(do.Skip, game.awaited)
    yield do.End()
