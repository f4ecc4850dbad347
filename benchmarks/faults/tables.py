"""The kinds of table: where each is at home, and how its players reach it."""

import re
from typing import Any

from mysterium_adapters import board_links

from . import doors
from .page import Network, Page
from .players import SEATS, Players
from .stage import SITE, Stage


class InChat(Players):
    def __init__(self, name: str, by_clock: bool, chat: Any, members: int = SEATS) -> None:
        super().__init__(name, by_clock)
        self.address = str(chat.id)
        self.people = {seat: chat.person(f"P{name}x{seat}") for seat in range(members)}


class InRoom(Players):
    """Four boards and an onlooker's."""

    def __init__(self, name: str, by_clock: bool, network: Network) -> None:
        super().__init__(name, by_clock)
        self._network = network
        self.pages[0] = Page(network, doors.by_form("/rooms", f"P{name}x0"))

    def _arrive(self) -> None:
        if self.address is None and (ticket := self.pages[0].ticket):
            self.address = ticket.path.rpartition("/")[2]
            for seat in range(1, SEATS + 1):
                door = doors.by_form(ticket.path, f"P{self.name}x{seat}")
                self.pages[seat] = Page(self._network, door)


class WithMiniApps(InChat):
    """All gather in a Telegram group, and then the ghost and a psychic turn to the board."""

    def __init__(self, name: str, by_clock: bool, network: Network, telegram: Any) -> None:
        super().__init__(name, by_clock, telegram.group(name))
        self._network, self._token = network, telegram.token

    def _arrive(self) -> None:
        if not self.pages and self.table and self.table.game:
            path = board_links.path(self.table.place)
            for seat in (0, 2):
                door = doors.by_mini_app(path, self._token, self.people[seat].user)
                self.pages[seat] = Page(self._network, door)


class WithGuests(InChat):
    """Two in a Slack channel, and two who follow its guest link."""

    def __init__(self, name: str, by_clock: bool, network: Network, slack: Any) -> None:
        super().__init__(name, by_clock, slack.channel(name), members=2)
        self._network, self._invited = network, False

    def _arrive(self) -> None:
        if self.pages or self.table is None:
            return
        if not self._invited:
            self._invited = True
            self._type(0, "invite")
        shown = " ".join(part for m in self.people[0].private() for part in (m.text, *m.links))
        if link := re.search(rf"{SITE}(/g/\S+)", shown):
            for seat in range(len(self.people), SEATS):
                door = doors.by_form(link[1], f"P{self.name}x{seat}")
                self.pages[seat] = Page(self._network, door)


def gather(number: int, stage: Stage, network: Network) -> Players:
    """Any five tables in a row are of every kind, and any fifteen have each at both paces."""
    name, by_clock = str(number), number % 3 == 0
    match number % 5:
        case 0:
            return InChat(name, by_clock, stage.telegram.group(name))
        case 1:
            return InRoom(name, by_clock, network)
        case 2:
            return WithGuests(name, by_clock, network, stage.slack)
        case 3:
            return WithMiniApps(name, by_clock, network, stage.telegram)
    return InChat(name, by_clock, stage.slack.channel(name))
