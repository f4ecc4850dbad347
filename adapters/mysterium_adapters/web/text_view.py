"""The Text view's side of its socket: a room's messages as a log, and lines and taps back."""

from pydantic import ValidationError

from ..hub import Hub
from .feed import Feed, Json
from .guard import Member
from .incoming import Frame, Receiver
from .lookout import Watch
from .messages import Cursor, News
from .visitors import TurnedAwayError
from .words import voice_for


class TextView:
    def __init__(self, hub: Hub, receiver: Receiver, member: Member, watch: Watch) -> None:
        person, room = member.person, member.room
        self._hub, self._receiver, self._person, self._room = hub, receiver, person, room
        self._cursor, self._feed = Cursor(person, room), Feed(person, hub.painter)
        self._watch = watch

    async def news(self) -> list[Json]:
        news = await self._read(self._watch)
        return [self._feed.frame(news)] if news else []

    async def hear(self, text: str, session: int | None = None) -> Json | None:
        try:
            frame = Frame.model_validate_json(text)
        except ValidationError:
            return None
        ack: Json = {"type": "ack", "id": frame.id}
        try:
            await self._receiver.receive(frame, self._person.id, self._room, session)
        except TurnedAwayError as refusal:
            ack["problem"] = voice_for(self._person).words(refusal.message, most=refusal.most)
        return ack

    async def _read(self, watch: Watch) -> News | None:
        own, room = await watch.own.get(), await watch.room.get() if watch.room else None
        if self._cursor.can_follow(own, room):
            return self._cursor.follow(room) if room else None
        news = await self._hub.read(self._cursor.news, self._hub.clock())
        self._cursor.passed(own, room)
        return news
