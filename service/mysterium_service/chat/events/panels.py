"""What an event shows in its chat."""

from dataclasses import dataclass

from ...teams import ranking
from ...teams.event import Event, Score, Step
from .. import text
from ..buttons import encode
from ..catalog import Voice
from ..commands import Command, Verb
from ..panel import Button, Panel, Rows, Style
from ..text import Text

_NAMES_SHOWN = 30
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@dataclass(frozen=True)
class Notices:
    event: Event
    say: Voice

    def standing(self) -> list[Panel]:
        event = self.event
        if event.step is Step.SIGN_UP:
            return [self._sign_up()]
        return [] if event.step is Step.CLOSED else [self._controls(), self._scoreboard()]

    def panel(self, words: Text, buttons: Rows = (), key: str | None = None) -> Panel:
        key = key and f"{self.event.id}/{key}"
        return Panel(words, buttons, key=key, language=self.say.language, game=self.event.id)

    def button(self, label: str, *words: str, style: Style | None = None) -> Button:
        command = Command(Verb.EVENT, words, self.event.id)
        return Button(self.say.words(label), encode(command), style)

    def results(self) -> Panel:
        tables, say = self.event.tables, self.say
        rows = (
            say(
                "event-place",
                medal=_MEDALS.get(place, f"{place}."),
                table=self._line(index, tables[index].score),
                ghost=text.person(tables[index].people[0]),
            )
            for place, index in ranking.rank([table.score for table in tables])
        )
        return self.panel(
            text.paragraphs(say("event-results"), text.lines(*rows), say("event-thanks"))
        )

    def _sign_up(self) -> Panel:
        event, say = self.event, self.say
        names = [
            text.join("", (text.plain("👻 ") if who in event.ghosts else None, text.person(who)))
            for who in event.people[-_NAMES_SHOWN:]
        ]
        words = text.paragraphs(
            text.lines(say("event-title"), say("three-lines")),
            say(
                "event-plan",
                time=text.moment(event.starts_at),
                length=say.duration(event.length),
                difficulty=say(f"difficulty-{event.options.difficulty}"),
                organiser=text.person(event.organiser),
            ),
            text.lines(say("event-signed-up", count=len(event.people)), text.join(", ", names)),
        )
        everyone = (
            self.button("button-sign-up", "join", style="primary"),
            self.button("button-offer-ghost", "ghost"),
            self.button("button-leave", "leave"),
        )
        organiser = (
            self.button("button-start-now", "start"),
            self.button("button-call-off", "end"),
        )
        return self.panel(words, (everyone, organiser), "sign-up")

    def _controls(self) -> Panel:
        event, say = self.event, self.say
        paused = event.paused_at is not None
        ends = say("event-paused") if paused else say("event-ends", time=text.moment(event.ends_at))
        step = "resume" if paused else "pause"
        steering = (
            self.button(f"button-{step}-all", step),
            # It names the time added so far, so that a second tap on it adds nothing.
            self.button("button-extend-all", "extend", str(round(event.extra))),
            self.button("button-end-all", "end"),
        )
        words = text.paragraphs(say("event-begun", tables=len(event.tables)), ends)
        return self.panel(words, ((self.button("button-find-seat", "join"),), steering), "controls")

    def _scoreboard(self) -> Panel:
        rows = (self._line(index, table.score) for index, table in enumerate(self.event.tables))
        return self.panel(text.lines(self.say("event-scoreboard"), *rows), key="scoreboard")

    def _line(self, index: int, score: Score) -> Text:
        if not score.hour:
            return self.say("event-table-waiting", number=index + 1)
        state = "won" if score.won else "over" if score.over else "finale" if score.finale else "on"
        facts = {"hour": score.hour, "found": score.found, "cards": score.cards}
        return self.say(f"event-table-{state}", number=index + 1, **facts)


def heading(say: Voice, number: int, people: tuple[int, ...]) -> Text:
    """The first message of a table, which calls its players."""
    players = text.join(", ", (text.person(person, mention=True) for person in people))
    return say("event-table-heading", number=number, players=players)
