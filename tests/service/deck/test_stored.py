import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from mysterium_service.deck.cards import Card, Deck, builtin_deck
from mysterium_service.store.database import Database
from mysterium_service.store.decks import CACHED, Decks, UnknownDeckError, install, names
from mysterium_service.store.migrate import migrate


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


def test_an_old_version_keeps_its_cards(database):
    old, new = add(database, "office", "one"), add(database, "office", "two")
    assert named(database)["office"] == new
    deck = Decks(database).get(old)
    assert deck.cards == {"mug": Card("mug", "object", "Mug one", things=("cup",), builtin=False)}
    assert deck.picture("mug") == b"one"
    assert add(database, "office", "one") == old == named(database)["office"]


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
        decks.get(add(database, "office", str(version)))
    assert decks.get(first.id) is not first


def test_an_unknown_id(database):
    with pytest.raises(UnknownDeckError):
        Decks(database).get("office-0")


@pytest.mark.parametrize("module", ["mysterium_service.store.decks", "mysterium_cli.deck"])
def test_workers_do_not_load_the_picture_libraries(module):
    code = f"import sys, {module}; print(sorted({{'PIL', 'pillow_heif'}} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
