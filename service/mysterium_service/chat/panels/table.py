"""The whole table, and an hour's answers."""

from ...engine.psychics import tokens_in_hand
from ...engine.rules import GHOST, HOURS, KINDS, TOKENS_RETURN_AT
from ...engine.state import Answer, Hour, Phase, Seat
from ...pictures.recipes import AnswersPicture, Mark, Outcome, Shelf, TablePicture
from ...words import tidy_name
from .. import text, tips
from ..commands import Verb
from ..panel import Panel
from ..text import Text, lines, paragraphs
from ..viewer import Viewer
from .controls import clock_row

_SLEEVE_NAME = 18  # characters, so that six full sleeves fit a caption


def table(viewer: Viewer) -> Panel:
    say, game = viewer.say, viewer.game
    title = say("clock", hour=game.hour, hours=HOURS)
    shelves = tuple(
        Shelf(
            say.words("kinds", kind=kind),
            tuple(viewer.tile(card, "taken" if card in game.taken else None) for card in cards),
        )
        for kind, cards in game.candidates.items()
    )
    standings = tuple(map(viewer.standing, game.seats))
    return viewer.panel(
        paragraphs(
            lines(title, say("ghost-and-crows", ghost=viewer.player(GHOST), crows=game.crows)),
            lines(*(standing_line(viewer, seat) for seat in game.seats)),
            lines(
                viewer.whose_move(),
                viewer.deadline() if game.hours or viewer.table.turned else None,
            ),
        ),
        buttons=(clock_row(viewer, standing=False),),
        picture=viewer.picture(
            TablePicture(text.flat(title), game.hour, shelves, standings),
            (shelf_in_words(viewer, shelf) for shelf in shelves),
        ),
    )


def standing_line(viewer: Viewer, seat: Seat) -> Text:
    """A seat's found cards, clairvoyance and tokens."""
    say, game = viewer.say, viewer.game
    sleeve = ", ".join(tidy_name(say.label(card), _SLEEVE_NAME) for card in seat.sleeve)
    parts = [viewer.seat(seat), text.plain(f"✅ {sleeve}") if sleeve else None]
    if not game.setup.small:
        agrees, doubts = (tokens_in_hand(seat, game.tokens, sort) for sort in (True, False))
        parts.append(say("supplies", clairvoyance=seat.clairvoyance, agrees=agrees, doubts=doubts))
    return text.join(" · ", parts)


def shelf_in_words(viewer: Viewer, shelf: Shelf, full: bool = False) -> str:
    cards = (
        viewer.in_words(tile.card, tile.number, full)
        + (f" ({viewer.say.words(f'mark-{tile.mark}')})" if tile.mark else "")
        for tile in shelf.tiles
        if tile.mark != "taken"
    )
    return f"{shelf.title}: {' '.join(cards)}"


def answers(viewer: Viewer, hour: Hour) -> Panel:
    say, game = viewer.say, viewer.game
    title = say("answers", hour=hour.number)
    given = {answer.seat: answer for answer in hour.answers}
    outcomes = []
    for seat in game.seats:
        answer = given.get(seat.colour)
        card = answer.guess if answer else seat.sleeve[-1]
        mark: Mark = "wrong" if answer and not answer.right else "right"
        outcomes.append(Outcome(viewer.standing(seat), viewer.tile(card, mark) if card else None))
    goes_on = game.phase is Phase.VISIONS or game.phase is Phase.HOURGLASS
    tokens_return = goes_on and game.hour == TOKENS_RETURN_AT and not game.setup.small
    return viewer.panel(
        paragraphs(
            lines(title, *(answer_line(viewer, answer) for answer in hour.answers)),
            lines(
                _paid(viewer, hour),
                _finished_early(viewer, hour),
                say("tokens-return") if tokens_return else None,
                _for_its_reader(viewer),
            ),
            lines(
                say("clock-strikes", hour=game.hour, hours=HOURS) if goes_on else None,
                say("all-found") if game.phase is Phase.CULPRIT else None,
                viewer.whose_move(),
            ),
            tips.for_answers(viewer, hour),
        ),
        buttons=(clock_row(viewer, standing=False),) if viewer.table.open else (),
        picture=viewer.picture(
            AnswersPicture(text.flat(title), game.hour, tuple(outcomes)),
            (say.words("alt-answer", seat=a.seat, right=a.right) for a in hour.answers),
        ),
    )


def news(viewer: Viewer) -> Text:
    """The last hour's answers in short, to lead a message that has its own picture."""
    say, game = viewer.say, viewer.game
    if not game.hours:
        return ()
    hour = game.hours[-1]
    told = (
        say(
            "answer-short",
            emblem=say.emblem(answer.seat),
            player=viewer.player(game.seat(answer.seat).player),
            card=tidy_name(say.label(answer.guess), _SLEEVE_NAME) if answer.guess else "—",
            right=answer.right,
        )
        for answer in hour.answers
    )
    heading = say("answers", hour=hour.number)
    tip = tips.for_answers(viewer, hour)
    return lines(heading, *told, _paid(viewer, hour), _for_its_reader(viewer), tip)


def _for_its_reader(viewer: Viewer) -> Text:
    """In private, what the group is told in messages of their own."""
    game, table = viewer.game, viewer.table
    if game.player is None:
        return ()
    return lines(
        viewer.say("guessed-for-you") if table.players[game.player].missed else None,
        viewer.say("doomed-short") if game.doomed and table.open else None,
    )


def answer_line(viewer: Viewer, answer: Answer) -> Text:
    seat = viewer.seat(viewer.game.seat(answer.seat))
    if answer.guess is None:
        return viewer.say("answer-missing", seat=seat)
    done = answer.right and answer.kind is KINDS[-1]
    card = viewer.candidate(answer.guess)
    return viewer.say("answer", seat=seat, card=card, right=answer.right, done=done)


def doomed(viewer: Viewer) -> Panel:
    """Says that the game can no longer be won, and offers to end it."""
    end = viewer.button(viewer.say.words("button-end"), Verb.END, style="danger")
    return viewer.panel(viewer.say("doomed"), buttons=((end,),))


def _finished_early(viewer: Viewer, hour: Hour) -> Text | None:
    bonus = viewer.game.setup.early_bonus(hour.number)
    seats = [seat.colour for seat in viewer.game.seats if seat.finished_in == hour.number]
    gains = "  ".join(f"{viewer.say.emblem(seat)} +{bonus}" for seat in seats)
    return viewer.say("finished-early", gains=gains) if bonus and seats else None


def _paid(viewer: Viewer, hour: Hour) -> Text | None:
    if not hour.tokens:
        return None
    owners = [token.by for token in hour.paid]
    gains = [
        f"{viewer.say.emblem(seat)} +{owners.count(seat)}"
        for seat in hour.clairvoyance
        if seat in owners
    ]
    return (
        viewer.say("tokens-paid", gains="  ".join(gains)) if gains else viewer.say("tokens-unpaid")
    )
