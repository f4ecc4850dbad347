"""Two games that differ only in what a viewer may not know look the same to that viewer."""

import random
from dataclasses import replace

from mysterium_service.engine.moves import GiveVision, NameCulprit, SendCrow
from mysterium_service.engine.rules import GHOST, KINDS
from mysterium_service.engine.state import Phase
from mysterium_service.engine.view import view
from tests.engine.random_play import SETUPS, attempt, trials
from tests.engine.scenes import CARDS, Scene

SEEDS = range(len(SETUPS))


def twin(game, viewer, rng):
    """The game with everything that `viewer` may not know drawn anew."""
    game = replace(game, seed="another", pile=tuple(rng.sample(game.pile, len(game.pile))))
    if viewer != GHOST:
        game = _other_cards(_other_solutions(game, rng), rng)
    return replace(game, finale=_other_finale(game, viewer, rng)) if game.finale else game


def _other_solutions(game, rng):
    solutions = {colour: list(cards) for colour, cards in game.solutions.items()}
    for index, kind in enumerate(KINDS):
        found = {card for seat in game.seats for card in seat.sleeve}
        left = [card for card in game.candidates[kind] if card not in found]
        rng.shuffle(left)
        for seat in game.seats:
            if len(seat.sleeve) <= index:
                solutions[seat.colour][index] = left.pop()
    decoys = game.decoys
    if game.searching:
        decoys = {name: tuple(rng.choice(CARDS[kind]) for kind in KINDS) for name in decoys}
    return replace(game, solutions={c: tuple(s) for c, s in solutions.items()}, decoys=decoys)


def _other_cards(game, rng):
    hidden = [*game.held, *game.pile, *game.discards]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    return replace(
        game,
        hand=tuple(map(swap.get, game.hand)),
        pile=tuple(map(swap.get, game.pile)),
        discards=tuple(map(swap.get, game.discards)),
        ghost_moves=tuple(
            replace(move, hand=(), cards=move.cards if move.to else ()) for move in game.ghost_moves
        ),
    )


def _other_finale(game, viewer, rng):
    finale, groups = game.finale, list(game.groups)
    if viewer != GHOST:
        finale = replace(finale, culprit=rng.choice(groups), hand=())
    if game.setup.small:
        return finale
    votes = {
        who: vote if who == viewer else rng.choice(groups) for who, vote in finale.votes.items()
    }
    if viewer == GHOST:
        return replace(finale, votes=votes)
    mine = {seat.colour: finale.seen[seat.colour] for seat in game.seats_of(viewer)}
    known = [card for cards in mine.values() for card in cards]
    cards = (*known, *game.held)[:3]
    seen = {colour: cards[-len(shown) :] for colour, shown in finale.seen.items()}
    return replace(finale, votes=votes, cards=cards, seen=seen | mine)


def test_a_view_does_not_depend_on_secrets():
    rng = random.Random(0)
    for seed in SEEDS:
        games = [trial.after for trial in trials(seed) if not trial.refusal][:-1]
        for game in games[::6] + [game for game in games if game.phase is Phase.VOTE]:
            for viewer in (None, GHOST, rng.choice(game.psychics)):
                assert view(twin(game, viewer, rng), viewer) == view(game, viewer), (seed, viewer)


def test_a_psychic_learns_no_secret_from_a_refusal_or_an_event():
    rng = random.Random(0)
    for seed in SEEDS[::2]:
        for real in trials(seed):
            player = getattr(real.move, "player", GHOST)
            answered = real.after.hours != real.before.hours or real.after.phase is Phase.OVER
            if player == GHOST or answered:
                continue
            other = attempt(twin(real.before, player, rng), real.move)
            assert other.events == real.events, seed
            assert vars(other.refusal or Exception()) == vars(real.refusal or Exception()), seed
            assert view(other.after, player) == view(real.after, player), seed


def test_the_table_cannot_tell_which_cards_a_crow_took_or_which_culprit_was_named():
    def told(scene):
        return scene.events, view(scene.game, None)

    one, many = (Scene(rules="rulebook").play(SendCrow(GHOST, p)) for p in [(1,), (2, 3, 4)])
    assert told(one) == told(many)
    red = Scene().find_all().play(NameCulprit(GHOST, "red", (1, 2, 3)))
    blue = Scene().find_all().play(NameCulprit(GHOST, "blue", (4, 5, 6)))
    assert told(red) == told(blue)


def test_the_ghost_sees_the_hand_and_solutions_and_the_table_sees_the_visions():
    scene = Scene()
    game = scene.play(GiveVision(GHOST, scene.game.seats[0].colour, (1,))).game
    assert (view(game, GHOST).hand, view(game, GHOST).solutions) == (game.hand, game.solutions)
    assert view(game, None).seats[0].visions == Scene().game.hand[:1]


def test_the_end_shows_everyone_the_answers():
    game = Scene().final_cards().vote("red", "red", "red").game
    assert view(game, None).solutions == game.solutions
    assert view(game, 1).final_cards == game.finale.cards
