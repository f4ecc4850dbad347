"""Which action each verb stands for at a table."""

from collections.abc import Callable
from typing import NamedTuple

from ...engine.refusal import Refusal
from ...tables import actions as do
from ..asked import Asked
from ..commands import GHOSTS, Verb
from ..viewer import prompt_for
from . import ghost, guests, psychic, roster, steering


class Reader(NamedTuple):
    sort: type  # The table checks this first, so words are read only from someone who may act.
    read: Callable[[Asked], do.Action]


def _wordless(action: do.Action) -> Reader:
    return Reader(type(action), lambda _: action)


def _briefing(asked: Asked) -> do.Briefing:
    if asked.command.words not in (("open",), ("done",)):
        raise Refusal("old-button")
    return do.Briefing(reading=asked.command.words == ("open",))


READERS: dict[Verb, Reader] = {
    Verb.JOIN: _wordless(do.Join()),
    Verb.GHOST: Reader(do.Join, roster.ghost),
    Verb.LEAVE: _wordless(do.Leave()),
    Verb.ADDBOT: Reader(do.AddBot, roster.add_bots),
    Verb.DROPBOT: _wordless(do.RemoveBot()),
    Verb.BEGIN: _wordless(do.Begin()),
    Verb.HAND: _wordless(do.ShowHand()),
    Verb.BETS: _wordless(do.ShowGuesses()),
    Verb.BRIEFING: Reader(do.Briefing, _briefing),
    Verb.INVITE: Reader(do.VoidInvitation, guests.invite),  # the more open of its two
    Verb.ENTER: Reader(do.Enter, guests.enter),
    Verb.REMOVE: Reader(do.Remove, roster.remove),
    Verb.CLAIM: Reader(do.ClaimSeat, guests.claim),
    Verb.HANDOVER: Reader(do.HandOver, guests.hand_over),
    Verb.SELECT: Reader(do.Select, ghost.select),
    Verb.UNSELECT: Reader(do.Select, ghost.select),
    Verb.SUSPECT: Reader(do.Suspect, ghost.suspect),
    Verb.VISION: Reader(do.GiveVision, ghost.vision),
    Verb.CROW: Reader(do.SendCrow, ghost.crow),
    Verb.CULPRIT: Reader(do.NameCulprit, ghost.culprit),
    Verb.GUESS: Reader(do.Guess, psychic.guess),
    Verb.AGREE: Reader(do.Bet, psychic.bet),
    Verb.DOUBT: Reader(do.Bet, psychic.bet),
    Verb.WITHDRAW: Reader(do.Withdraw, psychic.withdraw),
    Verb.READY: _wordless(do.Ready()),
    Verb.VOTE: Reader(do.Vote, psychic.vote),
    Verb.PAUSE: Reader(do.Pause, steering.pause),
    Verb.RESUME: Reader(do.Resume, steering.resume),
    Verb.EXTEND: Reader(do.Extend, steering.extend),
    Verb.SKIP: Reader(do.Skip, steering.skip),
    Verb.END: Reader(do.End, steering.end),
}


def check_button(asked: Asked) -> None:
    """Refuse a tap that answers a question which is no longer open."""
    command = asked.command
    if asked.viewers is None or asked.public.table.id != command.game:
        raise Refusal("game-over")
    prompt = prompt_for(asked.public.table.game, ghost=command.verb in GHOSTS)
    if command.prompt not in (None, prompt):
        raise Refusal("old-button")


def check_edit(asked: Asked) -> None:
    """Refuse a message that was edited after the question that it answered had closed."""
    sent, table = asked.request.first_sent, asked.public.table
    opened = max(table.asked_at, table.hand_at if asked.command.verb in GHOSTS else 0)
    if sent is not None and sent <= opened:
        raise Refusal("edited-too-late")


def check_not_overheard(asked: Asked) -> None:
    """Refuse a secret that was typed where others can read it."""
    verb, game = asked.command.verb, asked.viewers and asked.public.table.game
    secret = verb is Verb.CULPRIT or (verb is Verb.VOTE and game and not game.setup.small)
    if secret and asked.request.overheard:
        raise Refusal("secret")
