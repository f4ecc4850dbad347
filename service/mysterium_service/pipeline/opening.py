"""Takes `new`, `solo` and `again` to the table that they open."""

from dataclasses import replace

from ..chat import answers
from ..chat.asked import Response
from ..chat.commands import Verb
from ..chat.reading import opening as opening_words
from ..engine.refusal import Refusal
from ..pace.calendar import HOUR
from ..store import expecting, games
from ..tables import actions as do
from ..tables import opening
from ..tables.step import Step
from . import admitting
from .asking import Asking
from .loading import Change


def open_table(asking: Asking) -> Change:
    loaded, asked, by = asking.loaded, asking.asked, asking.actor(seating=True)
    verb, site = asked.command.verb, _site(asking)
    if verb is Verb.NEW:
        options = opening_words.new(asked)
        in_thread = options.slow and asking.request.threads
        site = replace(site, table=None) if in_thread else site
        return _opened(asking, opening.new(site, options, by, loaded.world()), in_thread)
    if verb is Verb.SOLO:
        options, as_ghost = opening_words.solo(asked)
        return _opened(asking, opening.solo(site, options, as_ghost, by, loaded.world(options)))
    return _again(asking, site)


def _again(asking: Asking, site: opening.Site) -> Change:
    loaded, asked, named = asking.loaded, asking.asked, asking.request.command.game
    old = games.get(loaded.db, named) if named else games.latest_at(loaded.db, site.place)
    if old and asked.in_private and not (old.solo or old.admits(asked.sender.id)):
        raise Refusal("not-playing")  # They have left its chat, and kept its ending.
    if site.table and site.table.game is None:
        return _join(asking)  # Someone else was quicker.
    loaded.meet(old.named if old else ())
    if (
        old and old.threaded
    ):  # Its own waiting list, though its chat may have had other games since.
        site = replace(site, last=games.latest_at(loaded.db, site.place))
    # Its chat may have picked another deck since, or removed that one.
    old = old and replace(old, options=replace(old.options, deck=loaded.chat.options.deck))
    world = loaded.world(old.options if old and old.solo else None)
    step = opening.again(site, old, asking.actor(seating=True), world)
    table = step.table
    return _opened(
        asking, step, table.options.slow and asking.request.threads and not table.threaded
    )


def _join(asking: Asking) -> Change:
    step = asking.decide(do.Join())
    response = answers.to_action(asking.asked, do.Join(), step.happened, asking.at(step.table))
    return Change(step, response=response)


def _site(asking: Asking) -> opening.Site:
    loaded = asking.loaded
    db, place, chat, since = loaded.db, loaded.place, loaded.chat, loaded.now - HOUR
    if asking.request.threads or chat != place:
        opened, last = games.opened_in(db, chat, since), games.latest_in(db, chat)
    else:
        opened, last = games.opened_since(db, place.id, since), games.latest_at(db, place.id)
    told = expecting.at(db, chat.id)
    loaded.meet((*told, *(last.waiting if last else ())))
    return opening.Site(place.id, loaded.table, opened, last, told)


def _opened(asking: Asking, step: Step, in_thread: bool = False) -> Change:
    loaded = asking.loaded
    step = replace(step, table=admitting.with_last_players(loaded, step.table))
    after = asking.at(step.table)
    if step.table.game:
        answer = after.done("begun", obvious=True)
    else:
        answer = after.done("opened", obvious=not after.in_private)
    return Change(step, response=Response(answer), told_at=loaded.chat.id, into_thread=in_thread)
