"""Reading text whose encoding nobody wrote down."""

import codecs
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import pow, sqrt

from ..words import tidy_name
from .faults import Findings
from .regions import GUESSED, Region, region_of

_ASIAN = ("cp932", "gbk", "cp949", "cp950")
# Excel saves in one family of code pages, and Explorer zips in another. Western comes first.
WINDOWS = ("cp1252", "cp1251", "cp1250", "cp1253", "cp1254", "cp1255", "mac_roman", *_ASIAN)
DOS = ("cp850", "cp866", "cp852", "cp1252", *_ASIAN)

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_PAGES = tuple(page for region in GUESSED for page in (region.dos, region.windows))
_CHARDET_NAMES = {"gb18030": "gbk", "big5hkscs": "cp950"}
_SAMPLE = 4_000  # bytes: more would tell no more
_FAINT = 0.002  # confidence below this is noise
_CLEAR = 2  # how many times likelier a reading must be than the next, to go unquestioned


@dataclass(frozen=True)
class Reading:
    page: str
    sample: str  # a few of the doubtful names, as this page reads them


def unicode_text(data: bytes) -> str | None:
    """The text, if it is in one of the Unicode encodings."""
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data.count(0) > len(data) / 4:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding).replace("\ufeff", "")
    except UnicodeDecodeError:
        return None


def code_page(data: bytes, family: Sequence[str]) -> str:
    """The likeliest code page of a family, for a text with nothing else to go by."""
    telling = _telling(data)
    if not telling:
        return family[0]
    confidences = _confidences(telling, tuple(family))

    def likelihood(page: str) -> float:
        region = region_of(page)
        return region.weight * _fit(telling, page, region, confidences)

    return max(family, key=likelihood)


class Decoder:
    """Decodes a deck's file names and its sheet, which come from one machine, in one way."""

    def __init__(self, given: str | None = None) -> None:
        self._given = region_of(given) if given else None
        self._names = self._sheet = b""
        self._known = ""

    def consider_names(self, names: Sequence[str | bytes]) -> None:
        self._names = _telling(b"\n".join(name for name in names if isinstance(name, bytes)))
        self._known += "\n".join(name for name in names if isinstance(name, str))

    def consider_sheet(self, sheet: str | bytes) -> None:
        if isinstance(sheet, str):
            self._known += f"\n{sheet}"
        else:
            self._sheet = _telling(sheet)

    def names_page(self, where: object, findings: Findings) -> str:
        options = self._options()
        readings = [(option.names_page, self._names) for option in options]
        self._own_up(where, "its names were", "unzip it and give the folder", readings, findings)
        return options[0].names_page

    def sheet_page(self, where: object, findings: Findings) -> str:
        options = self._options()
        readings = [(option.sheet_page, self._sheet) for option in options]
        self._own_up(where, "was", "save it as “CSV UTF-8”", readings, findings)
        return options[0].sheet_page

    def doubt(self) -> list[Reading]:
        """The readings to choose from, the likeliest first; none if the answer is plain."""
        options = self._options()
        pages = [o.region.dos if self._names else o.region.windows for o in options]
        samples = _samples([option.text for option in options])
        return list(map(Reading, pages, samples)) if len(options) > 1 else []

    def _options(self) -> list["_Option"]:
        """The likeliest way to read it all, then any others that are nearly as likely."""
        regions = GUESSED if self._names or self._sheet else GUESSED[:1]
        known = _words(unicodedata.normalize("NFC", self._known))
        options = [self._option(r, known) for r in ([self._given] if self._given else regions)]
        distinct: dict[str, _Option] = {}
        for option in sorted(options, key=lambda option: -option.score):
            distinct.setdefault(option.text, option)
        best, *others = distinct.values()
        return [best, *(other for other in others[:3] if other.score * _CLEAR > best.score)]

    def _option(self, region: Region, known: set[str]) -> "_Option":
        names_page = _either(self._names, region.dos, region.windows, region)
        sheet_page = _either(self._sheet, region.windows, region.dos, region)
        names = self._names.decode(names_page, "replace")
        sheet = self._sheet.decode(sheet_page, "replace")
        score = region.weight * _agreement(_words(names), _words(sheet), known)
        for data, page, usual in (
            (self._names, names_page, region.dos),
            (self._sheet, sheet_page, region.windows),
        ):
            if data and not self._given:
                fit = _fit(data, page, region, _confidences(data, _PAGES))
                score *= fit * (1 if page == usual else 0.2)
        return _Option(region, names_page, sheet_page, f"{names}\n{sheet}", score)

    def _own_up(
        self,
        where: object,
        subject: str,
        mend: str,
        readings: list[tuple[str, bytes]],
        findings: Findings,
    ) -> None:
        texts: dict[str, str] = {}
        for page, data in readings:
            texts.setdefault(data.decode(page, "replace"), page)
        first = next(iter(texts))
        if not first or (self._given and "\ufffd" not in first):
            return
        read, *rivals = map("{} (“{}”)".format, texts.values(), _samples(list(texts)))
        rival = f", but could be {' or '.join(rivals)}" if rivals else ""
        findings.note(
            where,
            f"{subject} read as {read}{rival}. "
            f"If that looks wrong, name the page with --code-page, or {mend}.",
            "code-page",
        )


@dataclass(frozen=True)
class _Option:
    region: Region
    names_page: str
    sheet_page: str
    text: str
    score: float


def _telling(data: bytes) -> bytes:
    """The names beyond ASCII, a line each. English headers and extensions would drown them out."""
    cells = dict.fromkeys(cell.strip() for cell in re.split(rb'[\r\n\t,;/."]+', data))
    words = (b" ".join(word for word in cell.split() if not word.isascii()) for cell in cells)
    telling = b"\n".join(filter(None, words))
    return telling if len(telling) <= _SAMPLE else telling[:_SAMPLE].rsplit(None, 1)[0]


def _either(data: bytes, usual: str, other: str, region: Region) -> str:
    """Some programs zip in the Windows page, and Excel can save in the DOS one."""
    odd = [region.oddness(data.decode(page, "replace")) for page in (usual, other)]
    return other if region.words and odd[0] - odd[1] > 0.4 else usual


def _fit(telling: bytes, page: str, region: Region, confidences: dict[str, float]) -> float:
    """How like real words the text reads. On a name or two, chardet needs the spelling's help."""
    oddness = region.oddness(telling.decode(page, "replace"))
    return (confidences.get(codecs.lookup(page).name, 0) + _FAINT) * pow(0.001, sqrt(oddness))


@lru_cache(maxsize=4)
def _confidences(telling: bytes, pages: tuple[str, ...]) -> dict[str, float]:
    import chardet  # slow to load, and most decks are in Unicode

    results = chardet.detect_all(
        telling,
        ignore_threshold=True,
        include_encodings=pages,
        compat_names=False,
        no_match_encoding=None,
        empty_input_encoding=None,
    )
    found = {codecs.lookup(r["encoding"]).name: r["confidence"] for r in results if r["encoding"]}
    return {_CHARDET_NAMES.get(name, name): confidence for name, confidence in found.items()}


def _agreement(names: set[str], sheet: set[str], known: set[str]) -> float:
    """A reading is likelier if it gives words, or at least letters, that are found elsewhere."""
    score = 1.0
    for ours, theirs in ((names, sheet | known), (sheet, known)):
        letters = {letter for word in ours for letter in word if not letter.isascii()}
        shared = len(letters & set("".join(theirs))) / max(1, len(letters))
        score *= 100 if ours & theirs else 1 + 4 * shared
    return score


def _words(text: str) -> set[str]:
    return {word for word in re.findall(r"[^\W\d_]+", text.lower()) if not word.isascii()}


def _samples(texts: list[str]) -> list[str]:
    """A few names from each reading of one text, those on which they differ first."""
    names = [list(dict.fromkeys(filter(None, text.split("\n")))) for text in texts]
    agreed = set(names[0]).intersection(*names[1:])
    samples = (", ".join(sorted(row, key=agreed.__contains__)[:3]) for row in names)
    return [tidy_name(sample, 60) for sample in samples]
