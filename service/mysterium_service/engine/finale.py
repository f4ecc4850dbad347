"""The culprit, the final cards and the vote."""

from collections import Counter
from dataclasses import replace

from .events import GameOver, Step
from .ghost import cards_at
from .moves import Abstain, NameCulprit, Vote
from .refusal import Refusal
from .rules import FINAL_CARDS, Colour, Preset
from .state import Cards, Finale, Game, Phase, Result, Seat, TieBreak, chance


def name_culprit(game: Game, move: NameCulprit) -> Step:
    _check_group(game, move.group)
    if len(move.places) != FINAL_CARDS:
        raise Refusal("three-cards")
    chosen = cards_at(game, move.places)
    cards = tuple(chance(game.seed, "finale").sample(sorted(chosen), FINAL_CARDS))
    seen = {seat.colour: _shown_to(game, seat, cards) for seat in game.seats}
    return replace(
        game,
        phase=Phase.VOTE,
        hand=tuple(None if card in cards else card for card in game.hand),
        finale=Finale(game.held, move.group, cards, seen, votes={}),
    ), []


def vote(game: Game, move: Vote) -> Step:
    _check_group(game, move.group)
    assert game.finale
    if game.finale.votes.get(move.player) == move.group:
        return game, []
    finale = replace(
        game.finale,
        votes=game.finale.votes | {move.player: move.group},
        abstaining=tuple(player for player in game.finale.abstaining if player != move.player),
    )
    ready = tuple(player for player in game.ready if player != move.player)
    return replace(game, finale=finale, ready=ready), []


def abstain(game: Game, move: Abstain) -> Step:
    assert game.finale
    finale = replace(
        game.finale,
        votes={who: group for who, group in game.finale.votes.items() if who != move.player},
        abstaining=tuple(sorted({*game.finale.abstaining, move.player})),
    )
    return replace(game, finale=finale), []


def awaited_voters(game: Game) -> tuple[int, ...]:
    assert game.finale
    voters = [player for player in game.psychics if player not in game.finale.abstaining]
    if missing := tuple(player for player in voters if player not in game.finale.votes):
        return missing
    if game.setup.small and len(set(game.finale.votes.values())) > 1:
        return tuple(player for player in voters if player not in game.ready)
    return ()


def votes_by_seat(game: Game) -> dict[Colour, str]:
    votes = game.finale.votes if game.finale else {}
    return {seat.colour: votes[seat.player] for seat in game.seats if seat.player in votes}


def reveal(game: Game) -> Step:
    assert game.finale
    votes = votes_by_seat(game)
    tally = Counter(votes.values())
    leading = [group for group, count in tally.items() if count == max(tally.values())]
    verdict, tie_break = next(iter(leading), None), None
    if len(leading) > 1:
        tie_break = _break_tie([seat for seat in game.seats if votes.get(seat.colour) in leading])
        verdict = votes[tie_break[0]]
    return replace(
        game,
        phase=Phase.OVER,
        finale=replace(game.finale, verdict=verdict, tie_break=tie_break),
        result=Result.WON if verdict == game.finale.culprit else Result.LOST,
    ), [GameOver()]


def _break_tie(seats: list[Seat]) -> tuple[Colour, TieBreak]:
    # The sort is stable, so seat order has the last word.
    first, *rest = sorted(seats, key=lambda seat: (-seat.clairvoyance, seat.finished_in))
    second = next(seat for seat in rest if seat.player != first.player)
    if first.clairvoyance != second.clairvoyance:
        return first.colour, TieBreak.CLAIRVOYANCE
    return first.colour, TieBreak.SEAT if first.finished_in == second.finished_in else TieBreak.HOUR


def _shown_to(game: Game, seat: Seat, cards: Cards) -> Cards:
    count = game.setup.cards_earned(seat.clairvoyance)
    if game.setup.preset is Preset.RULEBOOK:
        return cards[:count]
    subset = chance(game.seed, f"seen/{seat.colour}").sample(cards, count)
    return tuple(card for card in cards if card in subset)


def _check_group(game: Game, group: str) -> None:
    if group not in game.groups:
        raise Refusal("no-such-group", most=len(game.groups))
