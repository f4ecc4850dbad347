from collections import Counter
from dataclasses import replace
from importlib.resources import files

from mysterium_service.deck.cards import builtin_deck
from mysterium_service.deck.check import faults_of
from mysterium_service.deck.names import OWN
from tests.service.deck.samples import plain

DECK = builtin_deck()


def test_counts():
    kinds = Counter(card.kind for card in DECK.cards.values())
    assert kinds == {"vision": 84, "character": 18, "location": 18, "object": 18}


def test_every_card_has_words_and_tags():
    for card in DECK.cards.values():
        assert all((card.name, card.description, card.things, card.colours, card.moods)), card.id
        assert card.materials, card.id
        assert not card.id.startswith(OWN)


def test_every_card_has_a_picture_of_its_own_at_the_right_size():
    assert faults_of(DECK) == []
    assert len(set(map(DECK.picture, DECK.cards))) == len(DECK.cards)


def test_it_weighs_under_ten_megabytes():
    folder = files("mysterium_service.deck") / "builtin"
    assert sum(len(file.read_bytes()) for file in folder.iterdir()) < 10_000_000


def test_the_check_finds_damage():
    pictures = {"axe": plain(1), "key": DECK.picture("key")[:500]}
    deck = replace(DECK, cards={card: DECK.cards[card] for card in pictures}, picture=pictures.get)
    assert faults_of(deck)[-3:] == [
        "objects: too few cards, 2 of at least 9.",
        "axe: its picture is not 600 × 900.",
        "key: its picture is missing or broken.",
    ]
