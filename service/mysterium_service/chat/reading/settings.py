"""`settings`: a chat's defaults in a group, a person's own in private."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from ...deck.names import deck_key
from ...engine.refusal import Refusal
from ...engine.rules import Difficulty, Preset
from ...pace.zones import find_zone
from ...people.person import USUAL_NIGHT
from ...tables.options import Pace
from ...words import fold, quote
from ..asked import Asked
from ..catalog import Voice, languages
from . import clock, options, pieces
from .vocabulary import Words, names, phrases, switch, trimmings

_ALIASES = {"timezone": "zone", "tz": "zone", "lang": "language", "preset": "rules"}

T = TypeVar("T")
Changes = dict[str, Any]


class Setting(NamedTuple):
    personal: bool  # The changes are to the sender's `Preferences`; else to the chat's `Options`.
    changes: Changes


def setting(asked: Asked, decks: Sequence[str]) -> Setting:
    first, *value = asked.command.words
    name = _ALIASES.get(fold(first), fold(first))
    known = _PERSONAL if asked.place.private else _CHAT
    if name not in known:
        raise Refusal("no-such-setting", words=quote(asked.command.words), names=", ".join(known))
    if (read := known[name]) is None:
        return Setting(False, {"deck": _deck(value, decks)})
    return Setting(asked.place.private, read(asked, value))


def _find(value: Words, read: Callable[[str], T | None]) -> T | None:
    readings = (read(" ".join(attempt)) for attempt in trimmings(value))
    return next((reading for reading in readings if reading is not None), None)


def _one_of(value: Words, known: Mapping[str, T], offered: Iterable[str]) -> T:
    if (found := _find(value, lambda text: known.get(fold(text)))) is None:
        raise _unknown(value, offered)
    return found


def _unknown(value: Words, offered: Iterable[str]) -> Refusal:
    if not value:
        return Refusal("no-such-value", values=", ".join(offered))
    return Refusal("unread-value", words=quote(value), values=", ".join(offered))


def _deck(value: Words, decks: Sequence[str]) -> str:
    """Two names can differ only in what `fold` drops, but their keys then tell them apart."""
    by_key = {deck_key(deck): deck for deck in decks}
    exact = by_key.get(deck_key(" ".join(value)))
    return exact or _one_of(value, {fold(deck): deck for deck in decks}, decks)


def _switch(value: Words) -> bool:
    if (on := switch(value)) is None:
        raise _unknown(value, ("on", "off"))
    return on


def _language(asked: Asked, value: Words) -> Changes:
    known = {
        name: code
        for code in languages()
        for name in (code, *fold(Voice(code, asked.say.deck).words("language-names")).split())
    }
    return {"language": _one_of(value, known, languages())}


def _zone(asked: Asked, value: Words) -> Changes:
    zone = _find(value, lambda text: find_zone(text, asked.say.language, *languages()))
    if zone is None:
        raise Refusal("no-such-zone", words=quote(value)) if value else Refusal("which-zone")
    return {"zone": zone}


def _quiet(_: Asked, value: Words) -> Changes:
    if (on := switch(value)) is not None:
        return {"quiet": USUAL_NIGHT if on else None}
    if (hours := _find(value, clock.span)) is None:
        raise Refusal("unread-quiet", words=quote(value)) if value else Refusal("quiet-hours")
    return {"quiet": hours}


def _pace(_: Asked, value: Words) -> Changes:
    return {"pace": _one_of(value, names(Pace), Pace), "duration": None}


def _hourglass(asked: Asked, value: Words) -> Changes:
    if any(fold(" ".join(attempt)) in phrases("typed-default") for attempt in trimmings(value)):
        return {"duration": None}
    found = pieces.read(value, options.timing(asked.say.language), "unread-duration")
    if "duration" not in found:
        raise (Refusal("unread-duration", words=quote(value)) if value else Refusal("how-long"))
    return options.changes(found)


_Reader = Callable[[Asked, Words], Changes] | None  # None for the deck, which belongs to a chat
_CHAT: dict[str, _Reader] = {
    "difficulty": lambda _, value: {"difficulty": _one_of(value, names(Difficulty), Difficulty)},
    "rules": lambda _, value: {"preset": _one_of(value, names(Preset), Preset)},
    "pace": _pace,
    "hourglass": _hourglass,
    "deck": None,
    "language": _language,
    "zone": _zone,
    "weekends": lambda _, value: {"weekends": _switch(value)},
}
_PERSONAL: dict[str, _Reader] = {
    "language": _language,
    "zone": _zone,
    "quiet": _quiet,
    "reminders": lambda _, value: {"reminders": _switch(value)},
    "deck": None,
}
