"""The code pages of each part of the world, and what its words look like."""

import codecs
import re
from dataclasses import dataclass
from itertools import pairwise

from .faults import DeckError, finding

# Words, and marks beyond ASCII. A mark counts as odd unless it is where people put it.
_PIECES = re.compile(r"[^\W\d_ªº¹²³¼½¾]+|[^\x00-\x7f]")
_MARKS = re.compile(
    r"(?<!\S)[‘“„«¿¡](?=[^\W\d]{2})|(?<=[\w?!])[’”“»…®™](?!\S)|(?<=[^\W\d])[’´–—](?=\w)"
    r"|(?<!\S)[–—•·«»€©№](?!\S)|(?<!\S)[£¥€§№](?=\d)|(?<=\d)[£¥€×½¼¾°ªº]"
    r"|(?<=\b[MNn])[ªº°](?![^\W\d])|(?<=m)[²³]|(?<=l)·l|(?<=[\d:])\xa0|\xa0(?=[\d:?!»–—])"
    r"|[、。，：；！？（）「」・\u3000]"
)
_CJK = "\u4e00-\u9fff"


@dataclass(frozen=True)
class Region:
    """One Windows machine zips names in its DOS page, and saves sheets in its Windows page."""

    dos: str
    windows: str
    words: tuple[str, ...] = ()  # for each language, a pattern that its words match in lower case
    weight: float = 1  # how readily it is believed

    def oddness(self, text: str) -> float:
        """The share of the text's words and marks beyond ASCII that nobody there would write."""
        pieces = [piece for piece in _PIECES.finditer(text) if not piece[0].isascii()]
        odd = sum(not (_MARKS.match(text, p.start()) or self._spells(p[0])) for p in pieces)
        return odd / max(1, len(pieces))

    def _spells(self, word: str) -> bool:
        lower = word.replace("İ", "i").lower()
        spelt = any(re.fullmatch(pattern, lower) for pattern in self.words or (r"\w+",))
        return spelt and _is_cased(word)


def _is_cased(word: str) -> bool:
    """Whether its capitals are where people put them: "JeanÉric", but not "cafÉ" or "IĄaki"."""
    humps = (f" {b}" if a.islower() and b.isupper() else b for a, b in pairwise(f" {word}"))
    first, *others = "".join(humps).split()
    return (first.isupper() or first[1:] == first[1:].lower()) and all(
        part.isascii() or (part.istitle() and len(part) > 2) for part in others
    )


def _latin(*alphabets: str) -> tuple[str, ...]:
    """Each alphabet matches its accented letters, in the places where they can stand."""
    # Another script read as Latin is all accents, which few words but Polish ones are.
    return tuple(f"(?=.*[a-złż]|[àåéèíóúø]$)(?:[a-z]|{letters})+" for letters in alphabets)


def _asian(letters: str) -> tuple[str, ...]:
    # Strewn among Latin letters, they are accents that have swallowed their neighbours.
    return (f"[{letters}]+|[a-z]*[{letters}]{{2,}}[a-z]*",)


_WESTERN = _latin(
    "[àâçéèêîôœùû]|(?<=[aeiouéè])[ëïüÿ]",  # French and Dutch
    "[áéíóúü]|ñ(?=[aeiouáéíóú])",  # Spanish
    "[áàâéêíóôúü]|ç(?=[aouãõáóú])|ã(?![a-df-nprt-y])|õ(?=e)",  # Portuguese
    "[àçèéíïòóúü]|[ìù]$",  # Italian and Catalan
    "[äöüßåé]",  # German, Swedish and Finnish
    "[æøåé]",  # Danish and Norwegian
    "[äöüšž]|(?<=^.)õ|^õ",  # Estonian
    "[áæéíóú]|(?<=[áéíóúrgf])ð|þ(?=[óú])",  # Icelandic, where it cannot be Turkish
)
_ICELANDIC = _latin("[áæéíóúýöþ]|(?<=.)ð")
_CENTRAL = _latin(
    "[ćłóśźż]|(?<=.)[ąęń]",  # Polish
    "[áčďéíňóřšťúýž]|(?<=[bdfmnptv])ě|(?<=.)ů",  # Czech
    "[áäčďéíĺľňóôšťúýž]",  # Slovak
    "[áéíóöőúüű]",  # Hungarian
    "[čćđšž]",  # Croatian and Slovene
    "[ăâîşţ]",  # Romanian
)

GUESSED = (
    Region("cp850", "cp1252", _WESTERN, 3.5),
    Region("cp866", "cp1251", ("(?![ъыь])[а-яё]+", "(?!ь)[а-щьюяєіїґi]+(?<![^а-я]i)"), 2),
    Region("cp852", "cp1250", _CENTRAL),
    Region("cp857", "cp1254", _latin("[âçıîöşûü]|(?<=[aeıioöuü])ğ")),
    Region("cp737", "cp1253", ("[ΐά-ρσ-ώ]*[ΐά-ώ]",)),
    Region("cp862", "cp1255", ("[אבגדהוזחטיכלמנסעפצקרשת]*[א-ת]",)),
    Region("cp932", "cp932", _asian(f"{_CJK}々ぁ-ヿ")),
    Region("gbk", "gbk", _asian(_CJK)),
    Region("cp949", "cp949", _asian("가-힣")),
    Region("cp950", "cp950", _asian(_CJK)),
    # Turkish read as Western looks Icelandic, and is far more common.
    Region("cp850", "cp1252", _WESTERN + _ICELANDIC, 0.5),
    Region("mac-roman", "mac-roman", _WESTERN, 0.3),
)
_ONLY_NAMED = (
    Region("cp437", "cp1252", _WESTERN),
    Region("cp1125", "cp1251"),
    Region("cp775", "cp1257"),
    Region("cp720", "cp1256"),
)


def region_of(typed: str) -> Region:
    """Where a code page is used, however it is spelt: "852", "CP-852" or "Windows 1250"."""
    numbered = re.fullmatch(
        r"(?:cp|windows|win|dos|oem|ibm|ms|ansi)?[\W_]*(\d+)", typed.strip().lower()
    )
    plain = b"\\u0041+AAA-"
    try:
        page = codecs.lookup(f"cp{numbered[1]}" if numbered else typed.strip()).name
        if plain.decode(page, "replace") != plain.decode():
            raise LookupError  # a codec, but not one that extends ASCII
    except (LookupError, ValueError):
        what = "is not a known code page. Name one such as cp1250, cp1251, cp1252 or cp1254."
        raise DeckError(finding(typed.strip()[:40], what, "unknown-code-page")) from None
    regions = (r for r in (*GUESSED, *_ONLY_NAMED) if page in (r.dos, r.windows))
    return next(regions, Region(page, page))
