"""Block Kit's shapes and limits."""

import re
from dataclasses import dataclass


class Refusal(Exception):
    def __init__(self, error, detail="", status=200, retry_after=None):
        self.error, self.detail, self.status, self.retry_after = error, detail, status, retry_after

    def __str__(self):
        return f"{self.error}: {self.detail}" if self.detail else self.error


@dataclass
class Text:
    limit: int
    kinds: tuple = ("plain_text",)


@dataclass
class Many:
    item: object
    limit: int
    least: int = 1


# A rule is: a number (a string of at most that length), a type, a set (one of these values),
# a dict (an object, where "?" marks an optional key), a tuple (one of these types of SHAPES).
RICH = ("plain_text", "mrkdwn")
OPTION = {"text": Text(75), "value": 150, "description?": Text(75)}
RICH_OPTION = {"text": Text(75, RICH), "value": 150, "description?": Text(75, RICH)}
STYLE = {"primary", "danger"}
CONFIRM = {
    "title": Text(100),
    "text": Text(300, RICH),
    "confirm": Text(30),
    "deny": Text(30),
    "style?": STYLE,
}
ACTION = {"action_id?": 255, "confirm?": CONFIRM}
CHOICES = ("checkboxes", "radio_buttons", "static_select")
# Inputs that `submit` fills in, each with the keys of its value and of its first value.
FIELDS = {
    "plain_text_input": ("value", "initial_value"),
    "datetimepicker": ("selected_date_time", "initial_date_time"),
    "conversations_select": ("selected_conversation", "initial_conversation"),
    "users_select": ("selected_user", "initial_user"),
}
CONTROLS = ("button", "overflow", *CHOICES)
BLOCKS = ("section", "header", "divider", "context", "actions", "image", "input")
SHAPES = {
    "section": {
        "text?": Text(3000, RICH),
        "fields?": Many(Text(2000, RICH), 10),
        "accessory?": CONTROLS,
        "expand?": bool,
    },
    "header": {"text": Text(150)},
    "divider": {},
    "context": {"elements": Many(Text(3000, RICH), 10)},
    "actions": {"elements": Many(CONTROLS, 25)},
    "image": {"alt_text": 2000, "title?": Text(2000), "slack_file": {"id?": 255, "url?": 3000}},
    "input": {
        "label": Text(2000),
        "element": (*FIELDS, *CHOICES),
        "hint?": Text(2000),
        "optional?": bool,
        "dispatch_action?": bool,
    },
    "button": ACTION
    | {"text": Text(75), "value?": 2000, "url?": 3000, "style?": STYLE, "accessibility_label?": 75},
    "overflow": ACTION | {"options": Many(OPTION, 5)},
    "checkboxes": ACTION
    | {"options": Many(RICH_OPTION, 10), "initial_options?": Many(RICH_OPTION, 10)},
    "radio_buttons": ACTION | {"options": Many(RICH_OPTION, 10), "initial_option?": RICH_OPTION},
    "static_select": ACTION
    | {"options": Many(OPTION, 100), "initial_option?": OPTION, "placeholder?": Text(150)},
    "datetimepicker": ACTION | {"initial_date_time?": int},
    "conversations_select": ACTION
    | {
        "filter?": {"include": Many({"im", "mpim", "private", "public"}, 4)},
        "response_url_enabled?": bool,
    },
    "users_select": ACTION | {"initial_user?": 255, "placeholder?": Text(150)},
    "plain_text_input": {
        "action_id?": 255,
        "initial_value?": 3000,
        "placeholder?": Text(150),
        "multiline?": bool,
        "max_length?": int,
    },
}
VIEW = {"blocks": list, "private_metadata?": 3000, "callback_id?": 255, "external_id?": 255}
SHAPES["home"] = VIEW
SHAPES["modal"] = VIEW | {"title": Text(24), "submit?": Text(24), "close?": Text(24)}
SHAPES["modal"] |= {"clear_on_close?": bool, "notify_on_close?": bool}
SEQUENCE = re.compile(
    r"<(@U\w+|#C\w+|!(?:here|channel|everyone)|!date\^\d+\^[^|<>]+(?=\|)|(?:https?|slack)://[^|<>\s]+)"
    r"(?:\|([^<>]+))?>"
)


def check_blocks(blocks, limit=50):
    _hold(blocks, Many(BLOCKS, limit, least=0), "blocks")
    _unique([block["block_id"] for block in blocks if "block_id" in block], "block_id")
    controls = [element for block in blocks for element in elements(block)]
    _unique([each["action_id"] for each in controls if "action_id" in each], "action_id")
    for block in blocks:
        if block["type"] == "section" and not block.keys() & {"text", "fields"}:
            raise Refusal("invalid_blocks", "a section has no text")
    for control in controls:
        if "url" in control and not re.fullmatch(r"(https?|slack)://\S+", control["url"]):
            raise Refusal("invalid_blocks", "a button's url is invalid")
        options = control.get("options", [])
        _unique([option["value"] for option in options], "option value")
        if any(option not in options for option in initial(control)):
            raise Refusal("invalid_blocks", "an initial option is not among the options")


def check_view(view, kind):
    try:
        _hold(view, (kind,), "view")
        check_blocks(view["blocks"], 100)
    except Refusal as refusal:
        raise Refusal("invalid_arguments", refusal.detail) from None
    types = {block["type"] for block in view["blocks"]}
    if "image" in types:
        raise Refusal("invalid_arguments", "a private file may not show in a view")
    if kind == "modal" and "input" in types and "submit" not in view:
        raise Refusal("invalid_arguments", "a modal with an input needs submit")


def check_escapes(text, error="invalid_blocks"):
    if stray := re.search("<|&(?!amp;|lt;|gt;)", SEQUENCE.sub("", text)):
        raise Refusal(error, f"unescaped {stray[0]} in {text[:80]!r}")


def elements(block):
    if block["type"] == "actions":
        return block["elements"]
    return [block[key] for key in ("accessory", "element") if key in block]


def initial(element):
    one = [element["initial_option"]] if "initial_option" in element else []
    return element.get("initial_options", one)


def _unique(values, what):
    if twice := [value for value in values if values.count(value) > 1]:
        raise Refusal("invalid_blocks", f"{what} {twice[0]!r} is used twice")


def _hold(value, rule, path):
    def need(condition, problem):
        if not condition:
            raise Refusal("invalid_blocks", f"{path} {problem}")

    match rule:
        case int():
            need(isinstance(value, str) and value.strip(), "must be a string, and not empty")
            need(len(value) <= rule, f"is longer than {rule}")
        case type():
            need(isinstance(value, rule), f"must be a {rule.__name__}")
        case set():
            need(isinstance(value, str) and value in rule, f"must be one of {sorted(rule)}")
        case Many():
            need(isinstance(value, list), "must be a list")
            need(
                rule.least <= len(value) <= rule.limit, f"needs {rule.least} to {rule.limit} items"
            )
            for index, item in enumerate(value):
                _hold(item, rule.item, f"{path}/{index}")
        case Text():
            rich = isinstance(value, dict) and value.get("type") == "mrkdwn"
            flag = "verbatim?" if rich else "emoji?"
            _hold(value, {"type": set(rule.kinds), "text": rule.limit, flag: bool}, path)
            if rich:
                check_escapes(value["text"])
        case tuple():
            need(isinstance(value, dict) and value.get("type") in rule, f"must be one of {rule}")
            common = {"type": str} | ({"block_id?": 255} if rule == BLOCKS else {})
            _hold(value, common | SHAPES[value["type"]], path)
        case dict():
            need(isinstance(value, dict), "must be an object")
            for key in rule:
                need(key.endswith("?") or key in value, f"lacks {key}")
            for key, item in value.items():
                need(key in rule or f"{key}?" in rule, f"has an unknown key {key}")
                _hold(item, rule.get(key) or rule[f"{key}?"], f"{path}/{key}")
