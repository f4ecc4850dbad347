"""How an event's table gets going quickly, and keeps to the event's end."""

from dataclasses import replace

from ..engine.play import awaited
from ..engine.rules import HOURS
from ..engine.state import SEARCH, Phase
from ..pace.calendar import DAY, MINUTE
from . import timing
from .options import Options
from .table import Table

# A quick game, which is the least that is worth beginning.
_LIVE_GAME, _SLOW_GAME = 12 * MINUTE, DAY
# Over days, in hourglasses: the visions, the guesses, and half for the bets or a last call.
_AN_HOUR, _THE_FINALE = 2.5, 3
_HOPE = 2  # Most moves come well before their deadline, and most games end before hour 7.


def has_time_for_a_game(options: Options, seconds: float) -> bool:
    return seconds >= (_SLOW_GAME if options.slow else _LIVE_GAME)


def fitted(table: Table, now: float) -> Table:
    """Over days, the hourglass is cut to the time that is left, as each hour begins."""
    if not (table.schedule and table.options.slow):
        return table
    left, game = table.schedule.ends_at - now, table.game
    if game is None or game.phase in SEARCH:
        hours = HOURS - len(game.hours if game else ())
        fair = left / (hours * _AN_HOUR + _THE_FINALE)
        seconds = min(_HOPE * fair, left / 2 / _AN_HOUR)
    else:
        seconds = 0.9 * left / _THE_FINALE
    minutes = max(1, int(min(seconds, DAY) // MINUTE))
    return replace(table, options=replace(table.options, duration=minutes * MINUTE))


def refitted(table: Table, now: float) -> Table:
    """An hour that began in a pause or an outage was cut to an end that has since moved."""
    fit = fitted(table, now)
    return timing.renew(fit, now) if fit.options.hourglass > table.options.hourglass else table


def with_briefing(table: Table, now: float) -> Table:
    """Add what is left of the time to learn the game."""
    assert table.schedule
    return timing.add_time(table, max(0, table.schedule.briefed_at - now))


def hurried(table: Table, now: float) -> Table:
    """Once most psychics are ready, the first hour does not wait for those who have not come."""
    game, countdown = table.game, table.countdown
    if not (table.schedule and game and countdown and table.turned) or table.paused:
        return table
    if (game.hour, game.phase) != (1, Phase.HOURGLASS) or table.options.slow:
        return table
    late, psychics = awaited(game), [player for player in table.players[1:] if player.present]
    if 2 * len(late) > len(psychics) or any(table.players[number].heard for number in late):
        return table
    planned = table.schedule.briefed_at + table.options.hourglass
    if not now < table.schedule.briefed_at or countdown.due > planned + 1:  # It was extended.
        return table
    briefed = replace(table, schedule=replace(table.schedule, briefed_at=now))
    return timing.restart(briefed, now)


def ending_at(table: Table, moment: float) -> Table:
    assert table.schedule
    return replace(table, schedule=replace(table.schedule, ends_at=moment))


def ended(table: Table, now: float) -> Table:
    assert table.schedule
    has_time = has_time_for_a_game(table.options, table.schedule.ends_at - now)
    return replace(table, schedule=replace(table.schedule, time_to_repeat=has_time))
