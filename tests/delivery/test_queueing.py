"""While the workers are busy streams share a task, and none waits for long."""

import asyncio
from concurrent.futures import Future

import pytest
from celery import Celery
from redis import RedisError

from mysterium_adapters.queueing import TaskQueue
from mysterium_service.pipeline.protocol import BATCH, WAKE, Wake
from tests.harness.memory import SkippingLoop


class Desk:
    """Notes each task with the milliseconds at which it was sent."""

    def __init__(self):
        self.tasks, self.away = [], False
        self.queue = TaskQueue("redis://", self)
        self.queue._thread = self

    def subscribe(self, _, listener):
        self.applied = lambda stream: listener(WAKE.dump_json(Wake("a", stream=stream)))

    def submit(self, job, *arguments):
        done = Future()
        done.set_result(job(*arguments))
        return done

    def send_task(self, _, streams, **__):
        if self.away:
            raise RedisError
        self.tasks.append((round(1000 * (asyncio.get_running_loop().time() - 1)), streams))

    def run(self, *steps):
        """Ten milliseconds apart."""

        async def take():
            for step in steps:
                step()
                await asyncio.sleep(0.01)
            await asyncio.sleep(1)

        with asyncio.Runner(loop_factory=SkippingLoop) as runner:
            runner.run(take())
        return self.tasks

    def adding(self, *streams):
        return lambda: [*map(self.queue.add, streams)]


@pytest.fixture
def desk(monkeypatch):
    desk = Desk()
    monkeypatch.setattr(Celery, "send_task", desk.send_task)
    return desk


def test_a_stream_goes_at_once_when_the_workers_have_caught_up(desk):
    steps = desk.adding(1), lambda: desk.applied(1), desk.adding(2)

    assert desk.run(*steps) == [(0, [1]), (20, [2])]


def test_those_that_come_meanwhile_go_together_once_the_last_task_is_done(desk):
    steps = desk.adding(1), desk.adding(2), lambda: desk.applied(9), desk.adding(3, 2)

    assert desk.run(*steps, lambda: desk.applied(1)) == [(0, [1]), (40, [2, 3])]


def test_a_full_task_does_not_wait_and_the_rest_outlast_a_lost_hint(desk):
    *full, last = range(2, BATCH + 3)

    assert desk.run(desk.adding(1), desk.adding(*full, last)) == [
        (0, [1]),
        (10, full),
        (110, [last]),
    ]


def test_it_goes_on_after_redis_was_away(desk):
    desk.away = True

    assert desk.run(desk.adding(1), lambda: setattr(desk, "away", False), desk.adding(2)) == [
        (100, [2])
    ]
