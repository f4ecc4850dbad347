"""What the psychics play from: their visions."""

from collections.abc import Hashable
from dataclasses import replace
from threading import Lock

from cachetools import LRUCache, cached

from ...engine.state import Phase, Seat
from ...pictures.recipes import CardsPicture, Mark, Shelf, Tile, VisionPicture
from ...tables.signals import Shown
from ...words import tidy_name
from .. import text, tips
from ..commands import Verb
from ..panel import Button, Panel, Rows, Style, rows
from ..text import Text, lines, paragraphs
from ..viewer import Viewer
from . import boards
from .controls import more_button
from .table import shelf_in_words

_ENLARGED = 4  # visions in one picture
_LABEL, _SHORT_LABEL = 22, 9  # characters of a name: at most, and for three buttons to a row


def _all_that_a_vision_shows(viewer: Viewer, seat: Seat) -> Hashable:
    table, game, player = viewer.table, viewer.game, viewer.table.players[seat.player]
    reader = table.id, table.audience, viewer.say.language, player.person, player.away
    return reader, game.hour, seat.colour, seat.visions, seat.seeks, seat.guess, game.open_to(seat)


# Every guess and bet would build them all again, which is a third of a move's work.
@cached(LRUCache(1024), _all_that_a_vision_shows, Lock())
def vision(viewer: Viewer, seat: Seat) -> Panel:
    say, game = viewer.say, viewer.game
    assert seat.seeks
    heading = say("vision", seat=viewer.seat(seat, mention=True), hour=game.hour)
    visions, candidates = visions_of(viewer, seat), _candidates(viewer, seat)
    enlarge = viewer.button(say.words("button-enlarge"), Verb.ENLARGE, seat.colour)
    by_person = viewer.people([seat.player])
    buttons: Rows = ((enlarge, more_button(viewer)),)
    if by_person:
        buttons = (*_guess_buttons(viewer, seat), *buttons, boards.row(viewer))
    guess = say("vision-guess", card=viewer.candidate(seat.guess)) if seat.guess else None
    ask = say("vision-ask", kind=seat.seeks, count=len(seat.visions)) if by_person else None
    return viewer.panel(
        paragraphs(
            lines(heading, None if seat.fresh else say("vision-empty"), guess or ask),
            tips.for_vision(viewer, seat),
        ),
        buttons=buttons,
        picture=viewer.picture(
            VisionPicture(viewer.who(seat.colour), game.hour, visions.tiles, candidates),
            (shelf_in_words(viewer, visions, full=True), shelf_in_words(viewer, candidates)),
        ),
        key=f"vision-{game.hour}-{seat.colour}",
        awaits=by_person,
        afterwards=lines(heading, guess),
        fleeting=viewer.private,
    )


def vision_over_days(viewer: Viewer, seat: Seat) -> Panel:
    """In private, where it is all that its reader may see of the table."""
    panel, say, game = vision(viewer, seat), viewer.say, viewer.game
    has_tokens = not game.setup.small and len(game.searching) > 1 and (seat.agrees or seat.doubts)
    nothing_yet = seat.guess and has_tokens and not viewer.table.pictured
    last_call = game.phase is Phase.LAST_CALL
    state = lines(
        say("nothing-to-bet-on") if nothing_yet and not last_call else None,
        say("last-call-ask") if last_call and not seat.guess else None,
        viewer.deadline() if viewer.table.turned or viewer.table.paused else None,
    )
    last = [other for other in game.mine if other.seeks][-1]  # Of two, it calls for both.
    return replace(panel, text=paragraphs(panel.text, state), hushed=seat != last)


def enlarged(viewer: Viewer, seat: Seat, words: Text) -> list[Panel]:
    """A seat's visions and the candidates left to it, a few to a picture."""
    visions = visions_of(viewer, seat)
    shelves = [
        Shelf(visions.title, visions.tiles[start : start + _ENLARGED])
        for start in range(0, len(visions.tiles), _ENLARGED)
    ]
    left = _candidates(viewer, seat)
    shelves.append(Shelf(left.title, tuple(tile for tile in left.tiles if not tile.mark)))
    return [cards(viewer, words, shelf) for shelf in shelves]


def cards(viewer: Viewer, words: Text, shelf: Shelf) -> Panel:
    alt = [shelf_in_words(viewer, shelf, full=True)]
    return viewer.panel(words, picture=viewer.picture(CardsPicture(shelf), alt), hushed=True)


def guess_line(viewer: Viewer, seat: Seat) -> Text:
    say = viewer.say
    if seat.guess is None:
        return say("guess-missing", seat=viewer.seat(seat))
    bets = []
    for agrees, sign in ((True, "👍"), (False, "👎")):
        owners = [t.by for t in viewer.game.tokens if t.on is seat.colour and t.agrees == agrees]
        if owners:
            bets.append(f"{sign} {', '.join(say.words(f'group-{owner}') for owner in owners)}")
    guess = say("guess", seat=viewer.seat(seat), card=viewer.candidate(seat.guess))
    return lines(guess, text.plain(f"└ {'  '.join(bets)}") if bets else None)


def receipt(viewer: Viewer) -> Panel:
    """No message: it turns the hourglass once the visions before it have been posted."""
    hour = viewer.game.hour
    return viewer.panel(
        (), key=f"shown-{hour}", receipt=Shown(viewer.table.id, hour), fleeting=True
    )


def _guess_buttons(viewer: Viewer, seat: Seat) -> Rows:
    def button(card: str) -> Button:
        number, chosen = viewer.game.number(card), card == seat.guess
        label = f"{'✓ ' * chosen}{number} {tidy_name(viewer.say.label(card), _LABEL)}"
        style: Style | None = "success" if chosen else None
        return viewer.button(
            label, Verb.GUESS, number, seat.colour, prompt=viewer.prompt, style=style
        )

    cards = viewer.game.open_to(seat)
    short = all(len(viewer.say.label(card)) <= _SHORT_LABEL for card in cards)
    return rows([button(card) for card in cards], most=3 if short else 2)


def visions_of(viewer: Viewer, seat: Seat) -> Shelf:
    fresh = seat.fresh or ()
    tiles = tuple(Tile(card, mark="new" if card in fresh else None) for card in seat.visions)
    return Shelf(viewer.say.words("visions"), tiles)


def _candidates(viewer: Viewer, seat: Seat) -> Shelf:
    assert seat.seeks
    marks: dict[str, Mark] = dict.fromkeys(seat.ruled_out, "ruled-out")
    marks |= dict.fromkeys(viewer.game.taken, "taken")
    tiles = tuple(viewer.tile(card, marks.get(card)) for card in viewer.game.candidates[seat.seeks])
    return Shelf(viewer.say.words("kinds", kind=seat.seeks), tiles)
