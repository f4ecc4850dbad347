"""What both set-ups share: the service, the platforms around it, and how a fault strikes."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from subprocess import Popen

import psutil
from redis import Redis, RedisError

from mysterium_service.pipeline.presence import LEASE
from tests.harness.service import Service, family, free_port
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram
from tests.standins.viewer import until

SITE = "https://dreams.test"  # Nothing is fetched there: pages call the processes themselves.

_BRIEF = 0.3, 3  # seconds
_HANG = LEASE + 2, LEASE + 6
_LONG_HANG = 45, 50  # past a task's time limit, and the patience of `up`
_BREATH = 1, 4

During = AbstractContextManager[object]


@dataclass(frozen=True)
class Fault:
    strike: Callable[[Random], During | None]  # It is mended when the result is left.
    hangs: bool = False
    has_spare: bool = False  # Another process should carry on meanwhile.


@dataclass(frozen=True)
class Struck:
    name: str
    has_spare: bool
    start: float
    end: float


class Stage(ABC):
    def __init__(self, stack: ExitStack, folder: Path, **settings: object) -> None:
        self.telegram = stack.enter_context(Telegram())
        self.slack = stack.enter_context(Slack())
        # Slack shows an error for a command that is not acknowledged, and its people try again.
        self.slack.patience, self.slack.insistent = 3600, True
        settings |= {"RATE_FACTOR": 1000, "PUBLIC_URL": SITE, "WEB": 1}
        env = {f"MYSTERIUM_{name}": value for name, value in settings.items()}
        self.service = stack.enter_context(
            Service(folder, **env, **self.telegram.env, **self.slack.env)
        )
        self.service.run("migrate").check_returncode()
        self._running: dict[str, Popen[bytes]] = {}
        self._ports: dict[str, int] = {}
        self.faults = self._own_faults() | {
            "a platform answers badly": Fault(self._bad_answers),
            "a platform is silent": Fault(self._silence),
        }

    @abstractmethod
    def _commands(self) -> dict[str, tuple[str, ...]]:
        """The arguments of each process that the host runs, by its name."""

    @abstractmethod
    def _own_faults(self) -> dict[str, Fault]: ...

    def addresses(self) -> list[str]:
        """Those that a load balancer would try. It cannot tell that a process is frozen."""
        return [f"http://127.0.0.1:{port}" for port in list(self._ports.values())]

    def revive(self) -> None:
        """Start whatever is not running, as an orchestrator would."""
        for name, command in self._commands().items():
            if name not in self._running or self._running[name].poll() is not None:
                port = free_port()
                self._running[name] = self.service.spawn(*command, MYSTERIUM_PORT=port)
                if command[0] != "worker":
                    self._ports[name] = port

    def hurt(self, name: str, chance: Random, long_hangs: float) -> Struck:
        """One fault, which lasts a while, and a breath after it."""
        fault, is_long = self.faults[name], chance.random() < long_hangs
        lasts = (_LONG_HANG if is_long else _HANG) if fault.hangs else _BRIEF
        with fault.strike(chance) or nullcontext():
            start = time.time()
            time.sleep(chance.uniform(*lasts))
            struck = Struck(name, fault.has_spare, start, time.time())
        self.revive()
        time.sleep(chance.uniform(*_BREATH))
        self.revive()
        return struck

    def _family(self, name: str) -> list[psutil.Process]:
        members: list[psutil.Process] = family(self._running[name])
        return members

    def _bad_answers(self, chance: Random) -> None:
        platform = chance.choice((self.telegram, self.slack))
        for kind in chance.sample(("429", "502", "drop", "lose", "garbage"), 5):
            platform.fail(kind, chance.randint(1, 4))

    @contextmanager
    def _silence(self, chance: Random) -> Iterator[None]:
        platform = chance.choice((self.telegram, self.slack))
        platform.down()
        yield
        platform.up()


def kill(processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def freeze(processes: Iterable[psutil.Process]) -> During:
    """One that has been replaced meanwhile is not there to thaw."""

    def thaw(process: psutil.Process) -> None:
        with suppress(psutil.NoSuchProcess):
            process.resume()

    frozen = ExitStack()
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.suspend()
            frozen.callback(thaw, process)
    return frozen


def wipe(redis_url: str) -> None:
    def wiped() -> bool:
        with suppress(RedisError), Redis.from_url(redis_url) as redis:
            return bool(redis.flushall())
        return False

    until(wiped, 180)


def child_of(parent: Callable[[], psutil.Process], word: str) -> psutil.Process:
    """The one with this word in its command, once it has started. A tether is no such child."""

    def found() -> psutil.Process | None:
        with suppress(psutil.NoSuchProcess):
            for child in parent().children():
                if child.name() != "sh" and word in " ".join(child.cmdline()):
                    return child
        return None

    child: psutil.Process = until(found, 600)  # Each start may meet one more bad answer.
    return child
