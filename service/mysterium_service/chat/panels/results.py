"""What an event leaves behind."""

from ...teams.ranking import Ranked
from .. import text
from ..event_viewer import EventViewer, names
from ..panel import Panel
from ..text import Text

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def results(viewer: EventViewer) -> list[Panel]:
    event, say = viewer.event, viewer.say
    tables = (
        text.lines(_place(viewer, ranked), names(event.tables[ranked.number - 1].players))
        for ranked in event.standings
    )
    honours = (
        say(f"honour-{each.title}", players=names(each.people), hits=each.hits, tries=each.tries)
        for each in event.honours
    )
    parts = say("event-results"), *tables, text.lines(*honours), say("event-thanks")
    return [viewer.panel(text.paragraphs(*parts))]


def places(viewer: EventViewer) -> list[Text]:
    return [_place(viewer, ranked) for ranked in viewer.event.standings]


def _place(viewer: EventViewer, ranked: Ranked) -> Text:
    mark = MEDALS[ranked.rank] if ranked.medal else f"{ranked.rank}."
    if ranked.score.deserted:
        return text.join(
            " ", (text.plain(mark), viewer.say("event-table-deserted", number=ranked.number))
        )
    return text.join(" ", (text.plain(mark), viewer.score(ranked.number, ranked.score)))
