"""Decks that a release installed still play.

Never rewrite a fixture. To add one, copy this file into a checkout of the release, and there run
python -m tests.store.test_released_decks FILE
"""

import gzip
import sys
import tempfile
from contextlib import closing
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from sqlalchemy import text

from mysterium_service.deck.limits import FEWEST
from mysterium_service.deck.own import read_deck
from mysterium_service.pipeline import sweep
from mysterium_service.store import decks
from mysterium_service.store.database import Database
from mysterium_service.store.migrate import migrate
from tests.harness.bench import MONDAY_NOON, Bench
from tests.harness.party import Party
from tests.service.deck.samples import plain, write_folder

FIXTURE = Path(__file__).with_name("fixtures") / "decks-1.db.gz"
DAY = 86_400


def party_in(bench, chat):
    return Party(bench.person(f"{name} {chat}", chat) for name in ("Ann", "Bob", "Cy", "Di"))


def write(file):
    """Three versions of "office": one that nothing needs, one in play, and the latest."""
    with tempfile.TemporaryDirectory() as folder:
        with closing(Database(f"sqlite:///{folder}/db")) as database:
            migrate(database)
            bench = Bench(database)
            for number, version in enumerate(("unused", "old", "new")):
                names = [f"{k}s/{version} {k} {n}.png" for k in FEWEST for n in range(FEWEST[k])]
                files = {name: plain(60 * number + n) for n, name in enumerate(names)}
                deck, _ = read_deck(write_folder(Path(folder, version), files))
                with database.write() as db:
                    decks.install(db, "office", deck)
                if version == "old":
                    bench.person("Ann playing", "playing").type("settings deck office")
                    party_in(bench, "playing").begin().play_hour()
        Path(file).write_bytes(gzip.compress(Path(folder, "db").read_bytes()))


@pytest.fixture
def upgraded(tmp_path):
    (tmp_path / "db").write_bytes(gzip.decompress(FIXTURE.read_bytes()))
    with closing(Database(f"sqlite:///{tmp_path / 'db'}")) as database:
        migrate(database)
        bench = Bench(database, MONDAY_NOON + 5)
        yield bench
        assert not bench.set_aside()


def pictures_in(bench):
    with bench.database.read() as db:
        return db.scalar(text("SELECT count(*) FROM card_pictures"))


def test_a_game_in_play_keeps_its_version_and_any_chat_can_pick_the_latest(upgraded):
    bench, each = upgraded, sum(FEWEST.values())
    assert pictures_in(bench) == 3 * each
    sweep.prune(bench.database, bench.now, keep_days=1)
    assert pictures_in(bench) == 2 * each

    bench.person("Ann other", "other").type("settings deck office")
    party_in(bench, "other").begin()
    for chat, version in (("playing", "Old"), ("other", "New")):
        table = bench.table(chat)
        deck = bench.hub.decks.get(table.deck)
        assert {deck.cards[card].name.split()[0] for card in table.game.hand} == {version}
        assert {Image.open(BytesIO(deck.picture(card))).size for card in deck.cards} == {(600, 900)}

    for whom in ("ghost", "red", "blue", "green") * 30:
        if bench.table("playing").open:
            party_in(bench, "playing").ghost.type(f"skip {whom}")
    assert bench.table("playing").game.result in ("won", "lost")
    sweep.prune(bench.database, bench.now + 2 * DAY, keep_days=1)
    assert pictures_in(bench) == each


if __name__ == "__main__":
    write(sys.argv[1])
