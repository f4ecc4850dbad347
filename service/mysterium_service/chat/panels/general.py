"""Panels that belong to no game: a welcome, help, being away and being forgotten."""

from typing import NamedTuple

from .. import buttons
from ..catalog import Voice
from ..commands import SURE, Command, Verb
from ..panel import Button, Panel, Style
from ..text import Text, lines, paragraphs


class Here(NamedTuple):
    """What works where help was asked for."""

    private: bool
    threads: bool
    overheard: bool  # Others read what is typed, so secrets cannot be.
    board: bool


def welcome(say: Voice, here: Here, wanted: Text | None) -> Panel:
    """`wanted` is for someone who has a seat already."""
    commands = free_button(say, "button-commands", Verb.HELP)
    rules = free_button(say, "button-rules", Verb.RULES)
    words = lines(say("welcome"), wanted or say("help-start", private=here.private))
    return Panel(words, (_ways_in(say, here), (rules, commands)), language=say.language)


def help_(say: Voice, here: Here) -> Panel:
    """One command shows the platform's prefix, which on every one would drown the rest."""
    listed = (
        say(f"help-{heading}", commands=" · ".join(commands))
        for heading, commands in _commands(here).items()
    )
    more = [free_button(say, "button-rules", Verb.RULES)]
    more += () if here.private else (free_button(say, "button-next", Verb.NEXT),)
    words = paragraphs(say("help-typing"), lines(*listed))
    return Panel(words, (_ways_in(say, here), tuple(more)), language=say.language)


def how_long_away(say: Voice) -> Panel:
    def button(days: int) -> Button:
        data = buttons.encode(Command(Verb.AWAY, (f"{days}d",)))
        return Button(say.words("days", count=days), data)

    back = free_button(say, "button-im-back", Verb.AWAY, "off")
    return Panel(say("away-how"), (tuple(map(button, (1, 3, 7))), (back,)), language=say.language)


def _ways_in(say: Voice, here: Here) -> tuple[Button, ...]:
    if here.private:
        psychic = free_button(say, "button-solo", Verb.SOLO, style="primary")
        return psychic, free_button(say, "button-solo-ghost", Verb.SOLO, "ghost")
    new = free_button(say, "button-new", Verb.NEW, style="primary")
    return new, free_button(say, "button-new-days", Verb.NEW, "days")


def _commands(here: Here) -> dict[str, list[str]]:
    group, secrets = not here.private, not here.overheard
    lobby = ("new easy", "new days", "join", "ghost", "addbot", "remove Kim", "begin", "next")
    sections: dict[str, dict[str, bool]] = {
        "opening": dict.fromkeys(lobby, group)
        | {"solo": here.private, "solo ghost": here.private, "again": True, "event": here.threads}
        | dict.fromkeys(("practice", "practice ghost"), True),
        "psychics": dict.fromkeys(("guess 3", "agree red", "doubt red", "withdraw red"), True)
        | {"ready": True, "vote 2": secrets},
        "ghost": {"vision red 1 4": True, "crow": True, "culprit 2 1 4 6": secrets},
        "look": dict.fromkeys(("status", "hand", "card place 3", "describe", "recap"), True),
        "steer": dict.fromkeys(("pause", "resume", "extend", "skip red", "leave", "end"), True),
        "board": {"board": here.board, "invite": here.board and group},
        "you": dict.fromkeys(("away 3d", "settings", "games", "stats", "forgetme"), True),
    }
    working = {name: [c for c, works in each.items() if works] for name, each in sections.items()}
    return {name: commands for name, commands in working.items() if commands}


def confirm_forgetting(say: Voice) -> Panel:
    sure = free_button(say, "button-sure-forgetme", Verb.FORGETME, SURE, style="danger")
    return Panel(say("confirm-forgetme"), ((sure,),), language=say.language)


def free_button(
    say: Voice, label: str, verb: Verb, *words: str, style: Style | None = None
) -> Button:
    """A button that belongs to no game."""
    return Button(say.words(label), buttons.encode(Command(verb, words)), style)
