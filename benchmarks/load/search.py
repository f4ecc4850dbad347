"""Finds the greatest load that holds. There is no ceiling: a search ends on a failure."""

from collections.abc import Awaitable, Callable

from .figures import Figures, Size

Trial = Callable[[int], Awaitable[Figures | None]]  # None if that load was not held

_STEP = 4 / 3
_LEAST = 10


async def most_held(trial: Trial, first: int, size: Size) -> Figures | None:
    """The figures of the greatest load held: upward from `first`, or downward if that fails."""
    best, held, failed = None, 0, 0

    async def attempt(load: int) -> None:
        nonlocal best, held, failed
        if (figures := await trial(load)) is None:
            failed = load
        else:
            best, held = figures, load

    await attempt(first)
    while not failed:
        await attempt(max(held + 1, round(held * _STEP)))
    while not held and failed > _LEAST:
        await attempt(round(failed / _STEP**2))
    if held and failed > held * _STEP + 1:  # The way down takes two steps at a time.
        await attempt(round(held * _STEP))
    for _ in range(size.halvings):
        if held and failed - held > 1:
            await attempt((held + failed) // 2)
    return best
