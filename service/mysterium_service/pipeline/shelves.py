"""A group's shelf of decks, as its page changes it. Each function may raise a `Refusal`.

Those that can change a lobby return the streams that now have work.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import count

from sqlalchemy import Connection

from ..deck import editing
from ..deck.cards import BUILTIN, Card
from ..deck.limits import CARD_BYTES, GROUP_BYTES, GROUP_DECKS, MB, MOST_PICTURES
from ..deck.names import deck_key
from ..engine.refusal import Refusal
from ..place import Place
from ..store import deck_versions as versions
from ..store import decks, places
from ..store.deck_versions import Pictured
from ..store.decks import Named
from ..views.shelf import OwnCard, OwnDeck, ShelfView
from . import picking


def view(db: Connection, place: Place, server_bytes: int) -> ShelfView:
    """Raises `LookupError` if another person's change deletes a version as it is being read."""
    chosen = deck_key(places.get(db, place.id).options.deck)

    def shown(named: Named) -> OwnDeck:
        cards = versions.pictured(db, named.version)
        twins = editing.twins([each.card for each in cards])
        own = tuple(OwnCard(card, picture, card.id in twins) for card, picture in cards)
        return OwnDeck(named.id, named.name, named.key == chosen, own)

    own = tuple(map(shown, decks.owned_by(db, place.group)))
    full = _no_space(db, place, server_bytes, CARD_BYTES)
    return ShelfView(own, versions.bytes_of(db, place.group), full)


def locked_view(db: Connection, place: Place, server_bytes: int) -> ShelfView:
    """In a transaction, which holds such changes back."""
    decks.lock(db, shared=True)
    return view(db, place, server_bytes)


def picture(db: Connection, place: Place, picture: str) -> bytes | None:
    return versions.picture_in_use(db, place.group, picture)


def make(db: Connection, place: Place, typed: str) -> int:
    """A name that is taken gets a number."""
    decks.lock(db)
    if len(decks.owned_by(db, place.group)) >= GROUP_DECKS:
        raise Refusal("too-many-decks", most=GROUP_DECKS)
    tried = (editing.title(f"{typed} {number}" if number > 1 else typed) for number in count(1))
    free = (name for name in tried if not decks.meant(db, place.group, name))
    return decks.add(db, place.group, next(free)).id


def choose(db: Connection, place: Place, deck: int | None, now: float) -> list[int]:
    """For the next games there. None is the built-in deck."""
    decks.lock_picks(db)
    name = BUILTIN if deck is None else _own(db, place, deck).name
    return picking.pick(db, place, name, now)


def rename(db: Connection, place: Place, deck: int, typed: str, now: float) -> list[int]:
    decks.lock_picks(db)
    named, name = _own(db, place, deck), editing.title(typed)
    streams = picking.repoint(db, named, name, now)
    decks.lock(db)
    if (namesake := decks.meant(db, place.group, name)) and namesake.id != deck:
        raise Refusal("deck-name-taken")
    decks.rename(db, named, name)
    return streams


def remove(db: Connection, place: Place, deck: int, now: float) -> list[int]:
    decks.lock_picks(db)
    return remove_named(db, _own(db, place, deck), now)


def remove_named(db: Connection, named: Named, now: float) -> list[int]:
    """Whoever had picked it goes back to the built-in deck."""
    decks.lock_picks(db)
    streams = picking.repoint(db, named, BUILTIN, now)
    decks.lock(db)
    decks.remove(db, named)
    return streams


def check_space(db: Connection, place: Place, deck: int, server_bytes: int, adding: int) -> None:
    """Before an upload is even received."""
    decks.lock(db, shared=True)
    _check_count(len(versions.cards(db, _own(db, place, deck).version)) + adding)
    _check_bytes(db, place, server_bytes, CARD_BYTES)


def add_card(
    db: Connection, place: Place, deck: int, card: Card, picture: bytes, server_bytes: int
) -> OwnCard:
    named, cards = _open(db, place, deck)
    new = Pictured(card, _stored(db, place, picture, cards))
    decks.set_cards(db, named, [*cards, new])
    _check_count(len(cards) + 1)
    _check_bytes(db, place, server_bytes)
    return _shown(new, cards)


def repicture(
    db: Connection, place: Place, deck: int, card: Card, picture: bytes, server_bytes: int
) -> OwnCard:
    """The card with this id takes its picture and colours, and keeps its words."""
    named, cards = _open(db, place, deck)
    at = _index(cards, card.id)
    old, _ = cards.pop(at)
    recoloured = replace(old, colours=card.colours, builtin=False)
    new = Pictured(recoloured, _stored(db, place, picture, cards))
    decks.set_cards(db, named, [*cards[:at], new, *cards[at:]])
    _check_bytes(db, place, server_bytes)
    return _shown(new, cards)


def change_card(
    db: Connection, place: Place, deck: int, card: str, change: Callable[[Card], Card]
) -> None:
    named, cards = _open(db, place, deck)
    at = _index(cards, card)
    cards[at] = cards[at]._replace(card=change(cards[at].card))
    decks.set_cards(db, named, cards)


def remove_card(db: Connection, place: Place, deck: int, card: str) -> None:
    named, cards = _open(db, place, deck)
    decks.set_cards(db, named, [each for each in cards if each.card.id != card])


def _own(db: Connection, place: Place, deck: int) -> Named:
    for named in decks.owned_by(db, place.group):
        if named.id == deck:
            return named
    raise Refusal("deck-gone")


def _open(db: Connection, place: Place, deck: int) -> tuple[Named, list[Pictured]]:
    decks.lock(db)
    named = _own(db, place, deck)
    return named, versions.pictured(db, named.version)


def _index(cards: list[Pictured], card: str) -> int:
    for index, each in enumerate(cards):
        if each.card.id == card:
            return index
    raise Refusal("card-gone")


def _stored(db: Connection, place: Place, picture: bytes, others: list[Pictured]) -> str:
    stored = versions.add_picture(db, place.group, picture)
    if any(each.picture == stored for each in others):
        raise Refusal("same-picture")
    return stored


def _shown(new: Pictured, others: list[Pictured]) -> OwnCard:
    twins = editing.twins([each.card for each in (new, *others)])
    return OwnCard(*new, new.card.id in twins)


def _check_count(cards: int) -> None:
    if cards > MOST_PICTURES:
        raise Refusal("deck-full", most=MOST_PICTURES)


def _check_bytes(db: Connection, place: Place, server_bytes: int, more: int = 0) -> None:
    if refusal := _no_space(db, place, server_bytes, more):
        raise refusal


def _no_space(db: Connection, place: Place, server_bytes: int, more: int) -> Refusal | None:
    if versions.bytes_of(db, place.group) + more > GROUP_BYTES:
        return Refusal("shelf-full", most=GROUP_BYTES // MB)
    return Refusal("server-full") if versions.bytes_of(db) + more > server_bytes else None
