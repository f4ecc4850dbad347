"""The organiser's file of attendance and results."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol

from ...pace.zones import zone_info
from ...people.person import Person
from ...tables.table import Tally
from ...teams.event import Score
from ...views.event import EventView
from ...words import fold, tidy_title
from .. import text
from ..event_viewer import EventViewer, names
from ..panel import TITLE_LENGTH, Cell, Panel, Sheet
from ..text import Text

_ATTENDANCE = ("name", "guest", "signed-up", "here", "played", "table", "ghost")
_RESULTS = ("rank", "result", "found", "cards", "hour")
_OWN = ("visions", "read", "guesses", "right", "bets", "paid")  # as a tally calls them

Row = dict[str, Cell]


def for_organiser(event: EventView, people: Mapping[int, Person], chat: str, now: float) -> Panel:
    organiser = people[event.organiser]
    viewer = EventViewer.public(event).private(organiser)
    say = viewer.say
    columns = (*_ATTENDANCE, *_RESULTS, *_OWN, "honours", *(["points"] if event.rhythm else []))
    headings = tuple(say.words(f"sheet-column-{column}") for column in columns)
    rows = (tuple(map(row.get, columns)) for row in _rows(viewer, people))
    day = datetime.fromtimestamp(event.starts_at, zone_info(organiser.zone or event.options.zone))
    name = f"mysterium-{day:%Y-%m-%d}.csv"
    sheet = Sheet(name, _separator(organiser), (headings, *rows), _in_words(viewer))
    words = say(
        "sheet-attached",
        chat=tidy_title(chat, TITLE_LENGTH) if chat else say.words("your-chat"),
        signed=len(event.people),
        played=len(event.tallies),
    )
    morning = organiser.quiet_until(now) if event.options.slow else None
    return viewer.panel(words, attachment=sheet, not_before=morning or 0.0)


def _rows(viewer: EventViewer, people: Mapping[int, Person]) -> Iterator[Row]:
    """In the order of their names, and last those who have been forgotten."""
    event, say = viewer.event, viewer.say
    results = dict(_results(viewer))
    ghosts = {who for table in event.tables for who in table.ghosts}
    known = sorted((p for p in event.everyone if p in people), key=lambda p: fold(people[p].name))
    for who in dict.fromkeys((*known, *event.everyone)):
        flags = {
            "guest": who in event.guests or (who in people and people[who].in_browser),
            "signed-up": who in event.people,
            "here": who in event.here,
            "played": who in results,
            "ghost": who in results and who in ghosts,
        }
        row: Row = {"name": text.person(who)[0]}
        row |= {name: say.words("sheet-yes" if on else "sheet-no") for name, on in flags.items()}
        yield row | results.get(who, {})


def _results(viewer: EventViewer) -> Iterator[tuple[int, Row]]:
    """Of each who played. Someone who sat at two tables has the better one's."""
    event, say = viewer.event, viewer.say
    standings, honours, points = event.standings, event.honours, event.points
    for tally in event.tallies:
        who = tally.person
        best = next(each for each in standings if _has(event.tables[each.number - 1].tallies, who))
        titles = (say.words(f"sheet-honour-{h.title}") for h in honours if who in h.people)
        row: Row = {"table": best.number, "rank": best.rank, **_game(viewer, best.score)}
        row |= {name: getattr(tally, name) for name in _OWN}
        yield who, row | {"honours": " + ".join(titles), "points": points[who]}


def _has(tallies: tuple[Tally, ...], person: int) -> bool:
    return any(tally.person == person for tally in tallies)


def _game(viewer: EventViewer, score: Score) -> Row:
    """Cards take two columns, since a spreadsheet would read 3/12 as a date."""
    result = viewer.say.words("sheet-solved" if score.won else "sheet-unsolved")
    return {"result": result, "found": score.found, "cards": score.cards, "hour": score.hour}


def _in_words(viewer: EventViewer) -> Text:
    """What the results in the chat leave out. It names nobody twice, so it fits a panel."""
    event, say = viewer.event, viewer.say
    played = [tally.person for tally in event.tallies]
    absent = names(who for who in event.people if who not in played)
    late = names(who for who in played if who not in event.people)
    return text.lines(
        say("sheet-no-files", signed=len(event.people), played=len(played)),
        say("sheet-absent", players=absent) if absent else None,
        say("sheet-late", players=late) if late else None,
    )


def _separator(reader: Person) -> str:
    """Excel expects semicolons where numbers have a decimal comma.

    A language that they have chosen counts too, since their platform may not offer it.
    """
    locale = (reader.locale or "").replace("es-LA", "es-419")  # Slack's Latin America
    chosen = reader.preferences.language or ""
    wishes = [locale] if locale.startswith(chosen) else [locale, chosen]
    return ";" if any(map(_has_decimal_comma, wishes)) else ","


def _has_decimal_comma(locale: str) -> bool:
    with suppress(ValueError, UnknownLocaleError):
        return get_decimal_symbol(Locale.parse(locale.replace("-", "_"))) == ","
    return False
