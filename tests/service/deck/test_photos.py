import struct
import zlib
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms

from mysterium_service.deck.colours import dominant_colours
from mysterium_service.deck.faults import DeckError
from mysterium_service.deck.photos import card_picture
from tests.service.deck.samples import encode, plain

RED, BLUE, GREEN = (220, 30, 30), (30, 60, 220), (30, 170, 60)
TOP, MIDDLE, BOTTOM = (300, 100), (300, 450), (300, 800)


def red_over_blue():
    picture = Image.new("RGB", (80, 120), BLUE)
    picture.paste(RED, (0, 0, 80, 70))
    return picture


def card(data):
    picture = Image.open(BytesIO(card_picture("photo", data).data))
    assert (picture.format, picture.mode, picture.size) == ("JPEG", "RGB", (600, 900))
    return picture


def near(colour):
    return pytest.approx(colour, abs=14)


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "HEIF", "AVIF", "GIF", "BMP", "TIFF"])
def test_formats(form):
    picture = card(encode(red_over_blue(), form))
    assert picture.getpixel(TOP) == near(RED)
    assert picture.getpixel(BOTTOM) == near(BLUE)


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "HEIF", "TIFF"])
def test_a_sideways_photo_is_turned_and_says_nothing_of_its_camera(form):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Make] = "Snoopcam"
    sideways = red_over_blue().transpose(Image.Transpose.ROTATE_90)
    data = encode(sideways, form, exif=exif.tobytes(), comment=b"Snoopcam")
    assert card(data).getpixel(TOP) == near(RED)
    assert card(data).getpixel(BOTTOM) == near(BLUE)
    assert b"Snoopcam" in data
    assert b"Snoopcam" not in card_picture("photo", data).data


def test_a_landscape_photo_keeps_both_edges():
    wide = Image.new("RGB", (300, 200), GREEN)
    wide.paste(RED, (0, 0, 10, 200))
    wide.paste(BLUE, (290, 0, 300, 200))
    picture = card(encode(wide))
    assert picture.getpixel((5, 450)) == near(RED)
    assert picture.getpixel((595, 450)) == near(BLUE)
    assert picture.getpixel(TOP) == near([level / 2 for level in GREEN])


def test_an_upright_phone_photo_fills_the_card():
    assert card(encode(Image.new("RGB", (300, 400), GREEN))).getpixel((300, 2)) == near(GREEN)


def test_a_sliver_is_still_a_picture():
    assert card_picture("photo", encode(Image.new("RGB", (1, 4000), GREEN))).colours == ("green",)


@pytest.mark.parametrize(
    ("mode", "fill", "form", "colour"),
    [
        ("CMYK", (0, 255, 255, 0), "JPEG", (255, 0, 0)),
        ("L", 100, "JPEG", (100, 100, 100)),
        ("LA", (100, 255), "PNG", (100, 100, 100)),
        ("I;16", 25700, "PNG", (100, 100, 100)),
        ("1", 1, "PNG", (255, 255, 255)),
    ],
)
def test_colour_modes(mode, fill, form, colour):
    assert card(encode(Image.new(mode, (20, 30), fill), form)).getpixel(MIDDLE) == near(colour)


def test_a_colour_profile_is_applied_and_a_bad_one_ignored():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    red = Image.new("RGB", (20, 30), RED)
    assert card(encode(red, icc_profile=swapped)).getpixel(MIDDLE) == near(RED[::-1])
    assert card(encode(red, icc_profile=b"nonsense")).getpixel(MIDDLE) == near(RED)


@pytest.mark.parametrize(("ink", "word"), [(0, "black"), (255, "white")])
def test_a_cut_out_shows_against_its_ground(ink, word):
    cut_out = Image.new("RGBA", (20, 30), (ink, ink, ink, 0))
    cut_out.paste((ink, ink, ink, 255), (5, 10, 15, 20))
    picture = card(encode(cut_out)).convert("L")
    assert abs(picture.getpixel(MIDDLE) - picture.getpixel(TOP)) > 200
    assert card_picture("photo", encode(cut_out)).colours == (word,)


def test_colours_come_dominant_first_and_specks_do_not_count():
    picture = Image.new("RGB", (100, 100), (120, 75, 40))
    picture.paste(GREEN, (0, 0, 100, 30))
    picture.paste((250, 250, 250), (0, 30, 100, 45))
    picture.paste(RED, (0, 45, 100, 48))
    assert dominant_colours(picture) == ("brown", "green", "white")


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"<html>Not found</html>",
        encode(Image.linear_gradient("L"), "JPEG")[:-400],
        encode(red_over_blue(), "HEIF")[:-30],
        encode(red_over_blue(), "EPS"),
    ],
    ids=["empty", "text", "half a JPEG", "half a HEIC", "PostScript"],
)
def test_a_broken_picture_is_named(data):
    with pytest.raises(DeckError, match=r"objects/x\.jpg: is broken.*Save it again"):
        card_picture("objects/x.jpg", data)


@pytest.mark.parametrize("side", [8_100, 10_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    small = plain(1)
    header = b"IHDR" + struct.pack(">II", side, side) + small[24:29]
    huge = small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]
    with pytest.raises(DeckError, match="over the limit of 65 megapixels"):
        card_picture("huge.png", huge)
