"""Who may pause, extend, skip and end: the host, a chat admin, or most of the players."""

from ..engine.refusal import Refusal
from .table import Table


def ask(table: Table, motion: str, person: int, admin: bool) -> int:
    """Count a person's wish, and say how many more must share it. None more: do it now."""
    if admin or person == table.host:
        missing = 0
    elif person not in table.present:
        raise Refusal("not-yours-to-steer")
    else:
        wishes = tuple(sorted({*table.motions.get(motion, ()), person} & set(table.present)))
        table.motions = table.motions | {motion: wishes}
        missing = max(0, len(table.present) // 2 + 1 - len(wishes))
    if not missing:
        table.motions = {name: who for name, who in table.motions.items() if name != motion}
    return missing
