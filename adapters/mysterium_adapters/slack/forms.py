"""Modals: one plans a team event, and one picks the channel for a new game."""

import json
from dataclasses import asdict, dataclass

from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.engine.rules import Difficulty
from mysterium_service.pace.calendar import DAY, MINUTE
from mysterium_service.teams import event

from .api import Json
from .markup import Markup, label

EVENT, NEW_GAME = "event", "new-game"  # callback ids

_TITLE = 24  # characters
_LENGTHS = (30, 45, 60, 90)  # minutes
_ROUNDED = 5 * MINUTE
_JUST_PAST = 5 * MINUTE  # a start this far back means "now"
_SOONEST = MINUTE


@dataclass(frozen=True)
class Origin:
    """Where a form's command is meant for."""

    channel: str
    title: str = ""
    response_url: str | None = None


class FieldError(Exception):
    def __init__(self, field: str, words: str) -> None:
        self.errors = {field: words}


def event_form(say: Voice, origin: Origin, now: float) -> Json:
    start = int(-(-(now + event.USUAL_NOTICE) // _ROUNDED) * _ROUNDED)
    lengths = {f"{count}m": say.words("minutes", count=count) for count in _LENGTHS}
    levels = {level.value: say.words(f"difficulty-{level}") for level in Difficulty}
    blocks = [
        *Markup({}, say.language).sections(say("slack-event-about")),
        _field(say, "start", {"type": "datetimepicker", "initial_date_time": start}),
        _field(say, "length", _choice("static_select", lengths, f"{event.USUAL // MINUTE}m")),
        _field(say, "difficulty", _choice("radio_buttons", levels, Difficulty.EASY)),
    ]
    return _modal(say, EVENT, blocks) | {"private_metadata": json.dumps(asdict(origin))}


def new_game_form(say: Voice) -> Json:
    channels = {
        "type": "conversations_select",
        "filter": {"include": ["public", "private"]},
        "response_url_enabled": True,
    }
    return _modal(say, NEW_GAME, [_field(say, "channel", channels)])


def read(say: Voice, submission: Json, now: float) -> tuple[Origin, Command]:
    view = submission["view"]
    given = {name: block[name] for name, block in view["state"]["values"].items()}
    if view["callback_id"] == NEW_GAME:
        url = next((each["response_url"] for each in submission.get("response_urls", ())), None)
        return Origin(given["channel"]["selected_conversation"], "", url), Command(Verb.NEW)
    start = given["start"]["selected_date_time"]
    if not now - _JUST_PAST <= start <= now + event.LONGEST_NOTICE:
        raise FieldError("start", say.words("slack-start-range", days=event.LONGEST_NOTICE // DAY))
    chosen = (given[name]["selected_option"]["value"] for name in ("length", "difficulty"))
    command = Command(Verb.EVENT, tuple(chosen), moment=max(start, int(now + _SOONEST)))
    return Origin(**json.loads(view["private_metadata"])), command


def _modal(say: Voice, name: str, blocks: list[Json]) -> Json:
    return {
        "type": "modal",
        "callback_id": name,
        "title": label(say.words(f"slack-{name}-title"), _TITLE),
        "submit": label(say.words(f"slack-{name}-submit"), _TITLE),
        "blocks": blocks,
    }


def _field(say: Voice, name: str, element: Json) -> Json:
    title = label(say.words(f"slack-field-{name}"))
    element = element | {"action_id": name}
    return {"type": "input", "block_id": name, "label": title, "element": element}


def _choice(kind: str, labels: dict[str, str], usual: str) -> Json:
    options = {value: {"text": label(words), "value": value} for value, words in labels.items()}
    return {"type": kind, "options": list(options.values()), "initial_option": options[usual]}
