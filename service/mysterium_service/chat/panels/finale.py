"""The vote, for the table and for each psychic."""

from collections.abc import Iterator

from ...engine.rules import FINAL_CARDS, GHOST
from ...engine.state import Phase
from ...pictures.recipes import FinalePicture, Group, Shelf, Tile
from .. import text
from ..commands import Verb
from ..panel import Button, Panel, Rows, rows
from ..stage import Stage
from ..text import Text, lines, paragraphs
from .lobby import back_to_table
from .table import shelf_in_words


def finale(stage: Stage) -> Panel:
    """A private stage holds the cards that its psychic has earned; the table's, open cards."""
    say, game = stage.say, stage.game
    title = say("finale")
    private = stage.table.person is not None
    shelf = None
    if game.final_cards:
        shelf = Shelf(say.words("final-cards"), tuple(map(Tile, game.final_cards)))
    if game.setup.small:
        ask = say("finale-open", players=game.setup.players)
    else:
        ask = say("finale-mine", count=len(game.final_cards)) if private else say("finale-secret")
    return stage.panel(
        paragraphs(
            lines(title, ask),
            lines(*_votes(stage), None if private else stage.whose_move()),
            stage.deadline() if stage.table.in_event else None,
            stage.tip("tip-vote", stage.table.players[GHOST].present is None),
        ),
        buttons=_vote_buttons(stage),
        picture=stage.picture(
            FinalePicture(
                text.flat(title), groups(stage), shelf, FINAL_CARDS - len(game.final_cards)
            ),
            (*groups_in_words(stage), shelf_in_words(stage, shelf, full=True) if shelf else ""),
        ),
        key="finale",
        awaits=stage.people(game.awaited),
        afterwards=title,
        fleeting=private,
    )


def groups(stage: Stage) -> tuple[Group, ...]:
    return tuple(
        Group(number, stage.who(group), tuple(Tile(c, name=stage.say.label(c)) for c in cards))
        for number, (group, cards) in enumerate(stage.game.groups.items(), 1)
    )


def groups_in_words(stage: Stage) -> Iterator[str]:
    for number, (group, cards) in enumerate(stage.game.groups.items(), 1):
        names = ", ".join(map(stage.say.card, cards))
        yield f"{number}. {stage.say.words(f'group-{group}')}: {names}."


def group_buttons(stage: Stage, verb: Verb, prompt: str, chosen: str | None) -> Rows:
    def button(number: int, group: str) -> Button:
        label = f"{number} {stage.say.emblem(group)}"
        if group == chosen:
            return stage.button(f"✓ {label}", verb, group, prompt=prompt, style="success")
        return stage.button(label, verb, group, prompt=prompt)

    return rows([button(*numbered) for numbered in enumerate(stage.game.groups, 1)], most=3)


def _vote_buttons(stage: Stage) -> Rows:
    game, prompt = stage.game, stage.prompt
    mine = game.votes.get(game.mine[0].colour) if game.mine else None
    buttons = group_buttons(stage, Verb.VOTE, prompt, mine)
    if game.setup.players == 3:
        ready = stage.button(stage.say.words("button-ready"), Verb.READY, prompt=prompt)
        buttons += ((ready,),)
    if game.mine:
        return buttons + back_to_table(stage)
    if game.setup.small:
        return buttons
    return (*buttons, (stage.button(stage.say.words("button-my-cards"), Verb.HAND),))


def _votes(stage: Stage) -> Iterator[Text]:
    """Each vote that this viewer may see, and for the table, who else has voted."""
    game = stage.game
    yield from vote_lines(stage)
    if stage.table.person is None and game.voted and not game.votes and game.phase is Phase.VOTE:
        yield stage.say("have-voted", players=stage.players(game.voted), count=len(game.voted))


def vote_lines(stage: Stage) -> Iterator[Text]:
    game = stage.game
    by_player = {game.seat(colour).player: group for colour, group in game.votes.items()}
    for player, group in by_player.items():
        yield stage.say("vote", player=stage.player(player), group=stage.say.group(group))
