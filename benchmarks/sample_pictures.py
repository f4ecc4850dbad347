"""A recipe for every layout, at any size of table."""

from dataclasses import replace
from itertools import cycle, islice

from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine.rules import KINDS, Colour
from mysterium_service.pictures import recipes as r

NAMES = dict(enumerate(["Ana", "Олександра", "Łukasz", "José María Fernández", "美咲", "Priya"]))
USUAL = {"seats": 3, "candidates": 6, "visions": 2}
FULLEST = {"seats": 6, "candidates": 9, "visions": 12}


def samples(seats: int, candidates: int, visions: int, hand: int = 7) -> dict[str, r.Recipe]:
    deck = builtin_deck()
    pile = cycle(deck.visions)

    def draw(count: int) -> tuple[r.Tile, ...]:
        return tuple(r.Tile(card) for card in islice(pile, count))

    def meant(count: int) -> tuple[r.Tile, ...]:
        return tuple(replace(tile, name="moon, for night") for tile in draw(count))

    def shelf(title: str, cards: list[str]) -> r.Shelf:
        tiles = (r.Tile(card, n, deck.cards[card].name) for n, card in enumerate(cards, 1))
        return r.Shelf(title, tuple(tiles))

    def marked(tiles: tuple[r.Tile, ...], marks: dict[int, r.Mark]) -> tuple[r.Tile, ...]:
        return tuple(replace(tile, mark=marks.get(i)) for i, tile in enumerate(tiles))

    shelves = tuple(shelf(f"{k.title()}s", deck.candidates[k][:candidates]) for k in KINDS)
    whos = [r.Who(colour, colour.title(), i) for i, colour in enumerate(Colour)][:seats]
    standings = tuple(r.Standing(who, i % 4, i * 2 + 1) for i, who in enumerate(whos))
    held = r.Shelf("Your hand", tuple(replace(t, number=n) for n, t in enumerate(draw(hand), 1)))
    groups = tuple(
        r.Group(i + 1, who, tuple(replace(s.tiles[i], number=None) for s in shelves))
        for i, who in enumerate(whos)
    )
    targets, pointings, outcomes, stories = [], [], [], []
    for i, who in enumerate(whos):
        tiles = shelves[i % 3].tiles
        rivals = tiles[:i] + tiles[i + 1 :]
        targets.append(r.Target(who, tiles[i], rivals, draw(visions), KINDS[i % 3]))
        pointings.append(r.Pointing(who, draw(visions), tiles[i]))
        guess = replace(tiles[i], mark="wrong" if i % 2 else "right")
        outcomes.append(r.Outcome(standings[i], None if i == 4 else guess))
        meanings = (
            r.Meaning(replace(tile, mark="right"), meant(visions if k == i % 3 else 1))
            for k, tile in enumerate(groups[i].cards)
        )
        stories.append(r.Story(who, tuple(meanings)))
    choice = replace(shelves[0], tiles=marked(shelves[0].tiles, {1: "ruled-out"}))
    seen = marked(draw(visions), {visions - 1: "new"})
    return {
        "table": r.TablePicture("The séance", 3, shelves, standings),
        "vision": r.VisionPicture(whos[0], 3, seen, choice),
        "guesses": r.GuessesPicture("Place your tokens", 3, tuple(pointings)),
        "ghost": r.GhostPicture("Send your visions", 3, tuple(targets), held),
        "answers": r.AnswersPicture("The clock strikes four", 4, tuple(outcomes)),
        "finale": r.FinalePicture("Who did it?", groups, r.Shelf("The last vision", draw(2)), 1),
        "ghost's finale": r.FinalePicture("Choose the culprit", groups, held),
        "verdict": r.EndingPicture("The ghost is at peace", True, groups[1], meant(3), "", ()),
        "solutions": r.EndingPicture("Unsolved", False, None, (), "To find", (), solutions=groups),
        "meanings": r.EndingPicture("What the ghost meant", True, None, (), "", (*stories[:2],)),
        "cards": r.CardsPicture(r.Shelf("Visions", draw(visions))),
    }
