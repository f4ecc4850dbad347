"""Reads what `stats` shows."""

from ..chat.panels.stats import ChatRecord, stats
from ..people import namesakes
from ..people.stats import leaders
from ..store import people, places, results
from .asking import Asking
from .loading import Change


def show(asking: Asking) -> Change:
    db, asked, me = asking.loaded.db, asking.asked, asking.sender.id
    psychic, ghost = (results.of_person(db, me, ghost) for ghost in (False, True))
    chat = None if asked.in_private else _chat(asking)
    return asking.shown(asked.show_here(stats(asked.say, me, psychic, ghost, chat)))


def _chat(asking: Asking) -> ChatRecord:
    db, place, me = asking.loaded.db, asking.loaded.place, asking.sender.id
    # A thread may hold only one game, so the record there is the whole chat's too.
    chat = places.chat_of(db, place.id)
    here = [chat.id, *places.threads_of(db, chat)]
    listed = leaders(results.by_person(db, here), me)
    named = people.load(db, {me, *(leader.person for leader in listed)})
    return ChatRecord(results.of_places(db, here), listed, namesakes.among(named.values()))
