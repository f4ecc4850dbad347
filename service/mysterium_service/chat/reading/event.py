"""The words of `event`: which sort of wish they are, and what to do about an open one."""

import re

from ...engine.refusal import Refusal
from ...tables import actions as do
from ...teams import actions
from ...views.event import EventView
from ...words import fold, quote
from ..asked import Asked
from ..commands import Command, Verb
from . import guests, people, spare, start
from .vocabulary import Words, without_filler

_WORDLESS: dict[str, actions.Action] = {
    "join": do.Join(),
    "ghost": do.Join(as_ghost=True),
    "here": actions.Here(),
    "leave": do.Leave(),
    "pause": do.Pause(),
    "resume": do.Resume(),
    "end": do.End(),
    "tables": actions.SeeTables(),
    "screen": actions.ShareScreen(),
}
_WITH_WORDS = ("start", "extend", "invite", "enter", "again", "remove", "handover", "table")
FOR_A_SERIES = ("series", "skip", "keep", "stop", "season")
FOR_GUESTS = ("enter", "join", "ghost", "here", "leave", "again")


def split(command: Command) -> tuple[str, tuple[str, ...]]:
    """Its first word, and the rest."""
    if command.verb is not Verb.EVENT or not (said := without_filler(command.words)):
        return "", ()
    word, rest = said[0].casefold(), command.words[command.words.index(said[0]) + 1 :]
    if word == "hand" and rest and fold(rest[0]) == "over":
        return "handover", rest[1:]
    return word, rest


def plans(command: Command) -> bool:
    """Whether it asks for a new event."""
    return split(command)[0] not in (*_WORDLESS, *_WITH_WORDS, *FOR_A_SERIES)


def table_number(command: Command) -> int | None:
    """That `event table 3` names."""
    word, rest = split(command)
    return int(rest[0]) if word == "table" and rest and re.fullmatch(r"\d{1,3}", rest[0]) else None


def action(asked: Asked, current: EventView) -> actions.Action:
    word, rest = split(asked.command)
    match word:
        case "start":
            return _start(asked, rest)
        case "extend":
            return _extend(asked, rest, current)
        case "invite":
            return guests.invite(asked, rest)
        case "enter" if asked.is_guest:
            return do.Enter("".join(rest))
        case "again" if asked.command.game:
            return actions.PlayAgain("".join(rest))
        case "remove":
            return do.Remove(people.person(asked.people, current.everyone, rest))
        case "handover":
            return heir(asked, rest)
        case "table":
            raise Refusal("event-which-table", count=len(current.tables))
        case "enter" | "again":
            raise Refusal("event-words", words=quote(asked.command.words))
    if word == "screen" and asked.request.site is None:
        raise Refusal("event-no-site")
    check_unused(asked)
    return _WORDLESS[word]


def heir(asked: Asked, words: Words) -> actions.PassOn:
    return actions.PassOn(people.person(asked.people, asked.people, words))


def check_unused(asked: Asked) -> None:
    """Refuse words after an action that takes none."""
    word, rest = split(asked.command)
    if not asked.request.tapped:
        left = spare.unused(Command(Verb.END, rest)) if word in ("end", "stop") else rest
        spare.refuse(f"event {word}", left)


def _start(asked: Asked, words: Words) -> do.Begin | actions.MoveStart:
    if asked.request.tapped or not without_filler(words):
        return do.Begin()
    starts_at, _ = start.read(asked, words, {}, "event-start-words")
    if starts_at is None:
        raise Refusal("event-start-words", words=quote(words))
    return actions.MoveStart(starts_at)


def _extend(asked: Asked, words: Words, current: EventView) -> actions.ExtendAll:
    check_unused(asked)
    if not asked.request.tapped:
        return actions.ExtendAll(current.extra)
    if not re.fullmatch(r"-?\d+", " ".join(words)):
        raise Refusal("old-button")
    return actions.ExtendAll(int(words[0]))
