"""`settings`: a chat's defaults in a group, a person's own in private."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from ...engine.refusal import Refusal
from ...engine.rules import Difficulty, Preset
from ...pace.zones import find_zone
from ...people.person import Preferences
from ...store import decks, people, places
from ...tables.options import Options, Pace
from ...words import fold
from .. import arguments
from ..catalog import Voice, languages
from ..panels import settings as panels
from ..turn import Asking

_ALIASES = {"timezone": "zone", "tz": "zone", "lang": "language", "preset": "rules"}
_SWITCH = {"on": True, "yes": True, "off": False, "no": False}
_CLOCK = r"(\d{1,2})(?:[:.h]?([0-5]\d))? ?(am|pm)?"
_QUIET = re.compile(rf"{_CLOCK} ?(?:-|–|—|to| ) ?{_CLOCK}")

Changes = dict[str, Any]


def settings(turn: Asking) -> None:
    words = turn.command.words
    if not words:
        _show(turn, anew=True)
        return
    name = _ALIASES.get(fold(words[0]), fold(words[0]))
    known = _PERSONAL if turn.place.private else _CHAT
    if name not in known:
        raise Refusal("no-such-setting", names=", ".join(known))
    changes = known[name](turn, " ".join(words[1:]))
    if turn.place.private and name != "deck":
        _change_person(turn, changes)
    else:
        _change_chat(turn, changes)
    if turn.request.tapped:
        answer = turn.answer
        _show(turn, anew=False)
        turn.answer = answer


def _change_chat(turn: Asking, changes: Changes) -> None:
    table = turn.open_table
    lobby = table if table and table.game is None else None
    if table and turn.actor.id not in table.people and not turn.request.admin:
        raise Refusal("not-playing")
    turn.place = replace(turn.place, options=replace(turn.place.options, **changes))
    places.set_options(turn.db, turn.place.id, turn.place.options)
    if lobby:
        lobby.options = replace(lobby.options, **changes)
    turn.done("setting-now" if lobby else "setting-next")


def _change_person(turn: Asking, changes: Changes) -> None:
    preferences: Preferences = replace(turn.actor.preferences, **changes)
    turn.actor = turn.people[turn.actor.id] = replace(turn.actor, preferences=preferences)
    people.set_preferences(turn.db, turn.actor.id, preferences)
    needs_zone = "quiet" in changes and preferences.quiet and not turn.actor.zone
    turn.done("setting-needs-zone" if needs_zone else "setting-mine")


def _show(turn: Asking, anew: bool) -> None:
    names = sorted(decks.names(turn.db))
    if turn.place.private:
        panel = panels.personal(turn.say, turn.actor, turn.place.options.deck, names)
    else:
        table = turn.open_table
        options: Options = table.options if table and not table.game else turn.place.options
        say = Voice(options.language or turn.say.language, turn.deck)
        panel = panels.chat(say, options, names, in_lobby=bool(table and not table.game))
    turn.show_here(replace(panel, key="settings"))
    turn.anew = anew


def _one_of(value: str, options: Iterable[str]) -> str:
    named = {fold(option): option for option in options}
    if fold(value) not in named:
        raise Refusal("no-such-value", values=", ".join(named.values()))
    return named[fold(value)]


def _language(turn: Asking, value: str) -> Changes:
    for language in languages():
        if fold(value) in fold(Voice(language, turn.deck).words("language-names")).split():
            return {"language": language}
    return {"language": _one_of(value, languages())}


def _zone(turn: Asking, value: str) -> Changes:
    zone = find_zone(value, turn.say.language)
    if zone is None:
        raise Refusal("no-such-zone", words=arguments.quote([value]))
    return {"zone": zone}


def _quiet(_: Asking, value: str) -> Changes:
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


def _hourglass(_: Asking, value: str) -> Changes:
    return {"duration": None if fold(value) == "default" else arguments.duration([value])}


def _deck(turn: Asking, value: str) -> Changes:
    return {"deck": _one_of(value, decks.names(turn.db))}


_Reader = Callable[[Asking, str], Changes]
_CHAT: dict[str, _Reader] = {
    "difficulty": lambda _, value: {"difficulty": Difficulty(_one_of(value, Difficulty))},
    "rules": lambda _, value: {"preset": Preset(_one_of(value, Preset))},
    "pace": lambda _, value: {"pace": Pace(_one_of(value, Pace)), "duration": None},
    "hourglass": _hourglass,
    "deck": _deck,
    "language": _language,
    "zone": _zone,
    "weekends": lambda _, value: {"weekends": _SWITCH[_one_of(value, _SWITCH)]},
}
_PERSONAL: dict[str, _Reader] = {
    "language": _language,
    "zone": _zone,
    "quiet": _quiet,
    "reminders": lambda _, value: {"reminders": _SWITCH[_one_of(value, _SWITCH)]},
    "deck": _deck,
}
