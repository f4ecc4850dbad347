"""Events that a release left open or running carry on.

Never rewrite a fixture. To add one, copy this file into a checkout of the release, and there run
python -m tests.teams.test_released FOLDER/NAME
"""

import gzip
import json
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from mysterium_service.chat.parser import parse
from mysterium_service.store.database import Database
from mysterium_service.store.migrate import migrate
from tests.harness.bench import Bench
from tests.harness.party import Party, find

FIXTURES = Path(__file__).with_name("fixtures")
MINUTE, DAY = 60, 86_400


def crowd(bench, chat, count):
    return [bench.person(f"{chat}{number}", chat) for number in range(count)]


def organiser(bench, chat):
    return bench.person(f"Olga {chat}", chat)


def write(path):
    """It uses only what the release's own tests had."""
    with tempfile.TemporaryDirectory() as folder:
        with closing(Database(f"sqlite:///{folder}/db")) as database:
            migrate(database)
            bench = Bench(database)
            plans = {"running": "in 1m", "paused": "in 1m", "opening": "in 3m", "open": "in 2d"}
            for chat, start in plans.items():
                organiser(bench, chat).type(f"event {start}")
                for person in crowd(bench, chat, 10 if chat == "opening" else 5):
                    person.type("event join")
            bench.wait(3 * MINUTE + 2)
            thread = next(chat for chat in bench.chats if chat.startswith("running/"))
            names = bench.chats[thread][0].message.text.split(": ")[1].split(". ")[0].split(", ")
            party = Party(bench.person(name, thread) for name in names)
            party.play_hour()
            party.send_visions()
            organiser(bench, "paused").type("event pause")
            olga = organiser(bench, "opening")
            olga.tap(find(olga.group, button="End the event"), "End the event")
            labels = {"open": "Sign up", "paused": "Resume all", "running": "Add 5 minutes"}
            buttons = {
                chat: find(organiser(bench, chat).group, button=label).button(label).data
                for chat, label in (labels | {"opening": "Yes"}).items()
            }
            bench.submit(bench.person("Lee", "running").incoming(parse("event join")))  # pending
        Path(f"{path}.db.gz").write_bytes(gzip.compress(Path(folder, "db").read_bytes()))
    Path(f"{path}.json").write_text(json.dumps({"now": bench.now, "buttons": buttons}) + "\n")


@pytest.fixture(params=sorted(path.stem for path in FIXTURES.glob("*.json")))
def upgraded(request, tmp_path):
    facts = json.loads((FIXTURES / f"{request.param}.json").read_text())
    stored = (FIXTURES / f"{request.param}.db.gz").read_bytes()
    (tmp_path / "db").write_bytes(gzip.decompress(stored))
    with closing(Database(f"sqlite:///{tmp_path}/db")) as database:
        migrate(database)
        bench = Bench(database, facts["now"])
        bench.settle()
        yield bench, facts["buttons"]
        assert not bench.set_aside()


def results(bench, chat):
    shown = [each for each in bench.chats[chat] if "🏆" in each.message.text]
    return shown[0].at, " ".join(each.message.text for each in shown)


def test_running_events_play_on_and_end_on_time(upgraded):
    bench, buttons = upgraded
    began = bench.now - 2 * MINUTE - 2
    organiser(bench, "running").press(buttons["running"])
    organiser(bench, "paused").press(buttons["paused"])
    assert "on the list" in bench.person("Lee", "running").answers()[0]
    thread = next(chat for chat in bench.chats if chat.startswith("running/"))
    for person in crowd(bench, "running", 5):
        person.type("guess 1")
    assert bench.table(thread).game.all_guessed
    bench.wait(MINUTE)
    told = (message.text for each in crowd(bench, "opening", 10) for message in each.private())
    assert sum("You are at table 2" in text for text in told) == 5
    organiser(bench, "opening").press(buttons["opening"])
    bench.wait(50 * MINUTE)

    at, named = results(bench, "running")
    assert at <= began + 50 * MINUTE + 5
    assert all(person.name in named for person in crowd(bench, "running", 5))
    assert results(bench, "paused")
    assert results(bench, "opening")[0] < began + 5 * MINUTE


def test_an_open_sign_up_takes_its_old_buttons_reminds_and_starts(upgraded):
    bench, buttons = upgraded
    for chat in ("running", "paused", "opening"):
        organiser(bench, chat).type("event end")
    assert "signed up" in bench.person("Zed", "open").press(buttons["open"])
    bench.wait(2 * DAY)

    for person in (*crowd(bench, "open", 5), bench.person("Zed", "open")):
        assert sum("Will you play?" in message.text for message in person.private()) == 2
        assert find(person.private, "You are at table 1")


if __name__ == "__main__":
    write(sys.argv[1])
