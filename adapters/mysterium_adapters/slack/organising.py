"""Which form an organiser is shown, and the typed commands that their answers come to."""

from dataclasses import dataclass
from typing import Self

from mysterium_service.chat.catalog import Voice, language_for
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.people.person import Person
from mysterium_service.views.event import EventView, Plans, SeriesView

from . import event_form, series_form
from .account import SlackAccount
from .api import Json
from .forms import FieldError, Origin
from .profiles import Profile


@dataclass(frozen=True)
class Organiser:
    """Someone who would plan in a channel. A worker still decides each of their commands."""

    account: SlackAccount
    origin: Origin
    profile: Profile
    person: Person | None  # unless they have never used the app
    plans: Plans
    now: float

    @classmethod
    async def at(cls, account: SlackAccount, origin: Origin, profile: Profile, now: float) -> Self:
        person = await account.gateway.person(profile.sender.handle)
        plans = await account.gateway.plans_at(origin.channel)
        return cls(account, origin, profile, person, plans, now)

    @property
    def say(self) -> Voice:
        chosen = self.person.preferences.language if self.person else None
        return Voice(language_for(chosen, self.profile.sender.locale), builtin_deck())

    def form(self) -> Json | None:
        """None if the channel has an event, and no series of theirs."""
        series, free = self.plans.series, self.plans.event is None
        if series and self._steers(series):
            return series_form.form(self.say, self.origin, series, free)
        return self.event_form() if free else None

    def event_form(self) -> Json:
        zone = (self.person and self.person.preferences.zone) or self.profile.sender.zone
        return event_form.form(self.say, self.origin, self.plans, zone, self.now)

    async def read(self, view: Json) -> list[Command]:
        """Raises `FieldError`."""
        if view["callback_id"] == event_form.NAME:
            return [event_form.read(self.say, view, self.plans, self.now)]
        series = self.plans.series if self._steers(self.plans.series) else None
        commands, heir = series_form.read(self.say, view, series)
        if series and heir:  # Last, since they can do nothing after it.
            await self._meet(heir, series)
            commands.append(_handover(heir, series.id))
        return commands

    async def hand_over(self, heir: str) -> Command:
        """For `event handover` with a mention. Raises `FieldError`."""
        event = self.plans.event
        subject = event if event and not event.rhythm else self.plans.series
        if subject and self._steers(subject):  # Else a worker says why not.
            await self._meet(heir, subject)
        return _handover(heir)

    def _steers(self, subject: EventView | SeriesView | None) -> bool:
        theirs = subject and self.person and subject.organiser == self.person.id
        return bool(theirs) or self.profile.admin

    async def _meet(self, heir: str, subject: EventView | SeriesView) -> None:
        """A command can name only someone whom the service knows."""
        say, gateway = self.say, self.account.gateway
        profile, known = await self.account.directory.profiles.get(heir), await gateway.person(heir)
        if known and known.id == subject.organiser:
            raise FieldError("heir", say.words("slack-heir-already"))
        if profile and profile.bot:
            raise FieldError("heir", say.words("slack-heir-bot"))
        if profile and profile.deactivated:
            raise FieldError("heir", say.words("slack-heir-deactivated"))
        if profile:
            await gateway.meet(profile.sender)
        elif known is None:
            raise FieldError("heir", say.words("slack-heir-unknown"))


def _handover(heir: str, series: str | None = None) -> Command:
    return Command(Verb.EVENT, ("handover", f"@{heir}"), series)
