"""A chat will not take our messages: stop the clock, and find someone who can mend that."""

from . import happened, timing
from .policy import policy_of
from .signals import Cause, CutOff
from .step import Step, World
from .table import Table

_TEXT_MAY_PASS = (Cause.NO_PHOTOS, Cause.UNKNOWN, Cause.OUR_FAULT)


def concerns(table: Table, cut: CutOff) -> bool:
    """Whether a running game goes unseen by it."""
    return table.game is not None and (cut.person is None or cut.game == table.id)


def block(table: Table, cut: CutOff, world: World) -> Step:
    """Pause the table, and say who is to hear of it."""
    has_group = policy_of(table).has_group
    if cut.person not in (None, *table.present) or (cut.cause is Cause.FAILING and not has_group):
        return Step(table)
    newly, table = not table.paused, timing.pause(table, world.now)
    if cut.person is None and table.schedule:
        return Step(table, (happened.EventBlocked(table.schedule.event, cut),) if newly else ())
    reachable = {person.id for person in world.people.values() if person.reachable}
    listeners = reachable - {cut.person} if has_group else reachable
    tell = next((person for person in (table.host, *table.present) if person in listeners), None)
    group_hears = has_group and (cut.person is not None or cut.cause in _TEXT_MAY_PASS)
    return Step(table, (happened.Blocked(cut, newly, tell, newly and group_hears),))
