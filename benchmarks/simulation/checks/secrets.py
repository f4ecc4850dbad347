"""No secret reaches a reader who may not know it. Who may is worked out here, from the rules.

A vision is secret until it is given, so it must not be named. A solution is one of several cards
that all can see, so it must not be singled out: those that nobody has pointed at come up equally.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from mysterium_service.chat.catalog import Voice, languages
from mysterium_service.chat.panel import PANEL, Panel
from mysterium_service.chat.text import Span, Text
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine.rules import GHOST
from mysterium_service.engine.state import Game
from mysterium_service.pictures.recipes import EndingPicture, GhostPicture
from mysterium_service.tables.table import Table

Json = dict[str, Any]

_QUOTED = re.compile(r'"([a-z-]+)"')


@dataclass
class Known:
    """Who has had the right to what in one game, at any time so far. A reader is a handle."""

    game: Game
    players: dict[str, set[int]] = field(default_factory=dict)
    held: set[str] = field(default_factory=set)  # every vision that has been in the hand
    given: set[str] = field(default_factory=set)
    pointed_at: set[str] = field(default_factory=set)
    votes: set[tuple[int | None, int, str]] = field(default_factory=set)  # person, player, group

    def learn(self, table: Table, handles: Mapping[int, str]) -> None:
        self.game = game = table.playing
        for number, player in enumerate(table.players):
            if player.person and player.person in handles and not player.left:
                self.players.setdefault(handles[player.person], set()).add(number)
            if game.finale and (vote := game.finale.votes.get(number)):
                self.votes.add((player.person, number, vote))
        self.held.update(game.held, *(move.hand for move in game.ghost_moves))
        self.held.update(game.finale.hand if game.finale else ())
        self.given.update(*(move.cards for move in game.ghost_moves if move.to))
        self.pointed_at.update(seat.guess for seat in game.seats if seat.guess)
        self.pointed_at.update(a.guess for hour in game.hours for a in hour.answers if a.guess)

    def is_ghost(self, reader: str | None) -> bool:
        return GHOST in self.players.get(reader or "", ())

    def visions_for(self, reader: str | None) -> set[str]:
        game, finale = self.game, self.game.finale
        if game.result or self.is_ghost(reader):
            return self.held
        if finale is None:
            return self.given
        if game.setup.small:
            return self.given.union(finale.cards)
        mine = (s for s in game.seats if s.player in self.players.get(reader or "", ()))
        earned = max((game.setup.cards_earned(seat.clairvoyance) for seat in mine), default=0)
        seen = (finale.seen[s.colour] for s in game.seats if s.player in self._own(reader))
        return self.given.union(*(cards[:earned] for cards in seen))

    def hidden_votes(self, reader: str | None) -> list[tuple[int | None, int, str]]:
        if self.game.result or self.game.setup.small:
            return []
        return [vote for vote in self.votes if vote[1] not in self._own(reader)]

    def _own(self, reader: str | None) -> set[int]:
        return self.players.get(reader or "", set())


def in_panel(known: Known, reader: str | None, panel: Panel, evenly: bool) -> Iterator[str]:
    """A `reader` of None is a whole group."""
    picture = panel.picture
    yield from in_words([known], reader, words_of(panel), [panel.language], evenly)
    if picture:
        recipe = picture.recipe
        if isinstance(recipe, GhostPicture) and not known.is_ghost(reader):
            yield "the ghost's screen"
        if isinstance(recipe, EndingPicture) and not known.game.result:
            yield "the ending"
        drawn = PANEL.dump_json(panel, include={"picture": {"recipe"}}).decode()
        yield from _in_cards(known, reader, Counter(_QUOTED.findall(drawn)), evenly)


def in_words(
    games: list[Known],
    reader: str | None,
    words: str,
    spoken: Iterable[str] = (),
    evenly: bool = False,
) -> Iterator[str]:
    """Words that may be about any of these games."""
    for language in spoken or languages():
        say, named = Voice(language, builtin_deck()), _cards_named(words, language)
        for known in games:
            elsewhere = set().union(*(g.visions_for(reader) for g in games if g is not known))
            cards = Counter({card: n for card, n in named.items() if card not in elsewhere})
            yield from _in_cards(known, reader, cards, evenly)
        if not any(known.is_ghost(reader) for known in games):
            for known in games:
                yield from (line for line in _ghosts_lines(known, say) if line in words)
        for person, _, group in (vote for known in games for vote in known.hidden_votes(reader)):
            voter = (Span("person", value=person or 0),)
            if (line := flat(say("vote", player=voter, group=say.group(group)))) in words:
                yield line


def in_view(known: Known, reader: str, frame: Json) -> Iterator[str]:
    """A board's frame, without the last game's ending and the page's fixed words."""
    view, game = frame["view"] | {"last": None}, known.game
    yield from _in_cards(known, reader, Counter(_QUOTED.findall(json.dumps(view))))
    if not frame["view"]["last"]:  # Not evenly, since a page is told of each card only once.
        yield from _in_cards(known, reader, Counter([*frame.get("cards", ())]), evenly=False)
    if (shown := view["table"]["game"]) is None or game.result:
        return
    if shown["ending"]:
        yield "the ending"
    if not known.is_ghost(reader) and (
        shown["culprit"] or any(s["target"] for s in shown["seats"])
    ):
        yield "the culprit, or a seat's card"
    hidden = {player for _, player, _ in known.hidden_votes(reader)}
    if any(seat.player in hidden and seat.colour in shown["votes"] for seat in game.seats):
        yield "another's vote"


def words_of(panel: Panel) -> str:
    labels = (button.label for row in panel.buttons for button in row)
    return "\n".join((flat(panel.text), panel.picture.alt if panel.picture else "", *labels))


def flat(text: Text) -> str:
    return "".join(f"<{span.value}>" if span.value else span.text for span in text)


def _in_cards(
    known: Known, reader: str | None, cards: Counter[str], evenly: bool = True
) -> Iterator[str]:
    game, deck, allowed = known.game, builtin_deck(), known.visions_for(reader)
    for card in cards:
        if card in deck.cards and deck.cards[card].kind == "vision" and card not in allowed:
            yield f"the vision {card}"
    if evenly and game.searching and not (game.result or known.is_ghost(reader)):
        for row in game.candidates.values():
            counts = {card: cards[card] for card in row if card not in known.pointed_at}
            if len(set(counts.values())) > 1:
                yield f"a card that is singled out, in {counts}"


def _ghosts_lines(known: Known, say: Voice) -> Iterator[str]:
    game = known.game
    if game.result:
        return
    if game.finale:
        yield flat(say("culprit-chosen", group=say.group(game.finale.culprit)))
    yield flat(say("target", seat="", card="")).strip()


def _cards_named(words: str, language: str) -> Counter[str]:
    pattern, cards = _names(language)
    return Counter(card for found in pattern.findall(words) if (card := cards[found]))


@cache
def _names(language: str) -> tuple[re.Pattern[str], dict[str, str | None]]:
    """A description is passed over whole, since it may use another card's name."""
    say, ids = Voice(language, builtin_deck()), builtin_deck().cards
    cards: dict[str, str | None] = {say.description(card): None for card in ids}
    cards |= {name: card for card in ids for name in (say.card(card), say.label(card))}
    longest_first = sorted(cards, key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})(?!\w)"), cards
