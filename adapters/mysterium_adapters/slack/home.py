"""The Home tab: my games, what waits on me, and New game."""

from mysterium_service.chat import text
from mysterium_service.chat.catalog import Voice, language_for
from mysterium_service.chat.commands import Verb
from mysterium_service.chat.panel import Reply
from mysterium_service.chat.panels import games
from mysterium_service.chat.panels.general import free_button
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.views.games import MyGame, MyGames
from mysterium_service.words import tidy_name

from ..adapter import People
from . import markup
from .api import Json
from .markup import Markup

NEW_GAME = "new-game"  # an action's id

_DIVIDER = {"type": "divider"}


def view(mine: MyGames | None, language: str, reply: Reply | None, named: People) -> Json:
    """`reply` is the answer to a tap on the tab, which has nowhere else to go."""
    chosen = mine.person.preferences.language if mine else None
    say = Voice(language_for(chosen, language), builtin_deck())
    words = Markup(named, say.language, pings=False)
    (start,) = markup.actions(
        (
            (
                free_button(say, "button-solo", Verb.SOLO),
                free_button(say, "button-rules", Verb.RULES),
            ),
        )
    )
    new = {"type": "button", "action_id": NEW_GAME, "text": markup.label(say.words("button-new"))}
    start["elements"].insert(0, new | {"style": "primary"})
    blocks = [*words.sections(text.lines(say("title"), say("three-lines"))), start]
    if reply:
        blocks += words.sections(reply.text if reply.refused else say("slack-see-messages"))
    listed = mine.games if mine else ()
    waiting = [_game(say, game) for game in listed if game.waits_on_me]
    others = [_game(say, game) for game in listed if not game.waits_on_me]
    if waiting:
        blocks += [_DIVIDER, *words.sections(say("slack-home-waiting")), *waiting]
    if others or not waiting:
        blocks += [_DIVIDER, *words.sections(say("slack-home-games", count=len(others))), *others]
    blocks += [_DIVIDER, *words.sections(say("slack-home-event"))]
    return {"type": "home", "blocks": blocks}


def _game(say: Voice, game: MyGame) -> Json:
    entry = games.entry(say, game, tidy_name(games.title_of(say, game), 80))
    (block,) = Markup({}, say.language).sections(entry)
    if game.table.game:  # A lobby has nothing to show in private.
        label = say.words("button-my-move" if game.waits_on_me else "button-status")
        block["accessory"] = markup.button(games.show_button(game, label), game.table.id)
    return block
