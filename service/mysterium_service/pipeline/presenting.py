"""Hands what happened, and the views after it, to `chat`."""

from dataclasses import dataclass

from ..chat.announcer import announce
from ..chat.asked import Post
from ..chat.panel import Panel
from ..chat.panels import cut_off, sheet
from ..chat.panels import event as event_panels
from ..chat.panels import series as series_panels
from ..chat.presenter import standing
from ..tables.happened import Blocked
from ..teams.happened import Finished, Unseen
from ..views.event import event_view, series_view
from . import readership
from .loading import Change, Loaded


@dataclass(frozen=True)
class Presented:
    posts: list[Post]
    standing: list[Panel] | None  # None: leave them as they are
    unread: bool = False  # The table is played on boards alone.


def present(loaded: Loaded, change: Change, with_standing: bool = True) -> Presented:
    table = loaded.table_after(change)
    viewers, chat = loaded.viewers(table) if table else None, loaded.place.title
    unread = readership.unread(loaded, table) if table else frozenset()
    posts: list[Post] = []
    if change.event:
        event = event_view(change.event.event)
        for what in change.event.happened:
            posts += event_panels.announce(what, event, loaded.people, chat)
            posts += cut_off.unseen(what, loaded.people, chat) if isinstance(what, Unseen) else ()
        if Finished() in change.event.happened and event.organiser in loaded.people:
            posts.append(sheet.for_organiser(event, loaded.people, chat, loaded.now))
        before = event_view(change.event_before) if change.event_before else None
        posts += event_panels.changes(before, event)
    if change.series:
        series = series_view(change.series.series, change.event_after)
        posts += (series_panels.announce(what, series) for what in change.series.happened)
    if change.step and viewers:
        posts += announce(change.step.happened, viewers, unread)
        for blocked in (what for what in change.step.happened if isinstance(what, Blocked)):
            posts += cut_off.blocked(blocked, viewers, chat, loaded.now)
    posts += change.response.posts
    panels = standing(viewers, unread) if viewers and with_standing else None
    return Presented(posts, panels, None in unread)
