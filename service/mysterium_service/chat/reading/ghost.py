"""The ghost's commands. One that names no cards means those that their buttons have selected."""

from ...engine.refusal import Refusal
from ...engine.rules import Preset
from ...tables.actions import GiveVision, NameCulprit, Select, SendCrow, Suspect
from ..asked import Asked
from ..commands import SURE, Verb
from . import arguments
from .vocabulary import without_filler


def select(asked: Asked) -> Select:
    slots = _slots(asked, asked.command.words)
    if len(slots) != 1:
        raise Refusal("no-cards")
    return Select(slots[0], selected=asked.command.verb is Verb.SELECT)


def suspect(asked: Asked) -> Suspect:
    group, _ = arguments.group(asked.mine, asked.people, asked.command.words)
    return Suspect(group)


def vision(asked: Asked) -> GiveVision:
    waiting = [seat.colour for seat in asked.mine.game.searching if seat.fresh is None]
    seat, words = arguments.seat(asked.mine, asked.people, asked.command.words, waiting)
    return GiveVision(seat, _slots(asked, words) or asked.mine.table.selection.places)


def crow(asked: Asked) -> SendCrow:
    slots = _slots(asked, [word for word in asked.command.words if word != SURE])
    chooses = asked.mine.game.setup.preset is Preset.RULEBOOK
    return SendCrow(slots or (asked.mine.table.selection.places if chooses else ()))


def culprit(asked: Asked) -> NameCulprit:
    selection = asked.mine.table.selection
    if without_filler(asked.command.words):
        group, words = arguments.group(asked.mine, asked.people, asked.command.words)
        return NameCulprit(group, _slots(asked, words) or selection.places)
    if selection.group is None:
        raise Refusal("no-culprit")
    return NameCulprit(selection.group, selection.places)


def _slots(asked: Asked, words: arguments.Words) -> tuple[int, ...]:
    # A hand has seven slots, so 135 can only mean three cards.
    apart = [" ".join(word) if word.isdecimal() else word for word in arguments.split(words)]
    return arguments.numbers(asked.say, apart, asked.mine.game.hand)
