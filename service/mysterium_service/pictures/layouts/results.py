"""What an event came to: a podium, the honours, and each table with its players.

Below the podium all is set in lines of one height, and at least two names fit a line. So whoever
writes a recipe can tell how much one picture holds, without knowing the names.
"""

from collections.abc import Sequence

from ..lettering import fit, legible, lettering
from ..palette import CREAM, GOLD, MEDALS, MIST, SHADE
from ..recipes import Honoured, Placing, ResultsPicture, Step
from ..shapes import sign
from ..sheet import INNER, WIDTH, Box, Sheet
from ..trophies import cup, laurel, medal
from .parts import divider

LINE = 16
_HEADER, _GAP = 23, 4
_INDENT = 42  # for a medal or an honour's sign
_TEXT = INNER - _INDENT - 8
_BETWEEN = 13  # names
_NAME, _NAME_SIZE = (_TEXT - _BETWEEN) // 2, 14
_STEP = 112
_STEP_HEIGHTS = {1: 58, 2: 43, 3: 30}
_CUPS = {1: 68, 2: 56, 3: 50}


def results(sheet: Sheet, picture: ResultsPicture) -> None:
    y = sheet.y + 15
    reach = sheet.write(WIDTH / 2, y, picture.title, INNER - 56, 25, GOLD, "centre").width / 2
    for side in (-1, 1):
        sheet.put(WIDTH / 2 + side * (reach + 17), y, sign, 18, "sparkle")
    sheet.y += 30
    divider(sheet, picture.subtitle)
    if picture.podium:
        _podium(sheet, picture.podium)
    for honour in picture.honours:
        _honour(sheet, honour, picture.nameless)
    sheet.y += _GAP if picture.honours else 0
    for table in picture.tables:
        _table(sheet, table, picture.nameless)
    sheet.y -= _GAP


def _podium(sheet: Sheet, steps: Sequence[Step]) -> None:
    """The first stands in the middle. After a tie, a step is missing."""
    floor = sheet.y + _STEP_HEIGHTS[1] + _CUPS[1]
    in_order = sorted(steps, key=lambda step: (2, 1, 3).index(step.rank))
    left = (WIDTH - _STEP * len(steps)) / 2
    for place, step in enumerate(in_order):
        height, size = _STEP_HEIGHTS[step.rank], _CUPS[step.rank]
        box = Box(left + place * _STEP + 1.5, floor - height, _STEP - 3, height)
        sheet.well(box, MEDALS[step.rank])
        sheet.put(box.middle, box.y - size / 2 + 1, cup, size, step.rank)
        words = fit(step.label, box.width - 8, 23 - 2 * step.rank, 1 if step.rank == 3 else 2)
        sheet.put(box.middle, box.y + height / 2, lettering, words, CREAM)
        for x, up, spark in ((-46, 44, 13), (47, 56, 9), (42, 18, 7)) if step.rank == 1 else ():
            sheet.put(box.middle + x, box.y - up, sign, spark, "sparkle")
    sheet.y = floor + 10


def _honour(sheet: Sheet, honour: Honoured, nameless: str) -> None:
    box = _entry(sheet, honour.title, honour.record, _names(sheet, honour.people, nameless), GOLD)
    sheet.plate(box)
    sheet.put(box.x + _INDENT / 2, box.y + box.height / 2, laurel, 32, honour.sign)


def _table(sheet: Sheet, table: Placing, nameless: str) -> None:
    names = _names(sheet, table.people, nameless)
    if table.played:
        box = _entry(sheet, table.label, table.result, names, MEDALS.get(table.medal, CREAM))
    else:
        box = _entry(sheet, table.label, table.result, names, MIST, MIST)
    x, y = box.x + _INDENT / 2, box.y + min(box.height / 2, 28)
    if table.medal:
        sheet.plate(box, MEDALS[table.medal])
        sheet.put(x, y, medal, 36, table.medal)
    elif table.played:
        sheet.plate(box, SHADE)
        sheet.write(x, y, str(table.rank), _INDENT - 8, 22, MIST, "centre")
    else:
        sheet.well(box)
        sheet.put(x, y, sign, 20, "moon")


def _entry(
    sheet: Sheet, title: str, detail: str, names: Sequence[str], colour: str, ink: str = CREAM
) -> Box:
    """A heading above names. Returns their box, which the sheet has moved past."""
    left, y = sheet.room(0).x + _INDENT, sheet.y + 13
    used = sheet.write(left, y, title, _TEXT * 0.75, 16, colour).width
    words = fit(detail, _TEXT - used - 8, 13)
    sheet.put(left + _TEXT - words.width / 2, y + 1, lettering, words, MIST)
    x, y = left, sheet.y + _HEADER + LINE / 2
    for name in names:
        words = fit(name, _NAME, _NAME_SIZE)
        if x + words.width > left + _TEXT:
            x, y = left, y + LINE
        elif x > left:
            sheet.put(x - _BETWEEN / 2, y + 1, sign, 6, "sparkle")
        sheet.put(x + words.width / 2, y, lettering, words, ink)
        x += words.width + _BETWEEN
    box = sheet.room(y + LINE / 2 + 5 - sheet.y)
    sheet.y = box.bottom + _GAP
    return box


def _names(sheet: Sheet, people: Sequence[int], nameless: str) -> list[str]:
    return [_cut(legible(sheet.names.get(person, "")) or nameless) for person in people]


def _cut(name: str) -> str:
    """A name that is too long keeps the mark that tells it from a namesake's."""
    stem, bracket, mark = name.rpartition(" (")
    while len(stem) > 1 and fit(name, _NAME, _NAME_SIZE).lines != (name,):
        stem = stem[:-1].rstrip()
        name = f"{stem}…{bracket}{mark}"
    return name
