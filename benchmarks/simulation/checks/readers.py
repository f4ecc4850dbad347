"""Holds all that anyone is shown against the games that it could be about."""

import json
from collections.abc import Iterable, Mapping

from mysterium_adapters.adapter import Letter
from mysterium_service.chat.commands import Verb
from mysterium_service.chat.panel import PANEL, Reply
from mysterium_service.tables.table import Table

from ..trace import Trace
from . import secrets
from .posts import gist
from .secrets import Json, Known

# One card, a page of them, or those of no game at all.
_SHOW_ANY_CARD = (Verb.CARD, Verb.DESCRIBE, Verb.PRACTICE)


class Readers:
    """A reader is a handle, or None for a whole group."""

    def __init__(self, trace: Trace, handles: Mapping[int, str]) -> None:
        self._trace, self._handles = trace, handles
        self._known: dict[str, Known] = {}
        self._chats: dict[str, str] = {}  # by game
        self._asked: dict[int, Verb] = {}  # for which a panel was made, by its gist

    def learn(self, table: Table, address: str) -> None:
        if table.game:
            self._known.setdefault(table.id, Known(table.game)).learn(table, self._handles)
            self._chats[table.id] = chat_of(address)

    def made(self, body: str, verb: Verb | None) -> None:
        if verb in _SHOW_ANY_CARD and (panel := PANEL.validate_json(body)).key is None:
            self._asked[hash(gist(panel))] = verb

    def delivered(self, address: str, ref: str, letter: Letter) -> None:
        panel, reader = letter.panel, address if address.startswith("@") else None
        self._trace.step(f"delivered {ref} to {address}: {panel.key} {secrets.flat(panel.text)!r}")
        self._trace.note(PANEL.dump_json(panel))
        self._trace.counts["deliveries"] += 1
        asked = self._asked.get(hash(gist(panel)))
        if known := self._known.get(panel.game or ""):
            self._leaked(secrets.in_panel(known, reader, panel, evenly=asked is None), address)
        elif asked is not Verb.PRACTICE:
            games, words = self._games_near(reader, address), secrets.words_of(panel)
            self._leaked(secrets.in_words(games, reader, words, [panel.language]), address)

    def answered(self, reply: Reply, reader: str | None) -> None:
        words = secrets.flat(reply.text)
        self._trace.step(f"answered {reply.handle}: {words!r}")
        games = self._games_near(reply.handle, reply.address)
        self._leaked(secrets.in_words(games, reader, words, [reply.language]), reader or "a group")

    def framed(self, reader: str, room: str, frame: Json) -> None:
        short = frame | {"words": None} if frame["type"] == "view" else frame
        self._trace.step(f"frame to {reader}: {json.dumps(short, ensure_ascii=False)}")
        self._trace.counts["frames"] += 1
        match frame["type"]:
            case "view":
                self._on_board(reader, frame)
            case "answer":
                games = self._games_near(reader, room)
                self._leaked(secrets.in_words(games, reader, frame["words"]), reader)
            case "news":
                for message in frame["messages"]:
                    self._in_text_view(reader, room, message)

    def _on_board(self, reader: str, frame: Json) -> None:
        table, last = frame["view"]["table"], frame["view"]["last"]
        if table and table["game"]:
            self._leaked(secrets.in_view(self._known[table["id"]], reader, frame), reader)
        if last and not self._known[last["id"]].game.result:
            self._leaked(["a game in play, as if it were over"], reader)

    def _in_text_view(self, reader: str, room: str, message: Json) -> None:
        taps = (button.get("data", "") for row in message.get("buttons", ()) for button in row)
        if "text" in message and not any(Verb.PRACTICE in data for data in taps):
            words = "".join(span["text"] for span in message["text"])
            words += "\n" + message.get("picture", {}).get("alt", "")
            known_as = None if message["stream"] == "table" else reader
            self._leaked(secrets.in_words(self._games_near(reader, room), known_as, words), reader)

    def _games_near(self, reader: str | None, address: str) -> list[Known]:
        """Those that something with no game's name on it could be about."""
        chat, games = chat_of(address), self._known.items()
        return [k for game, k in games if reader in k.players or self._chats[game] == chat]

    def _leaked(self, found: Iterable[str], to: str) -> None:
        for secret in found:
            self._trace.fail(f"a secret has reached {to}: {secret}")


def chat_of(address: str) -> str:
    """The first address of the group that a thread is in, or that has moved."""
    return address.partition("/")[0].partition("~")[0]
