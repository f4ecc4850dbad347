"""Short news for a table or one of its players, most with a button for what to do about it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...engine.state import Token
from ...tables.actions import End, Extend, Pause, Resume
from ...tables.happened import Carried, HandedToBot, Wished
from ...tables.steering import majority, name_of
from .. import event_viewer, text
from ..commands import TOO, Verb
from ..panel import Panel, Rows
from ..text import Text, lines
from ..viewer import PrivateViewer, Viewer
from .controls import extend_button, skip_button


def handed_to_bot(viewer: Viewer, news: HandedToBot) -> Panel:
    say = viewer.say
    back_at = next(each.back_at for each in viewer.table.players if each.person == news.person)
    lapsed = viewer.table.schedule and news.why in ("psychic-replaced", "ghost-replaced")
    asleep = "event-fell-asleep" if viewer.table.schedule else "fell-asleep"
    words = lines(
        say(
            f"event-{news.why}" if lapsed else news.why,
            player=text.person(news.person),
            time=text.moment(back_at or 0),
        ),
        say("new-host", player=text.person(news.new_host)) if news.new_host else None,
        say(asleep) if news.fell_asleep else None,
    )
    return viewer.panel(words, buttons=() if back_at else _seat_button(viewer, news, "take-seat"))


def seat_lost(viewer: PrivateViewer, news: HandedToBot) -> Panel:
    message = "event-seat-lost" if viewer.table.schedule else "your-seat-lost"
    words = viewer.say(message, ghost=news.ghost, chat=viewer.chat)
    back = _seat_button(viewer, news, "seat-back")
    if schedule := viewer.table.schedule:  # If a latecomer has it by then, they get another.
        label, wish = viewer.say.words("button-seat-back"), "ghost" if news.ghost else "join"
        back = ((event_viewer.button(label, schedule.event, wish),),)
    return viewer.panel(words, buttons=back, alert="seat")


def _seat_button(viewer: Viewer, news: HandedToBot, label: str) -> Rows:
    verb = Verb.GHOST if news.ghost else Verb.JOIN
    return ((viewer.button(viewer.say.words(f"button-{label}"), verb),),)


def token_returned(viewer: PrivateViewer, token: Token) -> Panel:
    """Over days it is silent, since the hour has its one call to bet."""
    words = viewer.say("token-returned", seat=viewer.seat(viewer.game.seat(token.on)))
    if not viewer.table.policy.calls_in_private:
        return viewer.panel(words)
    again = viewer.button(viewer.say.words("button-my-move"), Verb.BETS, prompt=viewer.prompt)
    ready = viewer.button(viewer.say.words("button-ready"), Verb.READY, prompt=viewer.prompt)
    return viewer.panel(words, buttons=((again, ready),), hushed=True)


def cannot_reach(viewer: Viewer, player: int) -> Panel:
    link = replace(
        viewer.button(viewer.say.words("button-open-private"), Verb.HAND), opens="private"
    )
    words = viewer.say("cannot-reach", player=viewer.player(player, mention=True))
    return viewer.panel(words, buttons=((link,),))


def motion(viewer: Viewer, wish: Wished) -> Panel:
    """Asks the others to second it."""
    game = viewer.table.game
    return _motion(viewer, name_of(wish.motion, game.seats if game else ()), wish.by, wish.missing)


def motions(viewer: PrivateViewer) -> Iterator[Panel]:
    """Over days, each stands in private for as long as it needs its reader."""
    for name, asks in open_motions(viewer):
        over = viewer.say("motion-over")
        yield replace(asks, key=f"motion-{name}", afterwards=over, fleeting=True, alert="motion")


def open_motions(viewer: Viewer) -> Iterator[tuple[str, Panel]]:
    """Each by its name, but for those that their reader backs."""
    table = viewer.table
    present = set(viewer.people(range(len(table.players))))
    for name, wishers in table.motions.items():
        backers = [person for person in wishers if person in present]
        if backers and table.audience not in backers:
            missing = max(1, majority(len(present)) - len(backers))
            yield name, _motion(viewer, name.split(), backers[0], missing)


def _motion(viewer: Viewer, name: Sequence[str], by: int, missing: int) -> Panel:
    say, verb = viewer.say, Verb(name[0])
    second = viewer.button(say.words("button-second"), verb, *name[1:], TOO, prompt=viewer.prompt)
    hosted = viewer.table.policy.has_host
    asks = say("motion", player=text.person(by), verb=verb, missing=missing, hosted=hosted)
    return viewer.panel(asks, buttons=((second,),))


def carried(viewer: Viewer, news: Carried) -> Panel:
    say, by = viewer.say, text.person(news.by)
    match news.motion:
        case Pause():
            return with_resume(viewer, say("paused-by", player=by))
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


def with_resume(viewer: Viewer, words: Text) -> Panel:
    resume = viewer.button(viewer.say.words("button-resume"), Verb.RESUME, style="primary")
    return viewer.panel(words, buttons=((resume,),))


def with_wake(viewer: Viewer, words: Text) -> Panel:
    """With a button that wakes the table."""
    wake = viewer.button(viewer.say.words("button-wake"), Verb.STATUS, style="primary")
    return viewer.panel(words, buttons=((wake,),))
