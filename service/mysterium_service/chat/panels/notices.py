"""Short news for the whole table, most with a button for what to do about it."""

from dataclasses import replace

from ...tables.actions import End, Extend, Pause, Resume
from ...tables.happened import Carried, HandedToBot, Wished
from ...tables.steering import name_of
from .. import text
from ..commands import TOO, Verb
from ..panel import Panel
from ..text import Text, lines
from ..viewer import Viewer
from .menus import extend_button, skip_button


def handed_to_bot(viewer: Viewer, news: HandedToBot) -> Panel:
    say = viewer.say
    words = lines(
        say(news.why, player=text.person(news.person)),
        say("new-host", player=text.person(news.new_host)) if news.new_host else None,
        say("fell-asleep") if news.fell_asleep else None,
    )
    seat = viewer.button(say.words("button-take-seat"), Verb.GHOST if news.ghost else Verb.JOIN)
    return viewer.panel(words, buttons=((seat,),))


def cannot_reach(viewer: Viewer, player: int) -> Panel:
    link = replace(
        viewer.button(viewer.say.words("button-open-private"), Verb.HAND), opens="private"
    )
    words = viewer.say("cannot-reach", player=viewer.player(player, mention=True))
    return viewer.panel(words, buttons=((link,),))


def motion(viewer: Viewer, wish: Wished) -> Panel:
    """Asks the others to second it."""
    say, game = viewer.say, viewer.table.game
    name, *words = name_of(wish.motion, game.seats if game else ())
    second = viewer.button(
        say.words("button-second"), Verb(name), *words, TOO, prompt=viewer.prompt
    )
    asks = say("motion", player=text.person(wish.by), verb=Verb(name), missing=wish.missing)
    return viewer.panel(asks, buttons=((second,),))


def carried(viewer: Viewer, news: Carried) -> Panel:
    say, by = viewer.say, text.person(news.by)
    match news.motion:
        case Pause():
            resume = viewer.button(say.words("button-resume"), Verb.RESUME, style="primary")
            return viewer.panel(say("paused-by", player=by), buttons=((resume,),))
        case Resume():
            return viewer.panel(lines(say("resumed-by", player=by), viewer.deadline()))
        case Extend():
            added = say.duration(viewer.table.options.hourglass)
            return viewer.panel(
                lines(say("extended-by", player=by, duration=added), viewer.deadline())
            )
        case End():
            return viewer.tell("ended-by", player=by)


def nudge(viewer: Viewer, late: tuple[int, ...]) -> Panel:
    words = viewer.say("nudge", players=viewer.players(late, mention=True), phase=viewer.game.phase)
    buttons = [extend_button(viewer), *(skip_button(viewer, player) for player in late)]
    return viewer.panel(words, buttons=tuple((button,) for button in buttons))


def with_wake(viewer: Viewer, words: Text) -> Panel:
    """With a button that wakes the table."""
    wake = viewer.button(viewer.say.words("button-wake"), Verb.STATUS, style="primary")
    return viewer.panel(words, buttons=((wake,),))
