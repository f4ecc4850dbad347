"""A chat's board and its deck page: letting people in, and keeping the rest out."""

from dataclasses import replace

from ..chat.asked import Response
from ..chat.commands import Verb
from ..chat.panels import boards
from ..engine.refusal import Refusal
from ..store import deck_passes, events, games, series
from ..tables import actions as do
from ..tables import guests
from ..tables.table import Table
from .asking import Asking
from .loading import Change, Loaded


def board(asking: Asking) -> Change:
    """Whoever asks in a table's chat belongs there. In private, they must be known to it."""
    loaded, asked = asking.loaded, asking.asked
    if asking.request.site is None:
        raise Refusal("board-in-menu" if loaded.place.in_browser else "no-site")
    if loaded.table and not asked.in_private:
        return Change(asking.decide(do.Watch()), response=_way_to(asking, loaded.place.id))
    named = next(iter(asked.command.numbers), None) if asked.in_private else None
    titles = {} if named else _seated_at(asking)
    if len(titles) > 1:
        return asking.shown(asked.show_privately(boards.which_board(asked.say, titles.items())))
    place = named or next(iter(titles), loaded.place.id)
    table = games.current_at(loaded.db, place)
    if not (table and table.admits(asking.sender.id)):
        raise Refusal("not-your-board") if named else Refusal("no-game", private=asked.in_private)
    return asking.shown(_way_to(asking, place))


def deck_page(asking: Asking) -> Change:
    """Asked for in the chat, it gives a pass. In private, the button only works with one."""
    loaded, asked = asking.loaded, asking.asked
    if asking.request.site is None:
        raise Refusal("decks-in-menu" if loaded.place.in_browser else "no-deck-page")
    if asked.in_private:
        place = next(iter(asked.command.numbers), 0)
        if not deck_passes.has(loaded.db, place, asked.sender.id, loaded.now):
            raise Refusal("no-deck-pass")
    else:
        place = loaded.chat.id
        if asked.is_guest or not (asking.request.admin or asked.sender.id in _leaders(loaded)):
            raise Refusal("decks-host-only")
    way = boards.button(asked.say.words("button-deck-page"), place, Verb.DECKS)
    answer = replace(asked.done("way-to-decks"), invite=way)
    return Change(response=Response(answer), deck_pass=not asked.in_private)


def _leaders(loaded: Loaded) -> list[int | None]:
    """The hosts of a chat's open games and of its last one, and its event's organisers."""
    db, chat = loaded.db, loaded.chat
    tables = [games.latest_in(db, chat), *(games.get(db, e.game) for e in games.open_in(db, chat))]
    leaders = [table.host for table in tables if table]
    if event := events.open_at(db, chat.id):
        leaders += [event.organiser, *event.deputies]
    if repeating := series.at(db, chat.id):
        leaders.append(repeating.organiser)
    return leaders


def check(asking: Asking) -> None:
    """Refuse a command from a chat's board, unless its sender still belongs there."""
    loaded, asked, command = asking.loaded, asking.asked, asking.request.command
    from_outside = asked.is_guest or (asking.request.via and not loaded.place.private)
    if not from_outside or command.verb in (Verb.ENTER, Verb.EVENT):  # Those have their own checks.
        return
    table = loaded.table or games.latest_at(loaded.db, loaded.place.id)
    if not (table and events.admits(loaded.db, table, asked.sender.id)):
        raise Refusal("guest-removed")
    if table.open or (command.game and command.verb is not Verb.AGAIN):
        return
    if asked.is_guest:
        raise Refusal("guest-opens")
    if not guests.lingers(table, loaded.now):
        raise Refusal("board-too-old")


def with_last_players(loaded: Loaded, new: Table) -> Table:
    in_chat = not (loaded.place.private or loaded.place.in_browser)
    last = games.latest_at(loaded.db, loaded.place.id) if in_chat else None
    if last is None:
        return new
    loaded.meet(last.people)
    return guests.carried_over(new, last, loaded.world())


def _seated_at(asking: Asking) -> dict[int, str]:
    """The titles of their open tables, by place. Asked in a chat, only of those in its threads."""
    asked = asking.asked
    within = "" if asked.in_private else f"{asked.place.address}/"
    solo = asked.say.words("solo-game")
    return {
        each.place: solo if each.place == asked.sender.place else each.title or each.game
        for each in games.sittings(asking.loaded.db, asked.sender.id)
        if each.address.startswith(within)
    }


def _way_to(asking: Asking, place: int) -> Response:
    asked = asking.asked
    way = boards.button(asked.say.words("button-board"), place)
    return Response(replace(asked.done("way-to-board"), invite=way))
