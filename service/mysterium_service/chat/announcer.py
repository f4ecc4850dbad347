"""The panels that tell of what happened at a table. Each is posted once."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..bots.affinity import affinities
from ..engine import events
from ..tables import happened
from ..tables.table import Player
from . import over_days, text
from .asked import Post
from .panel import Panel
from .panels import boards, ending, menus, notices, seating
from .panels import table as table_panels
from .panels.briefing import briefing
from .viewer import Unread, Viewers


def announce(
    caused: Sequence[happened.Happening], viewers: Viewers, unread: Unread = frozenset()
) -> list[Post]:
    """`viewers` see the table as it stands after all of it."""
    panels = (panel for each in caused for panel in _panels(each, viewers, unread))
    # An alert notifies a browser, whichever view it has.
    posts: list[Post] = [panel for panel in panels if panel.alert or panel.to not in unread]
    if viewers.public.table.policy.calls_in_private:
        posts += over_days.announce(caused, viewers)
    if happened.ClosedIdle() in caused:  # Nobody is waiting for that.
        return [replace(each, hushed=True) if isinstance(each, Panel) else each for each in posts]
    return posts


def _panels(what: happened.Happening, viewers: Viewers, unread: Unread) -> Iterator[Panel]:
    public = viewers.public
    say, tell = public.say, public.tell
    match what:
        case events.HourResolved() | events.GameOver() if None in unread:
            return  # These are dear to build.
        case events.CrowFlew(left):
            yield tell("crow-flew", crows=left)
        case events.TokenReturned(token):
            for owner in public.people([public.game.seat(token.by).player]):
                yield notices.token_returned(viewers.private(owner), token)
        case events.HourResolved(hour):
            yield table_panels.answers(public, hour)
        case events.WinBecameImpossible():
            yield table_panels.doomed(public)
        case events.GameOver():
            yield from ending.endings(public, affinities(say.deck))
        case happened.Seated(number, people):
            called = text.join(", ", (public.name(Player(who), mention=True) for who in people))
            heading = "event-table-again" if public.table.tallies else "event-table-heading"
            yield tell(heading, number=number, players=called)
        case happened.Dealt():
            # At an event, a briefing is the alert that calls a guest to their table.
            yield from map(briefing, viewers.present(() if public.table.schedule else unread))
            if None not in unread:
                yield table_panels.table(public)
        case _ if isinstance(what, happened.Lobby):
            yield from _lobby(what, viewers)
        case happened.CameBack(person):
            yield tell("came-back", player=text.person(person))
            mine = viewers.private(person)
            welcome = mine.say("welcome-back", chat=mine.chat)
            yield mine.panel(welcome, buttons=((menus.recap_button(mine),),), alert="seat")
        case happened.SatDown(person, ghost):
            yield briefing(viewers.private(person))
            yield tell("sat-down", player=text.person(person), ghost=ghost)
        case _ if isinstance(what, happened.Admission):
            yield from _admission(what, viewers)
        case happened.HandedToBot():
            yield notices.handed_to_bot(public, what)
            if what.why in ("psychic-replaced", "ghost-replaced"):
                yield notices.seat_lost(viewers.private(what.person), what)
        case happened.LostTouch(player, tell_table=True):
            yield notices.cannot_reach(public, player)
        case happened.Wished(first=True):
            yield notices.motion(public, what)
        case happened.Carried():
            yield notices.carried(public, what)
        case happened.Skipped(by, whom, voting):
            yield tell("skipped-by", player=text.person(by), whom=public.name(whom), voting=voting)
        case happened.Steered(action):
            yield tell(f"event-tables-{action}", slow=public.table.options.slow)
        case happened.Nudged(late):
            yield notices.nudge(public, late)
        case happened.MovedFor(players, phase):
            yield tell("moved-for", players=text.join(", ", map(public.name, players)), phase=phase)
        case happened.FellAsleep():
            yield notices.with_wake(public, say("fell-asleep"))
        case happened.ClosingSoon(at):
            words = say("closing-soon", time=text.moment(at))
            yield replace(notices.with_wake(public, words), hushed=True)
        case happened.ClosedIdle():
            yield tell("closed-idle", begun=public.table.game is not None)
        case happened.TimeGivenBack(seconds, at):
            yield replace(tell("time-given-back", duration=say.duration(seconds)), not_before=at)
        case happened.Stalled():
            yield tell("apology-paused")


def _lobby(what: happened.Lobby, viewers: Viewers) -> Iterator[Panel]:
    public, private = viewers.public, viewers.private
    match what:
        case happened.Expected(person, at_night):
            yield seating.invitation(private(person), at_night)
        case happened.CalledUp(person):
            yield seating.called_up(private(person))
        case happened.OfferedToo(person):
            earlier = (each for each in public.table.offers if each != person)
            yield from (seating.offered_too(private(each), person) for each in earlier)
        case happened.Removed(person, by):
            yield public.tell("removed-by", player=text.person(by), guest=text.person(person))
            mine = private(person)
            facts = {"player": text.person(by), "chat": mine.chat}
            yield replace(mine.tell("you-were-removed", **facts), alert="seat")
        case happened.LobbyEmptied():
            yield public.tell("lobby-empty")


def _admission(what: happened.Admission, viewers: Viewers) -> Iterator[Panel]:
    public, named, host = viewers.public, text.person, viewers.public.table.host
    match what:
        case happened.GuestCame(guest):
            yield public.tell("guest-came", player=named(guest))
        case happened.GuestRemoved(guest, by):
            yield public.tell("guest-removed", player=named(by), guest=named(guest))
        case happened.Claimed(claim):
            yield boards.claimed(public, claim)
            if public.table.policy.calls_in_private and host and host in viewers.people:
                yield boards.claimed(viewers.private(host), claim)
        case happened.ClaimRefused((claimant, holder)) if claimant in viewers.people:
            yield viewers.private(claimant).tell("claim-refused", holder=named(holder))
        case happened.HandedOver((new, old), by):
            facts = {"host": named(by), "holder": named(old), "player": named(new)}
            yield public.tell("seat-handed-over", **facts)
            yield viewers.private(old).tell("seat-handed-over", **facts)
            if public.table.game:
                yield briefing(viewers.private(new))
