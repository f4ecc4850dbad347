"""A message that is to be posted once leaves the outbox only when its chat has shown it."""

from mysterium_service.chat.panel import PANEL, Panel
from mysterium_service.chat.text import flat
from mysterium_service.pace.calendar import DAY

from ..trace import Trace

_KEPT = 7 * DAY  # for a chat that takes nothing


class Posts:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._shown: set[tuple[int, int]] = set()
        self._refusing: set[int] = set()

    def shown(self, place: int, panel: Panel) -> None:
        self._shown.add((place, hash(gist(panel))))

    def refuses(self, place: int) -> None:
        """What is held back there may be dropped, and the game is told."""
        self._refusing.add(place)

    def gone(self, place: int, body: str, age: float) -> None:
        panel = PANEL.validate_json(body)
        optional = panel.expires or panel.mentioned_as or panel.receipt or age > _KEPT
        forms = {(place, hash(gist(each))) for each in (panel, panel.without_attachment())}
        if not (optional or place in self._refusing or forms & self._shown):
            self._trace.fail(f"a message for place {place} is lost: {flat(panel.text)!r}")


def gist(panel: Panel) -> object:
    """All that delivery must leave as it is. It may turn a mention into a name."""
    return flat(panel.text), panel.picture, panel.buttons
