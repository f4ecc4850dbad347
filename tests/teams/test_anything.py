"""Whatever people type and tap, in whatever order, an event holds together and ends."""

from collections import Counter
from random import Random

import pytest

from mysterium_service.chat.buttons import decode
from mysterium_service.chat.parser import parse
from mysterium_service.pace.calendar import DAY, MINUTE
from mysterium_service.store import games
from tests.teams.company import event_of, play, series_of, sign_up, tables_of

ANYONE = "event join|event ghost|event here|event leave|leave|join|again|status|forgetme yes"
ORGANISER = (
    "pause|resume|resume|extend|tables|table 1 skip|table 2 end|table 1 pause|table 1 resume|"
    "table 2 remove P3|remove P4|skip|keep|season|season new|start|handover Olga"
)
PLANS = ("in 5m 30m", "in 5m 2d", "weekly in 5m 30m")


def wish(bench, chance, olga, crowd):
    """It waits in the journal, so that several can cross."""
    person, kind = chance.choice(crowd), chance.random()
    if kind < 0.15:
        return olga.incoming(parse(f"event {chance.choice(ORGANISER.split('|'))}"))
    if kind < 0.6:
        return person.incoming(parse(chance.choice(ANYONE.split("|"))), chance.random() < 0.2)
    chat = chance.choice([c for c in bench.chats if c.startswith("club") or c == person.handle])
    shown = [button for each in bench.chats[chat] for button in each.message.buttons]
    command = decode(chance.choice(shown).data) if shown else parse("games")
    there = bench.person(person.name, chat)
    return there.incoming(command, private=chat == person.handle, tapped=True)


@pytest.mark.parametrize("seed", range(3))
def test_nobody_sits_at_two_tables_nothing_fails_and_it_ends(bench, seed):
    chance = Random(seed)
    olga, crowd = sign_up(bench, 8, PLANS[seed % len(PLANS)])
    crowd += [bench.person(f"Late{number}") for number in range(4)]
    length = event_of(bench).length
    for _ in range(40):
        for _ in range(4):
            bench.submit(wish(bench, chance, olga, crowd))
        bench.settle()
        if event_of(bench):
            seated = Counter(p for table in tables_of(bench) if table.open for p in table.present)
            assert max(seated.values(), default=1) == 1
            play(bench, chance.sample(crowd, 6), right=chance.random() < 0.8)
        bench.wait(chance.random() * length / 20)
    if series_of(bench):
        olga.type("event stop", admin=True)
    bench.wait(20 * DAY + MINUTE)

    assert not bench.set_aside()
    assert event_of(bench) is None
    with bench.database.read() as db:
        assert not games.count_open(db)
