"""Writes down all that a turn left, inside the transaction that ran it."""

import logging

from ..chat.commands import Request
from ..chat.panel import REPLY, Reply
from ..chat.turn import Answer, Asking, Turn
from ..people import stats
from ..people.person import Person
from ..place import Place
from ..store import deadlines, games, outbox, people, replies, results
from ..store.games import Stored
from ..tables.table import Table
from ..tables.timing import next_alarm
from .posting import Digests, Poster

log = logging.getLogger(__name__)

_REPLY_LIFE = 300  # seconds; an answer any later would only puzzle


def save(turn: Turn, before: Stored | None) -> set[int]:
    """Returns the places whose outbox has changed."""
    table = turn.open_table
    actor = turn.actor if isinstance(turn, Asking) else None
    if table and (strangers := set(table.people) - set(turn.people)):
        turn.people |= people.load(turn.db, strangers)
    poster = Poster(turn, actor.id if actor else None)
    if actor and table and table.options.slow:
        outbox.release(turn.db, actor.place, turn.now)
        poster.touched.add(actor.place)
    if table and before is None and not turn.place.private:
        outbox.drop_held(turn.db, turn.place.id)  # They belong to an earlier game.
    elif turn.restore or (table and not table.open):
        poster.retry_refused()
    panels = poster.post(before.panels if before else {})
    if table and (before is None or (table, panels) != (before.table, before.panels)):
        _save_table(turn, table, before.table if before else None, panels)
    return poster.touched


def reply(
    turn: Turn, request: Request, origin: Place, to: Person, answer: Answer | None, language: str
) -> bool:
    """A tap is always answered, since its button spins until then."""
    answer = answer or Answer((), obvious=True)
    if answer.obvious and not request.tapped:
        return False
    body = Reply(
        answer.text,
        origin.address,
        to.handle,
        request.reply_to,
        language,
        answer.invite,
        answer.refused,
    )
    replies.add(turn.db, origin.account, REPLY.dump_json(body).decode(), turn.now + _REPLY_LIFE)
    return True


def _save_table(turn: Turn, table: Table, before: Table | None, panels: Digests) -> None:
    db = turn.db
    games.save(db, table, before, panels, turn.now)
    if before is None or not table.open:
        log.info("game opened" if table.open else "game closed", extra={"game": table.id})
    if turn.moves:
        games.add_moves(db, table.id, turn.moves)
    if (alarm := next_alarm(table)) != (before and next_alarm(before)):
        deadlines.put(db, table.id, table.place, alarm)
    if table.game and not table.open:
        known = [p.present if p.present in turn.people else None for p in table.players]
        results.add(db, table.id, table.place, stats.scores(table.game, known))
