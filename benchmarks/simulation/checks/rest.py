"""Once the faults stop, everything is applied and delivered, and every board is up to date."""

from collections.abc import Iterator, Sequence

from mysterium_service.chat.panel import PANEL

from ..people.pages import Page
from ..platforms import Platform
from ..world import World
from .posts import gist

_DUE = "SELECT id FROM outbox WHERE version > delivered AND wanted_at <= ?"
_POSTED = """
SELECT account, address, ref, body FROM outbox JOIN places ON places.id = place_id
WHERE version = delivered AND ref IS NOT NULL AND key IS NOT NULL
"""


def unsettled(world: World, platforms: Sequence[Platform], pages: Sequence[Page]) -> Iterator[str]:
    sql, now = world.audit.sql, world.loop.wall()
    yield from (f"{each.name} has updates that nobody took" for each in platforms if each.updates)
    yield from (f"entry {number} is not applied" for number in world.audit.ledger.pending)
    yield from (f"panel {row[0]} is not delivered" for row in sql.execute(_DUE, [now]))
    yield from (f"reply {row[0]} is not taken" for row in sql.execute("SELECT id FROM replies"))
    for (subject,) in sql.execute("SELECT subject FROM deadlines WHERE due < ?", [now]):
        yield f"{subject} has not rung"
    for page in pages:
        yield from (f"{page.reader} still waits for {key}" for key in page.unsettled)


def misdelivered(world: World, platforms: Sequence[Platform]) -> Iterator[str]:
    """Each panel that the service takes for delivered stands in its chat, as it is wanted."""
    by_name = {platform.name: platform for platform in platforms}
    for account, address, ref, body in world.audit.sql.execute(_POSTED):
        if account in by_name and (chat := by_name[account].chat(address)).address == address:
            wanted, shown = PANEL.validate_json(body), chat.messages.get(ref)
            if shown is None or not (shown.refused or gist(shown) == gist(wanted)):
                yield f"message {ref} in {address} should be {wanted}, and is {shown}"
