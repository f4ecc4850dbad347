"""What adapters and workers agree on, since neither imports the other."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter

Clock = Callable[[], float]

QUEUE = "mysterium"
APPLY_TASK = "mysterium.apply"  # its arguments are streams: the ids of places
WAKE_CHANNEL = "mysterium.wake"  # carries a Wake
BATCH = 16  # streams to a task, and so to a commit


@dataclass
class Wake:
    """What has changed, and waits to be delivered. Only a hint: the database is also polled."""

    account: str
    places: set[int] = field(default_factory=set)
    replies: bool = False
    stream: int | None = None  # that a worker has just dealt with, for its boards and the queue


def batches(streams: Iterable[int]) -> list[list[int]]:
    """The arguments of the tasks that apply these streams."""
    each = [*dict.fromkeys(streams)]
    return [each[start : start + BATCH] for start in range(0, len(each), BATCH)]


WAKE = TypeAdapter(Wake)
REDIS_TIMEOUTS: dict[str, Any] = {"socket_timeout": 5, "socket_connect_timeout": 2}


def celery_settings(redis_url: str) -> dict[str, Any]:
    if redis_url.startswith("rediss:") and "ssl_cert_reqs=" not in redis_url:
        # Unlike the Redis client, Celery takes any certificate unless it is told otherwise.
        redis_url += f"{'&' if '?' in redis_url else '?'}ssl_cert_reqs=required"
    return {
        "broker_url": redis_url.replace("unix://", "redis+socket://", 1),
        "broker_transport_options": {**REDIS_TIMEOUTS, "max_retries": 0},
        "task_default_queue": QUEUE,
        "task_ignore_result": True,
        # The journal has every command, and the sweep queues again what was not sent.
        "task_publish_retry": False,
    }
