"""Where a chat has threads, each slow game gets one, so that the chat can hold several."""

from dataclasses import replace

from sqlalchemy import Connection

from ..chat.commands import GHOSTS, PSYCHICS, WITHOUT_TABLE, Command, Verb
from ..place import Place
from ..store import deadlines, events, games, outbox, places
from ..store.games import Sitting
from ..tables.timing import next_alarm
from .loading import Change, Loaded

_IN_A_LOBBY = (Verb.JOIN, Verb.GHOST, Verb.ADDBOT, Verb.BEGIN)


def entered(loaded: Loaded, change: Change) -> tuple[Loaded, Change]:
    """The same change, in a new thread if it asks for one. The lobby is its first message."""
    if not (change.into_thread and change.step):
        return loaded, change
    db, here, table = loaded.db, loaded.place, change.step.table
    thread = places.open_thread(db, here, table.id)
    table = replace(table, place=thread.id, threaded=True)
    before = loaded.table if loaded.table and loaded.table.id == table.id else None
    if before:
        for name in loaded.digests:
            outbox.retire(db, here.id, table.id + name, loaded.now)
        games.move(db, table.id, thread.id)
        deadlines.put(db, table.id, thread.id, next_alarm(table))
    there = Loaded(db, loaded.decks, loaded.now, thread, before, {}, loaded.people)
    return there, replace(change, step=replace(change.step, table=table))


def stream_for(db: Connection, chat: Place, person: int, command: Command) -> int | None:
    """A thread takes no typed commands, so those typed in its chat must find it."""
    if command.game:
        place = games.place_of(db, command.game)
        return place if place and places.chat_of(db, place).id == chat.id else None
    verb = command.verb
    if verb is Verb.SETTINGS:
        mine = (each for each in games.sittings(db, person) if each.place != chat.id)
        lobbies = games.lobbies_in(db, chat)
        return _the_one([each for each in mine if each.game in lobbies])
    if verb is Verb.AGAIN or (verb is Verb.STATUS and not games.open_in(db, chat)):
        last = games.latest_in(db, chat, person) or games.latest_in(db, chat)
        return last.place if last and last.threaded and not last.open else None
    if verb in WITHOUT_TABLE and verb is not Verb.BOARD:
        return None
    return _the_one(meant(db, chat, person, verb))


def _the_one(tables: list[Sitting]) -> int | None:
    return tables[0].place if len(tables) == 1 else None


def meant(db: Connection, chat: Place, person: int, verb: Verb) -> list[Sitting]:
    """The tables, in a chat and its threads, that a command typed there could be for."""
    event = events.open_at(db, chat.id)
    theirs = {table.game for table in event.tables} if event else set()  # It routes its own.
    tables = [each for each in games.open_in(db, chat) if each.game not in theirs]
    roles = {each.game: each.ghost for each in games.sittings(db, person)}
    mine, lobbies = set(roles), games.lobbies_in(db, chat)
    if verb is Verb.LEAVE:  # It may be meant for a waiting list, and cannot be taken back.
        listed = (table for each in tables if (table := games.get(db, each.game)))
        mine |= {table.id for table in listed if person in (*table.waiting, *table.expected)}
        return [each for each in tables if each.game in mine] or tables
    if verb in _IN_A_LOBBY:
        likeliest = [] if verb is Verb.JOIN else [lobbies & mine]
        likeliest += [lobbies - mine] if verb in (Verb.JOIN, Verb.GHOST) else []
    else:
        wrong_role = {
            game for game, ghost in roles.items() if verb in (PSYCHICS if ghost else GHOSTS)
        }
        likeliest = [mine - wrong_role - lobbies] if verb in GHOSTS | PSYCHICS else []
    choices = ([each for each in tables if each.game in ids] for ids in (*likeliest, mine))
    fitting = next(filter(None, choices), tables)
    return [each for each in fitting if each.place == chat.id] or fitting
