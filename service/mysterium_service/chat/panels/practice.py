"""The practice, step by step. Each button carries its deal's number, since nothing is stored."""

from dataclasses import dataclass, replace

from ...bots.affinity import affinities
from ...engine.rules import Colour, Kind
from ...pictures.recipes import (
    GhostPicture,
    GuessesPicture,
    Mark,
    Pointing,
    Recipe,
    Shelf,
    Target,
    Tile,
    VisionPicture,
    Who,
)
from ...practice import Deal
from .. import text
from ..buttons import encode
from ..catalog import Voice
from ..commands import Command, Verb
from ..panel import Button, Panel, Picture, Rows, rows
from ..reading.practice import GHOST, PSYCHIC, Attempt
from ..text import Text, lines, paragraphs
from ..viewer import card_in_words
from .general import free_button

_SEAT, _NEIGHBOUR = Colour.RED, Colour.BLUE


def offer(say: Voice, as_ghost: bool = False) -> Button:
    return free_button(say, "button-practice", Verb.PRACTICE, GHOST if as_ghost else PSYCHIC)


def step(say: Voice, deal: Deal, attempt: Attempt) -> Panel:
    """What follows from an attempt, in the built-in deck's voice."""
    lesson = _Lesson(say, deal, attempt.as_ghost)
    if attempt.as_ghost:
        return _sent(lesson, deal.hand[attempt.card - 1]) if attempt.card else _hand(lesson)
    if attempt.agrees is not None:
        return _paid(lesson, attempt.agrees)
    return _answer(lesson, deal.suspects[attempt.card - 1]) if attempt.card else _vision(lesson)


@dataclass(frozen=True)
class _Lesson:
    say: Voice
    deal: Deal
    as_ghost: bool

    def panel(self, words: Text, buttons: Rows, recipe: Recipe | None = None, *alt: str) -> Panel:
        picture = Picture(recipe, self.say.deck.id, " ".join(alt)) if recipe else None
        return Panel(words, buttons, picture, language=self.say.language)

    def button(self, label: str, move: object) -> Button:
        return Button(label, encode(Command(Verb.PRACTICE, self._words(move))))

    def typed(self, move: object) -> Text:
        return (text.Span("command", " ".join((Verb.PRACTICE, *self._words(move)))),)

    def other_role(self) -> Button:
        role = PSYCHIC if self.as_ghost else GHOST
        return free_button(self.say, f"button-practice-{role}", Verb.PRACTICE, role)

    def onwards(self) -> Rows:
        role = GHOST if self.as_ghost else PSYCHIC
        again = free_button(self.say, "button-practice-again", Verb.PRACTICE, role)
        return (replace(self.other_role(), style="primary"),), (again,)

    def bot(self, colour: Colour) -> Who:
        return Who(colour, self.say.words("bot-label", colour=self.say.words(f"group-{colour}")))

    def tile(self, suspect: str, mark: Mark | None = None) -> Tile:
        """The ghost's only numbers are those of the hand, so that they cannot be mixed up."""
        number = None if self.as_ghost else self.deal.suspects.index(suspect) + 1
        return Tile(suspect, number, self.say.label(suspect), mark)

    def suspect(self, card: str) -> Text:
        number, name = self.tile(card).number, self.say.card(card)
        return self.say("candidate", number=number, name=name) if number else text.plain(name)

    def in_words(self, title: str, *tiles: Tile) -> str:
        cards = (card_in_words(self.say, tile.card, tile.number) for tile in tiles)
        return f"{title}: {' '.join(cards)}"

    def link(self, vision: str, suspect: str) -> Text:
        """Why a bot takes one to hint at the other."""
        say, reason = self.say, affinities(self.say.deck).reason(vision, suspect)
        if reason is None:
            return say("practice-no-link")
        seen, meant = say.tag(reason.seen), say.tag(reason.meant)
        return say("practice-link", seen=seen, meant=meant, same=seen == meant)

    def _words(self, move: object) -> tuple[str, ...]:
        return *((GHOST,) if self.as_ghost else ()), str(self.deal.number), str(move)


def _vision(lesson: _Lesson) -> Panel:
    say, deal = lesson.say, lesson.deal
    suspects = Shelf(say.words("kinds", kind=Kind.CHARACTER), (*map(lesson.tile, deal.suspects),))
    guesses = [lesson.button(f"{tile.number} {tile.name}", tile.number) for tile in suspects.tiles]
    return lesson.panel(
        paragraphs(say("practice-vision"), say("practice-type-card", command=lesson.typed(1))),
        (*rows(guesses, most=2), (lesson.other_role(),)),
        VisionPicture(Who(_SEAT, say.words("practice-yours")), 1, (Tile(deal.clue),), suspects),
        lesson.in_words(say.words("visions"), Tile(deal.clue)),
        lesson.in_words(suspects.title, *suspects.tiles),
    )


def _answer(lesson: _Lesson, guess: str) -> Panel:
    """And the next question, whose picture is this one's."""
    say, deal, theirs = lesson.say, lesson.deal, lesson.deal.neighbour
    right, bot = guess == deal.target, lesson.bot(_NEIGHBOUR)
    answer = say("practice-answer", right=right, card=lesson.suspect(deal.target))
    bets = (
        lesson.button(say.words("button-practice-agree"), Verb.AGREE),
        lesson.button(say.words("button-practice-doubt"), Verb.DOUBT),
    )
    mine = Who(_SEAT, say.words("practice-yours"))
    pointings = (
        Pointing(mine, (Tile(deal.clue),), lesson.tile(deal.target, "right" if right else None)),
        Pointing(bot, (Tile(theirs.vision),), lesson.tile(theirs.guess)),
    )
    typed = {"agree": lesson.typed(Verb.AGREE), "doubt": lesson.typed(Verb.DOUBT)}
    return lesson.panel(
        paragraphs(
            lines(answer, lesson.link(deal.clue, deal.target), say("practice-next", right=right)),
            say("practice-bet", seat=_NEIGHBOUR, card=lesson.suspect(theirs.guess)),
            say("practice-type-bet", **typed),
        ),
        (bets,),
        GuessesPicture(say.words("practice-answer-and-bet"), 1, pointings),
        *(lesson.in_words(each.who.label, *each.visions, each.guess) for each in pointings),
    )


def _paid(lesson: _Lesson, agrees: bool) -> Panel:
    say, theirs = lesson.say, lesson.deal.neighbour
    meant = lesson.suspect(theirs.target)
    link = lesson.link(theirs.vision, theirs.target) if theirs.right else None
    words = paragraphs(
        lines(
            say("practice-paid", paid=agrees == theirs.right),
            say("practice-theirs", seat=_NEIGHBOUR, right=theirs.right, card=meant),
            link,
        ),
        say("practice-clairvoyance"),
        say("practice-done"),
    )
    return lesson.panel(words, lesson.onwards())


def _hand(lesson: _Lesson) -> Panel:
    say, deal = lesson.say, lesson.deal
    hand = Shelf(say.words("your-hand"), tuple(Tile(c, n) for n, c in enumerate(deal.hand, 1)))
    rivals = tuple(lesson.tile(card) for card in deal.suspects if card != deal.target)
    target = Target(lesson.bot(_SEAT), lesson.tile(deal.target), rivals, (), Kind.CHARACTER)
    sends = [lesson.button(str(tile.number), tile.number) for tile in hand.tiles]
    return lesson.panel(
        paragraphs(
            say("practice-hand", seat=_SEAT, card=lesson.suspect(deal.target)),
            say("practice-type-card", command=lesson.typed(1)),
        ),
        (*rows(sends, most=4), (lesson.other_role(),)),
        GhostPicture(say.words("practice-screen"), 1, (target,), hand),
        lesson.in_words(say.words("kinds", kind=Kind.CHARACTER), *map(lesson.tile, deal.suspects)),
        lesson.in_words(hand.title, *hand.tiles),
    )


def _sent(lesson: _Lesson, vision: str) -> Panel:
    say, deal, read = lesson.say, lesson.deal, lesson.deal.sent(vision)
    guess = lesson.tile(read.guess, "right" if read.right else "wrong")
    pointing = Pointing(lesson.bot(_SEAT), (Tile(vision),), guess)
    better = say("practice-better", number=deal.hand.index(deal.clue) + 1)
    bet = {"agrees": read.backed, "paid": read.backed == read.right}
    return lesson.panel(
        paragraphs(
            lines(
                say("practice-read", seat=_SEAT, right=read.right, card=lesson.suspect(read.guess)),
                lesson.link(vision, read.guess),
            ),
            None if read.right else lines(better, lesson.link(deal.clue, deal.target)),
            lines(say("practice-they-bet", seat=_NEIGHBOUR, **bet), say("practice-clairvoyance")),
            say("practice-ghost-done"),
        ),
        lesson.onwards(),
        GuessesPicture(say.words("practice-guess"), 1, (pointing,)),
        lesson.in_words(pointing.who.label, Tile(vision), guess),
    )
