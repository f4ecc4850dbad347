"""Small private menus."""

from ...engine.rules import GHOST
from ...engine.state import Phase
from ...tables.actions import End, Extend, Invite, Pause, Resume, ShowHand, Skip, Withdraw
from ..commands import SURE, Verb
from ..hints import next_step
from ..panel import Button, Panel, Style, rows
from ..text import Text, lines
from ..viewer import PrivateViewer, Viewer
from . import boards
from .controls import back_to_table, extend_button, more_button, skip_button


def more(viewer: PrivateViewer) -> Panel:
    say, table = viewer.say, viewer.table

    def plain(verb: Verb, style: Style | None = None) -> Button:
        return viewer.button(say.words(f"button-{verb}"), verb, style=style)

    tokens, steering = [], []
    for action in table.actions:
        match action:
            case Withdraw(seat):
                label = say.words("button-withdraw", seat=seat)
                tokens.append(viewer.button(label, Verb.WITHDRAW, seat, prompt=viewer.prompt))
            case Pause() | Resume() if table.policy.has_group:  # Alone, there is no clock.
                steering.append(plain(Verb.RESUME if table.paused else Verb.PAUSE))
            case Extend():
                steering.append(extend_button(viewer))
            case Skip(player) if viewer.people([player]) not in ((), (table.person,)):
                steering.append(skip_button(viewer, player))
            case End():
                steering.append(plain(Verb.END, "danger"))
    hand = [Verb.HAND] if table.allows(ShowHand()) else []
    looks = map(plain, [Verb.STATUS, *hand, Verb.DESCRIBE, Verb.RECAP])
    way_in = (*boards.row(viewer), *([boards.invite(viewer)] if table.allows(Invite()) else []))
    buttons = (*rows([*tokens, *looks, *steering], most=2), way_in)
    if table.schedule is None:
        return viewer.panel(say("more"), buttons=buttons)
    # An organiser may come here from any table.
    title = say("event-more", number=table.schedule.number, hour=viewer.game.hour)
    words = lines(
        title, viewer.players(range(len(table.players))), viewer.whose_move(), viewer.deadline()
    )
    return viewer.panel(words, buttons=(*buttons, *back_to_table(viewer)))


def reminder(viewer: PrivateViewer) -> Panel:
    game, table = viewer.game, viewer.table
    assert table.countdown
    in_private = table.policy.calls_in_private
    # Over days, one reminder to guess serves the last call too.
    once = in_private and game.phase in (Phase.HOURGLASS, Phase.LAST_CALL)
    occasion = "guess" if once else f"{game.phase}-{table.countdown.nudged}"
    show = viewer.button(viewer.say.words("button-my-move"), Verb.HAND, style="primary")
    return viewer.panel(
        lines(viewer.say("reminder"), next_step(viewer), viewer.deadline()),
        buttons=((show, more_button(viewer)), boards.row(viewer)),
        key=f"reminder-{game.hour}-{occasion}",
        afterwards=viewer.say("reminder-over"),
        fleeting=True,
        alert="reminder" if in_private else None,
        # The ghost plays in private, and may not be watching the group.
        mentioned_as=None if in_private or game.player == GHOST else table.late_as,
    )


def recap_button(viewer: Viewer) -> Button:
    return viewer.button(viewer.say.words("button-recap"), Verb.RECAP)


def confirm(viewer: Viewer, question: Text, verb: Verb, *words: object, prompt: str = "") -> Panel:
    label = viewer.say.words(f"button-sure-{verb}")
    sure = viewer.button(label, verb, *words, SURE, prompt=prompt, style="danger")
    return viewer.panel(question, buttons=((sure,),), hushed=False)
