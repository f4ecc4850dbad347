"""A place is where messages go: a group, a topic, a thread, a room or a private chat."""

from dataclasses import dataclass

from .people.person import BROWSER
from .tables.options import Options


@dataclass(frozen=True)
class Place:
    id: int
    account: str
    address: str
    private: bool
    title: str
    options: Options  # the chat's defaults

    @property
    def in_browser(self) -> bool:
        return self.account == BROWSER

    @property
    def in_workspace(self) -> bool:
        return ":" in self.account

    @property
    def group(self) -> str:
        """Whose decks it has: its workspace's, or else those of its whole chat or room."""
        chat = self.address.partition("/")[0]
        return self.account if self.in_workspace else f"{self.account}/{chat}"
