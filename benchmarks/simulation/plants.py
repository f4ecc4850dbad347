"""Faults put into the service on purpose, from outside, to show that the checks catch them."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any
from unittest.mock import patch

from mysterium_adapters.delivery.lane import Lane
from mysterium_adapters.inbox import Inbox
from mysterium_service.chat import presenter
from mysterium_service.pace.countdown import Countdown
from mysterium_service.store import deadlines, games, journal
from mysterium_service.views import private

Plant = Callable[[], AbstractContextManager[object]]


def _every(nth: int, owner: object, name: str, wrong: Callable[..., Any]) -> Plant:
    """Now and then `wrong` is called in a function's place, with that function first."""

    def plant() -> AbstractContextManager[object]:
        right, calls = getattr(owner, name), count(1)

        def planted(*args: Any, **kwargs: Any) -> Any:
            return (right if next(calls) % nth else partial(wrong, right))(*args, **kwargs)

        return patch.object(owner, name, planted)

    return plant


def _skipped(*_: Any) -> None:
    pass


async def _unawaited(take: Any, *args: Any) -> None:
    asyncio.get_running_loop().create_task(take(*args))


def _cleared(put: Any, db: Any, subject: str, place: int, _: object) -> None:
    put(db, subject, place, None)


def _to_the_next_player(panels: Any, viewer: Any) -> Any:
    others = [p.person for p in viewer.table.players if p.person not in (None, viewer.table.person)]
    return (replace(panel, to=others[0]) if others else panel for panel in panels(viewer))


def _with_the_hand(make: Any, game: Any, player: int | None) -> Any:
    return replace(make(game, player), hand=game.hand)


def _with_the_solutions(make: Any, game: Any, player: int | None) -> Any:
    return replace(make(game, player), solutions=game.solutions)


async def _unsent(_: Any, lane: Lane, item: Any, letter: Any) -> str:
    return item.ref or "0"


PLANTS: dict[str, Plant] = {
    "applied-twice": _every(20, journal, "mark_applied", _skipped),
    "acknowledged-early": _every(20, Inbox, "take", _unawaited),
    "move-unrecorded": _every(10, games, "add_moves", _skipped),
    "deadline-dropped": _every(10, deadlines, "put", _cleared),
    "outage-twice": _every(1, Countdown, "lost_to", lambda lost, *args: 2 * lost(*args)),
    "outage-forgotten": _every(1, Countdown, "lost_to", lambda *_: 0),
    "screen-to-a-psychic": _every(1, presenter, "_private", _to_the_next_player),
    "hand-to-a-psychic": _every(1, private, "view", _with_the_hand),
    "solutions-to-a-psychic": _every(1, private, "view", _with_the_solutions),
    "message-unsent": _every(5, Lane, "_send", _unsent),
}
