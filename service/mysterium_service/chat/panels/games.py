"""A person's games, as a list and as a choice."""

from collections import Counter
from dataclasses import replace

from ...engine.refusal import Refusal
from ...engine.rules import HOURS
from ...views.games import MyGame, MyGames
from ...words import tidy_title
from .. import buttons, text
from ..catalog import Voice
from ..commands import GHOSTS, Command, Verb
from ..hints import next_step
from ..panel import TITLE_LENGTH, Button, Panel
from ..text import Text
from ..viewer import PrivateViewer, prompt_for


def my_games(say: Voice, mine: MyGames) -> Panel:
    titled = sorted(_titled(say, mine), key=lambda pair: not pair[1].waits_on_me)
    entries = (
        text.join(". ", (entry(say, game, title), say("refused-away") if game.away else None))
        for title, game in titled
    )
    words = text.lines(say("games", count=len(titled)), *entries)
    rows = tuple((show_button(game, title),) for title, game in titled)
    return Panel(words, rows, to=mine.person.id, language=say.language)


def which_game(say: Voice, mine: MyGames, command: Command) -> Panel:
    """A command could be for several tables: offer it again, once for each."""
    rows, titled = [], _titled(say, mine)
    for title, game in titled:
        prompt = prompt_for(game.table.game, ghost=command.verb in GHOSTS)
        for_it = replace(command, game=game.table.id, prompt=prompt)
        if not buttons.fits(for_it):
            raise Refusal("which-game-short")
        rows.append((Button(title, buttons.encode(for_it)),))
    alike = len({game.title for game in mine.games}) < len(titled)
    words = text.lines(say("which-game"), *(_with_players(*each) for each in titled if alike))
    return Panel(words, tuple(rows), to=mine.person.id, language=say.language)


def wanted_now(say: Voice, mine: MyGames) -> Text:
    """One line, for someone who has written something that is no command."""
    titled = sorted(_titled(say, mine), key=lambda pair: not pair[1].waits_on_me)
    if not titled:
        return say("refused-no-game", private=True)
    title, game = titled[0]
    hint = next_step(PrivateViewer(game.table, say))
    return hint if game.solo else text.join(": ", (text.plain(title), hint))


def title_of(say: Voice, game: MyGame) -> str:
    return game.title or game.table.id if game.table.policy.has_group else say.words("solo-game")


def entry(say: Voice, game: MyGame, title: str) -> Text:
    """A game's line in the list."""
    return say("games-entry", chat=title, hour=game.hour, hours=HOURS, mine=game.waits_on_me)


def show_button(game: MyGame, label: str) -> Button:
    """Shows my move if the game waits on one, and else the table."""
    command = Command(Verb.HAND if game.waits_on_me else Verb.STATUS, game=game.table.id)
    return Button(label, buttons.encode(command), "primary" if game.waits_on_me else None)


def _with_players(title: str, game: MyGame) -> Text:
    players = (text.person(each.person) for each in game.table.players if each.person)
    return text.join(": ", (text.plain(title), text.join(", ", players)))


def _titled(say: Voice, mine: MyGames) -> list[tuple[str, MyGame]]:
    """Titles that are alike are numbered, oldest first."""
    titled, seen = [], Counter[str]()
    for game in mine.games:
        title = tidy_title(title_of(say, game), TITLE_LENGTH)
        seen[title] += 1
        titled.append((f"{title} ({seen[title]})" if seen[title] > 1 else title, game))
    return titled
