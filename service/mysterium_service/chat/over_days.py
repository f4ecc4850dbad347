"""Over days nobody need watch the group, so each player is told in private what happened."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..bots.affinity import affinities
from ..engine import events
from ..engine.rules import GHOST
from ..engine.state import Hour
from ..tables import happened
from ..tables.actions import End, Pause, Resume
from . import text
from .asked import Post, Retire
from .panel import NEWS, Panel
from .panels import ending, notices, table
from .viewer import PrivateViewer, Viewers

_BOTS_TURN = 5  # seconds that the answers wait for a bot ghost's visions, to go with them


def announce(caused: Sequence[happened.Happening], viewers: Viewers) -> Iterator[Post]:
    for what in caused:
        match what:
            case events.HourResolved(hour) if viewers.public.table.open:
                for viewer in viewers.present():
                    yield from _answers(viewer, hour)
            case events.GameOver():
                seated = (each.person for each in viewers.public.table.players if not each.left)
                for person in (each for each in seated if each and each in viewers.people):
                    yield from _ending(viewers.private(person), caused)
            # A guess that was made for someone is told with its answer.
            case happened.Skipped(by, whom, voting) if whom.present and whom.present != by:
                mine = viewers.private(whom.present)
                if voting or mine.game.player == GHOST:
                    yield mine.tell("you-were-skipped", player=text.person(by), voting=voting)
            case _ if isinstance(what, happened.Carried | happened.Lapse):
                for viewer in viewers.present():
                    yield from (replace(panel, hushed=True) for panel in _clock(what, viewer))


def _answers(viewer: PrivateViewer, hour: Hour) -> Iterator[Post]:
    """They keep a key, so that the next request can take their place while they are unsent."""
    key, view = f"{viewer.table.id}/{NEWS}", viewer.table
    soon = view.asked_at + _BOTS_TURN if view.players[GHOST].present is None else 0
    yield Retire(key, view.person)
    answers = table.answers(viewer, hour)
    yield replace(answers, key=key, alert="answers", not_before=soon)


def _ending(viewer: PrivateViewer, caused: Sequence[happened.Happening]) -> Iterator[Post]:
    first, *rest = ending.endings(viewer, affinities(viewer.say.deck))
    words = text.paragraphs(*(_why_over(what, viewer) for what in caused), first.text)
    yield Retire(f"{viewer.table.id}/{NEWS}", viewer.table.person)
    yield replace(first, text=words, alert="ending", hushed=viewer.game.player is None)
    yield from (replace(panel, hushed=True) for panel in rest)


def _why_over(what: happened.Happening, viewer: PrivateViewer) -> text.Text | None:
    match what:
        case events.HourResolved():
            return table.news(viewer)
        case happened.Carried(by, End()):
            return viewer.say("ended-by", player=text.person(by))
    return None


def _clock(what: happened.Happening, viewer: PrivateViewer) -> Iterator[Panel]:
    match what:
        case happened.Carried(_, Pause() | Resume()):
            yield notices.carried(viewer, what)
        case happened.Carried(by, End()) if by != viewer.table.person and not viewer.table.game:
            yield notices.carried(viewer, what)
        case happened.ClosedIdle():
            yield viewer.tell("closed-idle", begun=viewer.table.game is not None)
        case happened.FellAsleep():
            yield notices.with_wake(viewer, viewer.say("fell-asleep"))
        case happened.ClosingSoon(at):
            yield notices.with_wake(viewer, viewer.say("closing-soon", time=text.moment(at)))
