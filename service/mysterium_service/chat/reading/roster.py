"""Who plays: the words of `addbot`, `ghost`, `remove`, `next` and `away`."""

from ...engine.refusal import Refusal
from ...pace.calendar import DAY, HOUR
from ...tables import actions as do
from ...words import fold
from ..asked import Asked
from . import arguments

LONGEST_AWAY = 21 * DAY  # A table with nobody at it must not close meanwhile.


def add_bots(asked: Asked) -> do.AddBot:
    match arguments.tokens(asked.command.words):
        case []:
            return do.AddBot()
        case [count] if count.isdecimal() and 0 < int(count) < 100:
            return do.AddBot(int(count))
    raise Refusal("how-many-bots", words=arguments.quote(asked.command.words))


def ghost(asked: Asked) -> do.Join | do.WithdrawOffer:
    return do.WithdrawOffer() if is_off(asked) else do.Join(as_ghost=True)


def remove(asked: Asked) -> do.Remove:
    if asked.request.tapped and len(asked.command.numbers) == 1:
        return do.Remove(*asked.command.numbers)
    typed = fold(" ".join(asked.command.words))
    known = (asked.people[each] for each in asked.public.table.removable if each in asked.people)
    meant = [person.id for person in known if typed == fold(person.name)]
    if len(meant) != 1:
        raise Refusal("not-removable")
    return do.Remove(meant[0])


def is_off(asked: Asked) -> bool:
    return arguments.tokens(asked.command.words) == ["off"]


def time_away(asked: Asked) -> float | None:
    """In seconds. None: they are back."""
    if is_off(asked):
        return None
    seconds = arguments.seconds(" ".join(asked.command.words))
    if seconds is None or not HOUR <= seconds <= LONGEST_AWAY:
        raise Refusal(
            "away-how-long", words=arguments.quote(asked.command.words), most=LONGEST_AWAY // DAY
        )
    return seconds
