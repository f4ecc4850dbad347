"""Keeps one bot within Telegram's rate limits, and shares out a group's few calls."""

from collections.abc import Callable
from typing import Literal

from ..delivery.budget import Budget, Limit

Call = Literal["post", "answer", "edit", "tidying"]

# In a group: at most so many calls in so many seconds, and how many of the minute's to leave.
_SHARES: dict[Call, tuple[int, float, int]] = {
    "answer": (2, 20, 0),  # Someone who keeps asking must not use up what the game needs.
    "edit": (3, 18, 2),  # Half at most, so that a post seldom has to wait.
    "tidying": (1, 6, 12),
}


class Pacing:
    def __init__(self, factor: float, clock: Callable[[], float]) -> None:
        self.factor, self._budget = factor, Budget(factor, clock)

    def claim(self, chat: int, call: Call) -> float:
        """Take room and return 0, or say how long to wait."""
        everyone = Limit("all", 25, 1)
        if chat > 0 or call not in _SHARES:
            return self._budget.claim(everyone, *_limits(chat))
        calls, seconds, spare = _SHARES[call]
        share = Limit(f"{call} {chat}", calls, seconds)
        return self._budget.claim(everyone, *_limits(chat, spare), share)

    def settle(self, chat: int) -> None:
        """A call has ended."""
        self._budget.settle(*_limits(chat))


def _limits(chat: int, spare: int = 0) -> list[Limit]:
    """A little under Telegram's own, since calls do not arrive as evenly as they leave."""
    limits = [Limit(f"chat {chat}", 1, 1.05)]
    return [*limits, Limit(f"group {chat}", 19, 61, spare)] if chat < 0 else limits
