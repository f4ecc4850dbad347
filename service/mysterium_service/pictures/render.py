"""From a recipe to a JPEG."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from PIL import Image

from ..deck.cards import Deck
from .jpeg import jpeg
from .layouts import ending, finale, ghost, guesses, hours, results
from .recipes import (
    AnswersPicture,
    CardsPicture,
    EndingPicture,
    FinalePicture,
    GhostPicture,
    GuessesPicture,
    Recipe,
    ResultsPicture,
    TablePicture,
    VisionPicture,
    Who,
)
from .sheet import Sheet

MAX_BYTES = 400_000
QUALITIES = (88, 75, 55, 30, 10)  # the lower ones are for a deck of grainy photos


def render(recipe: Recipe, deck: Deck, names: Mapping[int, str]) -> bytes:
    """A JPEG of at most 1280 px a side and under 400 KB. Any thread may call this."""
    sheet = Sheet(deck, names)
    lay_out(sheet, recipe)
    return _encode(sheet.paint())


def lay_out(sheet: Sheet, recipe: Recipe) -> None:
    match recipe:
        case TablePicture():
            hours.table(sheet, recipe)
        case VisionPicture():
            hours.vision(sheet, recipe)
        case GuessesPicture():
            guesses.guesses(sheet, recipe)
        case AnswersPicture():
            hours.answers(sheet, recipe)
        case CardsPicture():
            hours.cards(sheet, recipe)
        case GhostPicture():
            ghost.ghost(sheet, recipe)
        case FinalePicture():
            finale.finale(sheet, recipe)
        case EndingPicture():
            ending.ending(sheet, recipe)
        case ResultsPicture():
            results.results(sheet, recipe)
        case _:
            assert_never(recipe)


def people_in(recipe: Recipe) -> set[int]:
    """Whose names the picture shows."""
    if isinstance(recipe, ResultsPicture):
        honoured = (each.people for each in recipe.honours)
        return set().union(*honoured, *(table.people for table in recipe.tables))
    return {who.person for who in _seats(recipe) if who.person is not None}


def _seats(recipe: Recipe) -> Iterable[Who]:
    match recipe:
        case TablePicture():
            return (standing.who for standing in recipe.standings)
        case VisionPicture():
            return [recipe.who]
        case AnswersPicture():
            return (outcome.standing.who for outcome in recipe.outcomes)
        case GuessesPicture():
            return (pointing.who for pointing in recipe.pointings)
        case CardsPicture() | ResultsPicture():
            return []
        case GhostPicture():
            return (target.who for target in recipe.targets)
        case FinalePicture():
            return (group.who for group in recipe.groups)
        case EndingPicture():
            parts = recipe.culprit, *recipe.solutions, *recipe.stories
            return (part.who for part in parts if part)


def _encode(image: Image.Image) -> bytes:
    for quality in QUALITIES:
        if len(encoded := jpeg(image, quality)) < MAX_BYTES:
            break
    return encoded
