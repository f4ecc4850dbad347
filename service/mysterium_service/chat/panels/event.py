"""What an event shows in its chat."""

from collections.abc import Iterator
from dataclasses import replace

from ...deck.cards import builtin_deck
from ...tables.actions import Begin, End, Pause, Resume
from ...teams import happened
from ...teams.actions import ExtendAll, Steer
from ...teams.event import Score, Status
from ...views.event import EventView
from .. import text
from ..asked import Post, Retire
from ..buttons import encode
from ..catalog import Voice, language_for
from ..commands import SURE, Command, Verb
from ..panel import Button, Panel, Rows, Style
from ..text import Text

_NAMES_SHOWN = 30
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def changes(before: EventView | None, after: EventView) -> Iterator[Post]:
    """What brings its standing panels in step."""
    old = {panel.key: panel for panel in EventPanels(before).standing()} if before else {}
    new = {panel.key: panel for panel in EventPanels(after).standing()}
    yield from (Retire(key) for key in old if key and key not in new)
    yield from (panel for key, panel in new.items() if panel != old.get(key))


class EventPanels:
    def __init__(self, event: EventView) -> None:
        self.event, self.say = event, Voice(language_for(event.options.language), builtin_deck())

    def standing(self) -> list[Panel]:
        if self.event.status is Status.SIGN_UP:
            return [self._sign_up()]
        return [] if self.event.status is Status.CLOSED else [self._controls(), self._scoreboard()]

    def announce(self, what: happened.Happening) -> Iterator[Panel]:
        if isinstance(what, happened.CalledOff):
            yield self._panel(self.say("event-empty" if what.empty else "event-called-off"))
        elif isinstance(what, happened.StartMoved):
            yield self._panel(self.say("event-moved", time=text.moment(self.event.starts_at)))
        elif isinstance(what, happened.Finished):
            yield self._results()

    def confirm_end(self) -> Panel:
        sure = self._button("button-sure-end", "end", SURE, style="danger")
        return self._panel(self.say("event-confirm-end"), ((sure,),))

    def _panel(self, words: Text, buttons: Rows = (), key: str | None = None) -> Panel:
        key = key and f"{self.event.id}/{key}"
        return Panel(words, buttons, key=key, language=self.say.language, game=self.event.id)

    def _button(self, label: str, *words: str, style: Style | None = None) -> Button:
        command = Command(Verb.EVENT, words, self.event.id)
        return Button(self.say.words(label), encode(command), style)

    def _results(self) -> Panel:
        tables, say = self.event.tables, self.say
        rows = (
            say(
                "event-place",
                medal=_MEDALS.get(rank, f"{rank}."),
                table=self._line(index, tables[index].score),
                ghost=text.person(tables[index].people[0]),
            )
            for rank, index in self.event.ranks
        )
        return self._panel(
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
            self._button("button-sign-up", "join", style="primary"),
            self._button("button-offer-ghost", "ghost"),
            self._button("button-leave", "leave"),
        )
        return self._panel(words, (everyone, self._steering()), "sign-up")

    def _controls(self) -> Panel:
        event, say = self.event, self.say
        paused = event.paused
        ends = say("event-paused") if paused else say("event-ends", time=text.moment(event.ends_at))
        words = text.paragraphs(say("event-begun", tables=len(event.tables)), ends)
        return self._panel(
            words, ((self._button("button-find-seat", "join"),), self._steering()), "controls"
        )

    def _steering(self) -> tuple[Button, ...]:
        begun = self.event.status is not Status.SIGN_UP
        # Closing takes seconds, which is not worth an edit.
        shown = replace(self.event, status=Status.PLAYING) if begun else self.event
        return tuple(self._steer(action, begun) for action in shown.steering)

    def _steer(self, action: Steer, begun: bool) -> Button:
        match action:
            case Begin():
                return self._button("button-start-now", "start")
            case Pause():
                return self._button("button-pause-all", "pause")
            case Resume():
                return self._button("button-resume-all", "resume")
            case ExtendAll(extra):
                return self._button("button-extend-all", "extend", str(extra))
            case End():
                return self._button("button-end-all" if begun else "button-call-off", "end")

    def _scoreboard(self) -> Panel:
        rows = (self._line(index, table.score) for index, table in enumerate(self.event.tables))
        return self._panel(text.lines(self.say("event-scoreboard"), *rows), key="scoreboard")

    def _line(self, index: int, score: Score) -> Text:
        if not score.hour:
            return self.say("event-table-waiting", number=index + 1)
        state = "won" if score.won else "over" if score.over else "finale" if score.finale else "on"
        facts = {"hour": score.hour, "found": score.found, "cards": score.cards}
        return self.say(f"event-table-{state}", number=index + 1, **facts)
