"""A board's side of its socket: a whole view after each change, and moves back."""

from collections.abc import Mapping
from dataclasses import replace

from orjson import Fragment
from pydantic import ValidationError

from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.chat.reading.card import named_card
from mysterium_service.chat.viewer import Viewer
from mysterium_service.engine.refusal import Refusal
from mysterium_service.engine.rules import GHOST
from mysterium_service.views.board import BoardView

from ...gateway import Gateway, Sight
from ...hub import Hub
from .. import paths, visitors
from ..feed import Json, encoded
from ..guard import Member
from ..incoming import Receiver, key_of
from ..lookout import Watch
from ..visitors import ShutOutError, TurnedAwayError
from ..words import language_of, voice_for
from . import admissions, away, hearing, moves, pictures, scene, settings, words
from .talk import Listener


class BoardPage:
    def __init__(
        self, hub: Hub, gateway: Gateway, receiver: Receiver, member: Member, watch: Watch
    ) -> None:
        person, room = member.person, member.room
        self._hub, self._receiver = hub, receiver
        self._member, self._person, self._room = member, person, room
        self._in_chat = room is not None and not room.in_browser
        self._watch = watch
        self._listener = Listener(gateway)
        self._stored: list[str] = []  # the ids of frames that no view has shown applied
        self._answers: list[Json] = []  # that wait for the view
        # What the page has been sent
        self._number, self._view = 0, b""
        self._drawn_from: tuple[Sight, Mapping[int, str]] | None = None
        self._spoken: tuple[str, str] | None = None  # the language, and the deck
        self._described: set[str] = set()
        self._personal: tuple[object, Json] = None, {}

    async def news(self) -> list[Json]:
        watch, me = self._watch, self._person.id
        if answers := await self._listener.answers(await watch.own.get(), self._hub.clock()):
            self._answers += answers
            watch.table.outdate()  # The view must show all that they tell of.
        room = await watch.room.get() if watch.room else None
        sight = await watch.table.get()
        if sight.person(me) is None or (room and me not in room.names):
            raise ShutOutError
        awaited = watch.table.awaited
        if not self._number and any(key.startswith(key_of(me, "door-")) for key in awaited):
            return []  # What they came in for is still on its way.
        applied = [each for each in self._stored if key_of(me, each) not in awaited]
        self._stored = [each for each in self._stored if each not in applied]
        frames = self._view_frames(sight, room.names if room else {}, applied)
        frames += self._listener.talk(room) if room else ()
        answers, self._answers = self._answers, []
        return frames + answers

    async def hear(self, text: str, session: int | None = None) -> Json:
        ack: Json = {"type": "ack", "id": None}
        try:
            ack["id"] = hearing.Numbered.model_validate_json(text).id
            return ack | await self._take(hearing.Frame.model_validate_json(text), session)
        except ValidationError:
            problem = voice_for(self._person).words("scene-unreadable")
        except TurnedAwayError as refusal:
            problem = voice_for(self._person).words(refusal.message, most=refusal.most)
        return ack | {"problem": problem}

    async def _take(self, frame: hearing.Frame, session: int | None) -> Json:
        """What its acknowledgement adds. Unless it is `waiting`, the page may forget it."""
        me, room, receiver, table = self._person.id, self._room, self._receiver, self._watch.table
        command = hearing.command_in(frame, can_talk=room is not None)
        if command is None:
            assert room
            await receiver.talk(me, room, session, frame.id, frame.line or "")
            return {}
        tapped = frame.move is not None
        if not tapped and (sheet := hearing.sheet_for(command)):
            await self._hub.read(visitors.still_here, me, room, session)
            return await self._find_card(command) if command.verb is Verb.CARD else {"opens": sheet}
        person, new = await receiver.bound(me, room, session, frame.id, command)
        readings = table.readings if new else None
        if new:
            origin = None if hearing.is_personal(new) else room
            await receiver.command(person, origin, new, frame.id, frame.id, tapped, board=True)
        self._stored.append(frame.id)
        table.expect(key_of(me, frame.id), readings)
        return {"waiting": True, "again": new is None}

    def _view_frames(
        self, sight: Sight, names: Mapping[int, str], applied: list[str]
    ) -> list[Json]:
        if self._drawn_from == (sight, names) and not applied:
            return []
        self._drawn_from = sight, names
        board = _as_in_talk(self._board_in(sight), names)
        say = self._voice(board)
        view = self._view_of(say, board) | {"present": [] if self._in_chat else [*names.values()]}
        # Numbered by what this page is sent: the table's revision would tell of secret moves.
        as_sent = encoded(view)  # Far cheaper to keep than its hundreds of objects.
        if as_sent == self._view and not applied:
            return []
        self._number, self._view = self._number + 1, as_sent
        frame = {"type": "view", "number": self._number, "applied": applied}
        return [frame | {"view": Fragment(as_sent)} | self._new_words(say, board)]

    async def _find_card(self, command: Command) -> Json:
        board = self._board_in(await self._watch.table.get())
        say = self._voice(board)
        try:
            if not (board.table and board.table.game):
                raise Refusal("not-begun")
            return {"opens": "card", "card": named_card(Viewer(board.table, say), command.words)}
        except Refusal as refusal:
            why = say(f"refused-{refusal.reason}", **refusal.facts)
            return {"problem": words.spelled(why, {}, say.language)}

    def _board_in(self, sight: Sight) -> BoardView:
        board = sight.view_for(self._person.id)
        if board is None or (self._in_chat and not board.admitted):
            raise ShutOutError
        if board.barred and board.me.in_browser:
            raise ShutOutError
        self._person = board.me
        return board

    def _view_of(self, say: Voice, board: BoardView) -> Json:
        table, solo, record = board.table, self._room is None, board.record
        is_ghost = table and table.game and table.game.player == GHOST
        guest = self._in_chat and board.me.in_browser
        return {
            "person": board.me.id,
            "title": self._title(say, board),
            "event": admissions.event_of(board),
            "solo": solo,
            "newcomer": (record.ghost if is_ghost else record.psychic).games == 0,
            **self._of_person(say, board),
            "pictures": pictures.address_of(board.deck, self._member),
            "ownCards": self._deck_page(board),
            "unnamedCards": board.unnamed,
            "inChat": self._in_chat,
            "home": paths.home(self._hub.settings) if board.me.in_browser else None,
            "guestLink": admissions.guest_link(table, self._hub.settings.site),
            "moves": [
                *moves.offered(table, solo, guest, board.can_repeat),
                *(admissions.moves(table, self._in_chat) if table else ()),
                *(away.moves(say, table) if table else ()),
            ],
            "followers": moves.followers(table) if table else [],
            "table": scene.table_of(say, board, table),
            "last": scene.table_of(say, board, board.last),
        }

    def _of_person(self, say: Voice, board: BoardView) -> Json:
        """It seldom changes, and would be a fifth of each view's cost."""
        if self._personal[0] != (facts := (board.me, board.record)):
            self._personal = facts, settings.of_person(say, *facts)
        return self._personal[1]

    def _deck_page(self, board: BoardView) -> str | None:
        """With uploads off, it is still the way to delete a deck."""
        of_use = self._hub.settings.uploads or len(board.decks) > 1
        in_room = self._room is not None and not self._in_chat
        return f"{paths.path_of(self._room)}/decks" if in_room and of_use else None

    def _title(self, say: Voice, board: BoardView) -> str:
        if board.table and board.table.schedule:
            return say.words("screen-table", number=board.table.schedule.number)
        if self._room is None:
            return say.words("solo-game")
        return self._room.title or say.words("web-table")

    def _new_words(self, say: Voice, board: BoardView) -> Json:
        """Words are long and stay the same, so each is sent once."""
        new: Json = {}
        if self._spoken != (say.language, board.deck.id):
            self._spoken, self._described = (say.language, board.deck.id), set()
            new["words"] = words.for_page(say.language)
        shown = board.last or board.table
        game = shown and shown.game
        if cards := set(scene.cards_in(game) if game else ()) - self._described:
            self._described |= cards
            new["cards"] = words.for_cards(say, sorted(cards))
        return new

    def _voice(self, board: BoardView) -> Voice:
        return Voice(language_of(board.me), board.deck, page=True)


def _as_in_talk(board: BoardView, names: Mapping[int, str]) -> BoardView:
    """A namesake has one name, at their seat and in the talk."""
    renamed = {
        number: replace(person, name=names[number])
        for number, person in board.people.items()
        if names.get(number, person.name) != person.name
    }
    return replace(board, people={**board.people, **renamed}) if renamed else board
