"""What happens when time passes."""

from dataclasses import replace

from ...engine.moves import EndGame, TimeUp
from ...engine.play import awaited
from ...engine.rules import GHOST
from ...engine.state import Phase
from ...tables import absence, flow, timing
from ...tables.signals import Outage, Ring, Shown
from ...tables.timing import Alarm, Purpose
from .. import text
from ..commands import Verb
from ..panel import MAX_MENTIONS, Button
from ..panels.menus import extend_button, skip_button
from ..turn import Turn
from .absence import hand_to_bot, move_for

_TAPS_KEPT = 120  # seconds; after a longer outage a platform may have dropped taps


def on_shown(turn: Turn, shown: Shown) -> None:
    flow.turn_hourglass(turn.table, shown.hour, turn.now)


def on_ring(turn: Turn, ring: Ring) -> None:
    if timing.next_alarm(turn.table) == Alarm(ring.purpose, ring.due):
        _ALARMS[Purpose(ring.purpose)](turn)


def on_outage(turn: Turn, outage: Outage) -> None:
    lost = timing.give_back(turn.table, outage.start, outage.end)
    if lost >= min(_TAPS_KEPT, turn.table.options.hourglass / 20):
        viewer = turn.viewer()
        words = viewer.say("time-given-back", duration=viewer.say.duration(lost))
        turn.panels.append(viewer.panel(words, not_before=outage.tell_at))


def _nudge(turn: Turn) -> None:
    table, game = turn.table, turn.table.playing
    assert table.countdown
    table.countdown = table.countdown.after_nudge(turn.now)
    late = tuple(player for player in awaited(game) if table.players[player].present)
    if table.options.slow:
        table.reminded = late
        return
    # In the hourglass its own panel is the warning. A platform notifies only so many at once.
    table.reminded = late if late == (GHOST,) else late[MAX_MENTIONS:]
    if game.phase is not Phase.HOURGLASS and late and not table.schedule:
        viewer = turn.viewer()
        words = viewer.say("nudge", players=viewer.players(late, mention=True), phase=game.phase)
        extend = extend_button(viewer)
        buttons: list[Button] = [extend, *(skip_button(viewer, player) for player in late)]
        turn.panels.append(viewer.panel(words, buttons=tuple((button,) for button in buttons)))


def _time_up(turn: Turn) -> None:
    table, game = turn.table, turn.table.playing
    if game.phase is Phase.HOURGLASS:
        absence.note_silence(table)
        if not game.all_guessed:
            turn.play(TimeUp())
            table.reminded = awaited(table.playing)[0 if table.options.slow else MAX_MENTIONS :]
            return
    alone = len(table.present) == 1 and game.phase in (Phase.VISIONS, Phase.CULPRIT)
    if absence.deserted(table) or (alone and not table.schedule):
        absence.fall_asleep(table, turn.now)
        viewer = turn.viewer()
        wake = viewer.button(viewer.say.words("button-wake"), Verb.STATUS, style="primary")
        turn.panels.append(viewer.panel(viewer.say("fell-asleep"), buttons=((wake,),)))
        return
    absence.note_lapse(table)
    if game.phase is Phase.HOURGLASS:
        turn.play(TimeUp())
    elif GHOST in awaited(game) and not table.schedule:
        hand_to_bot(turn, GHOST, "ghost-replaced")
    else:
        _move_for_the_late(turn)


def _move_for_the_late(turn: Turn) -> None:
    game = turn.table.playing
    late = awaited(game)
    turn.tell_table("moved-for", players=turn.viewer().players(late), phase=game.phase)
    move_for(turn, late)


def _warn_close(turn: Turn) -> None:
    turn.table.warned = True
    # After an outage too, the warning comes its full time ahead.
    turn.table.active_at = turn.now - timing.DORMANT_LIFE + timing.DORMANT_WARNING
    viewer = turn.viewer()
    wake = viewer.button(viewer.say.words("button-wake"), Verb.STATUS, style="primary")
    words = viewer.say("closing-soon", time=text.moment(turn.now + timing.DORMANT_WARNING))
    turn.panels.append(viewer.panel(words, buttons=((wake,),), hushed=True))


def _close(turn: Turn) -> None:
    turn.tell_table("closed-idle", begun=turn.table.game is not None)
    if turn.table.game:
        turn.play(EndGame())
    else:
        turn.table.cancelled = True
    turn.panels = [replace(panel, hushed=True) for panel in turn.panels]


_ALARMS = {
    Purpose.NUDGE: _nudge,
    Purpose.TIME_UP: _time_up,
    Purpose.WARN_CLOSE: _warn_close,
    Purpose.CLOSE: _close,
}
