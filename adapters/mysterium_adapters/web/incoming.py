"""Turns what a page sends into commands and talk."""

import unicodedata
from typing import Literal

from pydantic import BaseModel, Field

from mysterium_service.chat import buttons, parser
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.people.person import Person, Sender
from mysterium_service.place import Place

from ..gateway import Gateway, Incoming
from ..hub import Hub
from . import limits, messages, visitors
from .account import Changes
from .guard import Guard
from .visitors import TurnedAwayError


class Frame(BaseModel):
    """A typed line, or a tap. The page sends it again until its id is acknowledged."""

    id: str = Field(pattern=r"^[A-Za-z0-9-]{1,40}$")
    stream: Literal["table", "private"]
    line: str = ""
    tap: str | None = None


class Receiver:
    def __init__(self, hub: Hub, gateway: Gateway, guard: Guard, changes: Changes) -> None:
        self._hub, self._gateway, self._guard, self._changes = hub, gateway, guard, changes

    async def receive(self, frame: Frame, who: int, room: Place | None) -> None:
        """Returns once it is stored, whether now or when it first came."""
        person = await self._hub.read(visitors.still_here, who, room)
        room = room if frame.stream == "table" else None
        line = frame.line.strip()
        if frame.tap is not None:
            command = buttons.decode(frame.tap)
        elif room and not line.startswith("/"):
            await self._talk(person, room, frame.id, line)
            return
        else:  # In private there is nobody to talk to, so the slash may be left out.
            command = parser.parse(line)
        command = command or Command(Verb.UNKNOWN)
        await self.command(person, room, command, frame.id, frame.id, frame.tap is not None)

    async def command(
        self,
        person: Person,
        room: Place | None,
        command: Command,
        key: str,
        reply_to: str | None,
        tapped: bool = False,
    ) -> None:
        # Others never see a typed command, so none is overheard.
        incoming = Incoming(
            key=f"{person.id}/{key}",
            sender=Sender(person.handle, person.name),
            address=room.address if room else person.handle,
            private=room is None,
            command=command,
            tapped=tapped,
            reply_to=reply_to,
        )
        await self._gateway.take(incoming)

    async def _talk(self, person: Person, room: Place, key: str, line: str) -> None:
        if len(line) > limits.TALK_LENGTH:
            raise TurnedAwayError("web-too-long", 413, limits.TALK_LENGTH)
        if not self._guard.within(limits.TALK, "talk", person.id):
            raise TurnedAwayError("web-too-fast", 429)
        if words := "".join(c for c in " ".join(line.split()) if unicodedata.category(c) != "Cc"):
            await self._hub.write(messages.say, room.id, person.id, key, words, self._hub.clock())
            await self._changes.announce(room.id)
