"""Small private menus."""

from ...engine.rules import GHOST
from ...engine.state import Phase
from ..commands import SURE, Verb
from ..hints import next_step
from ..panel import Button, Panel, rows
from ..stage import Stage
from ..text import Text, lines


def more(stage: Stage) -> Panel:
    say, game = stage.say, stage.game
    prompt = stage.prompt
    mine = {seat.colour for seat in game.mine}
    buttons = [
        stage.button(say.words("button-withdraw", seat=t.on), Verb.WITHDRAW, t.on, prompt=prompt)
        for t in game.tokens
        if t.by in mine and game.phase is not Phase.LAST_CALL
    ]
    verbs = [Verb.STATUS, Verb.HAND, Verb.DESCRIBE, Verb.RECAP]
    verbs += [] if stage.table.solo else [Verb.RESUME if stage.table.paused else Verb.PAUSE]
    buttons += (stage.button(say.words(f"button-{verb}"), verb) for verb in verbs)
    if stage.table.countdown:
        buttons.append(extend_button(stage))
    buttons += (skip_button(stage, player) for player in game.awaited if stage.people([player]))
    buttons.append(stage.button(say.words("button-end"), Verb.END, style="danger"))
    return stage.panel(say("more"), buttons=rows(buttons, most=2))


def reminder(stage: Stage) -> Panel:
    game, countdown = stage.game, stage.table.countdown
    assert countdown
    # Over days, one reminder to guess serves the last call too.
    once = stage.table.options.slow and game.phase in (Phase.HOURGLASS, Phase.LAST_CALL)
    occasion = "guess" if once else f"{game.phase}-{countdown.nudged}"
    show = stage.button(stage.say.words("button-my-move"), Verb.HAND, style="primary")
    return stage.panel(
        lines(stage.say("reminder"), next_step(stage), stage.deadline()),
        buttons=((show,),),
        key=f"reminder-{game.hour}-{occasion}",
        afterwards=stage.say("reminder-over"),
        fleeting=True,
    )


def extend_button(stage: Stage) -> Button:
    """It names the deadline that it moves, so that a second tap on it adds nothing."""
    countdown = stage.table.countdown
    due = [round(countdown.due)] if countdown and countdown.left is None else []
    return stage.button(stage.say.words("button-extend"), Verb.EXTEND, *due, prompt=stage.prompt)


def skip_button(stage: Stage, player: int) -> Button:
    game = stage.game
    if player == GHOST:
        label, whom = stage.say.words("button-skip-ghost"), "ghost"
    else:
        whom = next(seat.colour for seat in game.seats if seat.player == player)
        label = stage.say.words("button-skip", seat=whom)
    return stage.button(label, Verb.SKIP, whom, prompt=stage.prompt)


def confirm(stage: Stage, question: Text, verb: Verb, *words: object, prompt: str = "") -> Panel:
    label = stage.say.words(f"button-sure-{verb}")
    sure = stage.button(label, verb, *words, SURE, prompt=prompt, style="danger")
    return stage.panel(question, buttons=((sure,),))
