"""The guesses so far, and the tokens to bet on them: for the table, and over days in private."""

from ...engine.state import Phase, Seat
from ...pictures.recipes import GuessesPicture, Pointing, Tile
from ...tables.table import Guesses
from .. import tips
from ..commands import Verb
from ..panel import Button, Panel, Picture, Rows
from ..text import lines, paragraphs
from ..viewer import PrivateViewer, Viewer
from . import boards
from .controls import clock_row, more_button
from .hour import guess_line, visions_of
from .table import shelf_in_words, standing_line


def hourglass(viewer: Viewer) -> Panel:
    say, game, table = viewer.say, viewer.game, viewer.table
    last_call = game.phase is Phase.LAST_CALL
    warned = bool(table.countdown and table.countdown.nudged and not table.policy.calls_in_private)
    moment = "last-call" if last_call else "warning" if warned else "turned"
    pictured = () if last_call else _open_to_bets(viewer)
    all_in = all(seat.guess for seat in game.searching)
    if last_call or pictured:
        ask = say("last-call-ask" if last_call else "bets-ask")
    else:
        ask = say("next-ready") if all_in else say("hourglass-ask", small=game.setup.small)
    title = "bets" if pictured and moment == "turned" and all_in else moment
    awaited = viewer.players(game.awaited, mention=moment != "turned")
    return viewer.panel(
        paragraphs(
            lines(say(f"hourglass-{title}", hour=game.hour), viewer.deadline()),
            lines(*(guess_line(viewer, seat) for seat in game.searching)),
            lines(ask, say("waiting-for", players=awaited)),
            None if last_call else tips.for_hourglass(viewer, bool(pictured)),
        ),
        buttons=(
            *_tokens(viewer, pictured),
            *(() if last_call else ((_ready(viewer),),)),
            clock_row(viewer),
            boards.row(viewer),
        ),
        picture=_picture(viewer, pictured),
        key=f"hourglass-{game.hour}-{moment}{_named(viewer, pictured)}",
        awaits=viewer.people(game.awaited),
        afterwards=say("hourglass-over", hour=game.hour),
        fleeting=True,
        hushed=table.policy.calls_in_private or (bool(pictured) and moment == "turned"),
    )


def bets(viewer: PrivateViewer) -> Panel:
    """Over days. Its text keeps up with the guesses, and a button brings their picture."""
    say, game, pictured = viewer.say, viewer.game, viewer.table.pictured
    assert game.player
    others = [seat for seat in game.searching if seat not in game.mine]
    unseen = sum((seat.colour, seat.guess) not in pictured for seat in others if seat.guess)
    label = say.words("button-new-guesses", count=unseen)
    newer = viewer.button(label, Verb.BETS, prompt=viewer.prompt, style="primary")
    locked = game.phase is Phase.LAST_CALL
    ready = locked or game.player in game.ready
    ask = say("bets-locked" if locked else "bets-done" if ready else "bets-ask")
    title = say("hourglass-bets", hour=game.hour)
    return viewer.panel(
        paragraphs(
            lines(title, viewer.deadline() if viewer.table.turned else None),
            lines(*(guess_line(viewer, seat) for seat in others)),
            lines(standing_line(viewer, game.mine[0]), ask),
            None if ready else tips.for_hourglass(viewer, has_bets=True),
        ),
        buttons=(
            *(() if locked else _tokens(viewer, pictured)),
            *(((newer,),) if unseen and not locked else ()),
            (more_button(viewer),) if ready else (_ready(viewer), more_button(viewer)),
            boards.row(viewer),
        ),
        picture=_picture(viewer, pictured),
        key=f"bets-{game.hour}{_named(viewer, pictured)}",
        awaits=() if ready else (viewer.table.person,),
        afterwards=title,
        fleeting=True,
        # Else they have asked for it, or a reminder has sounded already.
        hushed=viewer.table.players[game.player].calls != 1,
    )


def _open_to_bets(viewer: Viewer) -> Guesses:
    """Someone who plays alone cannot bet on their own guess."""
    table, game = viewer.table, viewer.game
    if table.policy.has_group:
        return table.pictured
    return tuple(each for each in table.pictured if not viewer.people([game.seat(each[0]).player]))


def _named(viewer: Viewer, pictured: Guesses) -> str:
    """For a key, since another picture needs another message."""
    return "".join(f"-{colour[0]}{viewer.game.number(card)}" for colour, card in pictured)


def _picture(viewer: Viewer, pictured: Guesses) -> Picture | None:
    say, game, pointings, alt = viewer.say, viewer.game, [], []
    for colour, card in pictured:
        visions = visions_of(viewer, game.seat(colour))
        plain = tuple(Tile(each.card) for each in visions.tiles)  # Only the guess has a gold rim.
        pointings.append(Pointing(viewer.who(colour), plain, viewer.tile(card)))
        alt.append(f"{say.words(f'group-{colour}')} → {viewer.in_words(card, game.number(card))}")
        alt.append(shelf_in_words(viewer, visions, full=True))
    recipe = GuessesPicture(say.words("guesses"), game.hour, tuple(pointings))
    return viewer.picture(recipe, alt) if pictured else None


def _tokens(viewer: Viewer, pictured: Guesses) -> Rows:
    """A guess that has changed since its picture has none until the next."""
    seats = (seat for seat in viewer.game.searching if (seat.colour, seat.guess) in pictured)
    return tuple(_token_row(viewer, seat) for seat in seats)


def _token_row(viewer: Viewer, seat: Seat) -> tuple[Button, ...]:
    assert seat.guess
    number = viewer.game.number(seat.guess)
    guess = f"{viewer.say.emblem(seat.colour)} {number} {viewer.say.label(seat.guess)}"
    return tuple(
        viewer.button(f"{sign} {guess}", verb, seat.colour, number, prompt=viewer.prompt)
        for sign, verb in (("👍", Verb.AGREE), ("👎", Verb.DOUBT))
    )


def _ready(viewer: Viewer) -> Button:
    label = viewer.say.words("button-ready")
    return viewer.button(label, Verb.READY, prompt=viewer.prompt, style="success")
