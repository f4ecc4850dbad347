"""The ghost's screen: a plate for each kind that is sought, then the hand.

Seats that seek one kind have the same rivals, so each candidate is drawn once.
"""

from collections.abc import Mapping, Sequence

from ..palette import CREAM, GOLD, SEATS
from ..recipes import GhostPicture, Target, Tile
from ..shapes import more, sign
from ..sheet import Box, Sheet
from .flow import LABEL, Flow, Run, plate
from .parts import heading, seat, shelf
from .tiles import on_table

ROOMY = (Flow(100), Flow(79), Flow(70), Flow(62), Flow(62, named=False), Flow(56, named=False))
TIGHT = Flow(51, named=False)
TIGHT_HEIGHT = 914  # 1.4 pixels to a point: better than a second message, or smaller cards
HAND = 240
_AROUND_HAND = 27
_AROUND_KIND = 8

Shown = Mapping[Target, int]  # how many of its visions each seat shows


def ghost(sheet: Sheet, picture: GhostPicture) -> None:
    heading(sheet, picture.title, picture.hour)
    kinds = [
        [target for target in picture.targets if target.kind is kind]
        for kind in dict.fromkeys(target.kind for target in picture.targets)
    ]
    hand = HAND + _AROUND_HAND if picture.hand.tiles else 0
    shown = {target: len(target.visions) for target in picture.targets}
    flow = next((f for f in ROOMY if _height(f, kinds, shown) <= sheet.left() - hand), TIGHT)
    if flow is TIGHT:
        shown = _newest_that_fit(kinds, sheet.left(TIGHT_HEIGHT) - hand)
    for targets in kinds:
        _kind(sheet, flow, targets, shown)
    shelf(sheet, picture.hand.title, picture.hand.tiles, HAND)


def _runs(targets: Sequence[Target], shown: Shown) -> list[Run]:
    """Each target with its seat's visions, then each rival that is nobody's target."""
    sought = {target.target.card for target in targets}
    rivals = {tile.card: tile for target in targets for tile in on_table(target.rivals)}
    others = [tile for card, tile in rivals.items() if card not in sought]
    return [
        *(Run((t.target, *t.visions[len(t.visions) - shown[t] :]), True) for t in targets),
        *(Run((tile,)) for tile in sorted(others, key=lambda tile: tile.number or 0)),
    ]


def _height(flow: Flow, kinds: Sequence[Sequence[Target]], shown: Shown) -> float:
    return sum(flow.height(_runs(targets, shown)) + _AROUND_KIND for targets in kinds)


def _newest_that_fit(kinds: Sequence[Sequence[Target]], room: float) -> dict[Target, int]:
    """Old visions give way first, since the ghost has seen them. Seats take turns at the room."""
    shown = {target: min(1, len(target.visions)) for targets in kinds for target in targets}
    turns = list(shown)
    while turns:
        target = turns.pop(0)
        longer = shown | {target: shown[target] + 1}
        if shown[target] < len(target.visions) and _height(TIGHT, kinds, longer) <= room:
            shown = longer
            turns.append(target)
    return shown


def _kind(sheet: Sheet, flow: Flow, targets: Sequence[Target], shown: Shown) -> None:
    runs = _runs(targets, shown)
    whole = plate(sheet, flow.height(runs) + 4)
    sheet.plate(whole)
    for index, (run, box) in enumerate(zip(runs, flow.boxes(runs, whole.y + 2), strict=True)):
        if run.labelled:
            _seat(sheet, flow, targets[index], run, box)
        else:
            flow.draw(sheet, run.tiles[0], *next(flow.corners(run, box)), "", CREAM)


def _seat(sheet: Sheet, flow: Flow, target: Target, run: Run, box: Box) -> None:
    well = Box(box.x + 0.5, box.y - LABEL + 1, box.width - 1, box.height + LABEL - 1.5)
    sheet.well(well, SEATS[target.who.colour])
    seat(sheet, target.who, box.x + 4, box.y - 7, box.width - 7, 13)
    first, *corners = flow.corners(run, box)
    flow.draw(sheet, target.target, *first, GOLD, GOLD)
    older = len(target.visions) - len(corners)
    for tile, (x, y) in zip(run.tiles[1:], corners, strict=True):
        flow.draw(sheet, Tile(tile.card), x, y, "", CREAM)
        sheet.put(x + 7, y + 7, sign, 16, "held")
    if older:
        x, y = corners[0]
        sheet.put(x + 10, y + flow.width * 1.5 - 10, more, 22, older)
