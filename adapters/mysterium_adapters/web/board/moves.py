"""The moves that a board offers: each legal action, with the data that the page sends back.

The data is a button's, so it names its game and prompt, and a stale one is refused as in a chat.
"""

from collections.abc import Iterator

from mysterium_service.chat.buttons import data_for, encode
from mysterium_service.chat.commands import GHOSTS, SURE, TOO, Command, Verb
from mysterium_service.chat.panels.controls import extend_words
from mysterium_service.chat.viewer import prompt_for
from mysterium_service.engine.state import Phase
from mysterium_service.tables import actions as do
from mysterium_service.tables.steering import name_of
from mysterium_service.views.private import PrivateView

from ..feed import Json

_FORGET: Json = {"do": "forget", "data": encode(Command(Verb.FORGETME, (SURE,)))}
_WORDLESS: dict[type, Verb] = {
    do.AddBot: Verb.ADDBOT,
    do.RemoveBot: Verb.DROPBOT,
    do.Begin: Verb.BEGIN,
    do.Ready: Verb.READY,
}


def offered(table: PrivateView | None, solo: bool, guest: bool, repeats: bool) -> list[Json]:
    """`repeats` is whether its event, if it has one, would let them play again."""
    moves = [_FORGET]
    if table and table.open:
        return [*_at_table(table), *_with_cards(table), *_steering(table), *moves]
    if table and table.schedule:
        return [*moves, _again(table)] if table.repeats and repeats else moves
    if guest:  # The next game is not theirs to open.
        return moves
    if table and table.game:
        moves.append(_again(table))
    if not solo:
        return [*moves, {"do": "new", "data": encode(Command(Verb.NEW))}]
    level = (table.options.difficulty,) if table else ()
    moves.append({"do": "solo", "data": encode(Command(Verb.SOLO, level))})
    return [*moves, {"do": "solo-ghost", "data": encode(Command(Verb.SOLO, ("ghost", *level)))}]


def followers(table: PrivateView) -> list[Json]:
    """What may follow a guess or a bet, so that a page need not wait to hear that it was made."""
    game = table.game
    if not (game and game.mine and game.phase in (Phase.VISIONS, Phase.HOURGLASS)):
        return []
    others = () if game.setup.small else (s.colour for s in game.searching if s not in game.mine)
    withdrawals = (_move(table, Verb.WITHDRAW, seat) | {"seat": seat} for seat in others)
    return [_move(table, Verb.READY), *withdrawals]


def _again(table: PrivateView) -> Json:
    return {"do": "again", "data": encode(Command(Verb.AGAIN, game=table.id))}


def _at_table(table: PrivateView) -> Iterator[Json]:
    for action in table.actions:
        match action:
            case do.Guess(seat, number):
                card = _candidate(table, action)
                yield _move(table, Verb.GUESS, number, seat) | {"seat": seat, "card": card}
            case do.Bet(seat, number, agrees):
                bet = _move(table, Verb.AGREE if agrees else Verb.DOUBT, seat, number)
                yield bet | {"seat": seat}
            case do.Withdraw(seat):
                yield _move(table, Verb.WITHDRAW, seat) | {"seat": seat}
            case do.Vote(group):
                yield _move(table, Verb.VOTE, group) | {"group": group}
            case do.Join(as_ghost):
                yield _move(table, Verb.GHOST if as_ghost else Verb.JOIN, lasting=True)
            case do.WithdrawOffer():
                yield _move(table, Verb.GHOST, "off") | {"do": "withdraw-offer"}
            case do.Leave() if table.number is None:  # They wait for a seat, or were asked.
                yield _move(table, Verb.LEAVE, lasting=True) | {"do": "decline"}
            case do.Leave() if table.policy.has_group:  # Alone, that is End.
                yield _move(table, Verb.LEAVE, lasting=True)
            case do.Briefing(reading):
                briefing = _move(table, Verb.BRIEFING, "open" if reading else "done", lasting=True)
                yield briefing | {"do": "brief" if reading else "briefed"}
            case do.Look() if table.asleep and table.game and table.game.player is not None:
                yield _move(table, Verb.STATUS, lasting=True) | {"do": "wake"}
            case do.AddBot(count) if count > 1:
                pass
            case _ if type(action) in _WORDLESS:
                yield _move(table, _WORDLESS[type(action)])


def _with_cards(table: PrivateView) -> Iterator[Json]:
    """The page adds the slots, as many as one of `counts`."""
    for action, counts in table.card_actions.items():
        match action:
            case do.GiveVision(seat):
                move = _move(table, Verb.VISION, seat) | {"seat": seat}
            case do.NameCulprit(group):
                assert table.game
                number = list(table.game.groups).index(group) + 1
                move = _move(table, Verb.CULPRIT, number) | {"group": group}
            case do.SendCrow():
                move = _move(table, Verb.CROW, SURE)
        yield move | {"counts": counts}


def _steering(table: PrivateView) -> Iterator[Json]:
    for motion in table.actions:
        if not isinstance(motion, do.Motion) or not _worth_offering(table, motion):
            continue
        name = name_of(motion, table.game.seats if table.game else ())
        verb, words = Verb(name[0]), list[object](name[1:])
        if verb is Verb.END:  # The page asks first.
            words.append(SURE)
        if verb is Verb.EXTEND:
            words += extend_words(table)
        backers = table.motions.get(" ".join(name), ())
        lasting = verb in (Verb.PAUSE, Verb.RESUME, Verb.END)
        move = _move(table, verb, *words, *([TOO] if backers else []), lasting=lasting)
        move["backers"] = [n for n, player in enumerate(table.players) if player.person in backers]
        yield move | ({"player": motion.player} if isinstance(motion, do.Skip) else {})


def _worth_offering(table: PrivateView, motion: do.Motion) -> bool:
    if isinstance(motion, do.Skip):
        return table.players[motion.player].present not in (None, table.person)
    return table.policy.has_group or not isinstance(motion, do.Pause)  # Alone, no clock runs.


def _candidate(table: PrivateView, guess: do.Guess) -> str:
    assert table.game
    kind = table.game.seat(guess.seat).seeks
    assert kind
    return table.game.candidates[kind][guess.number - 1]


def _move(table: PrivateView, verb: Verb, *words: object, lasting: bool = False) -> Json:
    """Unless it is `lasting`, it holds only while this question is open."""
    prompt = None if lasting else prompt_for(table.game, ghost=verb in GHOSTS)
    return {"do": verb, "data": data_for(verb, words, table.id, prompt)}
