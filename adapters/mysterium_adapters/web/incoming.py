"""Turns what a page sends into commands and talk."""

import asyncio
import secrets
import time
import unicodedata
from typing import Literal

from pydantic import BaseModel, Field

from mysterium_service.chat import buttons, parser
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.people.person import Person, Sender
from mysterium_service.place import Place

from ..gateway import Gateway, Incoming, Known
from ..hub import Hub
from . import binding, limits, visitors
from .changes import Changes
from .guard import Guard
from .messages import Line
from .talking import Talking
from .visitors import TurnedAwayError

_OPENING = 5  # seconds that a command waits for its game; a page gives up on an ack after 8
_GLANCE = 0.1  # seconds


class Frame(BaseModel):
    """A typed line, or a tap. The page sends it again until its id is acknowledged."""

    id: str = Field(pattern=r"^[A-Za-z0-9-]{1,40}$")
    stream: Literal["table", "private"]
    line: str = ""
    tap: str | None = None


class Receiver:
    def __init__(self, hub: Hub, gateway: Gateway, guard: Guard, changes: Changes) -> None:
        self._hub, self._gateway, self._guard = hub, gateway, guard
        self._talking = Talking(hub, changes)

    async def receive(
        self, frame: Frame, who: int, room: Place | None, session: int | None
    ) -> None:
        """Returns once it is stored, whether now or when it first came."""
        side = room if frame.stream == "table" else None
        line, tapped = frame.line.strip(), frame.tap is not None
        if frame.tap is not None:
            command = buttons.decode(frame.tap)
        elif side and not line.startswith("/"):
            await self.talk(who, side, session, frame.id, line)
            return
        else:  # In private there is nobody to talk to, so the slash may be left out.
            command = typed(line)
        command = command or Command(Verb.UNKNOWN)
        # Any other command at the table joins the room's own stream, and needs no tie.
        if side is None or command.game or command.verb is Verb.SOLO:
            person, command = await self.bound(who, room, session, frame.id, command)
        else:
            person = await self._hub.read(visitors.still_here, who, room, session)
        if command:
            await self.command(person, side, command, frame.id, frame.id, tapped)

    async def bound(
        self, who: int, room: Place | None, session: int | None, key: str, command: Command
    ) -> tuple[Person, Command | None]:
        """The command, tied to the game of the page that is in `room`, or else of the solo page.

        None if it is stored already: its game may be over by now. A game has no id until it
        opens, so a command that is hard on its opener's heels waits.
        """
        give_up = time.monotonic() + _OPENING
        facts = who, room, session, key_of(who, key), command.game
        while True:
            person, here = await self._hub.read(visitors.sending, *facts)
            if here is None:
                return person, None
            if tied := binding.bind(command, here):
                return person, tied
            if time.monotonic() > give_up:
                raise TurnedAwayError("web-still-opening", 503)
            await asyncio.sleep(_GLANCE)

    async def command(
        self,
        person: Person,
        room: Place | None,
        command: Command,
        key: str,
        reply_to: str | None,
        tapped: bool = False,
        board: bool = False,
    ) -> None:
        # Others never see a typed command, so none is overheard.
        incoming = Incoming(
            key=key_of(person.id, key),
            sender=Sender(person.handle, person.name),
            address=room.address if room else person.handle,
            private=room is None,
            command=command,
            tapped=tapped,
            reply_to=reply_to,
            board=board,
            site=self._hub.settings.site if room and not room.in_browser else None,
            known=Known(person.id, room.id if room else person.place),
        )
        await self._gateway.take(incoming)

    async def from_door(
        self, person: Person, room: Place | None, command: Command, reply_to: str = "door"
    ) -> None:
        """What a form's button stands for. The page that it leads to waits for this key."""
        key = f"door-{secrets.token_hex(8)}"
        await self.command(person, room, command, key, reply_to, board=True)

    async def talk(self, who: int, room: Place, session: int | None, key: str, line: str) -> None:
        if len(line) > limits.TALK_LENGTH:
            raise TurnedAwayError("web-too-long", 413, limits.TALK_LENGTH)
        if not self._guard.within(limits.TALK, "talk", who):
            raise TurnedAwayError("web-too-fast", 429)
        if words := "".join(c for c in " ".join(line.split()) if unicodedata.category(c) != "Cc"):
            await self._talking.say(room, Line(who, key, words, session))


def typed(line: str) -> Command | None:
    """With no slash it may be only talk, or a number that answers the open question."""
    return parser.parse_line(line) if line and not line.startswith("/") else parser.parse(line)


def key_of(person: int, frame: str) -> str:
    return f"{person}/{frame}"
