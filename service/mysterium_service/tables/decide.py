"""The one way to change a table: `decide` for a person's action, and `react` for a signal.

After every step:
- an open table has an alarm (`timing.next_alarm`);
- the revision has risen if anything changed, and bots have been called if they may have work;
- a refusal has changed nothing, since a table is frozen and there is nothing else to change.
"""

from dataclasses import replace
from typing import Literal, NamedTuple

from ..engine import moves as engine_moves
from ..engine import play as engine
from ..engine.refusal import Refusal
from . import actions as do
from . import (
    away,
    bot_turns,
    cut_off,
    flow,
    guests,
    handover,
    happened,
    holds,
    late_bets,
    lobby,
    moves,
    on_time,
    picturing,
    seats,
    steering,
    timeouts,
    timing,
    waiting,
)
from .absence import hear_from
from .signals import (
    Away,
    BotsTurn,
    CutOff,
    DeckPicked,
    Latecomer,
    News,
    Outage,
    Ring,
    Shown,
    Steering,
    TableSignal,
)
from .step import Actor, Step, World
from .table import Claim, Table


class Rule(NamedTuple):
    # Seated includes those who are away; listed, also those who wait or are expected.
    by: Literal["anyone", "listed", "seated", "playing"] = "anyone"
    when: Literal["always", "lobby", "game"] = "always"
    like: type | None = None  # the engine's move whose role and phases it shares


# Any other action is open to anyone at any time, as far as its details allow.
RULES: dict[type, Rule] = {
    do.ShowLobby: Rule("anyone", "lobby"),
    do.Leave: Rule("listed"),
    do.WithdrawOffer: Rule("seated", "lobby"),
    do.AddBot: Rule("seated", "lobby"),
    do.RemoveBot: Rule("seated", "lobby"),
    do.Begin: Rule("seated", "lobby"),
    do.Invite: Rule("seated"),
    do.Skip: Rule("anyone", "game"),
    do.ShowHand: Rule("playing", "game"),
    do.ShowGuesses: Rule("playing", "game", engine_moves.PlaceToken),
    do.Briefing: Rule("playing", "game"),
    do.Select: Rule("playing", "game", engine_moves.SendCrow),  # whenever the hand is in use
    do.Suspect: Rule("playing", "game", engine_moves.NameCulprit),
    do.GiveVision: Rule("playing", "game", engine_moves.GiveVision),
    do.SendCrow: Rule("playing", "game", engine_moves.SendCrow),
    do.NameCulprit: Rule("playing", "game", engine_moves.NameCulprit),
    do.Guess: Rule("playing", "game", engine_moves.Guess),
    do.Bet: Rule("playing", "game", engine_moves.PlaceToken),
    do.Withdraw: Rule("playing", "game", engine_moves.WithdrawToken),
    do.Ready: Rule("playing", "game", engine_moves.SayReady),
    do.Vote: Rule("playing", "game", engine_moves.Vote),
}


def decide(table: Table, action: do.Action, by: Actor, world: World) -> Step:
    """The table after a person's action, and what happened. Raises `Refusal`."""
    check(table, type(action), by.person)
    only_leaves = table.schedule and isinstance(action, do.Leave)  # That is not to have played.
    heard = table if only_leaves else hear_from(table, by.person, world.now)
    # Not by opening or joining: a door does those in the board's name, whichever page follows.
    if by.board and isinstance(action, do.Begin | do.Briefing | do.Move):
        heard = replace(heard, on_board=True)
    step = _act(heard, action, by, world)
    if isinstance(action, do.Join):  # They had no seat to be heard from.
        step = replace(step, table=hear_from(step.table, by.person, world.now))
    return _settled(table, _tidied(step, world))


def react(table: Table, signal: TableSignal, world: World) -> Step:
    """The table after a signal. One that is stale changes nothing."""
    return _settled(table, _tidied(_react(table, signal, world), world))


def stall(table: Table, now: float) -> Step:
    """A signal has failed. Nobody sent it, so nobody would try again: stop the clock."""
    return _settled(table, Step(timing.pause(table, now), (happened.Stalled(),)), bots=False)


def check(table: Table, sort: type, person: int) -> None:
    """Refuse a sort of action that is not this person's to take now, whatever its details."""
    rule, number = RULES.get(sort, Rule()), table.number_of(person)
    if not table.open:
        raise Refusal("game-over")
    if rule.when == "lobby" and table.game:
        raise Refusal("begun")
    if rule.when == "game" and not table.game:
        raise Refusal("not-begun")
    listed = rule.by == "listed" and person in (*table.waiting, *table.expected)
    if rule.by != "anyone" and number is None and not listed:
        raise Refusal("not-playing")
    if rule.by == "playing" and person not in table.present:
        raise Refusal("away")
    if rule.like:
        engine.check(table.playing, rule.like, number)
    if sort in (do.Bet, do.Withdraw, do.ShowGuesses) and table.playing.setup.small:
        raise Refusal("no-tokens-here")


def _act(table: Table, action: do.Action, by: Actor, world: World) -> Step:
    number = table.number_of(by.person)
    match action:
        case do.Look():
            return Step(table)
        case do.ShowLobby():
            return Step(table.shown_again("lobby"))
        case do.ShowHand():
            assert number is not None
            return Step(picturing.for_psychic(table, number).shown_again(f"hand-{number}"))
        case do.ShowGuesses():
            assert number is not None
            return Step(picturing.on_request(table, number))
        case do.Briefing(reading):
            turn = holds.open_briefing if reading else holds.close_briefing
            return Step(turn(table, by.person, world.now))
        case do.Configure(changes):
            return Step(lobby.configure(table, changes, by))
        case _ if isinstance(action, do.Roster):
            return _seat(table, action, by, world)
        case _ if isinstance(action, do.Admission):
            return _admit(table, action, by, world)
        case do.Select():
            return Step(moves.select(table, action))
        case do.Suspect(group):
            return Step(moves.suspect(table, group))
        case do.Pause() | do.Resume() | do.Extend() | do.Skip() | do.End():
            return steering.move(table, action, by, world)
        case do.Second(motion):
            return steering.move(table, motion, by, world, seconding=True)
        case _:
            assert number is not None
            return moves.make(table, number, action, world)


def _seat(table: Table, action: do.Roster, by: Actor, world: World) -> Step:
    match action:
        case do.Join(as_ghost):
            seated = seats.join(away.called_off(table, by.person), by, as_ghost, world.people)
            return seated.then(late_bets.take_back, by.person, world.now)
        case do.Leave():  # It must not close the board on which they tapped it.
            staying = guests.watch(table, by.person) if by.board else table
            return seats.leave(staying, by.person, world.now)
        case do.WithdrawOffer():
            return Step(lobby.withdraw_offer(table, by.person))
        case do.AddBot(count):
            return Step(lobby.add_bots(table, count))
        case do.RemoveBot():
            return Step(lobby.remove_bot(table))
        case do.Begin():
            return lobby.begin(away.called_off(table, by.person), world)


def _admit(table: Table, action: do.Admission, by: Actor, world: World) -> Step:
    match action:
        case do.Watch():
            return Step(guests.watch(table, by.person))
        case do.Invite():
            return Step(guests.invite(table, by.person, world))
        case do.Enter(key):
            return guests.enter(table, by.person, key)
        case do.ClaimSeat(holder):
            return handover.claim(table, by, holder, world.people)
        case _ if not by.leads(table):
            raise Refusal("host-only")
        case do.VoidInvitation():
            return Step(guests.void_invitation(table))
        case do.Remove(person):
            removing = guests.remove if person in table.guests else seats.remove
            return removing(table, person, by, world.now)
        case do.HandOver(claimant, holder, granted):
            step = handover.answer(table, Claim(claimant, holder), granted, by, world)
            return step.then(late_bets.take_back, claimant, world.now) if granted else step


def _react(table: Table, signal: TableSignal, world: World) -> Step:
    match signal:
        case Ring():
            return timeouts.on_ring(table, signal, world)
        case Outage():
            return timeouts.on_outage(table, signal)
        case Shown(_, hour):
            return Step(flow.turn_hourglass(table, hour, world.now))
        case BotsTurn():
            return bot_turns.take_turn(table, world)
        case News("left", int(person)):
            return seats.on_news(guests.shut_out(table, person), signal, world.now)
        case News():
            return seats.on_news(table, signal, world.now)
        case DeckPicked():
            return Step(lobby.with_options(table, {"deck": signal.name}))
        case Away():
            return away.on_away(table, signal, world.now)
        case Steering():
            return steering.by_event(table, signal, world.now)
        case Latecomer():
            return _seat_latecomer(table, signal, world)
        case CutOff():
            return cut_off.block(table, signal, world)


def _seat_latecomer(table: Table, sent: Latecomer, world: World) -> Step:
    """If the seat has gone, the event will see that and try another."""
    if sent.person not in world.people:
        return Step(table)
    try:
        step = _seat(table, do.Join(sent.as_ghost), Actor(sent.person), world)
    except Refusal:
        return Step(table)
    seated = guests.of_event(step.table, world.people)
    return replace(step, table=hear_from(seated, sent.person, world.now))


def _tidied(step: Step, world: World) -> Step:
    step = step.then(waiting.call_up, world)
    table = handover.tidied(guests.tidied(step.table, world.people), world.people)
    table = on_time.hurried(picturing.kept_up(table, world), world.now)
    return step if table is step.table else replace(step, table=table)


def _settled(before: Table, step: Step, bots: bool = True) -> Step:
    if bots:
        step = bot_turns.called(before, step)
    # A move that changes nothing counts too, or the revision would tell who changed a vote.
    if step.happened or step.table != before:
        return replace(step, table=replace(step.table, revision=before.revision + 1))
    return step
