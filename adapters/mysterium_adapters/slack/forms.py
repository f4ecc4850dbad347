"""What modals are made of, and the one that picks the channel for a new game."""

import json
from dataclasses import asdict, dataclass
from typing import Any, Self

from mysterium_service.chat.catalog import Voice

from .api import Json
from .markup import label

NEW_GAME = "new-game"  # a callback id

_TITLE = 24  # characters
_SENTENCE = 300


@dataclass(frozen=True)
class Origin:
    """Where a form's command is meant for. Open forms hold it, so it only gains defaults."""

    channel: str
    title: str = ""
    response_url: str | None = None
    series: str | None = None  # that the form shows

    @classmethod
    def of(cls, view: Json) -> Self:
        return cls(**json.loads(view["private_metadata"]))


class FieldError(Exception):
    def __init__(self, field: str, words: str) -> None:
        self.words, self.errors = words, {field: words}


def new_game(say: Voice) -> Json:
    channels = {
        "type": "conversations_select",
        "filter": {"include": ["public", "private"]},
        "response_url_enabled": True,
    }
    return modal(say, NEW_GAME, [field(say, "channel", channels)])


def new_games_origin(submission: Json) -> Origin:
    url = next((each["response_url"] for each in submission.get("response_urls", ())), None)
    return Origin(answers(submission["view"])["channel"], "", url)


def answers(view: Json) -> dict[str, Any]:
    """By field, but for those that were left empty."""
    found = {name: _answer(block[name]) for name, block in view["state"]["values"].items()}
    return {name: answer for name, answer in found.items() if answer}


def modal(say: Voice, name: str, blocks: list[Json], origin: Origin | None = None) -> Json:
    return {
        "type": "modal",
        "callback_id": name,
        "title": label(say.words(f"slack-{name}-title"), _TITLE),
        "submit": label(say.words(f"slack-{name}-submit"), _TITLE),
        "close": label(say.words("slack-button-cancel"), _TITLE),
        "blocks": blocks,
    } | ({"private_metadata": json.dumps(asdict(origin))} if origin else {})


def field(say: Voice, name: str, element: Json, hint: str = "", optional: bool = False) -> Json:
    title = label(say.words(f"slack-field-{name}"))
    element = element | {"action_id": name}
    block = {"type": "input", "block_id": name, "label": title, "element": element}
    return block | {"optional": optional} | ({"hint": sentence(hint)} if hint else {})


def choice(kind: str, labels: dict[str, str], usual: str | None = None) -> Json:
    options = {value: {"text": label(words), "value": value} for value, words in labels.items()}
    first = {"initial_option": options[usual]} if usual else {}
    return {"type": kind, "options": list(options.values())} | first


def sentence(words: str) -> Json:
    return label(words, _SENTENCE)


def _answer(state: Json) -> Any:
    match state["type"]:
        case "datetimepicker":
            return state["selected_date_time"]
        case "conversations_select":
            return state["selected_conversation"]
        case "users_select":
            return state["selected_user"]
        case "checkboxes":
            return state["selected_options"]
    return (state["selected_option"] or {}).get("value")
