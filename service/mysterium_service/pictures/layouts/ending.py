"""The ending: the verdict, and what the ghost meant."""

from collections.abc import Sequence

from ..palette import CREAM, GOLD, MIST, SEATS
from ..recipes import EndingPicture, Group, Story, Tile
from ..shapes import sign
from ..sheet import INNER, WIDTH, Box, Sheet
from .flow import Flow, Run, plate
from .parts import cells, centred_seat, divider, seat
from .tiles import Grid, spread

FLOWS = tuple(map(Flow, (100, 79, 70, 62, 56, 51, 42, 36, 31, 25, 20)))
_HEADER = 24


def ending(sheet: Sheet, picture: EndingPicture) -> None:
    y, colour = sheet.y + 15, GOLD if picture.won else MIST
    reach = sheet.write(WIDTH / 2, y, picture.title, INNER - 56, 25, colour, "centre").width / 2
    for side in (-1, 1):
        sheet.put(
            WIDTH / 2 + side * (reach + 17), y, sign, 18, "sparkle" if picture.won else "moon"
        )
    sheet.y += 36
    if picture.culprit:
        # One picture that has it all, as an earlier release stored it, must still fit.
        flow = Flow(42, named=False) if picture.stories else FLOWS[0]
        _culprit(sheet, flow, picture.culprit, picture.final_cards)
    if picture.subtitle and (picture.solutions or picture.stories):
        divider(sheet, picture.subtitle)
    _solutions(sheet, picture.solutions)
    flow = _largest(picture.stories, sheet.left())
    for story in picture.stories:
        _story(sheet, flow, story)


def _culprit(sheet: Sheet, flow: Flow, culprit: Group, final_cards: tuple[Tile, ...]) -> None:
    """The final cards lie below the group, each under the card that a bot meant by it."""
    group, clue = Run(culprit.cards), Run(final_cards)
    runs = [run for run in (group, clue) if run.tiles]
    whole = plate(sheet, _HEADER + 4 + flow.height(runs) + 3)
    sheet.plate(whole, SEATS[culprit.who.colour])
    centred_seat(sheet, culprit.who, whole.middle, whole.y + 15, whole.width - 12, 18)
    for run, box in zip(runs, flow.boxes(runs, whole.y + _HEADER + 4), strict=True):
        for tile, (x, y) in zip(run.tiles, flow.corners(run, box), strict=True):
            if run is group:
                flow.draw(sheet, tile, x, y, GOLD, GOLD)
            else:
                flow.draw(sheet, tile, x, y, "", CREAM)
                sheet.put(x + 8, y + 8, sign, 20, "held")


def _solutions(sheet: Sheet, groups: Sequence[Group]) -> None:
    columns, width = (1, 96) if len(groups) <= 3 else (2, 51)
    boxes = cells(sheet, len(groups), columns, width * 1.5 + 59)
    for box, group in zip(boxes, groups, strict=True):
        sheet.plate(box, SEATS[group.who.colour])
        seat(sheet, group.who, box.x + 6, box.y + 13, box.width - 12, 15)
        room = Box(box.x + 2, box.y + 26, box.width - 4, 0)
        spread(sheet, group.cards, room, named=True, grid=Grid(3, width, 4))


def _runs(story: Story) -> list[Run]:
    return [Run((meaning.target, *meaning.visions)) for meaning in story.meanings]


def _height(flow: Flow, story: Story) -> float:
    return _HEADER + flow.height(_runs(story)) + 2


def _largest(stories: Sequence[Story], room: float) -> Flow:
    def fits(flow: Flow) -> bool:
        return sum(_height(flow, story) + 4 for story in stories) <= room

    # Measuring words is slow, so the cards alone are tried first.
    return next((f for f in FLOWS if fits(Flow(f.width, named=False)) and fits(f)), FLOWS[-1])


def _story(sheet: Sheet, flow: Flow, story: Story) -> None:
    whole, runs = plate(sheet, _height(flow, story)), _runs(story)
    sheet.plate(whole, SEATS[story.who.colour])
    seat(sheet, story.who, whole.x + 7, whole.y + 13, whole.width - 14, 16)
    for run, box in zip(runs, flow.boxes(runs, whole.y + _HEADER), strict=True):
        sheet.well(Box(box.x + 0.7, box.y, box.width - 1.4, box.height - 1))
        first, *corners = flow.corners(run, box)
        flow.draw(sheet, run.tiles[0], *first, GOLD, GOLD)
        for tile, corner in zip(run.tiles[1:], corners, strict=True):
            flow.draw(sheet, tile, *corner, "", CREAM)
