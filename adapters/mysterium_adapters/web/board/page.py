"""A board's side of its socket: a whole view after each change, and moves back."""

from dataclasses import replace

from pydantic import ValidationError

from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.chat.panels.stats import stats_line
from mysterium_service.chat.reading.card import named_card
from mysterium_service.chat.text import flat
from mysterium_service.chat.viewer import Viewer
from mysterium_service.engine.refusal import Refusal
from mysterium_service.engine.rules import GHOST
from mysterium_service.people.stats import Stats
from mysterium_service.views.board import BoardView
from mysterium_service.views.event_pages import Attendance

from ...gateway import Gateway
from ...hub import Hub
from .. import paths, visitors
from ..changes import Topic
from ..feed import Json
from ..guard import Member
from ..incoming import Receiver
from ..visitors import ShutOutError, TurnedAwayError
from ..words import voice_for
from . import admissions, away, hearing, moves, pictures, scene, settings, words
from .talk import Listener


class BoardPage:
    topics: tuple[Topic, ...] = ("said", "applied")

    def __init__(self, hub: Hub, gateway: Gateway, receiver: Receiver, member: Member) -> None:
        person, room = member.person, member.room
        self._hub, self._gateway, self._receiver = hub, gateway, receiver
        self._member, self._person, self._room = member, person, room
        self._in_chat = room is not None and not room.in_browser
        self._listener = Listener(person, room)
        self._stored: list[str] = []  # the ids of frames that no view has shown applied
        # What the page has been sent
        self._number, self._view = 0, dict[str, object]()
        self._spoken: tuple[str, str] | None = None  # the language, and the deck
        self._described: set[str] = set()
        self._record: tuple[object, tuple[Stats, Stats]] | None = None

    async def news(self) -> list[Json]:
        # In this order, the view shows all that the answers and the applied frames did.
        stored = list(self._stored)
        said = await self._hub.read(self._listener.listen, self._hub.clock())
        board = _as_in_talk(await self._look(), said.present)
        applied = [each for each in stored if f"{board.me.id}/{each}" not in board.pending]
        self._stored = [each for each in self._stored if each not in applied]
        if not self._number and any("/door-" in key for key in board.pending):
            self._listener = Listener(self._person, self._room)
            return []  # What they came in for is still on its way.
        say = self._voice(board)
        present = [] if self._in_chat else [*said.present.values()]
        view = await self._view_of(say, board) | {"present": present}
        # Numbered by what this page is sent: the table's revision would tell of secret moves.
        if view == self._view and not applied:
            return said.frames
        self._number, self._view = self._number + 1, view
        frame = {"type": "view", "number": self._number, "view": view, "applied": applied}
        return [frame | self._new_words(say, board), *said.frames]

    async def hear(self, text: str) -> Json:
        ack: Json = {"type": "ack", "id": None}
        try:
            ack["id"] = hearing.Numbered.model_validate_json(text).id
            return ack | await self._take(hearing.Frame.model_validate_json(text))
        except ValidationError:
            problem = voice_for(self._person).words("scene-unreadable")
        except TurnedAwayError as refusal:
            problem = voice_for(self._person).words(refusal.message, most=refusal.most)
        return ack | {"problem": problem}

    async def _take(self, frame: hearing.Frame) -> Json:
        """What its acknowledgement adds. Unless it is `waiting`, the page may forget it."""
        room, receiver = self._room, self._receiver
        person = await self._hub.read(visitors.still_here, self._person.id, room)
        command = hearing.command_in(frame, can_talk=room is not None)
        if command is None:
            assert room
            await receiver.talk(person, room, frame.id, frame.line or "")
            return {}
        tapped = frame.move is not None
        if not tapped and (sheet := hearing.sheet_for(command)):
            return await self._find_card(command) if command.verb is Verb.CARD else {"opens": sheet}
        if not (again := await receiver.knows(person, frame.id)):
            command = await receiver.bound(person, room, command)
            origin = None if hearing.is_personal(command) else room
            await receiver.command(person, origin, command, frame.id, frame.id, tapped, board=True)
        self._stored.append(frame.id)
        return {"waiting": True, "again": again}

    async def _find_card(self, command: Command) -> Json:
        board = await self._look()
        say = self._voice(board)
        try:
            if not (board.table and board.table.game):
                raise Refusal("not-begun")
            return {"opens": "card", "card": named_card(Viewer(board.table, say), command.words)}
        except Refusal as refusal:
            why = say(f"refused-{refusal.reason}", **refusal.facts)
            return {"problem": words.spelled(why, {}, say.language)}

    async def _look(self) -> BoardView:
        place = self._room.id if self._room else self._person.place
        board = await self._gateway.board_of(self._person.id, place)
        if board is None or (self._in_chat and not board.admitted):
            raise ShutOutError
        self._person = board.me
        return board

    async def _view_of(self, say: Voice, board: BoardView) -> Json:
        table, solo = board.table, self._room is None
        psychic, ghost = await self._record_at(board)
        record = {"psychic": psychic, "ghost": ghost}
        in_role = ghost if table and table.game and table.game.player == GHOST else psychic
        at_event = await self._attendance(board)
        guest, repeats = (
            self._in_chat and board.me.in_browser,
            bool(at_event and at_event.can_repeat),
        )
        return {
            "person": board.me.id,
            "title": self._title(say, board),
            "event": admissions.event_of(board),
            "solo": solo,
            "newcomer": in_role.games == 0,
            "record": [
                flat(stats_line(say, f"stats-{role}", each)) for role, each in record.items()
            ],
            "language": settings.language(say),
            "notifications": settings.notifications(say, board.me),
            "pictures": pictures.address_of(board.deck, self._member),
            "ownCards": self._deck_page(board),
            "unnamedCards": board.unnamed,
            "inChat": self._in_chat,
            "home": paths.home(self._hub.settings) if board.me.in_browser else None,
            "guestLink": admissions.guest_link(table, self._hub.settings.site),
            "moves": [
                *moves.offered(table, solo, guest, repeats),
                *(admissions.moves(table, self._in_chat) if table else ()),
                *(away.moves(say, table) if table else ()),
            ],
            "followers": moves.followers(table) if table else [],
            "table": scene.table_of(say, board, table),
            "last": scene.table_of(say, board, board.last),
        }

    async def _attendance(self, board: BoardView) -> Attendance | None:
        """Read only where it can matter: a guest may be removed, and an ending may be repeated."""
        table, me = board.table, board.me
        if not (table and table.schedule and (me.in_browser or not table.open)):
            return None
        mine = await self._gateway.attendance(table.schedule.event, me.id)
        if mine and mine.barred and me.in_browser:
            raise ShutOutError
        return mine if mine and mine.table and mine.table.game == table.id else None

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

    async def _record_at(self, board: BoardView) -> tuple[Stats, Stats]:
        """Read again only when a game opens or closes."""
        moment = board.table and (board.table.id, board.table.open)
        if self._record is None or self._record[0] != moment:
            self._record = moment, await self._gateway.record_of(board.me.id)
        return self._record[1]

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
        return Voice(voice_for(board.me).language, board.deck, page=True)


def _as_in_talk(board: BoardView, names: dict[int, str]) -> BoardView:
    """A namesake has one name, at their seat and in the talk."""
    renamed = {
        number: replace(person, name=names[number])
        for number, person in board.people.items()
        if names.get(number, person.name) != person.name
    }
    return replace(board, people={**board.people, **renamed})
