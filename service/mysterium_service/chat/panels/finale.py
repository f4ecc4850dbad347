"""The vote, for the table and for each psychic."""

from collections.abc import Iterator

from ...engine.rules import FINAL_CARDS
from ...engine.state import Phase
from ...pictures.recipes import FinalePicture, Group, Shelf, Tile
from .. import text, tips
from ..commands import Verb
from ..panel import Button, Panel, Rows, rows
from ..text import Text, lines, paragraphs
from ..viewer import Viewer
from . import boards
from .controls import back_to_table, clock_row
from .table import shelf_in_words


def finale(viewer: Viewer) -> Panel:
    """A private viewer holds the cards that its psychic has earned; the table's, open cards."""
    say, game = viewer.say, viewer.game
    title = say("finale")
    private = viewer.private
    timed = Phase.VOTE in viewer.table.policy.deadline_shown
    shelf = None
    if game.final_cards:
        shelf = Shelf(say.words("final-cards"), tuple(map(Tile, game.final_cards)))
    if game.setup.small:
        ask = say("finale-open", players=game.setup.players)
    else:
        ask = say("finale-mine", count=len(game.final_cards)) if private else say("finale-secret")
    return viewer.panel(
        paragraphs(
            lines(title, ask),
            lines(*_votes(viewer), None if private else viewer.whose_move()),
            viewer.deadline() if timed or viewer.table.paused else None,
            tips.for_vote(viewer),
        ),
        buttons=(*_vote_buttons(viewer), clock_row(viewer), boards.row(viewer)),
        picture=viewer.picture(
            FinalePicture(
                text.flat(title), groups(viewer), shelf, FINAL_CARDS - len(game.final_cards)
            ),
            (*groups_in_words(viewer), shelf_in_words(viewer, shelf, full=True) if shelf else ""),
        ),
        key="finale",
        awaits=viewer.people(game.awaited),
        afterwards=title,
        fleeting=private,
    )


def groups(viewer: Viewer) -> tuple[Group, ...]:
    return tuple(
        Group(number, viewer.who(group), tuple(Tile(c, name=viewer.say.label(c)) for c in cards))
        for number, (group, cards) in enumerate(viewer.game.groups.items(), 1)
    )


def groups_in_words(viewer: Viewer) -> Iterator[str]:
    for number, (group, cards) in enumerate(viewer.game.groups.items(), 1):
        names = ", ".join(map(viewer.say.card, cards))
        yield f"{number}. {viewer.say.words(f'group-{group}')}: {names}."


def group_buttons(viewer: Viewer, verb: Verb, prompt: str, chosen: str | None) -> Rows:
    def button(number: int, group: str) -> Button:
        label = f"{number} {viewer.say.emblem(group)}"
        if group == chosen:
            return viewer.button(f"✓ {label}", verb, group, prompt=prompt, style="success")
        return viewer.button(label, verb, group, prompt=prompt)

    return rows([button(*numbered) for numbered in enumerate(viewer.game.groups, 1)], most=3)


def _vote_buttons(viewer: Viewer) -> Rows:
    game, prompt = viewer.game, viewer.prompt
    mine = game.votes.get(game.mine[0].colour) if game.mine else None
    buttons = group_buttons(viewer, Verb.VOTE, prompt, mine)
    if game.setup.players == 3:
        ready = viewer.button(viewer.say.words("button-ready"), Verb.READY, prompt=prompt)
        buttons += ((ready,),)
    if game.mine:
        return buttons + back_to_table(viewer)
    if game.setup.small:
        return buttons
    return (*buttons, (viewer.button(viewer.say.words("button-my-cards"), Verb.HAND),))


def _votes(viewer: Viewer) -> Iterator[Text]:
    """Each vote that this viewer may see, and for the table, who else has voted."""
    game = viewer.game
    yield from vote_lines(viewer)
    if not viewer.private and game.voted and not game.votes and game.phase is Phase.VOTE:
        yield viewer.say("have-voted", players=viewer.players(game.voted), count=len(game.voted))


def vote_lines(viewer: Viewer) -> Iterator[Text]:
    game = viewer.game
    by_player = {game.seat(colour).player: group for colour, group in game.votes.items()}
    for player, group in by_player.items():
        yield viewer.say("vote", player=viewer.player(player), group=viewer.say.group(group))
