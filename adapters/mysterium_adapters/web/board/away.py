"""Being away from a game over days. It holds for all of a person's seats, so it names no game."""

from mysterium_service.chat.buttons import encode
from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.views.private import PrivateView

from ..feed import Json

_DAYS = (1, 3, 7)


def moves(say: Voice, table: PrivateView) -> list[Json]:
    if not table.open or table.number is None or (mine := table.players[table.number]).left:
        return []
    # It may have been typed, or tapped at another table, so any pace offers the way back.
    back = [_move("back", "off")] if mine.back_at else []
    spans = _DAYS if table.policy.calls_in_private else ()
    return [_move("away", f"{n}d") | {"label": say.words("days", count=n)} for n in spans] + back


def _move(sort: str, word: str) -> Json:
    return {"do": sort, "data": encode(Command(Verb.AWAY, (word,)))}
