"""The reveal, and what the ghost meant."""

from collections.abc import Iterator
from itertools import permutations

from ...bots.affinity import Affinities
from ...engine.rules import KINDS
from ...engine.state import Cards, Result, Seat
from ...pictures.recipes import EndingPicture, Meaning, Story, Tile
from .. import text
from ..commands import Verb
from ..panel import Panel
from ..stage import Stage
from ..text import Text, lines, paragraphs
from .finale import groups, vote_lines
from .pages import pages


def ending(stage: Stage) -> Panel:
    say, game = stage.say, stage.game
    assert game.result
    title = say("ending", result=game.result)
    stories = tuple(_story(stage, seat) for seat in game.seats)
    culprit = groups(stage)[list(game.groups).index(game.culprit)] if game.culprit else None
    again = stage.button(say.words("button-again"), Verb.AGAIN, style="primary")
    recipe = EndingPicture(
        text.flat(title),
        game.result is Result.WON,
        culprit,
        tuple(map(Tile, game.final_cards)),
        say.words("what-the-ghost-meant"),
        stories,
    )
    return stage.panel(
        paragraphs(title, lines(*vote_lines(stage)), lines(*_verdict(stage)), say("ending-below")),
        buttons=() if stage.table.in_event else ((again,),),
        picture=stage.picture(recipe, _stories_in_words(stage)),
    )


def reasons(stage: Stage, links: Affinities, by_bot: set[str]) -> list[Panel]:
    """Why a bot chose each of the cards `by_bot`."""
    say, game = stage.say, stage.game

    def why(card: str, target: str) -> Text:
        reason = links.reason(card, target)
        if reason is None:
            return say("reason-none", card=say.card(card))
        seen, meant = say.tag(reason.seen), say.tag(reason.meant)
        return say("reason", card=say.card(card), seen=seen, meant=meant, same=seen == meant)

    blocks = []
    for seat in game.seats:
        for target, cards in _clues(stage, seat):
            if told := [why(card, target) for card in cards if card in by_bot]:
                heading = say("reason-target", seat=seat.colour, card=say.card(target))
                blocks.append(lines(heading, *told))
    if game.culprit and by_bot.issuperset(game.final_cards):
        pairings = (
            list(zip(cards, game.groups[game.culprit], strict=True))
            for cards in permutations(game.final_cards)
        )
        meant = max(pairings, key=lambda pairs: sum(links.strength(*pair) for pair in pairs))
        for card, target in meant:
            blocks.append(lines(say("reason-finale", card=say.card(target)), why(card, target)))
    return pages(stage, [say("reasons"), *blocks]) if blocks else []


def _verdict(stage: Stage) -> Iterator[Text]:
    say, game = stage.say, stage.game
    if game.tie_break:
        colour, rule = game.tie_break
        yield say("tie-break", seat=stage.seat(game.seat(colour)), rule=rule)
    if game.verdict:
        yield say("verdict", group=say.group(game.verdict))
    elif game.result is Result.LOST:
        yield say("nobody-voted") if game.culprit else say("out-of-time")
    if game.culprit:
        cards = dict(zip(KINDS, map(say.card, game.groups[game.culprit]), strict=True))
        yield say("culprit", group=say.group(game.culprit), **cards)


def _clues(stage: Stage, seat: Seat) -> Iterator[tuple[str, Cards]]:
    """Each of a seat's targets, with the visions that were meant for it."""
    game = stage.game
    answers = [a for hour in game.hours for a in hour.answers if a.seat is seat.colour]
    for kind, target in zip(KINDS, game.solutions[seat.colour], strict=True):
        given = tuple(card for answer in answers if answer.kind is kind for card in answer.vision)
        yield target, seat.visions if kind is seat.seeks else given


def _story(stage: Stage, seat: Seat) -> Story:
    meanings = (
        Meaning(
            Tile(
                target,
                name=stage.say.label(target),
                mark="right" if target in seat.sleeve else None,
            ),
            tuple(map(Tile, cards)),
        )
        for target, cards in _clues(stage, seat)
    )
    return Story(stage.who(seat.colour), tuple(meanings))


def _stories_in_words(stage: Stage) -> Iterator[str]:
    say = stage.say
    for seat in stage.game.seats:
        yield say.words(f"group-{seat.colour}") + ":"
        for target, cards in _clues(stage, seat):
            clues = f" ({', '.join(map(say.card, cards))})" if cards else ""
            yield f"{say.card(target)}{clues}."
