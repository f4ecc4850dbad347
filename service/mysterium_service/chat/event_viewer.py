"""All that a panel about an event may use: its view, and a voice."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from babel.dates import format_date

from ..deck.cards import builtin_deck
from ..pace.rhythm import Rhythm
from ..people.person import Person
from ..teams.event import Score
from ..views.event import EventView, SeriesView
from . import text
from .buttons import encode
from .catalog import Voice, language_for
from .commands import Command, Verb
from .panel import Button, Panel, Rows, Style
from .text import Text


@dataclass(frozen=True)
class EventViewer:
    event: EventView
    say: Voice
    reader: int | None = None  # else its chat

    @classmethod
    def public(cls, event: EventView) -> "EventViewer":
        return cls(event, voice(event))

    def private(self, person: Person) -> "EventViewer":
        return replace(self, say=voice(self.event, person), reader=person.id)

    def panel(
        self, words: Text, buttons: Rows = (), key: str | None = None, **details: Any
    ) -> Panel:
        """A private one names no game, so that one closed private chat cannot pause the event."""
        name, to, language = self.event.id, self.reader, self.say.language
        key, game = key and f"{name}/{key}", None if to else name
        return Panel(words, buttons, to=to, key=key, language=language, game=game, **details)

    def button(self, label: str, *words: str, style: Style | None = None) -> Button:
        return button(self.say.words(label), self.event.id, *words, style=style)

    def score(self, number: int, score: Score) -> Text:
        if not score.hour:
            return self.say("event-table-waiting", number=number)
        state = "won" if score.won else "over" if score.over else "finale" if score.finale else "on"
        facts = {"hour": score.hour, "found": score.found, "cards": score.cards}
        return self.say(f"event-table-{state}", number=number, **facts)


def voice(about: EventView | SeriesView, reader: Person | None = None) -> Voice:
    wishes = (reader.preferences.language, reader.locale) if reader else ()
    return Voice(language_for(*wishes, about.options.language), builtin_deck())


def button(label: str, subject: str, *words: str, style: Style | None = None) -> Button:
    """`subject` is an event or a series."""
    return Button(label, encode(Command(Verb.EVENT, words, subject)), style)


def names(people: Iterable[int]) -> Text:
    return text.join(", ", map(text.person, people))


def rhythm_in_words(say: Voice, rhythm: Rhythm) -> Text:
    weekday = format_date(rhythm.first, "cccc", say.language)
    facts = {"time": f"{rhythm.at:%H:%M}", "zone": rhythm.zone, "weekday": weekday}
    return say("series-rhythm", every=rhythm.every, week=rhythm.week, **facts)
