"""Finds the chat, room or workspace that an operator names."""

import re

from sqlalchemy import Connection

from mysterium_service.place import Place
from mysterium_service.store import games, places
from mysterium_service.words import TOPIC_MARK, fold, tidy_title

from .problems import Problem

HOW = "a Telegram chat's id, a Slack workspace's, a room's link, a chat's title or a game's id"


def find(db: Connection, typed: str) -> str:
    """Its `Place.group`."""
    wanted = re.sub(r".*/r/([0-9a-f]{32}).*", r"\1", typed.strip().lower())
    known, played_at = places.every(db), games.place_of(db, wanted)
    by_id = [place for place in known if wanted in _ids(place) or place.id == played_at]
    by_title = [place for place in known if fold(wanted) and fold(_title(place)) == fold(wanted)]
    match list(dict.fromkeys(place.group for place in by_id or by_title)):
        case [group]:
            return group
        case []:
            raise Problem(f"No chat that has used the game is known as {typed!r}. Give {HOW}.")
        case several:
            listed = ", ".join(map(id_of, several))
            raise Problem(f"Several chats are known as {typed!r}. Give one's id: {listed}.")


def id_of(group: str) -> str:
    """As `find` takes it."""
    return re.split("[:/]", group)[-1]


def described(db: Connection, group: str) -> str:
    place = next(iter(places.every(db, group)), None)
    if place is None or place.in_workspace:
        return f"the workspace {id_of(group)}" if place else id_of(group)
    title = f" “{tidy_title(_title(place), 60)}”" if place.title else ""
    return f"the {'room' if place.in_browser else 'chat'}{title} ({id_of(group)})"


def _ids(place: Place) -> set[str]:
    return {id_of(place.group).lower(), place.address.lower()}


def _title(place: Place) -> str:
    return place.title.partition(TOPIC_MARK)[0]
