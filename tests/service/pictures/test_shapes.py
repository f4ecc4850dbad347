from itertools import combinations

from PIL import ImageChops, ImageStat

from mysterium_service.engine.rules import Colour
from mysterium_service.pictures.shapes import clock, emblem


def test_emblems_differ_in_outline_and_not_only_in_colour():
    outlines = [emblem(3, 14, colour).getchannel("A") for colour in [*Colour, None]]
    for one, other in combinations(outlines, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 0.08 * 255


def test_both_clocks_tell_the_seven_hours_apart():
    for size in (40, 124):
        assert len({clock(1, size, hour).tobytes() for hour in range(1, 8)}) == 7
