"""The reveal, and what the ghost meant."""

from collections.abc import Iterator

from ...bots.affinity import Affinities
from ...engine.rules import KINDS
from ...engine.state import Result, Seat
from ...pictures.recipes import EndingPicture, Meaning, Story, Tile
from ...views.meanings import clues, final_clues
from .. import text
from ..commands import Verb
from ..panel import Panel
from ..text import Text, lines, paragraphs
from ..viewer import Viewer
from .finale import groups, vote_lines
from .pages import pages


def ending(viewer: Viewer) -> Panel:
    say, game = viewer.say, viewer.game
    assert game.result
    title = say("ending", result=game.result)
    stories = tuple(_story(viewer, seat) for seat in game.seats)
    culprit = groups(viewer)[list(game.groups).index(game.culprit)] if game.culprit else None
    again = viewer.button(say.words("button-again"), Verb.AGAIN, style="primary")
    recipe = EndingPicture(
        text.flat(title),
        game.result is Result.WON,
        culprit,
        tuple(map(Tile, game.final_cards)),
        say.words("what-the-ghost-meant"),
        stories,
    )
    return viewer.panel(
        paragraphs(
            title, lines(*vote_lines(viewer)), lines(*_verdict(viewer)), say("ending-below")
        ),
        buttons=((again,),) if viewer.table.policy.has_host else (),
        picture=viewer.picture(recipe, _stories_in_words(viewer)),
    )


def reasons(viewer: Viewer, links: Affinities) -> list[Panel]:
    """Why a bot chose each of its cards."""
    say, game, by_bot = viewer.say, viewer.game, viewer.table.bot_cards

    def why(card: str, target: str) -> Text:
        reason = links.reason(card, target)
        if reason is None:
            return say("reason-none", card=say.card(card))
        seen, meant = say.tag(reason.seen), say.tag(reason.meant)
        return say("reason", card=say.card(card), seen=seen, meant=meant, same=seen == meant)

    blocks = []
    for seat in game.seats:
        for target, cards in clues(game, seat):
            if told := [why(card, target) for card in cards if card in by_bot]:
                heading = say("reason-target", seat=seat.colour, card=say.card(target))
                blocks.append(lines(heading, *told))
    if game.culprit and by_bot.issuperset(game.final_cards):
        for card, target in final_clues(game, links):
            blocks.append(lines(say("reason-finale", card=say.card(target)), why(card, target)))
    return pages(viewer, [say("reasons"), *blocks]) if blocks else []


def _verdict(viewer: Viewer) -> Iterator[Text]:
    say, game = viewer.say, viewer.game
    if game.tie_break:
        colour, rule = game.tie_break
        yield say("tie-break", seat=viewer.seat(game.seat(colour)), rule=rule)
    if game.verdict:
        yield say("verdict", group=say.group(game.verdict))
    elif game.result is Result.LOST:
        yield say("nobody-voted") if game.culprit else say("out-of-time")
    if game.culprit:
        cards = dict(zip(KINDS, map(say.card, game.groups[game.culprit]), strict=True))
        yield say("culprit", group=say.group(game.culprit), **cards)


def _story(viewer: Viewer, seat: Seat) -> Story:
    meanings = (
        Meaning(
            Tile(
                target,
                name=viewer.say.label(target),
                mark="right" if target in seat.sleeve else None,
            ),
            tuple(map(Tile, cards)),
        )
        for target, cards in clues(viewer.game, seat)
    )
    return Story(viewer.who(seat.colour), tuple(meanings))


def _stories_in_words(viewer: Viewer) -> Iterator[str]:
    say = viewer.say
    for seat in viewer.game.seats:
        yield say.words(f"group-{seat.colour}") + ":"
        for target, cards in clues(viewer.game, seat):
            given = f" ({', '.join(map(say.card, cards))})" if cards else ""
            yield f"{say.card(target)}{given}."
