"""A person's record, and a chat's."""

from ...people.stats import Stats
from .. import text
from ..catalog import Voice
from ..panel import Panel
from ..text import Text, lines, paragraphs


def stats(say: Voice, person: int, psychic: Stats, ghost: Stats, chat: Stats | None) -> Panel:
    own = lines(
        say("heading", words=text.person(person)),
        stats_line(say, "stats-psychic", psychic),
        stats_line(say, "stats-ghost", ghost),
    )
    if chat is None:
        return Panel(own, language=say.language)
    here = lines(say("heading", words=say("this-chat")), stats_line(say, "stats-all", chat))
    return Panel(paragraphs(own, here), language=say.language)


def stats_line(say: Voice, message: str, record: Stats) -> Text:
    figures = say("stats", games=record.games, wins=record.wins, percent=record.first_percent)
    return say(message, stats=figures)
