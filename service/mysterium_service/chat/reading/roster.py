"""Who plays: the words of `addbot`, `ghost`, `remove`, `next` and `away`."""

from ...engine.refusal import Refusal
from ...pace.calendar import DAY, HOUR
from ...tables import actions as do
from ...words import quote
from ..asked import Asked
from . import durations, people, spare
from .vocabulary import switch, without_filler

_LONGEST_AWAY = 21  # days; a table with nobody at it must not close meanwhile


def add_bots(asked: Asked) -> do.AddBot:
    match without_filler(asked.command.words):
        case []:
            return do.AddBot()
        case [count] if count.isdecimal() and 0 < int(count) < 100:
            return do.AddBot(int(count))
    raise Refusal("how-many-bots", words=quote(asked.command.words))


def ghost(asked: Asked) -> do.Join | do.WithdrawOffer:
    return do.Join(as_ghost=True) if wants(asked) else do.WithdrawOffer()


def remove(asked: Asked) -> do.Remove:
    command = asked.command
    if asked.request.tapped and len(command.numbers) == 1:
        return do.Remove(*command.numbers)
    return do.Remove(people.person(asked.people, asked.public.table.removable, command.words))


def wants(asked: Asked) -> bool:
    """For a command that `off` takes back."""
    if (on := switch(asked.command.words)) is None:
        spare.refuse(asked.command.verb, asked.command.words)
    return on is not False


def time_away(asked: Asked) -> float | None:
    """In seconds. None: they are back."""
    words = asked.command.words
    if switch(words) is False:
        return None
    seconds = durations.length(words, asked.say.language)
    if not HOUR <= seconds <= _LONGEST_AWAY * DAY:
        raise Refusal("away-how-long", words=quote(words), most=_LONGEST_AWAY)
    return seconds
