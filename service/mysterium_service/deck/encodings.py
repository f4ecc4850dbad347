"""Reading text whose encoding nobody wrote down."""

import codecs
import re
from collections.abc import Sequence
from dataclasses import dataclass

from charset_normalizer import from_bytes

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
# What other alphabets look like when read as a Western one.
_GARBLED = re.compile(
    r"[^\x00-\x7f]{4}"
    r"|[\u2500-\u259f\ufffdƒ¤¦¨¬¯¸ˆ˜]"
    r"|[a-z][À-ÖØ-ÞŽŠŒŸ]"
    r"|[A-Za-z][¡-¬®-³µ¶¹-¿×÷‚„†‡‰][A-Za-z]"
    r"|[a-z][¹¿]"
)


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
    """The likeliest code page. Detection is poor on a few accents, so Western gets first try."""
    western = family[0]
    if not _GARBLED.search(data.decode(western, "replace")):
        return western
    # Headers and extensions in English would drown out the words that tell.
    telling = b" ".join(word for word in re.split(rb"[\s,;/.\"]+", data) if not word.isascii())
    best = from_bytes(telling, cp_isolation=list(family)).best()
    return best.encoding if best else western
