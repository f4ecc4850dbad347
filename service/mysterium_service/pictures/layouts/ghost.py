"""The ghost's screen: a plate for each kind that is sought, then the hand.

Seats that seek one kind have the same rivals, so each candidate is drawn once.
"""

from dataclasses import dataclass, replace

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


@dataclass(frozen=True)
class Sought:
    """One kind: its seats, how many visions each shows, and the rivals that are nobody's target."""

    targets: tuple[Target, ...]
    shown: tuple[int, ...]
    others: tuple[Run, ...]

    @property
    def runs(self) -> list[Run]:
        seats = zip(self.targets, self.shown, strict=True)
        own = (Run((t.target, *t.visions[len(t.visions) - n :]), labelled=True) for t, n in seats)
        return [*own, *self.others]

    def height(self, flow: Flow) -> float:
        return flow.height(self.runs) + _AROUND_KIND


def ghost(sheet: Sheet, picture: GhostPicture) -> None:
    heading(sheet, picture.title, picture.hour)
    kinds = [
        _sought(tuple(target for target in picture.targets if target.kind is kind))
        for kind in dict.fromkeys(target.kind for target in picture.targets)
    ]
    hand = HAND + _AROUND_HAND if picture.hand.tiles else 0

    def fits(flow: Flow) -> bool:
        return sum(kind.height(flow) for kind in kinds) <= sheet.left() - hand

    if fits(ROOMY[-1]):
        flow = next(filter(fits, ROOMY))
    else:
        flow, kinds = TIGHT, _newest_that_fit(kinds, sheet.left(TIGHT_HEIGHT) - hand)
    for kind in kinds:
        _kind(sheet, flow, kind)
    shelf(sheet, picture.hand.title, picture.hand.tiles, HAND)


def _sought(targets: tuple[Target, ...]) -> Sought:
    sought = {target.target.card for target in targets}
    rivals = {tile.card: tile for target in targets for tile in on_table(target.rivals)}
    in_order = sorted(rivals.values(), key=lambda tile: tile.number or 0)
    others = tuple(Run((tile,)) for tile in in_order if tile.card not in sought)
    return Sought(targets, tuple(len(target.visions) for target in targets), others)


def _newest_that_fit(kinds: list[Sought], room: float) -> list[Sought]:
    """Old visions give way first, since the ghost has seen them. Seats take turns at the room."""
    kinds = [replace(kind, shown=tuple(min(1, held) for held in kind.shown)) for kind in kinds]
    heights = [kind.height(TIGHT) for kind in kinds]
    turns = [(k, place) for k, kind in enumerate(kinds) for place in range(len(kind.targets))]
    while turns:
        k, place = turns.pop(0)
        shown = list(kinds[k].shown)
        shown[place] += 1
        if shown[place] > len(kinds[k].targets[place].visions):
            continue
        longer = replace(kinds[k], shown=tuple(shown))
        height = longer.height(TIGHT)
        if sum(heights) - heights[k] + height <= room:
            kinds[k], heights[k] = longer, height
            turns.append((k, place))
    return kinds


def _kind(sheet: Sheet, flow: Flow, kind: Sought) -> None:
    runs = kind.runs
    whole = plate(sheet, flow.height(runs) + 4)
    sheet.plate(whole)
    for index, (run, box) in enumerate(zip(runs, flow.boxes(runs, whole.y + 2), strict=True)):
        if run.labelled:
            _seat(sheet, flow, kind.targets[index], run, box)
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
