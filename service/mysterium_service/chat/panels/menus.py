"""Small private menus."""

from ...engine.rules import GHOST
from ...engine.state import Phase
from ..commands import SURE, Verb
from ..hints import next_step
from ..panel import Button, Panel, rows
from ..text import Text, lines
from ..viewer import Viewer


def more(viewer: Viewer) -> Panel:
    say, game = viewer.say, viewer.game
    prompt = viewer.prompt
    mine = {seat.colour for seat in game.mine}
    buttons = [
        viewer.button(say.words("button-withdraw", seat=t.on), Verb.WITHDRAW, t.on, prompt=prompt)
        for t in game.tokens
        if t.by in mine and game.phase is not Phase.LAST_CALL
    ]
    verbs = [Verb.STATUS, Verb.HAND, Verb.DESCRIBE, Verb.RECAP]
    verbs += [] if viewer.table.solo else [Verb.RESUME if viewer.table.paused else Verb.PAUSE]
    buttons += (viewer.button(say.words(f"button-{verb}"), verb) for verb in verbs)
    if viewer.table.countdown:
        buttons.append(extend_button(viewer))
    buttons += (skip_button(viewer, player) for player in game.awaited if viewer.people([player]))
    buttons.append(viewer.button(say.words("button-end"), Verb.END, style="danger"))
    return viewer.panel(say("more"), buttons=rows(buttons, most=2))


def reminder(viewer: Viewer) -> Panel:
    game, countdown = viewer.game, viewer.table.countdown
    assert countdown
    # Over days, one reminder to guess serves the last call too.
    once = viewer.table.options.slow and game.phase in (Phase.HOURGLASS, Phase.LAST_CALL)
    occasion = "guess" if once else f"{game.phase}-{countdown.nudged}"
    show = viewer.button(viewer.say.words("button-my-move"), Verb.HAND, style="primary")
    return viewer.panel(
        lines(viewer.say("reminder"), next_step(viewer), viewer.deadline()),
        buttons=((show,),),
        key=f"reminder-{game.hour}-{occasion}",
        afterwards=viewer.say("reminder-over"),
        fleeting=True,
    )


def extend_button(viewer: Viewer) -> Button:
    """It names the deadline that it moves, so that a second tap on it adds nothing."""
    countdown = viewer.table.countdown
    due = [round(countdown.due)] if countdown and countdown.left is None else []
    return viewer.button(viewer.say.words("button-extend"), Verb.EXTEND, *due, prompt=viewer.prompt)


def skip_button(viewer: Viewer, player: int) -> Button:
    game = viewer.game
    if player == GHOST:
        label, whom = viewer.say.words("button-skip-ghost"), "ghost"
    else:
        whom = next(seat.colour for seat in game.seats if seat.player == player)
        label = viewer.say.words("button-skip", seat=whom)
    return viewer.button(label, Verb.SKIP, whom, prompt=viewer.prompt)


def confirm(viewer: Viewer, question: Text, verb: Verb, *words: object, prompt: str = "") -> Panel:
    label = viewer.say.words(f"button-sure-{verb}")
    sure = viewer.button(label, verb, *words, SURE, prompt=prompt, style="danger")
    return viewer.panel(question, buttons=((sure,),))
