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
from ..chat.reading import opening as opening_words
from ..chat.reading.settings import setting
from ..chat.reading.table import READERS, check_button, check_not_overheard
from ..engine.refusal import Refusal
from ..pace.calendar import DAY, HOUR
from ..store import decks, events, games, outbox, subscriptions
from ..tables import actions as do
from ..tables import decide as tables
from ..tables import opening
from ..tables.table import Table
from . import admitting, organising, records, routing
from .asking import Asking
from .loading import Change, Loaded, my_games


def respond(asking: Asking) -> Change:
    """What a person asked for, or nothing but the reason why not."""
    try:
        change = _handle(_spelt_out(asking))
    except Refusal as refusal:
        change = Change(response=answers.refused(asking.at(asking.loaded.table), refusal))
    if change.response.answer and not (asking.sender.reachable or asking.request.board):
        invited = answers.with_invite(asking.asked, change.response.answer)
        return replace(change, response=replace(change.response, answer=invited))
    return change


def _spelt_out(asking: Asking) -> Asking:
    """A number alone becomes the command that it answers, once its table is known."""
    if asking.request.command.verb is not Verb.NUMBER or asking.loaded.table is None:
        return asking
    return replace(asking, request=replace(asking.request, command=bare.meant(asking.asked)))


def _handle(asking: Asking) -> Change:
    loaded, command, me = asking.loaded, asking.request.command, asking.sender
    admitting.check(asking)
    if command.game and command.verb not in (Verb.AGAIN, Verb.EVENT):
        check_button(asking.asked)
    elif loaded.place.private and command.verb not in WITHOUT_TABLE:
        streams, sittings = routing.meant(
            loaded.db, loaded.place, me.id, command.verb, asking.entry
        )
        if sittings and streams != {loaded.place.id}:
            asked, mine = asking.asked, my_games(loaded.db, me, sittings)
            return Change(
                response=asked.show_here(game_panels.which_game(asked.say, mine, command))
            )
    spare.check(asking.asked)
    return HANDLERS[command.verb](asking)


def _play(asking: Asking) -> Change:
    asked, reader = asking.asked, READERS[asking.request.command.verb]
    check_not_overheard(asked)
    tables.check(asking.table, reader.sort, asking.sender.id)
    action = reader.read(asked)
    step = asking.decide(action)
    if question := answers.question_before(asked, action):
        return asking.shown(question)
    after = asking.at(step.table)
    return Change(step, response=answers.to_action(asked, action, step.happened, after))


def _no_game(asking: Asking) -> Change:
    raise Refusal("no-game", private=asking.loaded.place.private)


def _show(asking: Asking) -> Change:
    return asking.shown(showing.SHOWS[asking.request.command.verb](asking.asked))


def _open(asking: Asking) -> Change:
    loaded, asked, by = asking.loaded, asking.asked, asking.actor(seating=True)
    db, place, verb = loaded.db, loaded.place.id, asked.command.verb
    site = opening.Site(place, loaded.table, games.opened_since(db, place, loaded.now - HOUR))
    if verb is Verb.NEW:
        step = opening.new(site, opening_words.new(asked), by, loaded.world())
    elif verb is Verb.SOLO:
        options, as_ghost = opening_words.solo(asked)
        step = opening.solo(site, options, as_ghost, by, loaded.world(options))
    else:
        named = asked.command.game
        old = games.get(db, named) if named else games.latest_at(db, place)
        loaded.meet(old.people if old else ())
        step = opening.again(site, old, by, loaded.world(old.options if old and old.solo else None))
    step = replace(step, table=admitting.with_last_players(loaded, step.table))
    answer = asking.at(step.table).done("begun" if step.table.game else "opened", obvious=True)
    return Change(step, response=Response(answer))


def _status(asking: Asking) -> Change:
    loaded, asked = asking.loaded, asking.asked
    if loaded.table is None and outbox.holds_refused(loaded.db, loaded.place.id):
        return Change(response=Response(asked.done("shown", obvious=True)), resend=True)
    if loaded.table is None and (last := _just_ended(loaded)):
        loaded.meet(last.people)
        return Change(response=asked.show_here(ending.ending(loaded.viewers(last).public)))
    if asking.table.game:
        return asking.shown(showing.status(asked))
    answer = asked.done("lobby-shown", obvious=not asked.in_private)
    return Change(asking.decide(do.ShowLobby()), response=Response(answer))


def _just_ended(loaded: Loaded) -> Table | None:
    table = games.latest_at(loaded.db, loaded.place.id)
    if table is None or table.game is None or table.solo or table.active_at < loaded.now - DAY:
        return None
    return None if events.open_at(loaded.db, loaded.place.id) else table


def _settings(asking: Asking) -> Change:
    loaded, me, names = asking.loaded, asking.sender, list(decks.names(asking.loaded.db))
    notified = not me.in_browser or subscriptions.reach(loaded.db, me.id)
    if not asking.request.command.words:
        return asking.shown(settings_panels.show(asking.asked, sorted(names), notified, anew=True))
    wanted = setting(asking.asked, names)
    if wanted.personal:
        sender = replace(me, preferences=replace(me.preferences, **wanted.changes))
        change = Change(asking.heard, sender=sender)
    else:
        place = replace(loaded.place, options=replace(loaded.place.options, **wanted.changes))
        step = asking.decide(do.Configure(wanted.changes)) if loaded.table else None
        change = Change(step, place=None if asking.asked.is_guest else place)
    response = settings_panels.changed(asking.after(change), wanted, sorted(names), notified)
    return replace(change, response=response)


def _games(asking: Asking) -> Change:
    asked, mine = asking.asked, my_games(asking.loaded.db, asking.sender)
    return asking.shown(asked.show_privately(game_panels.my_games(asked.say, mine)))


def _forget(asking: Asking) -> Change:
    if question := showing.question_before_forgetting(asking.asked):
        return asking.shown(question)
    return Change(
        asking.heard, response=Response(asking.asked.done("forgotten")), forget_sender=True
    )


HANDLERS: dict[Verb, Callable[[Asking], Change]] = {
    **dict.fromkeys(READERS, _play),
    **dict.fromkeys(showing.SHOWS, _show),
    **dict.fromkeys((Verb.NEW, Verb.SOLO, Verb.AGAIN), _open),
    Verb.STATUS: _status,
    Verb.NUMBER: _no_game,
    Verb.BOARD: admitting.board,
    Verb.EVENT: organising.event_request,
    Verb.SETTINGS: _settings,
    Verb.GAMES: _games,
    Verb.STATS: records.show,
    Verb.FORGETME: _forget,
}
