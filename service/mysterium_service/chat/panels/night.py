"""Asks someone who plays over days where they are, so that their night can be quiet."""

from datetime import datetime

from babel.dates import get_timezone_location

from ...pace.zones import zone_info
from ...people.person import Person
from .. import buttons
from ..catalog import Voice
from ..commands import Command, Verb
from ..panel import Button, Panel, Rows, Style, rows
from ..text import Text
from .settings import span_of

KEY = "night"

# From west to east. A city, unlike an offset, follows the clocks when they change.
_CITIES = """Pacific/Honolulu America/Los_Angeles America/Denver America/Mexico_City America/Chicago
America/Bogota America/New_York America/Santiago America/Sao_Paulo Europe/London Europe/Madrid
Europe/Berlin Europe/Kyiv Europe/Moscow Asia/Dubai Asia/Tashkent Asia/Kolkata Asia/Bangkok
Asia/Singapore Asia/Tokyo Australia/Sydney Pacific/Auckland"""


def question(say: Voice, hours: tuple[int, int], guess: str | None) -> Panel:
    label = guess and say.words("button-night-in", city=_city(say, guess))
    yes = ((_button(label, guess, style="primary"),),) if label and guess else ()
    other = _button(say.words("button-night-elsewhere" if guess else "button-night-pick"))
    words = say("night-ask", hours=span_of(hours))
    return _panel(say, words, (*yes, (other, _button(say.words("quiet-off"), "off"))))


def cities(say: Voice, now: float) -> Panel:
    def button(zone: str) -> Button:
        return _button(
            f"{datetime.fromtimestamp(now, zone_info(zone)):%H:%M} {_city(say, zone)}", zone
        )

    return _panel(say, say("night-pick"), rows([*map(button, _CITIES.split())], most=2))


def settled(say: Voice, person: Person) -> Text:
    quiet, zone = person.preferences.quiet, person.zone
    if quiet is None or zone is None:
        return say("night-off")
    return say("night-set", hours=span_of(quiet), city=_city(say, zone))


def answered(say: Voice, person: Person) -> Panel:
    return _panel(say, settled(say, person), ())


def _panel(say: Voice, words: Text, choices: Rows) -> Panel:
    return Panel(words, choices, key=KEY, language=say.language)


def _button(label: str, *words: str, style: Style | None = None) -> Button:
    command = Command(Verb.NIGHT, tuple(word.replace("_", "-") for word in words))
    return Button(label, buttons.encode(command), style)


def _city(say: Voice, zone: str) -> str:
    if "/" not in zone:
        return zone
    return get_timezone_location(zone_info(zone), say.language, return_city=True)
