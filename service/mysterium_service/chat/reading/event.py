"""The words of `event`: something to do about one, or a plan for a new one."""

import re
from dataclasses import replace

from ...engine.refusal import Refusal
from ...engine.rules import Difficulty
from ...pace.calendar import MINUTE
from ...tables import actions as do
from ...teams import actions, event
from ...views.event import EventView
from ...words import quote
from ..asked import Asked
from ..commands import Command, Verb
from . import options, spare, start
from .opening import with_language
from .vocabulary import without_filler

_ACTIONS: dict[str, actions.Action] = {
    "join": do.Join(),
    "ghost": do.Join(as_ghost=True),
    "leave": do.Leave(),
    "start": do.Begin(),
    "pause": do.Pause(),
    "resume": do.Resume(),
    "end": do.End(),
}


def joins(command: Command) -> bool:
    """Whether it is `event join`."""
    return command.verb is Verb.EVENT and _first_word(command) == "join"


def plans(command: Command) -> bool:
    """Whether it asks for a new event."""
    return _first_word(command) not in (*_ACTIONS, "extend")


def check_words(asked: Asked) -> None:
    """Refuse words after an action that takes none."""
    word, rest = _first_word(asked.command), _rest(asked.command)
    if not (asked.request.tapped or plans(asked.command) or word == "start"):
        left = spare.unused(Command(Verb.END, rest)) if word == "end" else rest
        spare.refuse(f"event {word}", left)


def action(asked: Asked, current: EventView) -> actions.Action:
    word, rest = _first_word(asked.command), _rest(asked.command)
    if word == "start" and without_filler(rest):
        starts_at, _ = start.read(asked, rest, {}, "event-start-words")
        if starts_at is None:
            raise Refusal("event-start-words", words=quote(rest))
        return actions.MoveStart(starts_at)
    if word != "extend":
        return _ACTIONS[word]
    if not asked.request.tapped:
        return actions.ExtendAll(current.extra)
    if not re.fullmatch(r"-?\d+", " ".join(rest)):
        raise Refusal("old-button")
    return actions.ExtendAll(int(rest[0]))


def check_threads(asked: Asked) -> None:
    """Refuse an event where its tables could not have a thread each."""
    if not asked.request.threads or asked.place.private:
        raise Refusal("event-needs-threads")


def plan(asked: Asked) -> actions.Plan:
    """A start, a length and a difficulty, in any order."""
    readers = {
        "length": lambda text: start.minutes(text, asked.say.language),
        "difficulty": options.rules()["difficulty"],
    }
    starts_at, found = start.read(asked, asked.command.words, readers, "event-words")
    length, level = found.get("length"), found.get("difficulty")
    if length and not event.SHORTEST <= length.value <= event.LONGEST:
        least, most = event.SHORTEST // MINUTE, event.LONGEST // MINUTE
        raise Refusal("event-length", words=quote(length.words), least=least, most=most)
    chosen = replace(asked.place.options, difficulty=level.value if level else Difficulty.EASY)
    return actions.Plan(
        starts_at or asked.now + event.USUAL_NOTICE,
        length.value if length else event.USUAL,
        with_language(asked, chosen),
    )


def _first_word(command: Command) -> str:
    return next(iter(without_filler(command.words)), "").casefold()


def _rest(command: Command) -> tuple[str, ...]:
    """The words after the first."""
    said = without_filler(command.words)
    return command.words[command.words.index(said[0]) + 1 :] if said else ()
