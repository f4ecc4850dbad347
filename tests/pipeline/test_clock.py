import pytest

from mysterium_service.chat.commands import Command, Verb
from mysterium_service.pipeline import presence, sweep
from mysterium_service.store import games, journal, leases, schema
from tests.harness.memory import ACCOUNT
from tests.harness.party import Party, find


@pytest.fixture
def friends(bench):
    """With 60 s on the hourglass, and the warning to come at 45 s."""
    party = Party(bench.person(name) for name in ("Ann", "Bob", "Cy", "Di")).begin()
    party.hour_tasks = party.send_visions()
    return party


def at(bench, now, accounts=(ACCOUNT, leases.WORKERS)):
    bench.now = now
    with bench.database.write() as db:
        for account in accounts:
            leases.beat(db, account, now)


def test_a_deadline_is_claimed_once_shortly_ahead_and_never_rings_early(bench, friends):
    table = bench.table()
    due = table.countdown.next_nudge

    at(bench, due - 3)
    assert not sweep.sweep(bench.database, bench.now).deadlines
    at(bench, due - 1)
    assert [d.subject for d in sweep.sweep(bench.database, bench.now).deadlines] == [table.id]
    assert not sweep.sweep(bench.database, bench.now).deadlines
    assert not sweep.ring(bench.database, table.id, due - 0.001)

    at(bench, due + 2)  # Its timer was lost with its worker.
    assert sweep.sweep(bench.database, bench.now).deadlines


def test_a_deadline_that_rings_twice_acts_once(bench, friends):
    bench.wait(59)
    at(bench, bench.table().countdown.due)
    for _ in range(2):
        assert sweep.ring(bench.database, bench.table().id, bench.now)
    bench.settle()

    assert bench.table().game.phase == "last-call"


def test_a_move_made_in_time_counts_even_if_it_is_applied_late(bench, friends):
    bench.wait(59)
    for task in friends.hour_tasks:
        guess = Command(Verb.GUESS, (str(task.number),))
        bench.submit(friends.named(task.name).incoming(guess, private=True))
    at(bench, bench.now + 5)
    sweep.ring(bench.database, bench.table().id, bench.now)
    bench.settle()

    assert friends.answers().text.count("✅") == 3


def test_a_command_that_the_queue_lost_is_queued_again(bench):
    (stream,) = bench.submit(bench.person("Ann").incoming(Command(Verb.NEW)))

    found = [sweep.sweep(bench.database, bench.now + late).streams for late in (1, 4, 5, 8)]
    assert found == [[], [stream], [], [stream]]


@pytest.mark.parametrize("alive", [ACCOUNT, leases.WORKERS])
def test_the_clock_waits_through_an_outage_and_gets_the_time_back_once(bench, friends, alive):
    due, start = bench.table().countdown.due, bench.now
    at(bench, start)

    bench.now += 600
    with bench.database.write() as db:
        if alive == ACCOUNT:
            presence.in_touch(db, ACCOUNT, bench.now)
        else:
            leases.beat(db, leases.WORKERS, bench.now)
    assert not sweep.ring(bench.database, bench.table().id, bench.now)

    at(bench, bench.now, [leases.WORKERS])
    for _ in range(2):
        with bench.database.write() as db:
            presence.in_touch(db, ACCOUNT, bench.now)
    bench.wait(0)
    assert bench.table().countdown.due == due + 600
    assert find(friends.ghost.group, "I was away for 10 min")


def test_a_crash_before_an_accounts_first_heartbeat_is_given_back_too(bench, friends):
    due = bench.table().countdown.due
    with bench.database.write() as db:
        leases.delete(db, ACCOUNT)
        for owner, away in (("first", 0), ("first", 0), ("second", 600)):
            assert leases.last_beat(db, ACCOUNT) is None
            bench.now += away
            leases.hold(db, ACCOUNT, owner, bench.now, bench.now + presence.LEASE)
        leases.beat(db, leases.WORKERS, bench.now)
        presence.in_touch(db, ACCOUNT, bench.now)
    bench.settle()

    assert bench.table().countdown.due == due + 600


def test_pruning_drops_old_games_and_keeps_open_ones(bench, friends):
    friends.ghost.type("end")
    bench.person("Eve", "elsewhere").type("new")
    bench.submit(friends.ghost.incoming(Command(Verb.HELP)))

    sweep.prune(bench.database, bench.now + 8 * 86_400, keep_days=7)

    with bench.database.read() as db:
        assert [game["phase"] for game in games.listing(db)] == ["lobby"]
        assert journal.oldest_pending(db) == bench.now


def test_pruning_goes_on_until_every_old_key_is_gone(bench):
    (stream,) = bench.submit(bench.person("Ann").incoming(Command(Verb.HELP)))
    bench.settle()
    old = {"place_id": stream, "pending": False, "received_at": 0, "queued_at": 0, "strikes": 0}
    with bench.database.write() as db:
        db.execute(schema.journal.insert(), [old | {"key": str(n)} for n in range(1200)])

    assert [sweep.prune(bench.database, bench.now, 90) for _ in range(3)] == [True, True, False]
    with bench.database.read() as db:
        assert len(db.execute(schema.journal.select()).all()) == 1


def test_health_fails_if_a_command_waits_although_the_workers_are_alive(bench):
    bench.submit(bench.person("Ann").incoming(Command(Verb.HELP)))

    for healthy in (True, False):
        at(bench, bench.now + 20)
        with bench.database.read() as db:
            assert presence.applying(db, bench.now) == healthy


def step(bench, seconds):
    """Set the clock, and let a worker and an adapter take their next beats."""
    at(bench, bench.now)
    bench.now += seconds
    sweep.sweep(bench.database, bench.now)
    with bench.database.write() as db:
        for _ in range(2):
            presence.in_touch(db, ACCOUNT, bench.now)
    bench.settle()


@pytest.mark.parametrize("seconds", [3600, -3600, -40])
def test_the_hourglass_keeps_what_was_left_when_the_clock_is_set(bench, friends, seconds):
    bench.wait(20)
    step(bench, seconds)

    assert bench.table().countdown.due == bench.now + 40
    bench.wait(40)
    assert bench.table().game.phase == "last-call"


def test_an_hourglass_turned_by_the_new_clock_loses_no_time(bench):
    friends = Party(bench.person(name) for name in ("Ann", "Bob")).begin()
    at(bench, bench.now)
    bench.now -= 3600
    friends.send_visions()
    at(bench, bench.now + 1, [leases.WORKERS])
    with bench.database.write() as db:
        presence.in_touch(db, ACCOUNT, bench.now)
    bench.settle()

    assert bench.table().countdown.due == bench.now + 59


def test_what_was_waiting_when_the_clock_was_set_back_does_not_wait_for_it(bench):
    ann = bench.person("Ann")
    (stream,) = bench.submit(ann.incoming(Command(Verb.NEW)))
    list(bench.applier.drain(stream))

    step(bench, -3600)

    assert find(ann.group, button="Join")


def test_a_command_that_was_lost_before_the_clock_was_set_back_is_queued_again(bench):
    (stream,) = bench.submit(bench.person("Ann").incoming(Command(Verb.NEW)))
    at(bench, bench.now)

    assert [sweep.sweep(bench.database, bench.now - 3600 + n).streams for n in (0, 1)] == [
        [],
        [stream],
    ]


def test_a_heartbeat_from_the_future_is_no_sign_of_life(bench):
    at(bench, bench.now + 3600)

    with bench.database.read() as db:
        assert not presence.workers_alive(db, bench.now - 3600)
