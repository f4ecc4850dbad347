"""The settings that a board shows, each with its choices as moves."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from mysterium_service.chat.buttons import data_for
from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.chat.panels.settings import language_choices, quiet_choices, reminder_choices
from mysterium_service.chat.panels.stats import stats_line
from mysterium_service.chat.text import flat
from mysterium_service.chat.viewer import LOBBY
from mysterium_service.deck.cards import BUILTIN
from mysterium_service.deck.names import deck_key
from mysterium_service.engine.rules import Difficulty, Preset
from mysterium_service.people.person import Person
from mysterium_service.people.stats import Record
from mysterium_service.tables.options import Options, Pace
from mysterium_service.views.board import BoardView

from ..feed import Json


def of_person(say: Voice, me: Person, record: Record) -> Json:
    """What a view has of its person alone."""
    roles = {"psychic": record.psychic, "ghost": record.ghost}
    return {
        "record": [flat(stats_line(say, f"stats-{role}", each)) for role, each in roles.items()],
        "language": _language(say),
        "notifications": _notifications(say, me),
    }


def _language(say: Voice) -> Json:
    return _choices(Command(Verb.SETTINGS), say, "language", *language_choices(say))


def _notifications(say: Voice, me: Person) -> Json:
    """A page offers these only while it can be notified."""
    setting = partial(_choices, Command(Verb.SETTINGS), say)
    return {
        "reminders": setting("reminders", *reminder_choices(say, me)),
        "quiet": setting("quiet", *quiet_choices(say, me)),
        "zone": (me.zone or "UTC").replace("_", " "),
    }


def of_lobby(say: Voice, board: BoardView) -> list[Json]:
    assert board.table
    options = board.table.options
    setting = partial(_choices, Command(Verb.SETTINGS, game=board.table.id, prompt=LOBBY))
    levels = {level.value: _explained(say, "difficulty", level) for level in Difficulty}
    presets = {preset.value: _explained(say, "rules", preset) for preset in Preset}
    paces = {pace.value: _pace(say, options, pace) for pace in Pace}
    shown = [
        setting(say, "difficulty", levels, options.difficulty),
        setting(say, "pace", paces, options.pace),
        setting(say, "rules", presets, options.preset),
    ]
    if options.slow:
        switch = {on: say.words(f"scene-weekends-{on}") for on in ("on", "off")}
        shown.append(setting(say, "weekends", switch, "on" if options.weekends else "off"))
    if options.slow and not options.weekends:
        zones = {zone: zone.replace("_", " ") for zone in (options.zone, board.me.zone) if zone}
        shown.append(setting(say, "zone", zones, options.zone))
    if len(board.decks) > 1:
        decks = {deck_key(name): name for name in board.decks}
        decks[BUILTIN] = say.words("scene-builtin")
        shown.append(setting(say, "deck", decks, deck_key(options.deck)))
    return shown


def _explained(say: Voice, setting: str, value: str) -> str:
    return f"{say.words(f'{setting}-{value}')}\n{say.words(f'scene-{setting}-{value}')}"


def _pace(say: Voice, options: Options, pace: Pace) -> str:
    """Another pace brings its own hourglass."""
    chosen = options if pace is options.pace else replace(options, pace=pace, duration=None)
    return say.words("scene-pace", pace=say(f"pace-{pace}"), time=say.duration(chosen.hourglass))


def _choices(
    command: Command, say: Voice, name: str, labels: Mapping[str, str], chosen: str
) -> Json:
    def choice(value: str) -> Json:
        data = data_for(command.verb, (name, value), command.game, command.prompt)
        return {"do": "set", "label": labels[value], "data": data, "chosen": value == chosen}

    return {"label": say.words(f"scene-setting-{name}"), "choices": list(map(choice, labels))}
