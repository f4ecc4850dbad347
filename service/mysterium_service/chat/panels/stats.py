"""A person's record, and a chat's."""

from dataclasses import dataclass

from ...people.stats import Leader, Stats
from .. import text
from ..catalog import Voice
from ..panel import Panel
from ..text import Text, lines, paragraphs


@dataclass(frozen=True)
class ChatRecord:
    games: Stats
    leaders: list[Leader]
    namesakes: tuple[int, ...]


def stats(say: Voice, person: int, psychic: Stats, ghost: Stats, chat: ChatRecord | None) -> Panel:
    own = lines(
        say("heading", words=text.person(person)),
        stats_line(say, "stats-psychic", psychic),
        stats_line(say, "stats-ghost", ghost),
    )
    if chat is None:
        return Panel(own, language=say.language)
    here = lines(say("heading", words=say("this-chat")), stats_line(say, "stats-all", chat.games))
    listed = [_leader(say, leader) for leader in chat.leaders]
    return Panel(
        paragraphs(own, here, lines(say("leaders"), *listed) if listed else None),
        language=say.language,
        namesakes=chat.namesakes,
    )


def stats_line(say: Voice, message: str, record: Stats) -> Text:
    figures = say("stats", games=record.games, wins=record.wins, percent=record.first_percent)
    return say(message, stats=figures)


def _leader(say: Voice, leader: Leader) -> Text:
    record = leader.record
    figures = {"games": record.games, "wins": record.wins, "percent": record.first_percent}
    return say("leader", rank=leader.rank, player=text.person(leader.person), **figures)
