import struct
import zlib
from io import BytesIO
from unittest.mock import Mock

import pytest
from PIL import ExifTags, Image, ImageCms, ImageFile

from mysterium_service.deck import apart, photos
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


# What a camera does to the upright scene, for each orientation that it then records.
AS_STORED = {
    1: None,
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def stored(scene, orientation, form, **options):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    turn = AS_STORED[orientation]
    photo = scene if turn is None else scene.transpose(turn)
    return encode(photo, form, exif=exif.tobytes(), **options)


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "HEIF", "AVIF", "TIFF"])
def test_every_orientation(form):
    scene = red_over_blue()
    scene.paste(GREEN, (0, 0, 30, 40))
    for orientation in AS_STORED:
        picture = card(stored(scene, orientation, form))
        corners = [picture.getpixel(at) for at in [(100, 100), (500, 100), (100, 800)]]
        assert corners == [near(GREEN), near(RED), near(BLUE)], orientation


def test_a_phone_photo_with_a_second_picture_inside_gives_the_first():
    depth_map = Image.new("RGB", (30, 20), GREEN)
    data = stored(red_over_blue(), 6, "MPO", save_all=True, append_images=[depth_map])
    assert Image.open(BytesIO(data)).format == "MPO"
    picture = card(data)
    assert [picture.getpixel(TOP), picture.getpixel(BOTTOM)] == [near(RED), near(BLUE)]


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_shrinking_in_pieces_leaves_no_seam(mode, monkeypatch):
    monkeypatch.setattr(photos, "_USEFUL", 100)
    scene = Image.radial_gradient("L").resize((203, 305)).convert(mode)
    data = encode(scene, **({"transparency": 90} if mode == "P" else {}))
    whole = card_picture("photo", data)
    monkeypatch.setattr(photos, "_PIECE", 16)
    assert card_picture("photo", data) == whole


def test_a_large_cut_out_is_never_copied_whole(monkeypatch):
    data = stored(Image.new("RGBA", (3000, 5400), (*GREEN, 255)), 6, "PNG", compress_level=1)
    monkeypatch.setattr(apart, "MEMORY_BYTES", 170 * 2**20)  # its pixels are 62 MB
    assert apart.apart("photo", card_picture, "photo", data).colours == ("green",)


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


@pytest.mark.parametrize("size", [(1, 4000), (1, 1_000_000), (1_000_000, 1)])
def test_a_sliver_is_still_a_picture(size):
    assert card_picture("photo", encode(Image.new("RGB", size, GREEN))).colours == ("green",)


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
    with pytest.raises(DeckError, match=r"objects/x\.jpg: is broken.*Save it again") as raised:
        card_picture("objects/x.jpg", data)
    assert [(f.where, f.sort) for f in raised.value.faults] == [("objects/x.jpg", "broken")]


@pytest.mark.parametrize(
    "error",
    [
        MemoryError(),
        OSError("out of memory when reading image file"),
        RuntimeError("Memory allocation error: Unspecified"),
    ],
)
def test_running_out_of_memory_is_not_called_broken(error, monkeypatch):
    data = plain(1)
    monkeypatch.setattr(ImageFile.ImageFile, "load", Mock(side_effect=error))
    with pytest.raises(DeckError, match="too much memory") as raised:
        card_picture("photo", data)
    assert raised.value.faults[0].sort == "too-heavy"


@pytest.mark.parametrize("side", [8_100, 10_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    small = plain(1)
    header = b"IHDR" + struct.pack(">II", side, side) + small[24:29]
    huge = small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]
    with pytest.raises(DeckError, match="over the limit of 65 megapixels") as raised:
        card_picture("huge.png", huge)
    assert [(f.sort, f.facts) for f in raised.value.faults] == [("too-many-pixels", {"most": 65})]
