"""One run: people play while the faults fall, and then everything must come to rest."""

import asyncio
import gc
import tempfile
from collections.abc import Iterable
from contextlib import AbstractContextManager, ExitStack, closing, nullcontext
from pathlib import Path
from typing import Any

from mysterium_service.chat.commands import Verb
from mysterium_service.pace.calendar import DAY, HOUR, MINUTE
from mysterium_service.store import schema
from mysterium_service.store.database import Database, sqlite_url
from mysterium_service.store.migrate import migrate

from .checks import rest
from .faults import ODDS
from .machine.loop import Process
from .machine.seeding import seeded
from .people.crowd import Crowd
from .platforms import platforms
from .serve import Serve
from .trace import Trace
from .weather import Weather
from .workers import Workers
from .world import World

_TO_SETTLE = 180  # seconds; longer than any fault lasts, or any wait that it causes
_LAST_LULLS = (5 * MINUTE, HOUR, DAY, *[8 * DAY] * 2, *[31 * DAY] * 120)


def simulate(
    seed: int, faults: int, trace: Trace, plant: AbstractContextManager[object] | None = None
) -> dict[str, Any]:
    """Returns the counts and the digest. A breach is left in the `trace`."""
    with ExitStack() as stack:
        file = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "mysterium.db"
        with closing(Database(sqlite_url(file))) as database:
            migrate(database)
        world = World(seed, faults, file, trace)
        run = _Run(world)
        for each in (
            closing(world.audit.sql),
            closing(world.database),
            closing(world.loop),
            seeded(world.loop, world.scheduler, world.chance("ids")),
            world.audit.logs.installed(world.loop),
            world.broker.in_place_of_redis(),
            plant or nullcontext(),
            run.workers.installed(),
            run.serve.installed(),
        ):
            stack.enter_context(each)
        gc.freeze()  # Else each collection walks all that has been imported.
        stack.callback(gc.unfreeze)
        stack.callback(gc.set_threshold, *gc.get_threshold())
        gc.set_threshold(20_000)
        return world.loop.run_until_complete(run.to_the_end())


class _Run:
    def __init__(self, world: World) -> None:
        self._world, self._trace, self._platforms = world, world.trace, platforms()
        self.workers, self.serve = Workers(world), Serve(world, self._platforms)
        self._weather = Weather(world, self.workers, self.serve, self._platforms)
        self._crowd = Crowd(world, self._platforms)

    async def to_the_end(self) -> dict[str, Any]:
        outside = Process("outside")
        outside.spawn(self.serve.supervise())
        story = outside.spawn(self._story())
        while not (story.done() or self._trace.breach):
            await asyncio.sleep(0.25)
        if story.done():
            story.result()
        report = self._report()
        self._trace.close()
        outside.kill()
        self.workers.kill()
        self.serve.kill()
        await self._crowd.go_home()
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in others:
                task.cancel()
            await asyncio.wait(others, timeout=1)
        return report

    async def _story(self) -> None:
        self.workers.start()
        await asyncio.gather(self._weather.run(), self._crowd.play())
        self._trace.step("the faults have stopped")
        await self._settle()
        await self._compare_boards()
        await self._crowd.go_home()
        await self._let_all_lapse()
        for table in sorted(schema.metadata.tables):
            self._trace.note(self._world.audit.sql.execute(f"SELECT * FROM {table}").fetchall())

    async def _settle(self) -> None:
        world, give_up = self._world, self._world.loop.now + _TO_SETTLE
        await asyncio.sleep(1)
        while waiting := [*rest.unsettled(world, self._platforms, self._crowd.pages)]:
            if world.loop.now > give_up:
                return self._fail(f"with no faults for {_TO_SETTLE} s, {why}" for why in waiting)
            await asyncio.sleep(0.5)
        return self._fail(rest.misdelivered(world, self._platforms))

    async def _compare_boards(self) -> None:
        """One that has been open through it all shows what one that is opened now does."""
        pairs = [(page, page.twin()) for page in self._crowd.pages if page.is_board]
        for _ in range(_TO_SETTLE):
            await asyncio.sleep(1)
            if not (stale := [a.reader for a, b in pairs if a.view != b.view and not a.closed]):
                break
        self._fail(f"the board of {reader} is out of date" for reader in stale)
        for _, twin in pairs:
            twin.close()

    async def _let_all_lapse(self) -> None:
        """Nothing waits for ever, though nobody comes back."""
        audit = self._world.audit
        for seconds in _LAST_LULLS:
            left = [*audit.open, *(key for key, event in audit.events.items() if not event.rhythm)]
            if not left:
                return
            await self._weather.lull(seconds)
            await self._settle()
        self._fail(f"{subject} never closes" for subject in left)

    def _fail(self, reasons: Iterable[str]) -> None:
        for why in reasons:
            self._trace.fail(why)

    def _report(self) -> dict[str, Any]:
        faults, ledger = self._world.faults.fallen, self._world.audit.ledger
        return {
            "faults": faults.total(),
            "fault_kinds": f"{len(faults)}/{len(ODDS)}",
            "steps": self._trace.steps,
            "commands": ledger.verbs.total(),
            "verbs": f"{len(ledger.verbs)}/{len(Verb)}",
            "verbs_unused": [verb for verb in Verb if not ledger.verbs[verb]],
            "verbs_only_refused": [
                verb for verb in sorted(ledger.verbs) if not ledger.accepted[verb]
            ],
            **dict(sorted(self._trace.counts.items())),
            "seconds": round(self._world.loop.now),
            "breaches": int(self._trace.breach is not None),
            "digest": self._trace.digest,
        }
