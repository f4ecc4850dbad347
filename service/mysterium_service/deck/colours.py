"""A picture's main colours in plain words, which give bots something to go on."""

from collections import Counter
from colorsys import rgb_to_hsv

from PIL import Image

_SAMPLE = (32, 32)
_SHARE = 0.08  # of the picture, for a third or fourth colour to count
# Each word reaches up to its degree of the colour wheel.
_HUES = (
    (14, "red"),
    (42, "orange"),
    (68, "yellow"),
    (160, "green"),
    (192, "teal"),
    (255, "blue"),
    (305, "purple"),
    (342, "pink"),
    (361, "red"),
)


def dominant_colours(picture: Image.Image) -> tuple[str, ...]:
    """Two to four words, the dominant first; one for a picture of a single colour."""
    # Averaging neighbours would invent colours that are not there.
    data = picture.resize(_SAMPLE, Image.Resampling.NEAREST).convert("RGBA").tobytes()
    pixels = (data[start : start + 4] for start in range(0, len(data), 4))
    counts = Counter(_word(red, green, blue) for red, green, blue, alpha in pixels if alpha > 127)
    return tuple(
        word
        for rank, (word, count) in enumerate(counts.most_common(4))
        if rank < 2 or count >= _SHARE * counts.total()
    )


def _word(red: int, green: int, blue: int) -> str:
    turn, saturation, value = rgb_to_hsv(red / 255, green / 255, blue / 255)
    if value < 0.16 or (value < 0.25 and saturation < 0.4):
        return "black"
    if saturation < 0.13:
        return "white" if value > 0.82 else "grey"
    hue = next(word for end, word in _HUES if turn * 360 < end)
    match hue:
        case "orange" | "yellow" if saturation < 0.35 and value > 0.75:
            return "cream"
        case _ if saturation < 0.22 and value < 0.7:
            return "grey"
        case "orange" if value < 0.7 or saturation < 0.5:
            return "brown"
        case "yellow" if value < 0.6:
            return "brown" if turn * 360 < 54 else "green"
        case "yellow" if value < 0.87:
            return "gold"
        case "red" if saturation < 0.5:
            return "pink" if value > 0.7 else "brown"
        case "pink" if value < 0.55:
            return "purple"
        case "blue" if value < 0.45:
            return "dark blue"
    return hue
