import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from mysterium_service.deck.cards import Card, Deck, builtin_deck
from mysterium_service.deck.filling import filled
from mysterium_service.store.database import Database
from mysterium_service.store.deck_versions import UnknownDeckError
from mysterium_service.store.decks import CACHED, Decks, install, names
from mysterium_service.store.migrate import migrate
from tests.service.deck.samples import own_cards


@pytest.fixture
def database(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/decks.db")
    migrate(database)
    yield database
    database.close()


def add(database, name, version):
    card = Card("mug", "object", f"Mug {version}", things=("cup",), builtin=False)
    with database.write() as db:
        return install(db, name, Deck(version, {"mug": card}, lambda _: version.encode()))


def named(database):
    with database.read() as db:
        return names(db)


def test_the_built_in_deck_is_always_there(database):
    assert named(database) == {"builtin": "builtin"}
    assert Decks(database).get("builtin") is builtin_deck()


def test_a_version_is_known_by_its_cards_and_deleted_once_nothing_needs_it(database):
    old = add(database, "office", "one")
    deck = Decks(database).get(old)
    assert own_cards(deck) == [Card("mug", "object", "Mug one", things=("cup",), builtin=False)]
    assert deck.picture("mug") == b"one"
    assert deck.picture("doctor") == builtin_deck().picture("doctor")

    assert add(database, "office", "two") == named(database)["office"] != old
    with pytest.raises(UnknownDeckError):
        deck.picture("mug")
    assert add(database, "office", "one") == old == named(database)["office"]


@pytest.mark.parametrize(("own", "kept"), [(0, 18), (5, 18), (9, 18), (0, 12), (9, 0), (5, 4)])
def test_built_in_cards_that_were_chosen_are_the_ones_that_come_back(database, own, kept):
    builtin = builtin_deck()
    brought = [Card(f"own-{n}", "object", f"Mug {n}", builtin=False) for n in range(own)]
    brought += [builtin.cards[card] for card in builtin.candidates["object"][:kept]]
    deck = filled("1", brought, str.encode)
    with database.write() as db:
        deck_id = install(db, "office", deck)

    assert Decks(database).get(deck_id).cards == deck.cards


def test_two_names_for_the_same_cards(database):
    add(database, "office", "one")
    add(database, "attic", "one")
    assert list(named(database)) == ["builtin", "attic", "office"]


def test_a_deck_is_read_inside_a_write_and_from_threads(database):
    deck_id, decks = add(database, "office", "one"), Decks(database)
    with database.write(), ThreadPoolExecutor(4) as threads:
        assert decks.get(deck_id).id == deck_id
        assert set(threads.map(decks.get(deck_id).picture, ["mug"] * 8)) == {b"one"}


def test_the_cache_is_bounded(database):
    decks = Decks(database)
    first = decks.get(add(database, "office", "first"))
    assert decks.get(first.id) is first
    for version in range(CACHED):
        decks.get(add(database, "attic", str(version)))
    assert decks.get(first.id) is not first


def test_an_unknown_id(database):
    with pytest.raises(UnknownDeckError):
        Decks(database).get("office-0")


@pytest.mark.parametrize("module", ["mysterium_service.store.decks", "mysterium_cli.deck"])
def test_workers_do_not_load_the_picture_libraries(module):
    code = f"import sys, {module}; print(sorted({{'PIL', 'pillow_heif'}} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
