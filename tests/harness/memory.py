"""A platform whose chats are kept in memory, and what the real lanes need to deliver to it."""

import asyncio
import selectors
from dataclasses import dataclass, replace

from mysterium_adapters.adapter import Account, Limits, MessageGoneError, name_of
from mysterium_adapters.delivery.sheets import as_csv
from mysterium_adapters.hub import Hub
from mysterium_service.chat.panel import Panel
from tests.standins.viewer import Button, Message

ACCOUNT = "bench"


@dataclass
class Posted:
    panel: Panel
    message: Message
    at: float
    sounded: bool  # when it was posted


class MemoryAccount(Account):
    name = ACCOUNT
    in_touch = True
    limits = Limits(mentions=5, files=True)  # the strictest platform's

    def __init__(self, clock):
        self._clock = clock
        self.chats = {}  # address -> [Posted]
        self.answers = {}  # handle -> [text]
        self.offered = {}  # handle -> the button under the last answer

    async def listen(self):
        """The bench journals its commands itself."""

    def claim(self, letter, editing):
        return 0

    async def post(self, letter):
        chat = self.chats.setdefault(letter.place.address, [])
        ref = f"{letter.place.id}.{len(chat)}"
        chat.append(
            Posted(letter.panel, _message(letter, ref), self._clock(), not letter.panel.hushed)
        )
        return ref

    async def edit(self, letter, ref):
        chat = self.chats.get(letter.place.address, ())
        index = next((i for i, old in enumerate(chat) if old.message.id == ref), None)
        if index is None:
            raise MessageGoneError
        chat[index] = replace(chat[index], panel=letter.panel, message=_message(letter, ref))

    async def reply(self, reply, people):
        self.answers.setdefault(reply.handle, []).append(_shown(reply, people))
        self.offered[reply.handle] = reply.invite


class LocalHub(Hub):
    """With no threads and no queue: the bench finds all work in the journal."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._commits = None

    async def _run(self, job):
        return job()

    def _send_soon(self, stream):
        pass


class SkippingLoop(asyncio.SelectorEventLoop):
    """Skips over every wait, so that a lane's minute of patience takes no time."""

    def __init__(self):
        self._skipper = _Skipper()
        super().__init__(self._skipper)

    def time(self):
        return self._skipper.now


class _Skipper(selectors.DefaultSelector):
    now = 1.0

    def select(self, timeout=None):
        assert timeout is not None, "everything waits, and for nothing"
        self.now += timeout
        return super().select(0)


def _message(letter, ref):
    panel, known = letter.panel, letter.people
    keys = [Button(b.label, b.data) for row in panel.buttons for b in row if not b.opens]
    pinged = [known[s.value].name for s in panel.text if s.kind == "mention" and s.value in known]
    picture = letter.image and letter.image.key.encode()
    words = _shown(panel, known)
    sheet, private = panel.attachment, letter.place.private
    file = sheet and (sheet.name, as_csv(sheet, known, panel.language))
    return Message(ref, words, tuple(keys), picture, private, tuple(pinged), file=file)


def _shown(sent, known):
    def shown(span):
        if span.kind in ("person", "mention"):
            return name_of(known, span.value, sent.language)
        return {"time": f"<{span.value}>", "command": f"/{span.text}"}.get(span.kind, span.text)

    return "".join(map(shown, sent.text))
