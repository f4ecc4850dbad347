"""What a form about team events reads. It changes them only as typing does, by the journal."""

from sqlalchemy import Connection

from ..store import events, places, series
from ..tables.options import Options
from ..views.event import Plans, event_view, series_view


def at(db: Connection, account: str, address: str) -> Plans:
    place = places.find(db, account, address)
    if place is None:
        return Plans(Options().zone)
    event, current = events.open_at(db, place.id), series.at(db, place.id)
    return Plans(
        place.options.zone,
        event_view(event) if event else None,
        series_view(current, event) if current else None,
    )
