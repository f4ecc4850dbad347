from dataclasses import dataclass
from typing import Literal

from ..pace.zones import quiet_until

BROWSER = "web"  # the account of those who have none on a platform
USUAL_NIGHT = (22 * 60, 8 * 60)


@dataclass(frozen=True)
class Preferences:
    language: str | None = None
    zone: str | None = None
    quiet: tuple[int, int] | None = None  # from and to, in minutes after midnight
    reminders: bool = True
    night: Literal["unasked", "asked", "settled"] = "unasked"  # whether they want it quiet


@dataclass(frozen=True)
class Person:
    id: int
    handle: str  # their id on the platform
    name: str
    place: int  # their private chat
    reachable: bool = True
    username: str | None = None
    locale: str | None = None  # what their platform says
    profile_zone: str | None = None
    preferences: Preferences = Preferences()
    account: str = ""  # to which their handle belongs

    @property
    def in_browser(self) -> bool:
        return self.account == BROWSER

    @property
    def zone(self) -> str | None:
        return self.preferences.zone or self.profile_zone

    def quiet_until(self, now: float) -> float | None:
        quiet = self.preferences.quiet
        return quiet_until(now, self.zone or "UTC", *quiet) if quiet else None

    def next_quiet(self, now: float) -> tuple[float, float] | None:
        """When their quiet hours begin and end, if `now` is outside them."""
        if self.preferences.quiet is None:
            return None
        starts, ends = self.preferences.quiet
        evening = quiet_until(now, self.zone or "UTC", ends, starts)  # The day is their opposite.
        morning = evening and self.quiet_until(evening)
        return (evening, morning) if evening and morning else None


@dataclass(frozen=True)
class Sender:
    """A person as their platform describes them. Their private chat's address is the handle."""

    handle: str
    name: str
    username: str | None = None
    locale: str | None = None
    zone: str | None = None
    reachable: bool = True  # what to assume of someone new
