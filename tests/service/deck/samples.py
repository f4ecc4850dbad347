"""Small decks for tests."""

from io import BytesIO
from zipfile import ZipFile

from openpyxl import Workbook
from PIL import Image


def encode(picture, form="PNG", **options):
    data = BytesIO()
    picture.save(data, form, **options)
    return data.getvalue()


def plain(number):
    """A picture unlike that of any other number."""
    return encode(Image.new("RGB", (20, 30), (number * 23 % 256, number * 7 % 256, 90)))


def nine(folder="objects", *names):
    """Just enough candidates of one kind, the given file names first."""
    names = [*names, *(f"thing{number}.png" for number in range(len(names), 9))]
    return {f"{folder}/{name}": plain(number) for number, name in enumerate(names)}


def write_folder(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def write_zip(path, files, encoding=None):
    """With an encoding, the names are written in it and the zip does not say so."""
    raw = {name: name.encode(encoding) for name in files if encoding and not name.isascii()}
    stand_ins = {name: f"{index}~".ljust(len(raw[name]), "~") for index, name in enumerate(raw)}
    with ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(stand_ins.get(name, name), data)
    packed = path.read_bytes()
    for name, stand_in in stand_ins.items():
        packed = packed.replace(stand_in.encode(), raw[name])
    path.write_bytes(packed)
    return path


def workbook(*tabs):
    """Each tab is a list of rows."""
    book, data = Workbook(), BytesIO()
    book.remove(book.active)
    for number, rows in enumerate(tabs, 1):
        tab = book.create_sheet(f"Tab {number}")
        for row in rows:
            tab.append(row)
    book.save(data)
    return data.getvalue()


def own_cards(deck):
    return [card for card in deck.cards.values() if not card.builtin]
