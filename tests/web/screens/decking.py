"""Someone at the deck page, and the photos that they bring."""

import colorsys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from PIL import ExifTags, Image, ImageDraw
from playwright.sync_api import expect

from tests.web.screens.phone import DESK, ON_ITS_SIDE, Phone

NARROW = {"width": 360, "height": 640}
SKY = (120, 190, 250)

_FAULTS = (Path(__file__).parent / "deck_page.js").read_text().partition("\n")[2].rstrip(";\n")
_VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .map(({id, nodes}) => `${id}: ${nodes.map(({target}) => target).join(", ")}`)"""
_CORNERS = """async (image) => {
    await image.decode();
    const canvas = new OffscreenCanvas(60, 90).getContext("2d");
    canvas.drawImage(image, 0, 0, 60, 90);
    return [[3, 3], [56, 3], [30, 80]].map(([x, y]) => [...canvas.getImageData(x, y, 1, 1).data]);
}"""


def shirt(number):
    return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(number * 0.137 % 1, 0.8, 0.6))


def portrait(number):
    """Somebody against the sky, stored on their side, as a phone does it."""
    image = Image.new("RGB", (600, 800), SKY)
    pen = ImageDraw.Draw(image)
    pen.ellipse((40, 460, 560, 1200), shirt(number))
    pen.ellipse((170, 130, 430, 400), shirt(number + 3))
    pen.ellipse((185, 200, 415, 480), (235, 190, 160))
    exif, stored = Image.Exif(), BytesIO()
    exif[ExifTags.Base.Orientation] = 6
    image.transpose(Image.Transpose.ROTATE_90).save(stored, "JPEG", exif=exif)
    return stored.getvalue()


def shows(card, number):
    """Whether its picture has come, and is that portrait, upright."""
    card.scroll_into_view_if_needed()
    seen = card.locator("img").evaluate(_CORNERS)
    pairs = zip(seen, (SKY, SKY, shirt(number)), strict=True)
    return all(abs(a - b) < 16 for pair in pairs for a, b in zip(*pair, strict=False))


def zipped(files):
    stored = BytesIO()
    with ZipFile(stored, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stored.getvalue()


class Maker(Phone):
    def __init__(self, browser, name, size=NARROW, **options):
        super().__init__(browser, name, size, **options)

    def open_decks(self, url):
        """From the lobby of a new room."""
        self.enter(url, "new").tap(self("#own-cards"))
        expect(self("#shelf")).to_be_visible()
        return self

    def pick(self, button, files):
        with self.page.expect_file_chooser() as chooser:
            self.tap(button)
        kind = {"mimeType": "application/octet-stream"}
        chooser.value.set_files([{"name": n, "buffer": b} | kind for n, b in files.items()])

    def add(self, button, files):
        self.pick(button, files)
        expect(self("#progress")).to_be_hidden()

    def cards(self, kind="character"):
        return self(f'[data-kind="{kind}"] .card')

    def names(self, kind="character"):
        return self.cards(kind).locator(".title")

    def name_cards(self, *names):
        """Without waiting for anything between one and the next."""
        self.tap(self("#next button"))
        self.page.keyboard.type("".join(f"{name}\n" for name in names))

    def look_over(self):
        """At every size, and by all of axe-core's rules."""
        size = self.page.viewport_size
        for each in (ON_ITS_SIDE, DESK, size):
            self.page.set_viewport_size(each)
            self.page.evaluate(
                "document.fonts.ready.then(() => new Promise(requestAnimationFrame))"
            )
            self.faults += [(fault, each) for fault in self.page.evaluate(_FAULTS)]
        self.audit(_VIOLATIONS)
