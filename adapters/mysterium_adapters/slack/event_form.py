"""The form that plans a team event, or begins a series."""

from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.engine.rules import Difficulty
from mysterium_service.pace.calendar import DAY, MINUTE
from mysterium_service.pace.rhythm import Every
from mysterium_service.teams import event
from mysterium_service.views.event import Plans

from . import forms
from .api import Json
from .forms import FieldError, Origin, choice, field
from .markup import Markup

NAME = "event"  # its callback id

_ONCE = "once"
_LENGTHS = {f"{count}m": count * MINUTE for count in (30, 45, 60, 90, 120, 180)}
_LENGTHS |= {f"{count}d": count * DAY for count in range(event.FEWEST_DAYS, event.MOST_DAYS + 1)}
_ROUNDED = 5 * MINUTE
_JUST_PAST = 5 * MINUTE  # a start this far back means "now"
_SOONEST = MINUTE


def form(say: Voice, origin: Origin, plans: Plans, zone: str | None, now: float) -> Json:
    """`zone` is the organiser's. A channel has one series at most."""
    start = int(-(-(now + event.USUAL_NOTICE) // _ROUNDED) * _ROUNDED)
    lengths = {typed: _in_words(say, seconds) for typed, seconds in _LENGTHS.items()}
    length = choice("static_select", lengths, f"{event.USUAL // MINUTE}m")
    rhythms = {every: say.words(f"slack-repeat-{every}") for every in (_ONCE, *Every)}
    hint = say.words("slack-repeat-hint", zone=zone or plans.zone)
    repeat = field(say, "repeat", choice("radio_buttons", rhythms, _ONCE), hint)
    levels = {level.value: say.words(f"difficulty-{level}") for level in Difficulty}
    words = Markup({}, say.language)
    blocks = [
        *words.sections(say("slack-event-about")),
        field(say, "start", {"type": "datetimepicker", "initial_date_time": start}),
        field(say, "length", length, say.words("slack-length-hint")),
        *(words.sections(say("slack-has-series")) if plans.series else [repeat]),
        field(say, "difficulty", choice("radio_buttons", levels, Difficulty.EASY)),
    ]
    return forms.modal(say, NAME, blocks, origin)


def read(say: Voice, view: Json, plans: Plans, now: float) -> Command:
    """Raises `FieldError`."""
    given = forms.answers(view)
    start, length, repeat = given["start"], given["length"], given.get("repeat", _ONCE)
    if plans.event:
        raise FieldError("start", say.words("slack-has-event"))
    if not now - _JUST_PAST <= start <= now + event.LONGEST_NOTICE:
        raise FieldError("start", say.words("slack-start-range", days=event.LONGEST_NOTICE // DAY))
    words = length, given["difficulty"]
    if repeat == _ONCE:
        return Command(Verb.EVENT, words, moment=max(start, int(now + _SOONEST)))
    if plans.series:
        raise FieldError("repeat", say.words("slack-has-series"))
    if start < now + _SOONEST:  # To put it off a little would move every later date too.
        raise FieldError("start", say.words("slack-start-ahead"))
    if _LENGTHS[length] > (most := Every(repeat).days - 1) * DAY:
        raise FieldError("length", say.words("slack-length-most", most=say.duration(most * DAY)))
    return Command(Verb.EVENT, (repeat, *words), moment=start)


def _in_words(say: Voice, seconds: int) -> str:
    if seconds < DAY:
        return say.words("minutes", count=seconds // MINUTE)
    return say.words("days", count=seconds // DAY)
