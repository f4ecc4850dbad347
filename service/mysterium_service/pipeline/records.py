"""Reads what `stats` shows."""

from ..chat.panels.stats import stats
from ..store import places, results
from .asking import Asking
from .loading import Change


def show(asking: Asking) -> Change:
    db, place, asked, me = asking.loaded.db, asking.loaded.place, asking.asked, asking.sender.id
    psychic, ghost = (results.of_person(db, me, ghost) for ghost in (False, True))
    chat = None
    if not asked.in_private:
        threads = places.threads_of(db, place) if asking.request.threads else []
        chat = results.of_places(db, [place.id, *threads])
    return asking.shown(asked.show_here(stats(asked.say, me, psychic, ghost, chat)))
