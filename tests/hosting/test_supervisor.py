"""`up` mends its parts, or else exits so that systemd can."""

import asyncio
import errno
import subprocess

import psutil
import pytest

from mysterium_cli import supervisor
from mysterium_cli.problems import Problem
from mysterium_cli.supervisor import Child, supervised
from tests.harness.party import find
from tests.harness.service import gone
from tests.standins.viewer import until
from tests.standins.web import Browsers

BRIEF = Child("The part", ["false"], lambda: False, 60)


def starts_fail(monkeypatch, attempts):
    """These attempts, counted from 1, find no file descriptor. Returns the list of all."""
    made, real = [], subprocess.Popen

    def popen(*arguments, **options):
        made.append(arguments)
        if len(made) in attempts:
            raise OSError(errno.EMFILE, "Too many open files")
        return real(*arguments, **options)

    monkeypatch.setattr(subprocess, "Popen", popen)
    return made


def supervise_until(done):
    async def run():
        async with supervised(BRIEF):
            await asyncio.to_thread(until, done)

    asyncio.run(run())


def test_a_restart_that_fails_is_tried_again(monkeypatch, caplog):
    made = starts_fail(monkeypatch, [2])

    supervise_until(lambda: len(made) > 3)
    assert (
        "The part cannot be started (Too many open files), and will start again" in caplog.messages
    )


@pytest.mark.parametrize(
    ("failing", "cause"), [(range(2, 1000), "Too many open files"), ((), "stopped with status 1")]
)
def test_one_that_keeps_failing_ends_the_service_with_its_cause(monkeypatch, failing, cause):
    starts_fail(monkeypatch, failing)
    monkeypatch.setattr(supervisor, "_GIVE_UP", 1)

    async def run():
        async with asyncio.timeout(60), supervised(BRIEF):
            await asyncio.Future()

    with pytest.raises(Problem, match=f"The part .*{cause}.* does not mend"):
        asyncio.run(run())


@pytest.mark.parametrize(("part", "other"), [("Redis", "The worker"), ("The worker", "Redis")])
def test_a_part_that_hangs_is_replaced(service, part, other):
    (service.folder / "data").mkdir()
    (service.folder / "data" / "worker.alive").symlink_to("no/such/file")  # It cannot be touched.
    up = service.start()
    until((service.folder / "data" / "worker.alive").exists)
    redis, worker = sorted(psutil.Process(up.pid).children(), key=lambda p: "worker" in p.cmdline())
    leader = redis if part == "Redis" else worker
    hung = [leader, *leader.children(recursive=True)]
    for process in hung:
        process.suspend()

    assert gone(hung)
    with Browsers(service.url) as web:
        ann = web.group().person("Ann")
        ann.type("new")
        assert find(ann.group, button="Join")
    assert f"{part} has not answered" in service.log
    assert f"{other} has not answered" not in service.log
