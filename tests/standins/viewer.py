"""What a person can see and do, in the same terms on every platform."""

import time
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    app: str | None = None  # the page of a Mini App


@dataclass(frozen=True)
class Message:
    """One of the bot's messages, as it looked when it was read."""

    id: str
    text: str  # as displayed, without markup
    buttons: tuple[Button, ...] = ()
    picture: bytes | None = None
    private: bool = False
    pinged: tuple[str, ...] = ()  # names of those whom posting it notified
    links: tuple[str, ...] = ()  # what can be tapped in its text
    file: tuple[str, bytes] | None = None  # a name, and what it holds

    def button(self, label):
        """The first button with this label, else the first whose label contains it."""
        exact = [button for button in self.buttons if button.label == label]
        return next(iter(exact or [b for b in self.buttons if label in b.label]), None)


class Viewer(Protocol):
    """One person in one group. Every method may be called from any thread."""

    name: str

    def group(self) -> list[Message]:
        """The bot's messages in the group, oldest first."""

    def private(self) -> list[Message]:
        """The bot's messages to this person, oldest first."""

    def answers(self) -> list[str]:
        """Every passing answer that this person alone was shown, oldest first."""

    def type(self, command: str, private: bool = False) -> None:
        """Type a command such as "guess 3", with whatever prefix the platform wants."""

    def tap(self, message: Message, label: str, wait: bool = True) -> str | None:
        """Tap a button as the message showed it, and return the answer to that tap."""


def until(condition, timeout=60, what=None):
    """Poll until `condition()` is true, and return its value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"timed out: {what() if what else condition}"
        time.sleep(0.02)
    return value
