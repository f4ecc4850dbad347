"""Scripted games, written down as their players saw them.

After a change that players are meant to notice: python -m tests.chat.transcripts
"""

import gzip
import secrets
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from unittest.mock import patch

from mysterium_service.chat.commands import TYPED
from mysterium_service.store.database import Database
from mysterium_service.store.migrate import migrate
from tests.harness import chaos
from tests.harness.bench import Bench
from tests.harness.party import Party, find

FOLDER = Path(__file__).with_name("recorded")
NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus"]
LOOKS = ["status", "hand", "recap", "describe", "card 1", "games", "stats", "settings", "gess"]
# Named here, so that a new verb changes no recording.
RANDOM = """new join ghost begin addbot solo again vision crow guess agree doubt withdraw ready
culprit vote status hand card describe recap pause resume extend skip settings games stats rules
help"""


class Recording(Bench):
    """Notes each post, edit and answer."""

    def __init__(self, database):
        super().__init__(database)
        self.lines, self._noted = [], {}

    def submit(self, incoming):
        command = incoming.command
        self.lines.append(f"> {incoming.sender.name}: {' '.join([command.verb, *command.words])}")
        return super().submit(incoming)

    def settle(self):
        super().settle()
        for address, chat in sorted(self.chats.items()):
            for index, posted in enumerate(chat):
                if self._noted.get((address, index)) is not posted:
                    self._noted[address, index] = posted
                    self.lines.append(f"{address} #{index} at {posted.at:.0f}: {_look(posted)}")
        for handle, answers in sorted(self.answers.items()):
            self.lines += (f"to {handle}: {each}" for each in answers[self._noted.get(handle, 0) :])
            self._noted[handle] = len(answers)


def _look(posted):
    panel, message = posted.panel, posted.message
    buttons = [[(b.label, b.data, b.style, b.opens) for b in row] for row in panel.buttons]
    picture = panel.picture and (message.picture, panel.picture.alt)
    return (message.text, buttons, picture, message.pinged, panel.hushed, panel.awaits)


def party_of(bench, count, options=""):
    return Party(bench.person(name) for name in NAMES[:count]).begin(options)


def look_around(party):
    for viewer in party.viewers[:2]:
        for command in LOOKS:
            viewer.type(command)
            viewer.type(command, private=True)


def two_win_and_play_again(bench):
    party = party_of(bench, 2, "easy")
    party.play_hour(right=False)
    look_around(party)
    party.win(hours=4)
    party.ghost.type("status")
    party.ghost.tap(party.ending(), "Play again")
    party.ghost.type("begin")
    party.ghost.type("end")


def five_bet_and_steer(bench):
    party = party_of(bench, 5, "rulebook")
    ann, bob, cy, di, _ = party.viewers
    ann.type("crow 1 2", private=True)
    tasks = party.send_visions()
    for task in tasks:
        party.guess(task)
    for viewer, command in [(bob, "agree blue"), (cy, "doubt red"), (di, "agree red 9")]:
        viewer.type(command)
    bob.tap(party.hourglass(), "More…")
    for viewer, command in [(bob, "withdraw"), (bob, "pause"), (cy, "pause"), (di, "pause")]:
        viewer.type(command)
    for command in ("extend", "resume", "skip red"):
        ann.type(command)
    look_around(party)
    bench.wait(300)
    party.win(votes=[1, 2, 2, 1])


def seven_fall_silent(bench):
    party = party_of(bench, 7)
    bench.wait(200)
    for _ in range(2):
        party.send_visions()
        party.psychics[0].type("hand")
        bench.wait(95)
    party.psychics[1].type("join")
    party.ghost.type("leave")
    bench.wait(40 * 86_400)


def four_over_days(bench):
    bench.person("Bob", zone="Asia/Tokyo").type("settings quiet 20-9", private=True)
    bench.person("Cy").type("settings language es", private=True)
    party = party_of(bench, 4, "days")
    party.guess(party.send_visions()[0])
    bench.outage(7200)
    bench.wait(2 * 86_400)
    party.psychics[2].type("forgetme yes", private=True)
    bench.wait(40 * 86_400)


def solo_in_both_roles(bench):
    ann = bench.person("Ann")
    ann.type("solo", private=True)
    for number in range(1, 8):
        for command in (f"guess {number % 5 + 1}", "hand", "ready"):
            ann.type(command, private=True)
    for command in ("end", "solo ghost", "crow", "vision red 1", "vision blue 2 3", "vision 4"):
        ann.type(command, private=True)
    ann.type("leave", private=True)
    ann.tap(find(ann.private, button="Play again"), "Play again")


def an_event_of_ten(bench):
    olga = bench.person("Olga")
    olga.type("event in 5m 30m")
    for number in range(10):
        bench.person(f"P{number}").type("event ghost" if number == 3 else "event join")
    bench.wait(600)
    for command in ("event pause", "event extend", "event resume", "event join"):
        olga.type(command)
        bench.wait(40)
    bench.person("P1").type("leave")
    olga.type("event join")
    bench.wait(3600)


def three_do_anything(bench):
    chance, party = Random(3), party_of(bench, 3, "relaxed")
    for _ in range(300):
        chaos.act(chance, chance.choice(party.viewers), TYPED - set(RANDOM.split()))
        bench.wait(chance.choice([0, 0, 0, 5, 60]))


SCRIPTS = [
    two_win_and_play_again,
    five_bet_and_steer,
    seven_fall_silent,
    four_over_days,
    solo_in_both_roles,
    an_event_of_ten,
    three_do_anything,
]


def play(script, database):
    bench = Recording(database)
    with (
        patch.object(secrets, "choice", Random(script.__name__).choice),
        patch.object(secrets, "token_hex", lambda _: f"{script.__name__} {bench.now}"),
    ):
        script(bench)
    assert not bench.set_aside()
    return "\n".join(bench.lines).splitlines()


def file_of(script):
    return FOLDER / f"{script.__name__}.txt.gz"


if __name__ == "__main__":
    for each in SCRIPTS:
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(Database(f"sqlite:///{folder}/db")) as scratch,
        ):
            migrate(scratch)
            file_of(each).write_bytes(
                gzip.compress("\n".join(play(each, scratch)).encode(), mtime=0)
            )
