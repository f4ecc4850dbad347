"""Which panels stand, and for whom. Each is built from its own viewer's view."""

from collections.abc import Iterator
from dataclasses import replace

from ..engine.rules import GHOST
from ..engine.state import SEARCH, Phase, Seat
from .panel import Alert, Panel
from .panels import finale, ghost, hour, hourglass, lobby, menus, notices
from .panels.table import news
from .viewer import PrivateViewer, Unread, Viewer, Viewers


def standing(viewers: Viewers, unread: Unread = frozenset()) -> list[Panel]:
    """In the order in which they should be posted."""
    public = viewers.public
    if not public.table.open:
        return []
    if public.table.game is None:
        seated = viewers.present() if public.table.policy.calls_in_private else ()
        in_chats = (each for each in seated if not viewers.people[each.table.person].in_browser)
        return [] if None in unread else [lobby.lobby(public), *map(lobby.own_lobby, in_chats)]
    panels = [] if None in unread else list(_public(public))
    if public.game.phase is Phase.HOURGLASS and not public.table.turned:
        panels.append(hour.receipt(public))
    readers = (each for each in public.people(_with_private_panels(public)) if each not in unread)
    for viewer in map(viewers.private, readers):
        panels += (_own(viewer, panel) for panel in _with_news(viewer, list(_private(viewer))))
        panels += notices.motions(viewer) if viewer.table.policy.calls_in_private else ()
        # It stands only while they are awaited, so one held for the morning may never be sent.
        reader = viewers.people.get(viewer.table.person)
        if viewer.table.late_as and reader and reader.preferences.reminders:
            panels.append(menus.reminder(viewer))
    return panels


def _own(viewer: PrivateViewer, panel: Panel) -> Panel:
    calls = viewer.table.policy.calls_in_private and viewer.table.person in panel.awaits
    alert: Alert | None = "move" if calls and not panel.hushed else None
    return replace(panel, key=f"my-{panel.key}-{viewer.table.showings}", alert=alert)


def _with_news(viewer: PrivateViewer, panels: list[Panel]) -> list[Panel]:
    """Over days, an hour's first request can carry the last hour's answers."""
    game = viewer.game
    serving = game.phase is Phase.VISIONS and any(s.fresh is not None for s in game.searching)
    carriers = [] if game.player == GHOST and serving else [p for p in panels if p.awaits]
    if not (viewer.table.policy.calls_in_private and carriers):
        return panels
    return [replace(p, news=news(viewer)) if p is carriers[0] else p for p in panels]


def _public(viewer: Viewer) -> Iterator[Panel]:
    game, table = viewer.game, viewer.table
    if game.phase in SEARCH:
        served = [seat for seat in game.searching if seat.fresh is not None]
        # A person's vision goes last, where they will see it.
        served.sort(key=lambda seat: bool(viewer.people([seat.player])))
        yield from (hour.vision(viewer, seat) for seat in served)
        if table.turned:
            yield hourglass.hourglass(viewer)
    elif game.phase is Phase.VOTE and table.policy.has_group:
        yield finale.finale(viewer)


def _with_private_panels(public: Viewer) -> list[int]:
    """The players who may have any. A view for each of the rest would slow every move."""
    table = public.table
    if table.policy.calls_in_private or public.game.phase is Phase.VOTE:
        return list(range(len(table.players)))
    return sorted(table.singled_out | ({GHOST} & set(public.game.awaited)))


def _private(viewer: PrivateViewer) -> Iterator[Panel]:
    game, table, policy = viewer.game, viewer.table, viewer.table.policy
    wanted = table.showings or policy.calls_in_private
    if game.player == GHOST:
        if game.phase is Phase.CULPRIT:
            yield ghost.finale_screen(viewer)
        elif game.phase is Phase.VISIONS or (table.showings and game.phase in SEARCH):
            yield ghost.screen(viewer)
    elif game.phase is Phase.VOTE:
        if wanted or not policy.has_group or not game.setup.small:
            yield finale.finale(viewer)
    elif game.phase in SEARCH and wanted:
        vision = hour.vision_over_days if policy.calls_in_private else hour.vision
        served = [seat for seat in game.mine if seat.fresh is not None]
        # Unasked, two seats' visions come together, so that their player is called once.
        if table.showings or served == [seat for seat in game.mine if seat.seeks]:
            yield from (vision(viewer, seat) for seat in served)
        if policy.calls_in_private and table.pictured:
            yield hourglass.bets(viewer)
        elif table.turned and not policy.has_group and any(map(_can_act, game.mine)):
            yield hourglass.hourglass(viewer)


def _can_act(seat: Seat) -> bool:
    return bool(seat.seeks or seat.agrees or seat.doubts)
