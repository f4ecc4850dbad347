"""The verdict, and what the ghost meant."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ...bots.affinity import Affinities, affinities
from ...engine.rules import KINDS
from ...engine.state import Result, Seat
from ...pictures.recipes import EndingPicture, Group, Meaning, Story, Tile
from ...views.meanings import clues, final_clues, outcome
from .. import text
from ..commands import Verb
from ..panel import Panel, Picture, Rows
from ..text import Text, lines, paragraphs
from ..viewer import Viewer
from .finale import groups, vote_lines

_CARDS_FOR_THREE = 21  # Three seats with more than this between them would be hard to read.


def endings(viewer: Viewer, links: Affinities) -> list[Panel]:
    """The verdict, then what the ghost meant."""
    return [ending(viewer, links), *reasons(viewer, links)]


def reasons(viewer: Viewer, links: Affinities) -> list[Panel]:
    """A hushed picture for every two or three seats that were sent a vision."""
    told = [seat for seat in viewer.game.seats if any(c for _, c in clues(viewer.game, seat))]
    panels = [_meant(viewer, links, seats) for seats in _shared_out(viewer, told)]
    if panels:  # By then the verdict has scrolled away.
        panels[-1] = replace(panels[-1], buttons=_again(viewer))
    return panels


def ending(viewer: Viewer, links: Affinities | None = None) -> Panel:
    """The verdict alone."""
    say, game = viewer.say, viewer.game
    assert game.result
    title = say("ending", result=outcome(game))
    recipe = EndingPicture(text.flat(title), game.result is Result.WON, None, (), "", ())
    if game.culprit:
        picture = _culprit(viewer, links or affinities(say.deck), recipe)
    else:
        picture = _solutions(viewer, recipe)
    rematch = say("event-play-again", slow=viewer.table.options.slow)
    return viewer.panel(
        paragraphs(
            title,
            lines(*vote_lines(viewer)),
            lines(*_verdict(viewer)),
            say("ghost-may-speak"),
            rematch if viewer.table.schedule and viewer.table.repeats else None,
        ),
        buttons=_again(viewer),
        picture=picture,
    )


def _again(viewer: Viewer) -> Rows:
    again = viewer.button(viewer.say.words("button-again"), Verb.AGAIN, style="primary")
    return ((again,),) if viewer.table.repeats else ()


def _verdict(viewer: Viewer) -> Iterator[Text]:
    say, game = viewer.say, viewer.game
    if game.tie_break:
        colour, rule = game.tie_break
        yield say("tie-break", seat=viewer.seat(game.seat(colour)), rule=rule)
    if game.verdict:
        yield say("verdict", group=say.group(game.verdict))
    elif game.result is Result.LOST:
        yield say("nobody-voted") if game.culprit else say("out-of-time")
    elif game.doomed:
        yield say("given-up")
    if game.culprit:
        cards = dict(zip(KINDS, map(say.card, game.groups[game.culprit]), strict=True))
        yield say("culprit", group=say.group(game.culprit), **cards)


def _culprit(viewer: Viewer, links: Affinities, recipe: EndingPicture) -> Picture:
    say, game = viewer.say, viewer.game
    assert game.culprit
    culprit = groups(viewer)[list(game.groups).index(game.culprit)]
    cards = tuple(map(Tile, game.final_cards))
    # A person never says which final card was for which.
    if viewer.table.bot_cards.issuperset(game.final_cards):
        cards = tuple(_vision(viewer, links, *pair) for pair in final_clues(game, links))
    alt = (
        f"{culprit.who.label}: {_in_words(viewer, map(Tile, game.groups[game.culprit]))}.",
        f"{say.words('final-cards')}: {_in_words(viewer, cards)}.",
    )
    return viewer.picture(replace(recipe, culprit=culprit, final_cards=cards), alt)


def _solutions(viewer: Viewer, recipe: EndingPicture) -> Picture:
    """For a game that never had a culprit."""
    game, subtitle = viewer.game, viewer.say.words("what-was-to-find")
    solutions, alt = [], [f"{subtitle}."]
    for number, seat in enumerate(game.seats, 1):
        who, cards = viewer.who(seat.colour), game.solutions[seat.colour]
        solutions.append(Group(number, who, tuple(_target(viewer, seat, card) for card in cards)))
        alt.append(f"{who.label}: {_in_words(viewer, map(Tile, cards))}.")
    return viewer.picture(replace(recipe, subtitle=subtitle, solutions=tuple(solutions)), alt)


def _shared_out(viewer: Viewer, seats: Sequence[Seat]) -> list[Sequence[Seat]]:
    """The seats of each picture: threes if that saves a message and they fit, or else twos."""

    def cards(some: Sequence[Seat]) -> int:
        return sum(1 + len(given) for seat in some for _, given in clues(viewer.game, seat))

    twos, threes = ([seats[i : i + n] for i in range(0, len(seats), n)] for n in (2, 3))
    fit = all(cards(some) <= _CARDS_FOR_THREE for some in threes)
    return threes if fit and len(threes) < len(twos) else twos


def _meant(viewer: Viewer, links: Affinities, seats: Sequence[Seat]) -> Panel:
    say, won = viewer.say, viewer.game.result is Result.WON
    title = say.words("what-the-ghost-meant")
    stories = tuple(_story(viewer, links, seat) for seat in seats)
    reasoned = any(tile.name for s in stories for m in s.meanings for tile in m.visions)
    return viewer.panel(
        paragraphs(
            lines(say("heading", words=title), *map(viewer.seat, seats)),
            say("reasons") if reasoned else None,
        ),
        picture=viewer.picture(
            EndingPicture(title, won, None, (), "", stories), _stories_in_words(viewer, stories)
        ),
        hushed=True,
    )


def _story(viewer: Viewer, links: Affinities, seat: Seat) -> Story:
    meanings = (
        Meaning(
            _target(viewer, seat, target),
            tuple(_vision(viewer, links, card, target) for card in cards),
        )
        for target, cards in clues(viewer.game, seat)
        if cards
    )
    return Story(viewer.who(seat.colour), tuple(meanings))


def _target(viewer: Viewer, seat: Seat, card: str) -> Tile:
    return Tile(card, name=viewer.say.label(card), mark="right" if card in seat.sleeve else None)


def _vision(viewer: Viewer, links: Affinities, card: str, target: str) -> Tile:
    """Named by the reason for it, if a bot chose it."""
    say = viewer.say
    if card not in viewer.table.bot_cards:
        return Tile(card)
    if (reason := links.reason(card, target)) is None:
        return Tile(card, name=say.words("reason-none"))
    seen, meant = say.tag(reason.seen), say.tag(reason.meant)
    return Tile(card, name=say.words("reason", seen=seen, meant=meant, same=seen == meant))


def _stories_in_words(viewer: Viewer, stories: Iterable[Story]) -> Iterator[str]:
    for story in stories:
        yield f"{story.who.label}."
        for meaning in story.meanings:
            yield f"{viewer.say.card(meaning.target.card)}: {_in_words(viewer, meaning.visions)}."


def _in_words(viewer: Viewer, tiles: Iterable[Tile]) -> str:
    return ", ".join(viewer.say.card(t.card) + (f" ({t.name})" if t.name else "") for t in tiles)
