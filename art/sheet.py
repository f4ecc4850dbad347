"""Lay rendered cards side by side, to judge them together.

python art/sheet.py sheet.jpg whale teacup --width 120
python art/sheet.py sheet.jpg visions
"""

import argparse
from pathlib import Path

from PIL import Image

from render import DECK, sources

GAP = 8


def main() -> None:
    parser = argparse.ArgumentParser(description="Make a contact sheet.")
    parser.add_argument("out", type=Path)
    parser.add_argument("cards", nargs="+", help="ids, or folders such as 'visions'")
    parser.add_argument("--width", type=int, default=200, help="of one card, in pixels")
    parser.add_argument("--columns", type=int, default=6)
    arguments = parser.parse_args()
    ids = [
        card
        for wanted in arguments.cards
        for card, source in sources().items()
        if wanted in (card, source.parent.name)
    ]
    width, height = arguments.width, arguments.width * 3 // 2
    columns = min(arguments.columns, len(ids))
    rows = -(-len(ids) // columns)
    size = (columns * (width + GAP) + GAP, rows * (height + GAP) + GAP)
    sheet = Image.new("RGB", size, "#15101f")
    for index, card in enumerate(ids):
        row, column = divmod(index, columns)
        tile = Image.open(DECK / f"{card}.webp").resize((width, height), Image.Resampling.LANCZOS)
        sheet.paste(tile, (GAP + column * (width + GAP), GAP + row * (height + GAP)))
    sheet.save(arguments.out, quality=84)
    print(" ".join(ids))


if __name__ == "__main__":
    main()
