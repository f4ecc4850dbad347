"""What the psychics play from: visions and the hourglass."""

from collections.abc import Hashable
from threading import Lock

from cachetools import LRUCache, cached

from ...engine.state import Phase, Seat
from ...pictures.recipes import CardsPicture, Mark, Shelf, Tile, VisionPicture
from .. import text
from ..commands import Verb
from ..entries import Shown
from ..panel import Button, Panel, rows
from ..stage import Stage
from ..text import Text, lines, paragraphs
from .table import shelf_in_words

_ENLARGED = 4  # visions in one picture


def _all_that_a_vision_shows(stage: Stage, seat: Seat) -> Hashable:
    table, game, player = stage.table, stage.game, stage.table.players[seat.player]
    reader = table.id, table.person, stage.say.language, player.person, player.away
    return reader, game.hour, seat.colour, seat.visions, seat.seeks, game.open_to(seat)


# Every guess and bet would build them all again, which is a third of a move's work.
@cached(LRUCache(1024), _all_that_a_vision_shows, Lock())
def vision(stage: Stage, seat: Seat) -> Panel:
    say, game = stage.say, stage.game
    assert seat.seeks
    heading = say("vision", seat=stage.seat(seat, mention=True), hour=game.hour)
    visions, candidates = _visions(stage, seat), _candidates(stage, seat)
    numbers = [
        stage.button(str(number), Verb.GUESS, number, seat.colour, prompt=stage.prompt)
        for number in map(game.number, game.open_to(seat))
    ]
    enlarge = stage.button(say.words("button-enlarge"), Verb.ENLARGE, seat.colour)
    by_person = stage.people([seat.player])
    ask = say("vision-ask", kind=seat.seeks, count=len(seat.visions)) if by_person else None
    return stage.panel(
        paragraphs(
            lines(heading, None if seat.fresh else say("vision-empty"), ask),
            stage.tip("tip-vision", game.hour == 1 and bool(by_person)),
        ),
        buttons=(*rows(numbers if by_person else [], most=5), (enlarge,)),
        picture=stage.picture(
            VisionPicture(stage.who(seat.colour), game.hour, visions.tiles, candidates),
            (shelf_in_words(stage, visions, full=True), shelf_in_words(stage, candidates)),
        ),
        key=f"vision-{game.hour}-{seat.colour}",
        awaits=by_person,
        afterwards=heading,
        fleeting=stage.table.person is not None,
    )


def enlarged(stage: Stage, seat: Seat, words: Text) -> list[Panel]:
    visions = _visions(stage, seat)
    shelves = [
        Shelf(visions.title, visions.tiles[start : start + _ENLARGED])
        for start in range(0, len(visions.tiles), _ENLARGED)
    ]
    left = _candidates(stage, seat)
    shelves.append(Shelf(left.title, tuple(tile for tile in left.tiles if not tile.mark)))
    return [cards(stage, words, shelf) for shelf in shelves]


def cards(stage: Stage, words: Text, shelf: Shelf) -> Panel:
    alt = [shelf_in_words(stage, shelf, full=True)]
    return stage.panel(words, picture=stage.picture(CardsPicture(shelf), alt), hushed=True)


def hourglass(stage: Stage) -> Panel:
    say, game, table = stage.say, stage.game, stage.table
    last_call = game.phase is Phase.LAST_CALL
    warned = bool(table.countdown and table.countdown.nudged and not table.options.slow)
    moment = "last-call" if last_call else "warning" if warned else "turned"
    prompt = stage.prompt
    more = stage.button(say.words("button-more"), Verb.MORE)
    ready = stage.button(say.words("button-ready"), Verb.READY, prompt=prompt, style="success")
    # Ready comes first, so that it stays under the thumb while rows for guesses appear.
    buttons: list[tuple[Button, ...]] = [(more,) if last_call else (ready, more)]
    if not (game.setup.small or last_call):
        guessed = [seat for seat in game.searching if seat.guess and seat not in game.mine]
        if table.solo:  # Its one reader cannot bet on their own guess.
            guessed = [seat for seat in guessed if not stage.people([seat.player])]
        buttons += (_token_buttons(stage, seat, prompt) for seat in guessed)
    awaited = stage.players(game.awaited, mention=moment != "turned")
    return stage.panel(
        paragraphs(
            lines(say(f"hourglass-{moment}", hour=game.hour), stage.deadline()),
            lines(*(guess_line(stage, seat) for seat in game.searching)),
            lines(
                say("last-call-ask") if last_call else say("hourglass-ask", small=game.setup.small),
                say("waiting-for", players=awaited),
            ),
            stage.tip("tip-tokens", game.hour == 1 and not game.setup.small),
        ),
        buttons=tuple(buttons),
        key=f"hourglass-{game.hour}-{moment}",
        awaits=stage.people(game.awaited),
        afterwards=say("hourglass-over", hour=game.hour),
        fleeting=True,
        # In private, a psychic who is searching has been called by their vision already.
        hushed=table.options.slow and (not game.mine or any(seat.seeks for seat in game.mine)),
    )


def guess_line(stage: Stage, seat: Seat) -> Text:
    say = stage.say
    if seat.guess is None:
        return say("guess-missing", seat=stage.seat(seat))
    bets = []
    for agrees, sign in ((True, "👍"), (False, "👎")):
        owners = [t.by for t in stage.game.tokens if t.on is seat.colour and t.agrees == agrees]
        if owners:
            bets.append(f"{sign} {', '.join(say.words(f'group-{owner}') for owner in owners)}")
    guess = say("guess", seat=stage.seat(seat), card=stage.candidate(seat.guess))
    return lines(guess, text.plain(f"└ {'  '.join(bets)}") if bets else None)


def receipt(stage: Stage) -> Panel:
    hour = stage.game.hour
    return stage.panel((), key=f"shown-{hour}", receipt=Shown(stage.table.id, hour), fleeting=True)


def _token_buttons(stage: Stage, seat: Seat, prompt: str) -> tuple[Button, ...]:
    assert seat.guess
    number = stage.game.number(seat.guess)
    guess = f"{stage.say.emblem(seat.colour)} {number} {stage.say.label(seat.guess)}"
    return tuple(
        stage.button(f"{sign} {guess}", verb, seat.colour, number, prompt=prompt)
        for sign, verb in (("👍", Verb.AGREE), ("👎", Verb.DOUBT))
    )


def _visions(stage: Stage, seat: Seat) -> Shelf:
    fresh = seat.fresh or ()
    tiles = tuple(Tile(card, mark="new" if card in fresh else None) for card in seat.visions)
    return Shelf(stage.say.words("visions"), tiles)


def _candidates(stage: Stage, seat: Seat) -> Shelf:
    assert seat.seeks
    marks: dict[str, Mark] = dict.fromkeys(seat.ruled_out, "ruled-out")
    marks |= dict.fromkeys(stage.game.taken, "taken")
    tiles = tuple(stage.tile(card, marks.get(card)) for card in stage.game.candidates[seat.seeks])
    return Shelf(stage.say.words("kinds", kind=seat.seeks), tiles)
