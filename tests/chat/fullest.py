"""Events of any size, as their views, with no game played."""

from dataclasses import replace
from itertools import cycle

from mysterium_service.chat.event_viewer import EventViewer
from mysterium_service.tables.options import Options
from mysterium_service.tables.table import Tally
from mysterium_service.teams.event import Event, EventTable, Score, Status
from mysterium_service.views.event import event_view

SCORES = [
    Score(7, 10, 12, over=True),
    Score(4, 12, 12, over=True, won=True),
    Score(6, 12, 12, over=True, won=True),
    Score(7, 7, 12, over=True),
    Score(6, 12, 12, over=True),
]


def event_of(sizes, language="en", scores=SCORES, sharing=1, **facts):
    """Tables of these sizes. `sharing` people share each honour."""
    tables, first = [], 1
    for size, score in zip(sizes, cycle(scores)):
        people, first = tuple(range(first, first + size)), first + size
        tallies = tuple(_tally(person, sharing) for person in people)
        tables.append(EventTable(f"game{first}", people, 1, score, tallies=tallies))
    options, everyone = Options(language=language), tuple(range(1, first))
    event = Event("event", 1, 1, options, 0, 2700, Status.CLOSED, everyone, tables=tuple(tables))
    return EventViewer.public(event_view(replace(event, **facts)))


def _tally(person, sharing):
    turn, honour = divmod(person - 1, 7)
    record = [{"visions": 16, "read": 12}, {"guesses": 4, "right": 3}, {"bets": 7, "paid": 6}]
    return (
        Tally(person, **record[honour // 3])
        if turn < sharing and honour % 3 == 0
        else Tally(person)
    )
