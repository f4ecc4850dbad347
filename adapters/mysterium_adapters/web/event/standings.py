"""An event's standings as HTML. They are made from its public view, so they can tell no secret."""

from collections.abc import Iterable
from dataclasses import dataclass

from mysterium_service.chat.catalog import Voice
from mysterium_service.engine.rules import HOURS
from mysterium_service.teams.event import Score, Status
from mysterium_service.teams.ranking import Ranked
from mysterium_service.views.event_pages import Company, ScreenView

from ...adapter import name_of
from ..words import render


@dataclass(frozen=True)
class Name:
    text: str
    ghost: bool = False
    here: bool = False


@dataclass(frozen=True)
class Plate:
    """One table."""

    number: int
    names: list[Name]
    score: Score
    state: str  # names a message, and a style
    best: Score | None = None  # of its earlier games, while it plays again
    rank: int | None = None
    medal: bool = False


def standings(view: ScreenView, say: Voice) -> str:
    event = view.event
    facts = {"event": event, "chat": view.chat.title, "hours": HOURS}
    if event.status is Status.SIGN_UP:
        known = (person for person in event.people if person in view.people)
        names = _names(view, say, known, event.ghosts, event.here)
        return render("event/sign-up", say, names=names, **facts)
    if event.status is not Status.CLOSED:
        plates = [_in_play(view, say, ranked) for ranked in event.standings]
        left = view.paused_at and event.ends_at - view.paused_at
        seated = {person for company in view.companies for person in company.people}
        waiting = len(set(event.waiting) - seated)
        return render("event/playing", say, plates=plates, left=left, waiting=waiting, **facts)
    if not event.tables:
        return render("event/called-off", say, **facts)
    plates = [_placed(view, say, ranked) for ranked in event.standings]
    honours = [(honour, _names(view, say, honour.people)) for honour in event.honours]
    return render("event/podium", say, plates=plates, honours=honours, **facts)


def _in_play(view: ScreenView, say: Voice, ranked: Ranked) -> Plate:
    table, company = view.event.tables[ranked.number - 1], view.companies[ranked.number - 1]
    names = _names(view, say, company.people, ghosts=(company.ghost,))
    best = ranked.score if table.earlier and ranked.score != table.score else None
    again = bool(table.earlier)
    return Plate(ranked.number, names, table.score, _state(table.score, company, again), best)


def _placed(view: ScreenView, say: Voice, ranked: Ranked) -> Plate:
    score, players = ranked.score, view.event.tables[ranked.number - 1].players
    state = "deserted" if not score.played else "won" if score.won else "over"
    names = _names(view, say, players)
    return Plate(ranked.number, names, score, state, rank=ranked.rank, medal=ranked.medal)


def _state(score: Score, company: Company, again: bool) -> str:
    if score.over:
        return "won" if score.won else "over"
    if company.paused:
        return "paused"
    if score.finale:
        return "finale"
    return "again" if again else "on" if score.hour else "waiting"


def _names(
    view: ScreenView,
    say: Voice,
    people: Iterable[int],
    ghosts: tuple[int | None, ...] = (),
    here: tuple[int, ...] = (),
) -> list[Name]:
    return [Name(name_of(view.people, p, say.language), p in ghosts, p in here) for p in people]
