"""Panels that belong to no game: help, and being forgotten."""

from .. import buttons
from ..catalog import Voice
from ..commands import SURE, Command, Verb
from ..panel import Button, Panel, Rows, Style
from ..text import lines, paragraphs


def help_(say: Voice, private: bool, has_board: bool = False) -> Panel:
    rules = free_button(say, "button-rules", Verb.RULES)
    rows: Rows
    if private:
        psychic = free_button(say, "button-solo", Verb.SOLO, style="primary")
        rows = ((psychic, free_button(say, "button-solo-ghost", Verb.SOLO, "ghost")), (rules,))
    else:
        rows = ((free_button(say, "button-new", Verb.NEW, style="primary"),), (rules,))
    words = paragraphs(
        lines(say("title"), say("three-lines")),
        say("help-start", private=private),
        lines(say("help-commands"), say("help-board") if has_board else None),
    )
    return Panel(words, rows, language=say.language)


def confirm_forgetting(say: Voice) -> Panel:
    sure = free_button(say, "button-sure-forgetme", Verb.FORGETME, SURE, style="danger")
    return Panel(say("confirm-forgetme"), ((sure,),), language=say.language)


def free_button(
    say: Voice, label: str, verb: Verb, *words: str, style: Style | None = None
) -> Button:
    """A button that belongs to no game."""
    return Button(say.words(label), buttons.encode(Command(verb, words)), style)
