import json
from dataclasses import replace
from importlib.resources import files

import pytest

from mysterium_service.bots.affinity import CLEAR, TABLE_FILE, Reason, affinities, fingerprint
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine.rules import KINDS
from tests.service.bots.tables import own_card, own_deck

DECK = builtin_deck()


def test_the_shipped_table_was_worked_out_from_these_cards():
    table = json.loads((files("mysterium_service.bots") / TABLE_FILE).read_bytes())
    assert table["deck"] == fingerprint(DECK), "run art/affinities.py"


def test_a_changed_tag_makes_the_table_stale():
    cards = DECK.cards | {"whale": replace(DECK.cards["whale"], moods=("furious",))}
    assert fingerprint(replace(DECK, cards=cards)) != fingerprint(DECK)


@pytest.mark.parametrize("kind", KINDS)
def test_eight_visions_point_to_every_candidate(kind):
    """To point is to beat a typical vision by a point, with at most 3 of 17 rivals ahead."""
    links, row = affinities(DECK), DECK.candidates[kind]

    def points(vision, candidate):
        strength = links.strength(vision, candidate)
        ahead = sum(links.strength(vision, rival) > strength for rival in row)
        return strength >= 1 and ahead <= 3

    counts = {card: sum(points(vision, card) for vision in DECK.visions) for card in row}
    assert {card: count for card, count in counts.items() if count < 8} == {}


def test_nearly_every_clear_link_has_a_reason():
    links = affinities(DECK)
    pairs = [(v, c) for v in DECK.visions for row in DECK.candidates.values() for c in row]
    reasons = [links.reason(*pair) for pair in pairs if links.strength(*pair) >= CLEAR]
    assert reasons.count(None) < len(reasons) / 50


def test_the_shipped_table_knows_meanings_that_the_tags_do_not_spell_out():
    links = affinities(DECK)
    reasons = [links.reason(v, c) for v in DECK.visions for c in DECK.candidates[KINDS[0]]]
    meanings = [r for r in reasons if r and r.facet == "things" and r.seen[:3] not in r.meant]
    assert len(meanings) > 50
    assert links.strength("whale", "captain") > links.strength("whale", "baker") + 1


@pytest.mark.parametrize(
    ("seen", "meant", "reason"),
    [
        ({"things": ("Cafés",)}, {"things": ("old cafe",)}, Reason("things", "Cafés", "old cafe")),
        ({"description": "A fox."}, {"things": ("foxes",)}, Reason("things", "fox", "foxes")),
        ({"colours": ("dark red",)}, {"colours": ("red",)}, Reason("colours", "red", "red")),
        ({"moods": ("sad",)}, {"moods": ("sad",)}, Reason("moods", "sad", "sad")),
        ({"colours": ("dark red",)}, {"colours": ("dark blue",)}, None),
        ({"description": "The IMG_2041"}, {"description": "The IMG_2041"}, None),
        ({}, {}, None),
    ],
)
def test_a_groups_own_cards_are_linked_by_their_words(seen, meant, reason):
    links = affinities(own_deck(own_card("v", **seen), own_card("c", "object", **meant)))
    assert links.reason("v", "c") == reason
    assert (links.strength("v", "c") > 0) == (reason is not None)


def test_an_own_card_with_a_built_in_id_does_not_get_its_links():
    whale = own_card("whale", things=("cake",))
    links = affinities(replace(DECK, cards=DECK.cards | {"whale": whale}))
    assert links.strength("whale", "baker") > CLEAR > links.strength("whale", "captain")
    assert links.strength("teacup", "baker") == affinities(DECK).strength("teacup", "baker")
