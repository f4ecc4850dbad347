"""Commands that show a table and change nothing in its game."""

from ...engine.psychics import searching_seat
from ...engine.refusal import Refusal
from ...engine.rules import GHOST
from ...engine.state import SEARCH, Phase
from ...pace.calendar import DAY
from ...pictures.recipes import Shelf, Tile
from ...store import events, games, outbox, people
from .. import arguments, text
from ..panel import Panel
from ..panels import ending, ghost, hour, in_words, lobby, menus
from ..panels import table as table_panels
from ..presenter import viewer_for
from ..turn import Asking
from ..viewer import Viewer


def status(turn: Asking) -> None:
    if turn.open_table is None and outbox.holds_refused(turn.db, turn.place.id):
        turn.restore = True
        turn.done("shown", obvious=True)
    elif turn.open_table is None and (last := _last_ending(turn)):
        turn.show_here(last)
    elif turn.table.game:
        turn.show_here(table_panels.table(turn.mine if turn.in_private else turn.viewer()))
    else:
        turn.table.show_again("lobby")
        turn.done("lobby-shown", obvious=not turn.in_private)


def hand(turn: Asking) -> None:
    player, viewer = turn.player, turn.mine
    voting = viewer.game.phase is Phase.VOTE
    if player == GHOST and voting:
        turn.show_privately(ghost.final_choice(viewer))
    elif player == GHOST or voting or any(seat.fresh is not None for seat in viewer.game.mine):
        turn.show_privately()  # It is a standing panel, which is posted anew below.
    else:
        turn.show_privately(lobby.briefing(viewer))
    turn.table.show_again(f"hand-{player}")


def card(turn: Asking) -> None:
    viewer = _begun(turn)
    game = viewer.game
    kind, words = arguments.kind(viewer.say, turn.command.words)
    if kind is None and any(word.isdecimal() for word in words):
        kind = next((seat.seeks for seat in game.mine if seat.seeks), None)
        if kind is None:
            raise Refusal("which-card")
    candidates = sum(game.candidates.values(), ())
    decoys = tuple(c for group in game.groups.values() for c in group if c not in candidates)
    row = game.candidates[kind] if kind else candidates + decoys
    numbers = arguments.numbers(viewer.say, words, row)
    if not numbers:
        raise Refusal("which-card")
    if not 1 <= numbers[0] <= len(row):
        raise Refusal("no-such-number", number=numbers[0], most=len(row))
    chosen = row[numbers[0] - 1]
    tile = Tile(chosen) if chosen in decoys else viewer.tile(chosen)
    words_on_it = text.plain(viewer.in_words(chosen, tile.number))
    turn.show_privately(hour.cards(viewer, words_on_it, Shelf(viewer.say.card(chosen), (tile,))))


def enlarge(turn: Asking) -> None:
    viewer = _begun(turn)
    if viewer.game.phase not in SEARCH:
        raise Refusal("old-button")
    colour, _ = arguments.seat(viewer, turn.people, turn.command.words)
    seat = searching_seat(turn.table.playing, colour)
    words = ghost.target_line(viewer, seat) if viewer.game.player == GHOST else viewer.seat(seat)
    turn.show_privately(*hour.enlarged(viewer, seat, words))


def describe(turn: Asking) -> None:
    turn.show_privately(*in_words.describe(_begun(turn)))


def recap(turn: Asking) -> None:
    turn.show_privately(*in_words.recap(_begun(turn)))


def more(turn: Asking) -> None:
    turn.show_privately(menus.more(_begun(turn)))


def _last_ending(turn: Asking) -> Panel | None:
    table = games.latest_at(turn.db, turn.place.id)
    if table is None or table.game is None or table.solo or table.active_at < turn.now - DAY:
        return None
    if events.open_at(turn.db, turn.place.id):
        return None
    known = people.load(turn.db, table.people)
    return ending.ending(viewer_for(table, None, known, turn.decks.get(table.deck)))


def _begun(turn: Asking) -> Viewer:
    if turn.table.game is None:
        raise Refusal("not-begun")
    return turn.mine
