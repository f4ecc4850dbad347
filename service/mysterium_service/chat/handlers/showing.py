"""Commands that show a table and change nothing in its game."""

from ...engine.psychics import searching_seat
from ...engine.refusal import Refusal
from ...engine.rules import GHOST
from ...engine.state import SEARCH, Phase
from ...pictures.recipes import Shelf
from .. import arguments, text
from ..panels import hour, in_words, lobby, menus
from ..panels import table as table_panels
from ..stage import Stage
from ..turn import Asking


def status(turn: Asking) -> None:
    if turn.table.game:
        turn.show_here(table_panels.table(turn.mine if turn.in_private else turn.stage()))
    else:
        turn.table.show_again("lobby")
        turn.done("lobby-shown", obvious=not turn.in_private)


def hand(turn: Asking) -> None:
    player, stage = turn.player, turn.mine
    phase = stage.game.phase
    if player == GHOST:
        has_screen = phase is not Phase.VOTE
    else:
        has_screen = phase is Phase.VOTE or any(seat.fresh is not None for seat in stage.game.mine)
    turn.show_privately(*([] if has_screen else [lobby.briefing(stage)]))
    turn.table.show_again(f"hand-{player}")


def card(turn: Asking) -> None:
    stage = _begun(turn)
    game = stage.game
    kind, words = arguments.kind(stage.say, turn.command.words)
    if kind is None and any(word.isdecimal() for word in words):
        kind = next((seat.seeks for seat in game.mine if seat.seeks), None)
        if kind is None:
            raise Refusal("which-card")
    row = game.candidates[kind] if kind else sum(game.candidates.values(), ())
    numbers = arguments.numbers(stage.say, words, row)
    if not numbers:
        raise Refusal("which-card")
    if not 1 <= numbers[0] <= len(row):
        raise Refusal("no-such-number", number=numbers[0], most=len(row))
    chosen = row[numbers[0] - 1]
    words_on_it = text.plain(stage.in_words(chosen, game.number(chosen)))
    shelf = Shelf(stage.say.card(chosen), (stage.tile(chosen),))
    turn.show_privately(hour.cards(stage, words_on_it, shelf))


def enlarge(turn: Asking) -> None:
    stage = _begun(turn)
    if stage.game.phase not in SEARCH:
        raise Refusal("old-button")
    colour, _ = arguments.seat(stage, turn.people, turn.command.words)
    turn.show_privately(*hour.enlarged(stage, searching_seat(turn.table.playing, colour)))


def describe(turn: Asking) -> None:
    turn.show_privately(*in_words.describe(_begun(turn)))


def recap(turn: Asking) -> None:
    turn.show_privately(*in_words.recap(_begun(turn)))


def more(turn: Asking) -> None:
    turn.show_privately(menus.more(_begun(turn)))


def _begun(turn: Asking) -> Stage:
    if turn.table.game is None:
        raise Refusal("not-begun")
    return turn.mine
