"""`settings`: a chat's defaults in a group, a person's own in private."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ...engine.refusal import Refusal
from ...engine.rules import Difficulty, Preset
from ...pace.zones import find_zone
from ...tables.options import Pace
from ...words import fold
from ..asked import Asked
from ..catalog import Voice, languages
from . import arguments

_ALIASES = {"timezone": "zone", "tz": "zone", "lang": "language", "preset": "rules"}
_SWITCH = {"on": True, "yes": True, "off": False, "no": False}
_CLOCK = r"(\d{1,2})(?:[:.h]?([0-5]\d))? ?(am|pm)?"
_QUIET = re.compile(rf"{_CLOCK} ?(?:-|–|—|to| ) ?{_CLOCK}")

Changes = dict[str, Any]


class Setting(NamedTuple):
    personal: bool  # The changes are to the sender's `Preferences`; else to the chat's `Options`.
    changes: Changes


def setting(asked: Asked, decks: Sequence[str]) -> Setting:
    first, *rest = asked.command.words
    name, value = _ALIASES.get(fold(first), fold(first)), " ".join(rest)
    known = _PERSONAL if asked.place.private else _CHAT
    if name not in known:
        raise Refusal("no-such-setting", names=", ".join(known))
    if (read := known[name]) is None:
        return Setting(False, {"deck": _one_of(value, decks)})
    return Setting(asked.place.private, read(asked, value))


def _one_of(value: str, options: Iterable[str]) -> str:
    named = {fold(option): option for option in options}
    if fold(value) not in named:
        raise Refusal("no-such-value", values=", ".join(named.values()))
    return named[fold(value)]


def _language(asked: Asked, value: str) -> Changes:
    for language in languages():
        if fold(value) in fold(Voice(language, asked.say.deck).words("language-names")).split():
            return {"language": language}
    return {"language": _one_of(value, languages())}


def _zone(asked: Asked, value: str) -> Changes:
    zone = find_zone(value, asked.say.language)
    if zone is None:
        raise Refusal("no-such-zone", words=arguments.quote([value]))
    return {"zone": zone}


def _quiet(_: Asked, value: str) -> Changes:
    if fold(value) in ("off", "no", "none"):
        return {"quiet": None}
    match = _QUIET.fullmatch(value.casefold())
    if match is None or max(int(match[1]), int(match[4])) > 24:
        raise Refusal("quiet-hours")
    starts, ends = _minutes(*match.groups()[:3]), _minutes(*match.groups()[3:])
    if starts == ends:
        raise Refusal("quiet-hours")
    return {"quiet": (starts, ends)}


def _minutes(hour: str, minute: str | None, half: str | None) -> int:
    hours = int(hour) % 12 + 12 * (half == "pm") if half else int(hour) % 24
    return hours * 60 + int(minute or 0)


def _hourglass(_: Asked, value: str) -> Changes:
    return {"duration": None if fold(value) == "default" else arguments.duration([value])}


_Reader = Callable[[Asked, str], Changes] | None  # None for the deck, which belongs to a chat
_CHAT: dict[str, _Reader] = {
    "difficulty": lambda _, value: {"difficulty": Difficulty(_one_of(value, Difficulty))},
    "rules": lambda _, value: {"preset": Preset(_one_of(value, Preset))},
    "pace": lambda _, value: {"pace": Pace(_one_of(value, Pace)), "duration": None},
    "hourglass": _hourglass,
    "deck": None,
    "language": _language,
    "zone": _zone,
    "weekends": lambda _, value: {"weekends": _SWITCH[_one_of(value, _SWITCH)]},
}
_PERSONAL: dict[str, _Reader] = {
    "language": _language,
    "zone": _zone,
    "quiet": _quiet,
    "reminders": lambda _, value: {"reminders": _SWITCH[_one_of(value, _SWITCH)]},
    "deck": None,
}
