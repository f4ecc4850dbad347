"""What a game that teaches adds to its panels, each time a step is new to someone.

At an event that goes by what each person has played at their table, so a second game has no tips
and a latecomer has their own. A tip stands where its reader plays: in the thread, or over days in
private. One that the whole table may read says "you" to nobody.
"""

from ..engine.rules import GHOST, TOKENS_RETURN_AT, Kind
from ..engine.state import Hour, Seat
from ..tables.table import Tally
from .text import Text, join
from .viewer import Viewer


def for_ghost(viewer: Viewer) -> Text | None:
    say, game = viewer.say, viewer.game
    if _solo(viewer):
        return _tip(viewer, say("tip-ghost")) if game.ghost_moves == 0 else None
    if (tally := _tally(viewer, GHOST)) is None:
        return None
    served = sum(seat.fresh is not None for seat in game.searching)
    if not (tally.visions or served):
        return _tip(viewer, say("tip-hand"), say("tip-ghost"))
    if not tally.visions:
        return _tip(viewer, say("tip-refill")) if served == len(game.searching) - 1 else None
    return _tip(viewer, say("tip-ghost-next")) if tally.hours == 1 and not served else None


def for_vision(viewer: Viewer, seat: Seat) -> Text | None:
    """Each psychic is called to their own vision, so each has it there."""
    say, game = viewer.say, viewer.game
    if _solo(viewer):
        is_first = game.hour == 1 and bool(viewer.people([seat.player]))
        return _tip(viewer, say("tip-vision")) if is_first else None
    tally = _psychics(viewer).get(seat.player)
    first_seat = next(each for each in game.searching if each.player == seat.player)
    is_first = tally is not None and not tally.hours and seat == first_seat
    return _tip(viewer, say("tip-vision"), say("tip-guess")) if is_first else None


def for_hourglass(viewer: Viewer, has_bets: bool) -> Text | None:
    """And for a psychic's own bets, over days."""
    say, game = viewer.say, viewer.game
    if _solo(viewer):
        return _tip(viewer, say("tip-tokens")) if game.hour == 1 and has_bets else None
    if not any(tally.hours == 0 for tally in _psychics(viewer).values()):
        return None
    back = game.hour < TOKENS_RETURN_AT
    bets = say("tip-bets", count=game.setup.size.tokens, back=back) if has_bets else None
    return _tip(viewer, bets, say("tip-ready"))


def for_answers(viewer: Viewer, hour: Hour) -> Text | None:
    say, players = viewer.say, viewer.table.players
    if _solo(viewer):
        return _tip(viewer, say("tip-answers")) if hour.number == 1 else None
    if not (viewer.table.open and viewer.game.searching):
        return None
    psychics = _psychics(viewer)
    is_first = any(each.hours == 1 and not players[n].missed for n, each in psychics.items())
    learners = [player for player in psychics if _in_first_game(viewer, player)]
    new = _found(viewer, learners, hour.number) - _found(viewer, learners, hour.number - 1)
    parts = [say("tip-answers"), say("tip-goal")] if is_first else []
    parts += [say("tip-place")] if Kind.CHARACTER in new else []
    parts += [say("tip-weapon")] if Kind.LOCATION in new else []
    return _tip(viewer, *parts) if parts else None


def for_culprit(viewer: Viewer) -> Text | None:
    say = viewer.say
    if _solo(viewer):
        return _tip(viewer, say("tip-culprit"))
    if not _in_first_game(viewer, GHOST):
        return None
    return _tip(viewer, say("tip-groups"), None if viewer.game.setup.small else say("tip-culprit"))


def for_vote(viewer: Viewer) -> Text | None:
    """It goes with the final cards."""
    say, game = viewer.say, viewer.game
    if _solo(viewer):
        return _tip(viewer, say("tip-vote")) if not viewer.people([GHOST]) else None
    is_new = any(_in_first_game(viewer, player) for player in _psychics(viewer))
    return _tip(viewer, say("tip-verdict")) if is_new and game.final_cards else None


def _tip(viewer: Viewer, *parts: Text | None) -> Text:
    return viewer.say("tip", tip=join(" ", parts))


def _solo(viewer: Viewer) -> bool:
    return viewer.table.policy.teaches and not viewer.table.schedule


def _tally(viewer: Viewer, player: int) -> Tally | None:
    """None for a bot, and at a table that does not teach."""
    table, person = viewer.table, viewer.table.players[player].present
    if person is None or not table.policy.teaches:
        return None
    return next((tally for tally in table.tallies if tally.person == person), Tally(person))


def _psychics(viewer: Viewer) -> dict[int, Tally]:
    """Those who play from this viewer's panels, by player."""
    if viewer.table.policy.calls_in_private and not viewer.private:
        return {}
    seats = viewer.game.mine if viewer.private else viewer.game.seats
    return {seat.player: tally for seat in seats if (tally := _tally(viewer, seat.player))}


def _in_first_game(viewer: Viewer, player: int) -> bool:
    tally = _tally(viewer, player)
    return tally is not None and tally.hours <= len(viewer.game.hours)


def _found(viewer: Viewer, players: list[int], hours: int) -> set[Kind]:
    """The kinds that any of them had found after so many hours."""
    game = viewer.game
    answers = (answer for hour in game.hours[:hours] for answer in hour.answers)
    return {a.kind for a in answers if a.right and game.seat(a.seat).player in players}
