"""What an event shows in its chat, and the reminders that it sends."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import accumulate

from ...people.person import Person
from ...tables.actions import Begin, End, Pause, Resume
from ...tables.happened import GuestCame, Removed
from ...teams import happened
from ...teams.actions import ExtendAll, SeeTables, Steer
from ...teams.event import Status
from ...views.event import EventView
from .. import text
from ..asked import Post, Retire
from ..event_viewer import EventViewer, rhythm_in_words
from ..panel import MAX_TEXT, Button, Panel
from ..text import Text
from . import practice, results
from .pages import length

_NAMES_SHOWN = 30
_SCORES = MAX_TEXT - 250  # characters; the rest is for the lines around them


def changes(before: EventView | None, after: EventView) -> Iterator[Post]:
    """What brings its standing panels in step."""
    old = {panel.key: panel for panel in _standing(EventViewer.public(before))} if before else {}
    new = {panel.key: panel for panel in _standing(EventViewer.public(after))}
    if old and after.status is Status.CLOSED and after.tables:
        yield _scoreboard(EventViewer.public(after))  # Its last version matches the results.
    yield from (Retire(key) for key in old if key and key not in new)
    yield from (panel for key, panel in new.items() if panel != old.get(key))


def announce(
    what: happened.Happening, event: EventView, people: Mapping[int, Person], chat: str
) -> Iterator[Panel]:
    viewer = EventViewer.public(event)
    say, tell = viewer.say, viewer.panel
    match what:
        case happened.CalledOff("empty"):
            yield tell(say("event-empty"))
        case happened.CalledOff(why) if not event.rhythm:  # Else its series tells.
            yield tell(say("event-missed" if why == "missed" else "event-called-off"))
        case happened.StartMoved():
            yield tell(say("event-moved", time=text.moment(event.starts_at)))
        case happened.Reminded(person):
            yield _reminder(viewer.private(people[person]), chat)
        case happened.PassedOn(person):
            yield tell(say("event-passed-on", player=text.person(person, mention=True)))
        case GuestCame(person) if event.status is Status.PLAYING:  # Else the sign-up shows it.
            yield tell(say("guest-came", player=text.person(person)))
        case Removed(person, by) if person in people:
            theirs = viewer.private(people[person])
            yield theirs.panel(theirs.say("event-removed", player=text.person(by)), alert="seat")
        case happened.Finished():
            yield from results.results(viewer)


def _standing(viewer: EventViewer) -> list[Panel]:
    status = viewer.event.status
    if status is Status.SIGN_UP:
        return [_sign_up(viewer)]
    return [] if status is Status.CLOSED else [_controls(viewer), _scoreboard(viewer)]


def _sign_up(viewer: EventViewer) -> Panel:
    event, say = viewer.event, viewer.say
    plan = say(
        "event-plan",
        time=text.moment(event.starts_at),
        length=say.duration(event.length),
        difficulty=say(f"difficulty-{event.options.difficulty}"),
        organiser=text.person(event.organiser),
    )
    listed = text.join(", ", (_signed(event, who) for who in event.people[-_NAMES_SHOWN:]))
    count = say("event-signed-up", count=len(event.people), here=len(event.here))
    words = text.paragraphs(
        text.lines(say("event-title"), say("three-lines")),
        text.lines(plan, rhythm_in_words(say, event.rhythm) if event.rhythm else None),
        say("event-how", slow=event.options.slow),
        text.lines(count, listed),
    )
    everyone = (
        viewer.button("button-sign-up", "join", style="primary"),
        viewer.button("button-offer-ghost", "ghost"),
        viewer.button("button-leave", "leave"),
    )
    buttons = everyone, (practice.offer(say),), _steering(viewer), _extras(viewer)
    return viewer.panel(words, buttons, "sign-up")


def _signed(event: EventView, person: int) -> Text:
    marks = {"👻 ": event.ghosts, "🎟 ": event.guests, "✓ ": event.here}
    mark = "".join(mark for mark, people in marks.items() if person in people)
    return text.join("", (text.plain(mark) if mark else None, text.person(person)))


def _reminder(viewer: EventViewer, chat: str) -> Panel:
    say, starts = viewer.say, text.moment(viewer.event.starts_at)
    words = say("event-reminder", time=starts, chat=chat or say.words("your-chat"))
    here = viewer.button("button-here", "here", style="primary")
    answers = here, viewer.button("button-cannot-come", "leave")
    as_ghost = viewer.reader in viewer.event.ghosts
    return viewer.panel(words, (answers, (practice.offer(say, as_ghost),)), alert="event")


def _controls(viewer: EventViewer) -> Panel:
    event, say = viewer.event, viewer.say
    ends = (
        say("event-paused") if event.paused else say("event-ends", time=text.moment(event.ends_at))
    )
    begun = say("event-begun", slow=event.options.slow)
    words, over = (text.paragraphs(begun, last) for last in (ends, say("event-over")))
    seat = (viewer.button("button-find-seat", "join"), practice.offer(say))
    return viewer.panel(
        words, (seat, _steering(viewer), _extras(viewer)), "controls", afterwards=over
    )


def _steering(viewer: EventViewer) -> tuple[Button, ...]:
    begun = viewer.event.status is not Status.SIGN_UP
    # Closing takes seconds, which is not worth an edit.
    shown = replace(viewer.event, status=Status.PLAYING) if begun else viewer.event
    return tuple(_steer(viewer, action, begun) for action in shown.steering)


def _steer(viewer: EventViewer, action: Steer, begun: bool) -> Button:
    event, button = viewer.event, viewer.button
    match action:
        case Begin():
            return button("button-start-now", "start")
        case Pause():
            return button("button-pause-all", "pause")
        case Resume():
            return button("button-resume-all", "resume")
        case ExtendAll(extra):
            label = "button-add-day" if event.options.slow else "button-extend-all"
            return button(label, "extend", str(extra))
        case SeeTables():
            return button("button-tables", "tables")
        case End():
            before = "button-skip-this" if event.rhythm else "button-call-off"
            return button("button-end-all" if begun else before, "end")


def _extras(viewer: EventViewer) -> tuple[Button, ...]:
    linked = viewer.button("button-screen", "screen"), viewer.button("button-guests", "invite")
    series = (viewer.button("button-series", "series"),) if viewer.event.rhythm else ()
    return *(replace(button, needs_site=True) for button in linked), *series


def _scoreboard(viewer: EventViewer) -> Panel:
    """Over days, each day has its own."""
    event, say = viewer.event, viewer.say
    key = f"scoreboard-{event.day}" if event.day else "scoreboard"
    if event.status is Status.CLOSED:
        places = _those_that_fit(viewer, results.places(viewer))
        return viewer.panel(text.lines(say("event-final"), places), key=key)
    best = {ranked.number: ranked.score for ranked in event.standings}
    now, both = [], []
    for number, table in enumerate(event.tables, 1):
        now.append(viewer.score(number, table.score))
        both.append(now[-1])
        if best[number] != table.score:
            both.append(say("event-best", game=viewer.score(number, best[number])))
    rows = text.lines(*both)
    if length(rows) > _SCORES:
        rows = _those_that_fit(viewer, now)
    title = say("event-scoreboard", slow=event.options.slow, day=event.day + 1)
    idle = say("event-idle") if event.idle else None
    return viewer.panel(text.paragraphs(text.lines(title, rows), idle), key=key)


def _those_that_fit(viewer: EventViewer, tables: list[Text]) -> Text:
    ends = accumulate(length(line) + 1 for line in tables)
    shown = sum(end <= _SCORES for end in ends)
    rest = viewer.say("results-more", count=len(tables) - shown) if tables[shown:] else None
    return text.lines(*tables[:shown], rest)
