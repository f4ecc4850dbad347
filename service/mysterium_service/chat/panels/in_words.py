"""The table without pictures: `describe` and `recap`."""

from collections.abc import Iterator

from ...engine.rules import GHOST, HOURS
from ...engine.state import SEARCH
from ..hints import next_step
from ..panel import Panel
from ..text import Text, lines, plain
from ..viewer import PrivateViewer
from .finale import groups_in_words
from .ghost import target_line
from .hour import guess_line
from .pages import pages
from .table import answer_line, standing_line


def describe(viewer: PrivateViewer) -> list[Panel]:
    say, game = viewer.say, viewer.game
    standings = (standing_line(viewer, seat) for seat in game.seats)
    blocks = [lines(say("clock", hour=game.hour, hours=HOURS), *standings)]
    blocks += _search(viewer) if game.phase in SEARCH else _finale(viewer)
    if game.hand:
        blocks.append(say("heading", words=say("your-hand")))
        blocks += (plain(viewer.in_words(c, slot)) for slot, c in enumerate(game.hand, 1) if c)
    return pages(viewer, [*blocks, next_step(viewer)])


def recap(viewer: PrivateViewer) -> list[Panel]:
    say, game = viewer.say, viewer.game
    seen = 0 if game.player is None else viewer.table.players[game.player].seen
    blocks: list[Text | None] = [
        lines(say("answers", hour=hour.number), *(answer_line(viewer, a) for a in hour.answers))
        for hour in game.hours[seen:]
    ]
    now = [say("clock", hour=game.hour, hours=HOURS) if game.phase in SEARCH else say("finale")]
    now += (guess_line(viewer, seat) for seat in game.searching if seat.fresh is not None)
    heading = say("recap", hours=len(blocks))
    blocks += [lines(*now), lines(viewer.whose_move(), viewer.deadline(), next_step(viewer))]
    return pages(viewer, [heading, *blocks])


def _search(viewer: PrivateViewer) -> Iterator[Text]:
    say, game = viewer.say, viewer.game
    for seat in sorted(game.searching, key=lambda seat: seat not in game.mine):
        left = ", ".join(str(game.number(card)) for card in game.open_to(seat))
        yield lines(
            say("describe-seat", seat=viewer.seat(seat), kind=seat.seeks, numbers=left),
            target_line(viewer, seat) if game.player == GHOST else None,
            guess_line(viewer, seat) if seat.guess else None,
        )
        for card in seat.visions:
            new = card in (seat.fresh or ())
            yield say("describe-vision", card=viewer.in_words(card), new=new)
    for kind, cards in game.candidates.items():
        if any(seat.seeks is kind for seat in game.seats):
            yield say("heading", words=say("kinds", kind=kind))
            left_on_table = (card for card in cards if card not in game.taken)
            yield from (plain(viewer.in_words(card, game.number(card))) for card in left_on_table)


def _finale(viewer: PrivateViewer) -> Iterator[Text]:
    say, game = viewer.say, viewer.game
    for heading, cards in zip(groups_in_words(viewer), game.groups.values(), strict=True):
        yield lines(say("heading", words=heading), *(plain(viewer.in_words(c)) for c in cards))
    if game.final_cards:
        cards_seen = (plain(viewer.in_words(card)) for card in game.final_cards)
        yield lines(say("heading", words=say("final-cards")), *cards_seen)
