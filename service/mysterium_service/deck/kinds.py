"""What people call the folder of each kind of card."""

from ..words import fold
from .cards import CardKind
from .limits import FEWEST

FOLDERS: dict[CardKind, str] = {kind: f"{kind}s" for kind in FEWEST}

# The words that players see in English, Spanish, Russian and Ukrainian, and their near kin.
_WORDS: dict[CardKind, str] = {
    "vision": """vision visions dream dreams  visión visiones sueño sueños
        видение видения сон сны  видіння сни""",
    "character": """character characters suspect suspects
        sospechoso sospechosos sospechosa sospechosas personaje personajes
        подозреваемый подозреваемая подозреваемые персонаж персонажи
        підозрюваний підозрювана підозрювані персонажі""",
    "location": """location locations place places  lugar lugares
        место места локация локации  місце місця локація локації""",
    "object": """object objects weapon weapons  arma armas objeto objetos
        орудие орудия оружие предмет предметы  знаряддя зброя предмети""",
}
WORDS = {fold(word): kind for kind, words in _WORDS.items() for word in words.split()}
_UKRAINIAN = str.maketrans("i_", "іі")


def kind_of(folder: str) -> CardKind | None:
    # cp866 has no Ukrainian "і", so a zip's names may have a Latin "i" or "_" in its place.
    return WORDS.get(fold(folder)) or WORDS.get(fold(folder.lower().translate(_UKRAINIAN)))


def is_formal(folder: str) -> bool:
    """Whether it is named as an export names it. Such a name is never there by chance."""
    return fold(folder).removesuffix("s") in FOLDERS
