"""Takes a person's request to whoever decides it, with what that needs from the store."""

from collections.abc import Callable
from dataclasses import replace

from ..chat import answers, showing
from ..chat.asked import Response
from ..chat.commands import WITHOUT_TABLE, Verb
from ..chat.panels import ending
from ..chat.panels import games as game_panels
from ..chat.panels import settings as settings_panels
from ..chat.reading import bare, spare
from ..chat.reading.settings import setting
from ..chat.reading.table import READERS, check_button, check_edit, check_not_overheard
from ..engine.refusal import Refusal
from ..pace.calendar import DAY
from ..store import events, games, outbox, subscriptions
from ..store.games import Sitting
from ..tables import actions as do
from ..tables import decide as tables
from ..tables.happened import Signalled
from ..tables.signals import IntoThread
from ..tables.table import Table
from . import (
    admitting,
    event_routing,
    nights,
    opening,
    organising,
    personal,
    picking,
    routing,
    stats,
    threads,
)
from .asking import Asking
from .loading import Change, Loaded, my_games


def respond(asking: Asking) -> Change:
    """What a person asked for, or nothing but the reason why not."""
    try:
        asking = event_routing.as_meant(asking)
        change = nights.with_question(asking, _handle(asking))
    except Refusal as refusal:
        change = Change(response=answers.refused(asking.at(asking.loaded.table), refusal))
    if change.response.answer and not (asking.sender.reachable or asking.request.board):
        invited = answers.with_invite(asking.asked, change.response.answer)
        return replace(change, response=replace(change.response, answer=invited))
    return change


def _handle(asking: Asking) -> Change:
    command = asking.request.command
    admitting.check(asking)
    if command.game and command.verb not in (Verb.AGAIN, Verb.EVENT):
        check_button(asking.asked)
    elif command.verb not in WITHOUT_TABLE and (others := _other_tables(asking)):
        asked, mine = asking.asked, my_games(asking.loaded.db, asking.sender, others)
        question = game_panels.which_game(asked.say, mine, command)
        return Change(response=asked.show_privately(question))
    if command.verb is Verb.NUMBER:
        spelt_out = bare.meant(asking.asked)
        asking = replace(asking, request=replace(asking.request, command=spelt_out))
    spare.check(asking.asked)
    return HANDLERS[asking.request.command.verb](asking)


def _other_tables(asking: Asking) -> list[Sitting]:
    """Those that a command could be for, unless it is surely for the one here."""
    loaded, verb, me = asking.loaded, asking.request.command.verb, asking.sender.id
    if loaded.place.private:
        streams, sittings = routing.meant(loaded.db, loaded.place, me, verb, asking.entry)
    elif asking.request.threads and asking.request.origin == loaded.place.id:
        sittings = threads.meant(loaded.db, loaded.place, me, verb)
        streams = {each.place for each in sittings}
    else:
        return []
    return [] if streams == {loaded.place.id} else sittings


def _play(asking: Asking) -> Change:
    asked, verb = asking.asked, asking.request.command.verb
    check_not_overheard(asked)
    check_edit(asked)
    tables.check(asking.table, READERS[verb].sort, asking.sender.id)
    if verb is Verb.REMOVE and not asked.command.words:
        return asking.shown(showing.whom_to_remove(asked))
    action = READERS[verb].read(asked)
    step = asking.decide(action)
    if question := answers.question_before(asked, action):
        return asking.shown(question)
    after = asking.at(step.table)
    return Change(step, response=answers.to_action(asked, action, step.happened, after))


def _show(asking: Asking) -> Change:
    return asking.shown(showing.SHOWS[asking.request.command.verb](asking.asked))


def _status(asking: Asking) -> Change:
    loaded, asked = asking.loaded, asking.asked
    if loaded.table is None and outbox.holds_refused(loaded.db, loaded.place.id):
        return Change(response=Response(asked.done("shown", obvious=True)), resend=True)
    if loaded.table is None and (last := _just_ended(loaded)):
        loaded.meet(last.people)
        return Change(response=asked.show_here(ending.ending(loaded.viewers(last).public)))
    if asking.table.game:
        return asking.shown(showing.status(asked))
    if asked.in_private and asked.public.table.policy.calls_in_private:
        return asking.shown(showing.lobby_in_private(asked))
    answer = asked.done("lobby-shown", obvious=not asked.in_private)
    return Change(asking.decide(do.ShowLobby()), response=Response(answer))


def _just_ended(loaded: Loaded) -> Table | None:
    table = games.latest_at(loaded.db, loaded.place.id)
    if table is None or table.game is None or table.solo or table.active_at < loaded.now - DAY:
        return None
    return None if events.open_at(loaded.db, loaded.place.id) else table


def _settings(asking: Asking) -> Change:
    loaded, me = asking.loaded, asking.sender
    names = picking.on_offer(loaded.db, loaded.place, me, loaded.table)
    notified = not me.in_browser or subscriptions.reach(loaded.db, me.id)
    if not asking.request.command.words:
        return asking.shown(settings_panels.show(asking.asked, names, notified, anew=True))
    wanted = setting(asking.asked, names)
    if wanted.personal:
        wishes = replace(me.preferences, **wanted.changes)
        if "quiet" in wanted.changes and me.zone:
            wishes = replace(wishes, night="settled")
        sender = replace(me, preferences=wishes)
        change = Change(asking.heard, sender=sender)
    else:
        place = replace(loaded.chat, options=replace(loaded.chat.options, **wanted.changes))
        step = asking.decide(do.Configure(wanted.changes)) if loaded.table else None
        change = Change(step, place=None if asking.asked.is_guest else place)
        if step and step.table.options.slow and asking.request.threads:
            move = Signalled(loaded.place.id, IntoThread(step.table.id))
            change = replace(change, signals=(move,))
    response = settings_panels.changed(asking.after(change), wanted, names, notified)
    return replace(change, response=response)


def _games(asking: Asking) -> Change:
    asked, mine = asking.asked, my_games(asking.loaded.db, asking.sender)
    return asking.shown(asked.show_privately(game_panels.my_games(asked.say, mine)))


def _practice(asking: Asking) -> Change:
    """A table that is open here does not even hear of it."""
    return Change(response=showing.practice_step(asking.asked, asking.loaded.world().seed))


def _forget(asking: Asking) -> Change:
    if question := showing.question_before_forgetting(asking.asked):
        return asking.shown(question)
    return Change(
        asking.heard, response=Response(asking.asked.done("forgotten")), forget_sender=True
    )


HANDLERS: dict[Verb, Callable[[Asking], Change]] = {
    **dict.fromkeys(READERS, _play),
    **dict.fromkeys(showing.SHOWS, _show),
    **dict.fromkeys((Verb.NEW, Verb.SOLO, Verb.AGAIN), opening.open_table),
    Verb.STATUS: _status,
    Verb.NEXT: personal.next_game,
    Verb.AWAY: personal.away,
    Verb.NIGHT: nights.tapped,
    Verb.LINE: personal.line,
    Verb.HELLO: personal.hello,
    Verb.BOARD: admitting.board,
    Verb.DECKS: admitting.deck_page,
    Verb.EVENT: organising.event_request,
    Verb.SETTINGS: _settings,
    Verb.GAMES: _games,
    Verb.PRACTICE: _practice,
    Verb.STATS: stats.show,
    Verb.FORGETME: _forget,
}
