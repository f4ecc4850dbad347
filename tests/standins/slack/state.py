"""What Slack holds: conversations, messages, files and people."""

import threading
import time
from dataclasses import dataclass, field

from tests.standins.slack.display import Shown


class Conversation:
    def __init__(self, id, name, team, user=None):
        self.id, self.name, self.team = id, name, team
        self.user = user  # set for a direct message
        self.members = {}
        self.posts = {}
        self.barred = None  # the error that the bot gets here


@dataclass
class Post:
    conversation: Conversation
    thread: str | None
    broadcast: bool = False
    reader: "User | None" = None  # set for an ephemeral
    wire: dict = field(default_factory=dict)
    shown: Shown | None = None
    at: float = field(default_factory=lambda: time.monotonic())


@dataclass
class View:
    user: "User"
    wire: dict
    shown: Shown


@dataclass
class File:
    id: str
    team: object
    name: str
    length: int
    data: bytes | None = None
    ready_at: float | None = None
    mimetype: str = ""
    secret: bool | None = None  # whether it was first posted in a direct message
    shared: Conversation | None = None  # by the call that completed it

    @property
    def ready(self):
        return self.ready_at is not None and time.monotonic() >= self.ready_at


@dataclass(eq=False)
class Interaction:
    """A command, a tap or a submission, with its trigger and response_url."""

    user: "User"
    conversation: Conversation | None = None
    post: Post | None = None
    at: float = field(default_factory=lambda: time.monotonic())
    triggered: bool = False
    responses: int = 0
    lost: bool = False
    text: str | None = None
    done: threading.Event = field(default_factory=threading.Event)


class User:
    def __init__(self, number, name, team, admin, locale, tz):
        self.id, self.name, self.team = f"U{number}", name, team
        self.admin, self.locale, self.tz = admin, locale, tz
        self.bot = self.deactivated = False
        self.direct = Conversation(f"D{number}", "directmessage", team, self)
        self.direct.members[self.id] = self
        self.answers = []
        self.ephemerals = {}
        self.awaited = []  # taps that have no answer yet
        self.choices = {}  # (message or view, block_id, action_id): options
        self.home = self.modal = self.last_url = None
