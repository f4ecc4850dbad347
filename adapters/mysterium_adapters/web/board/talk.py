"""What a board is told of the room's talk, and of its person's answers."""

from collections.abc import Mapping

from mysterium_service.chat import text
from mysterium_service.chat.panel import REPLY
from mysterium_service.people.namesakes import told_apart

from ...gateway import Gateway
from .. import limits
from ..feed import Json
from ..logs import Log
from .words import spelled


class Listener:
    """How far one board has read."""

    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._talked = self._answered = 0  # each chat's revision
        self._names: Mapping[int, str] | None = None
        self._since = 0.0

    def talk(self, room: Log) -> list[Json]:
        names, known = room.names, self._names
        if known is None:  # A guest is invited to one game.
            self._since = room.opened_at
        # A name that has changed, or been forgotten, must leave the old lines too.
        whole = known is None or not (known is names or known.items() <= names.items())
        lines = [
            {"id": line.id, "person": line.author, "name": names[line.author], "words": line.body}
            for line in room.since(0 if whole else self._talked)
            if line.author and line.sent_at >= self._since
        ]
        self._names, self._talked = names, room.revision
        return [{"type": "talk", "whole": whole, "lines": lines}] if whole or lines else []

    async def answers(self, own: Log, now: float) -> list[Json]:
        new, self._answered = own.since(self._answered), own.revision
        fresh = (message for message in new if message.sent_at > now - limits.ANSWERS_KEPT)
        return [await self._answer(message.body, message.sent_at) for message in fresh]

    async def _answer(self, stored: str, at: float) -> Json:
        reply = REPLY.validate_json(stored)
        named = {*text.people_in(reply.text), *reply.namesakes}
        known = told_apart(await self._gateway.people(named)) if named else {}
        words = spelled(reply.text, known, reply.language)
        facts = {"to": reply.reply_to, "words": words, "refused": reply.refused}
        return {"type": "answer", "at": at} | facts
