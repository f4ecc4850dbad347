"""Commands that cross between an event and its tables, which have a stream each."""

from dataclasses import replace

from sqlalchemy import Connection

from ..chat.commands import FOR_ADMINS, WITHOUT_TABLE, Command, Verb
from ..chat.parser import parse_relayed
from ..chat.reading import event as event_words
from ..engine.refusal import Refusal
from ..place import Place
from ..store import events, games, places
from ..tables.table import Table
from .asking import Asking

_SIT_DOWN = (Verb.JOIN, Verb.GHOST)


def stream_for(db: Connection, origin: Place, person: int, command: Command) -> int | None:
    """None if the command has nothing to do with an event."""
    if (repeat := _repeated(db, origin, person, command)) and repeat.game:
        return events.place_of(db, repeat.game, origin.account)
    if command.verb is Verb.EVENT and command.game:
        return events.place_of(db, command.game, origin.account)
    number = event_words.table_number(command)
    typed = not command.game and command.verb not in WITHOUT_TABLE
    if origin.private or not (number or typed) or (event := events.open_at(db, origin.id)) is None:
        return None
    if number:
        return event.tables[number - 1].place if number <= len(event.tables) else None
    # A thread takes no typed commands, so those typed in an event's chat go to one's table.
    mine = {each.game for each in games.sittings(db, person)}
    if (own := games.id_at(db, origin.id)) and (own in mine or command.verb in _SIT_DOWN):
        return None  # The chat has a game of its own as well.
    sent = [each.sent_to[0] for each in event.waiting if each.person == person and each.sent_to]
    dealt = (t.game for t in event.tables if person in t.people and not t.score.hour)
    for games_of in (mine, {*sent, *dealt}):
        if place := next((table.place for table in event.tables if table.game in games_of), None):
            return place
    return None


def as_meant(asking: Asking) -> Asking:
    """In the words of the stream that it has reached, and with an organiser's rights."""
    loaded, request = asking.loaded, asking.request
    command, table = request.command, loaded.table
    if command.verb is Verb.AGAIN:
        origin = places.get(loaded.db, request.origin)
        repeat = _repeated(loaded.db, origin, asking.sender.id, command)
        return replace(asking, request=replace(request, command=repeat or command))
    if table is None and event_words.table_number(command) and request.origin != loaded.place.id:
        raise Refusal("game-over")
    _check_not_overtaken(asking)
    if not (table and table.schedule and command.verb in (*FOR_ADMINS, Verb.MORE)):
        return asking
    if request.tapped or command.verb is Verb.EVENT:  # Her own `end` is a player's wish.
        request = replace(request, admin=request.admin or _organises(asking, table))
    if event_words.split(command)[0] == "join":  # An earlier release routed it here.
        request = replace(request, command=Command(Verb.JOIN))
    elif event_words.table_number(command):
        if not request.admin:
            raise Refusal("event-not-organiser")
        request = replace(request, command=parse_relayed(event_words.split(command)[1][1:]))
    if request.admin and request.command.verb is Verb.MORE:
        loaded.admin = asking.sender.id
    return replace(asking, request=request)


def _check_not_overtaken(asking: Asking) -> None:
    """They were given a seat while it waited, so it must not act on the chat's own game."""
    loaded, request = asking.loaded, asking.request
    typed_here = request.origin == loaded.place.id and not request.command.game
    if typed_here and stream_for(loaded.db, loaded.place, asking.sender.id, request.command):
        raise Refusal("event-just-seated")


def _organises(asking: Asking, table: Table) -> bool:
    assert table.schedule
    event = events.get(asking.loaded.db, table.schedule.event)
    return event is not None and asking.sender.id in (event.organiser, *event.deputies)


def _repeated(db: Connection, origin: Place, person: int, command: Command) -> Command | None:
    """`again` for an event's table, as the event must be asked."""
    if command.verb is not Verb.AGAIN:
        return None
    table = games.get(db, command.game) if command.game else _last_played(db, origin, person)
    if table is None or table.schedule is None or (command.words and not command.game):
        return None
    return Command(Verb.EVENT, ("again", table.id), table.schedule.event)


def _last_played(db: Connection, origin: Place, person: int) -> Table | None:
    """Once the event is over, `again` means a game in the chat itself."""
    if (event := events.open_at(db, places.chat_of(db, origin.id).id)) is None:
        return None
    table = games.latest_in(db, origin, person)
    return table if table and table.schedule and table.schedule.event == event.id else None
