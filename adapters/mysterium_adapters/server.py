"""The adapters' process: one HTTP server, and the deliveries of the accounts that it holds."""

import asyncio
import gc
import hmac
import os
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from mysterium_service import limits
from mysterium_service.pipeline import presence
from mysterium_service.store.database import TRANSIENT

from . import metrics, open_files
from .adapter import Adapter, SetupError
from .delivery.leasing import LeaseHolder
from .hub import Hub

NOT_APPLYING = "Commands are not being applied.\n"


@asynccontextmanager
async def serving(hub: Hub, adapters: Sequence[Adapter]) -> AsyncIterator[list[str]]:
    """Serves for the length of the block, which gets lines that say where to play."""
    async with AsyncExitStack() as stack:
        stack.push_async_callback(hub.close)
        app = web.Application(client_max_size=limits.REQUEST_BYTES, middlewares=[_unavailable])
        app.add_routes(_operations(hub, adapters))
        for adapter in adapters:  # Also those that never start, since one before them fails.
            stack.push_async_callback(adapter.close)
        lines = [await adapter.start(app) for adapter in adapters]
        # No access log: paths hold the keys of rooms.
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await _bind(runner, hub.settings.host, hub.settings.port)
        for job in (LeaseHolder(hub, adapters).run(), hub.pubsub.listen()):
            stack.push_async_callback(_stop, asyncio.create_task(job))
        yield lines


def tune_interpreter() -> None:
    """For a process that does nothing but serve, once it has started."""
    gc.freeze()  # A full collection would stop everything to walk the SDKs' classes.
    gc.set_threshold(50_000)  # Open pages' views are many, and are freed without it.
    # A thread that holds SQLite's write lock waits this long for the interpreter, many times over.
    sys.setswitchinterval(0.0002)


async def _bind(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        for listener in open_files.listeners(host, port):
            await web.SockSite(runner, listener).start()
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise SetupError(
            f"Cannot listen on {host}, port {port}: {cause}. Set MYSTERIUM_PORT or MYSTERIUM_HOST."
        ) from None


async def _stop(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)


@web.middleware
async def _unavailable(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A platform sends again what was not acknowledged."""
    try:
        return await handler(request)
    except TRANSIENT:
        return web.Response(status=503, text="The database is away. Try again in a moment.\n")
    except ConnectionError:
        if request.transport and not request.transport.is_closing():
            raise
        return web.Response(status=408)  # The caller has given up, and nobody reads this.


def _operations(hub: Hub, adapters: Sequence[Adapter]) -> list[web.RouteDef]:
    async def health(_: web.Request) -> web.Response:
        if not await hub.express.read(presence.applying, hub.clock()):
            return web.Response(status=503, text=NOT_APPLYING)
        names = [account.name for adapter in adapters for account in await adapter.accounts()]
        if unheld := await hub.express.read(presence.unheld, names, hub.clock()):
            platforms = ", ".join(sorted(set(map(metrics.platform, unheld))))
            return web.Response(status=503, text=f"No process is delivering for: {platforms}.\n")
        return web.Response(text="ok\n")

    async def numbers(request: web.Request) -> web.Response:
        token = hub.settings.metrics_token
        given = request.headers.get("Authorization", "")
        if not token or not same_secret(given, f"Bearer {token.get_secret_value()}"):
            raise web.HTTPForbidden(text="Send MYSTERIUM_METRICS_TOKEN as a bearer token.\n")
        return web.Response(
            body=await hub.express.read(metrics.report, hub.clock()), content_type="text/plain"
        )

    return [web.get("/healthz", health), web.get("/metrics", numbers)]


def same_secret(given: str, expected: str) -> bool:
    """Compares in constant time."""
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())
