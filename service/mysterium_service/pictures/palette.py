"""The deck's colours: a violet night, lit with gold."""

from ..engine.rules import Colour

NIGHT = "#150f26"
DUSK = "#35235f"
INK = "#1d1433"
MIST = "#b3a6d6"
SHADE = "#5b4d86"
GOLD = "#f0c462"
CREAM = "#fbf1d9"
RIGHT = "#2f9e5f"
WRONG = "#d23f4a"

MEDALS = {1: GOLD, 2: "#d3d6e6", 3: "#dd9460"}

SEATS: dict[Colour | None, str] = {
    Colour.RED: "#f4565f",
    Colour.BLUE: "#4fa8f5",
    Colour.GREEN: "#58c777",
    Colour.YELLOW: "#ffd84a",
    Colour.PURPLE: "#bb7df5",
    Colour.WHITE: "#f4f1f8",
    None: "#9a93ad",
}
