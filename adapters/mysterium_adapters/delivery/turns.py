"""Which of a chat's waiting panels goes next.

Posts go in order, the game's before those that someone asked for. Edits take turns with posts, and
neither waits for the other's rate limit. Spent buttons are removed when nothing else is waiting.
"""

from typing import NamedTuple

from mysterium_service.chat.panel import Panel
from mysterium_service.store.outbox import Item


class Wanted(NamedTuple):
    item: Item
    panel: Panel

    @property
    def tidying(self) -> bool:
        return self.item.ref is not None and self.item.retired


class Turns:
    def __init__(self) -> None:
        self.now = 0.0  # by the lane's clock
        self._since: dict[int, float] = {}  # when each item began to wait
        self._put_off: dict[int, float] = {}  # until when, by item
        self._edits_turn = False
        self._newests_turn = True

    def see(self, wanted: list[Wanted]) -> None:
        """Note all that is waiting now."""
        self._since = {item.id: self._since.get(item.id, self.now) for item, _ in wanted}

    def waited(self, item: Item) -> float:
        return self.now - self._since[item.id]

    def choose(self, wanted: list[Wanted]) -> Wanted | None:
        """None if those whose turn it is have been put off."""
        posts = [each for each in wanted if each.item.ref is None]
        edits = [each for each in wanted if each.item.ref is not None and not each.tidying]
        post = min(posts, key=lambda each: each.panel.expires is not None, default=None)
        edit = self._edit_among(edits) if edits else None
        heads = [each for each in ((edit, post) if self._edits_turn else (post, edit)) if each]
        ready = (each for each in heads or wanted[-1:] if each.item.id not in self._put_off)
        return next(ready, None)

    def put_off(self, item: Item, until: float) -> None:
        """The platform has no room for it yet."""
        self._put_off[item.id] = until

    def wait(self, now: float) -> float:
        """How long until there may be room."""
        return min(self._put_off.values()) - now

    def start_over(self) -> None:
        """Ask for room again, for everything."""
        self._put_off.clear()

    def served(self, item: Item) -> None:
        del self._since[item.id]
        self._edits_turn = item.ref is None
        if item.ref is not None and not item.retired:
            self._newests_turn = not (self._newests_turn and self._since)

    def _edit_among(self, edits: list[Wanted]) -> Wanted:
        """Players look at the newest message. Every other turn is for the longest wait."""
        if self._newests_turn:
            return edits[-1]
        return max(reversed(edits), key=lambda each: self.waited(each.item))
