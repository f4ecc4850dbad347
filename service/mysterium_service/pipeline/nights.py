"""Asks once for a slow player's time zone, and takes the answer."""

from dataclasses import replace

from ..chat.asked import Answer, Response
from ..chat.panels import night
from ..engine.refusal import Refusal
from ..pace.zones import find_zone
from ..people.person import USUAL_NIGHT, Person
from ..people.whereabouts import likely_zone
from ..tables.options import Options
from ..tables.policy import policy_of
from .asking import Asking
from .loading import Change


def with_question(asking: Asking, change: Change) -> Change:
    """They have just acted, so it wakes nobody. A browser knows its own zone."""
    me = change.sender or asking.sender
    wishes, options = me.preferences, _slow_options(change, me.id)
    known = wishes.night != "unasked" or (wishes.quiet and me.zone)
    if not (options and me.reachable) or known or me.in_browser or change.forget_sender:
        return change
    say = asking.at(change.step.table).mine.say if change.step else asking.asked.say
    question = night.question(say, wishes.quiet or USUAL_NIGHT, likely_zone(me, options.zone))
    posts = (*change.response.posts, replace(question, to=me.id))
    me = replace(me, preferences=replace(wishes, night="asked"))
    return replace(change, sender=me, response=replace(change.response, posts=posts))


def tapped(asking: Asking) -> Change:
    asked, words = asking.asked, asking.request.command.words
    if not words:
        return asking.shown(asked.show_privately(night.cities(asked.say, asked.now)))
    if words == ("off",):
        return _settle(asking, None)
    named, own = " ".join(words), asking.sender.zone or ""  # which may be one that has no city
    zone = own if named == own.replace("_", "-") else find_zone(named)
    if zone is None:
        raise Refusal("old-button")
    return _settle(asking, zone)


def typed(asking: Asking) -> Change | None:
    """A line that names a city answers the question, while that is open."""
    wishes, line = asking.sender.preferences, " ".join(asking.request.command.words)
    if not (wishes.night == "asked" and wishes.zone is None and asking.asked.in_private):
        return None
    zone = find_zone(line, asking.asked.say.language)
    return _settle(asking, zone) if zone else None


def _slow_options(change: Change, person: int) -> Options | None:
    """Of a game or an event over days that this person is in."""
    table, event = change.step and change.step.table, change.event and change.event.event
    if table and table.open and policy_of(table).calls_in_private and person in table.people:
        return table.options
    return event.options if event and event.options.slow and person in event.everyone else None


def _settle(asking: Asking, zone: str | None) -> Change:
    me, say = _with_night(asking.sender, zone), asking.asked.say
    question = replace(night.answered(say, me), to=me.id)
    return Change(
        asking.heard, sender=me, response=Response(Answer(night.settled(say, me)), (question,))
    )


def _with_night(person: Person, zone: str | None) -> Person:
    wishes = replace(person.preferences, night="settled")
    if zone is None:
        return replace(person, preferences=replace(wishes, quiet=None))
    own = None if zone == person.profile_zone else zone  # A profile's follows them on a journey.
    return replace(person, preferences=replace(wishes, zone=own, quiet=wishes.quiet or USUAL_NIGHT))
