"""Turns what a board sends into commands and talk."""

from dataclasses import replace
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from mysterium_service.chat import buttons
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.chat.reading import spare
from mysterium_service.engine.rules import HAND_SIZE
from mysterium_service.words import fold

from ..incoming import typed
from ..visitors import TurnedAwayError

# A typed command that only shows something opens the board's own sheet for it.
SHEETS = {
    Verb.HELLO: "commands",
    Verb.HELP: "commands",
    Verb.RULES: "rules",
    Verb.STATUS: "board",
    Verb.HAND: "board",
    Verb.BOARD: "board",
    Verb.INVITE: "invite",
    Verb.RECAP: "hours",
    Verb.DESCRIBE: "cards",
    Verb.CARD: "card",
    Verb.STATS: "record",
    Verb.GAMES: "front-page",
    Verb.SETTINGS: "menu",
    Verb.FORGETME: "forget",
    Verb.REMOVE: "players",
    Verb.AWAY: "away",
}
_ACT_WITH_WORDS = (Verb.SETTINGS, Verb.INVITE, Verb.REMOVE, Verb.AWAY)
_TAKE_CARDS = (Verb.VISION, Verb.CULPRIT, Verb.CROW)
_OWN_SETTINGS = ("language", "lang", "quiet", "reminders")


class Numbered(BaseModel):
    """The page sends a frame again until it has been applied, so each has an id."""

    id: str = Field(pattern=r"^[A-Za-z0-9-]{1,40}$")


class Frame(Numbered):
    """An offered move's data, with the slots of the cards that it takes; or a typed line."""

    model_config = ConfigDict(extra="forbid", strict=True)

    move: str | None = None
    slots: list[Annotated[int, Field(ge=1, le=HAND_SIZE)]] = Field([], max_length=HAND_SIZE)
    line: str | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.move is None) == (self.line is None) or (self.slots and self.move is None):
            raise ValueError("a frame is a move or a line")
        return self


def command_in(frame: Frame, can_talk: bool) -> Command | None:
    """None for talk. Where nobody listens, the slash may be left out."""
    if frame.line is not None:
        line = frame.line.strip()
        return None if can_talk and not line.startswith("/") else typed(line)
    command = buttons.decode(frame.move or "")
    if command is None or (frame.slots and command.verb not in _TAKE_CARDS):
        raise TurnedAwayError("scene-unreadable", 400)
    if command.verb in _TAKE_CARDS and command.verb is not Verb.CROW and not frame.slots:
        raise TurnedAwayError("refused-no-cards", 400)  # Else it would send the Text view's.
    return replace(command, words=(*command.words, *map(str, frame.slots)))


def sheet_for(command: Command) -> str | None:
    acts = command.verb in _ACT_WITH_WORDS and command.words
    return None if acts or spare.unused(command) else SHEETS.get(command.verb)


def is_personal(command: Command) -> bool:
    """Whether it is about its sender, and not about the room."""
    setting = fold(command.words[0]) if command.verb is Verb.SETTINGS and command.words else None
    return command.verb in (Verb.FORGETME, Verb.AWAY) or setting in _OWN_SETTINGS
