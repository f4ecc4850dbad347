"""What an event leaves behind."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from math import ceil

from ...pictures.recipes import Honoured, Laurel, Placing, ResultsPicture, Step
from ...teams.event import Score
from ...teams.ranking import Honour, Ranked, Title
from .. import text
from ..event_viewer import EventViewer, names
from ..panel import Panel, Picture
from ..text import Text

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

_LAURELS: dict[Title, Laurel] = {Title.GHOST: "ghost", Title.PSYCHIC: "psychic", Title.BETS: "bets"}
_LINES, _PODIUM = 49, 9  # that a picture holds, and that its podium takes
_NAMED_ON_A_STEP = 3  # tables


class _Outcome(StrEnum):
    WON = auto()
    LOST = auto()
    DESERTED = auto()
    UNOPENED = auto()


def results(viewer: EventViewer) -> list[Panel]:
    """As many pictures as it takes, each beside the names that it shows."""
    pages = _shared_out(viewer)
    return [_page(viewer, tables, number, len(pages)) for number, tables in enumerate(pages, 1)]


def places(viewer: EventViewer) -> list[Text]:
    return [_place(viewer, ranked) for ranked in viewer.event.standings]


def _shared_out(viewer: EventViewer) -> list[list[Ranked]]:
    """The podium and the honours come first."""

    def lines(people: Sequence[int]) -> int:
        return 2 + max(1, ceil(len(people) / 2))

    pages: list[list[Ranked]] = [[]]
    room = _LINES - _PODIUM - sum(lines(honour.people) for honour in viewer.event.honours)
    for ranked in viewer.event.standings:
        if (needed := lines(_players(viewer, ranked))) > room:
            pages.append([])
            room = _LINES
        pages[-1].append(ranked)
        room -= needed
    return pages


def _page(viewer: EventViewer, tables: Sequence[Ranked], number: int, count: int) -> Panel:
    event, say, first = viewer.event, viewer.say, number == 1
    part = say("results-part", number=number, count=count)
    honours = event.honours if first else []
    words = text.paragraphs(
        say("event-results") if first else say("heading", words=part),
        *(text.lines(_place(viewer, each), names(_players(viewer, each))) for each in tables),
        text.lines(*(_honour_in_words(viewer, each) for each in honours)),
        say("event-thanks") if number == count else None,
    )
    everyone = tuple(dict.fromkeys(person for table in event.tables for person in table.players))
    size = say("results-size", players=len(everyone), tables=len(event.tables))
    recipe = ResultsPicture(
        say.words("results-title"),
        text.flat(size if first else part),
        tuple(_podium(viewer)) if first else (),
        tuple(_honoured(viewer, each) for each in honours),
        tuple(_placing(viewer, each) for each in tables),
        say.words("someone"),
    )
    picture = Picture(recipe, say.deck.id, " ".join(_described(viewer, recipe)))
    # Namesakes keep their marks from one picture to the next.
    return viewer.panel(words, picture=picture, namesakes=everyone, hushed=not first)


def _players(viewer: EventViewer, ranked: Ranked) -> tuple[int, ...]:
    return viewer.event.tables[ranked.number - 1].players


def _outcome(score: Score) -> _Outcome:
    if not score.hour:
        return _Outcome.UNOPENED
    return _Outcome.DESERTED if score.deserted else _Outcome.WON if score.won else _Outcome.LOST


def _place(viewer: EventViewer, ranked: Ranked) -> Text:
    match _outcome(ranked.score):
        case _Outcome.UNOPENED:
            words = viewer.say("results-unopened", number=ranked.number)
        case _Outcome.DESERTED:
            words = viewer.say("event-table-deserted", number=ranked.number)
        case _:
            words = viewer.score(ranked.number, ranked.score)
    mark = MEDALS[ranked.rank] if ranked.medal else f"{ranked.rank}."
    games = 1 + len(viewer.event.tables[ranked.number - 1].earlier)
    best_of = viewer.say("event-games", count=games) if games > 1 else None
    return text.join(" ", (text.plain(mark), words, best_of))


def _honour_in_words(viewer: EventViewer, honour: Honour) -> Text:
    record = {"hits": honour.hits, "tries": honour.tries}
    return viewer.say(f"honour-{honour.title}", players=names(honour.people), **record)


def _podium(viewer: EventViewer) -> Iterator[Step]:
    say, standings = viewer.say, viewer.event.standings
    for rank in MEDALS:
        numbers = [str(each.number) for each in standings if each.medal and each.rank == rank]
        if len(numbers) > _NAMED_ON_A_STEP:
            yield Step(rank, say.words("results-tied", count=len(numbers)))
        elif numbers:
            shared = len(numbers) > 1
            yield Step(rank, say.words("results-table", number=", ".join(numbers), shared=shared))


def _honoured(viewer: EventViewer, honour: Honour) -> Honoured:
    say, sign = viewer.say, _LAURELS[honour.title]
    record = say.words("results-record", hits=honour.hits, tries=honour.tries)
    return Honoured(sign, say.words("results-honour", title=honour.title), record, honour.people)


def _placing(viewer: EventViewer, ranked: Ranked) -> Placing:
    say, score, outcome = viewer.say, ranked.score, _outcome(ranked.score)
    facts = {"hour": score.hour, "found": score.found, "cards": score.cards}
    return Placing(
        ranked.rank,
        ranked.rank if ranked.medal else 0,
        say.words("results-table", number=ranked.number, shared=False),
        say.words("results-outcome", outcome=outcome, **facts),
        score.played,
        _players(viewer, ranked),
    )


def _described(viewer: EventViewer, recipe: ResultsPicture) -> Iterator[str]:
    """It is stored, so it cannot name people. The text beside it does."""
    yield f"{recipe.title}. {recipe.subtitle}."
    if recipe.podium:
        steps = "; ".join(f"{step.rank}. {step.label}" for step in recipe.podium)
        yield viewer.say.words("results-alt-podium", steps=steps)
    yield from (f"{each.title}: {each.record}." for each in recipe.honours)
    yield from (f"{each.rank}. {each.label}: {each.result}." for each in recipe.tables)
    yield viewer.say.words("results-alt-names")
