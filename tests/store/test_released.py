"""A database that a release wrote opens in every later one, and its games play on.

Never rewrite a fixture. To add one for a new format: python -m tests.store.test_released NAME
"""

import gzip
import json
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from mysterium_service.chat.parser import parse
from mysterium_service.engine.state import Phase
from mysterium_service.store.database import Database
from mysterium_service.store.migrate import migrate
from tests.harness.bench import Bench
from tests.harness.party import Party, find

FIXTURES = Path(__file__).with_name("fixtures")
STEPS = ["lobby", "visions", "hourglass", "last-call", "culprit", "vote", "over"]


def party_in(bench, chat):
    return Party(bench.person(f"{name} {chat}", chat) for name in ("Ann", "Bob", "Cy", "Di"))


def play_to(bench, step):
    party = party_in(bench, step).gather("days" if step == "hourglass" else "")
    if step != "lobby":
        party.ghost.type("begin")
    if step in ("hourglass", "last-call"):
        party.send_visions()
    if step in ("culprit", "vote", "over"):
        for _ in range(3):
            party.play_hour()
    if step in ("vote", "over"):
        party.choose_culprit()
    if step == "over":
        party.vote()


def write(name):
    with tempfile.TemporaryDirectory() as folder:
        with closing(Database(f"sqlite:///{folder}/db")) as database:
            migrate(database)
            bench = Bench(database)
            play_to(bench, "last-call")
            bench.person("Olga", "event").type("event in 10s")
            for number in range(4):
                bench.person(f"P{number}", "event").type("event join")
            bench.wait(61)
            for step in (step for step in STEPS if step != "last-call"):
                play_to(bench, step)
            labels = {"lobby": "Begin", "hourglass": "Ready", "vote": "1 ", "over": "Play again"}
            posted = {
                step: find(party_in(bench, step).ghost.group, button=label).button(label).data
                for step, label in labels.items()
            }
            bench.submit(bench.person("Eve", "lobby").incoming(parse("join")))  # left pending
        (FIXTURES / f"{name}.db.gz").write_bytes(gzip.compress(Path(folder, "db").read_bytes()))
    (FIXTURES / f"{name}.json").write_text(json.dumps({"now": bench.now, "buttons": posted}) + "\n")


@pytest.mark.parametrize("name", sorted(path.stem for path in FIXTURES.glob("*.json")))
def test_games_in_every_phase_play_on(tmp_path, name):
    facts = json.loads((FIXTURES / f"{name}.json").read_text())
    (tmp_path / "db").write_bytes(gzip.decompress((FIXTURES / f"{name}.db.gz").read_bytes()))
    with closing(Database(f"sqlite:///{tmp_path}/db")) as database:
        migrate(database)
        bench = Bench(database, facts["now"])
        assert [bench.table(step).game.phase for step in STEPS[1:]] == STEPS[1:] == list(Phase)

        bench.settle()
        assert len(bench.table("lobby").players) == 5
        bench.wait(1)
        party_in(bench, "hourglass").psychics[0].type("guess 1")
        answers = {s: party_in(bench, s).psychics[0].press(d) for s, d in facts["buttons"].items()}
        assert "begins" in answers["lobby"]
        assert "You vote for" in answers["vote"]
        assert 1 in bench.table("hourglass").game.ready
        assert bench.table("over").open

        for step in STEPS[:-1]:
            ghost = party_in(bench, step).ghost
            for _ in range(60):
                if not bench.table(step).open:
                    break
                for whom in ("ghost", "red", "blue", "green", "yellow"):
                    ghost.type(f"skip {whom}")
            assert bench.table(step).game.result in ("won", "lost")
        bench.wait(3600)
        assert find(bench.person("Olga", "event").group, "The results")
        assert not bench.set_aside()


if __name__ == "__main__":
    write(sys.argv[1])
