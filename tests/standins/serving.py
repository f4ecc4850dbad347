"""What both stand-ins share: a server in a thread, faults on demand, and rate windows."""

import asyncio
import inspect
import math
import socket
import threading
import time
import traceback
from collections import defaultdict, deque
from urllib.parse import urlsplit

from aiohttp import ClientSession, DummyCookieJar, web


class Windows:
    """Sliding rate windows. `speed` divides their length; None turns them off."""

    def __init__(self, speed):
        self.speed, self.clock = speed, time.monotonic
        self._used = defaultdict(deque)

    def take(self, *limits):
        """Count a call against each (key, calls, seconds), or return the seconds to wait."""
        if self.speed is None:
            return 0
        now, wait = self.clock(), 0
        for key, calls, seconds in limits:
            used, length = self._used[key], seconds / self.speed
            while used and used[0] <= now - length:
                used.popleft()
            if len(used) >= calls:
                wait = max(wait, math.ceil(used[0] + length - now))
        if not wait:
            for key, _, _ in limits:
                self._used[key].append(now)
        return wait


class Server:
    """State changes only on the server's own thread, so reading it needs no lock."""

    fault_kinds = ("502", "429", "drop", "lose", "garbage")
    new_loop = staticmethod(asyncio.new_event_loop)

    def __init__(self, speed=None, tls=None):
        self._tls = tls
        self.admitted = None  # the only source ports that get through, behind a firewall
        self.windows = Windows(speed)
        self.refusals = []
        self.calls = []
        self.is_down = False
        self._faults = []
        self._crashes = []
        self._tasks = set()

    def routes(self):
        raise NotImplementedError

    def __enter__(self):
        self._loop = self.new_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.run(self._start)
        return self

    def __exit__(self, *_):
        self.run(self._stop)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        assert not self._crashes, f"the stand-in itself failed:\n{self._crashes[0]}"

    def run(self, function, *args, **kwargs):
        """Call a function on the server's thread, and return its result."""
        if threading.current_thread() is self._thread:
            return function(*args, **kwargs)

        async def call():
            result = function(*args, **kwargs)
            return await result if inspect.isawaitable(result) else result

        return asyncio.run_coroutine_threadsafe(call(), self._loop).result()

    def spawn(self, coroutine):
        task = self._loop.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def launch(self, coroutine):
        """Start a coroutine from another thread, without waiting for it."""
        self._loop.call_soon_threadsafe(self.spawn, coroutine)

    def fail(self, kind, times=1, method=None):
        """Spoil the next calls of `method`, or of any method that is not listening for input."""
        assert self.knows_fault(kind), kind
        self.run(self._faults.extend, [(kind, method)] * times)

    def knows_fault(self, kind):
        return kind in self.fault_kinds

    def fault(self, method, listening=False):
        """The kind of fault that this call must suffer, if any."""
        for kind, wanted in self._faults:
            if wanted == method or (wanted is None and not listening):
                self._faults.remove((kind, wanted))
                return kind
        return None

    def down(self):
        """Cut every connection, and each new one. The port is kept, so nothing else takes it."""
        self.is_down = True
        self.run(self._cut)

    def up(self):
        self.is_down = False

    def drop(self, request):
        if request.transport:
            request.transport.abort()
        return web.Response(status=500)

    def garbage(self):
        return web.Response(body=b'{"ok": tr\xff\x00', content_type="application/json")

    def bad_gateway(self, method):
        self.refusals.append((method, 502, "Bad Gateway"))
        page = "<html><body><h1>502 Bad Gateway</h1></body></html>"
        return web.Response(status=502, text=page, content_type="text/html")

    def _finished(self, task):
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            self._crashes.append("".join(traceback.format_exception(task.exception())))

    def _cut(self):
        for connection in self._runner.server.connections:
            if connection.transport:
                connection.transport.abort()

    @web.middleware
    async def _guard(self, request, handler):
        peer = request.transport and request.transport.get_extra_info("peername")
        if self.is_down or (peer and self.admitted is not None and peer[1] not in self.admitted):
            return self.drop(request)
        try:
            return await handler(request)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception:
            self._crashes.append(traceback.format_exc())
            raise

    async def _start(self):
        app = web.Application(client_max_size=64 << 20, middlewares=[self._guard])
        app.add_routes(self.routes())
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=1
        )
        await self._runner.setup()
        listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"{'https' if self._tls else 'http'}://127.0.0.1:{listener.getsockname()[1]}"
        await web.SockSite(self._runner, listener, backlog=1024, ssl_context=self._tls).start()
        self.client = ClientSession(cookie_jar=DummyCookieJar())

    async def _stop(self):
        self.is_down = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._cut()
        await self._runner.cleanup()
        await self.client.close()
        await self._loop.shutdown_default_executor()


def is_local(url):
    """A stand-in delivers only to this machine."""
    return urlsplit(url).hostname in ("127.0.0.1", "localhost")
