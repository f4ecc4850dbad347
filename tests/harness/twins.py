"""Ways to make a game's twin, which differs only in its secrets."""

from dataclasses import replace

from mysterium_service.store import games


def rewrite(database, game, change):
    with database.write() as db:
        stored = games.open_at(db, games.get(db, game).place)
        table = replace(stored.table, game=change(stored.table.game))
        games.save(db, table, stored.table, stored.panels, 0)


def other_secrets(game):
    """The same public game with another hand, pile and seed, and other unfound cards."""
    solutions = {colour: list(cards) for colour, cards in game.solutions.items()}
    for step in range(3):
        unfound = [seat.colour for seat in game.seats if len(seat.sleeve) <= step]
        cards = [solutions[colour][step] for colour in unfound]
        for colour, card in zip(unfound, cards[1:] + cards[:1], strict=True):
            solutions[colour][step] = card
    hidden = (*game.pile, *game.hand)
    return replace(
        game,
        seed="other",
        solutions={colour: tuple(cards) for colour, cards in solutions.items()},
        hand=hidden[: len(game.hand)],
        pile=hidden[len(game.hand) :],
    )


def other_unseen_cards(game):
    first, *unseen = game.finale.cards  # Nobody has earned more than one.
    return replace(game, finale=replace(game.finale, cards=(first, *reversed(unseen))))
