"""A chat whose address changes takes its games and decks along."""

from dataclasses import replace

from sqlalchemy import Connection

from ..chat.panels.boards import TALK
from ..store import decks, games, outbox, places


def move(db: Connection, account: str, old: str, new: str, repost: bool) -> None:
    """`repost` if its messages stay behind, where they cannot be edited or tapped."""
    found = places.find(db, account, old)
    place = places.lock(db, found.id) if found else None
    if place is None or place.address != old:
        return
    moved = places.find(db, account, new)
    if moved and games.latest_at(db, moved.id) and not games.latest_at(db, place.id):
        places.absorb(db, moved, place)  # It has moved already, and a late update revived its id.
        return
    places.move(db, place, new)
    if (group := replace(place, address=new).group) != place.group:
        decks.hand_over(db, place.group, group)
    if repost:
        if (talk := outbox.find(db, place.id, TALK)) and talk.sent:  # It only dates the next.
            outbox.retire(db, place.id, TALK, talk.wanted_at)
        outbox.all_lost(db, place.id)
