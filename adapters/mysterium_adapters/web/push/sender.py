"""Sends the pushes that are due. Each has a task of its own, so a slow service delays no other."""

import asyncio
import hmac
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from email.utils import mktime_tz, parsedate_tz
from typing import NoReturn

from aiohttp import ClientError, ClientSession, ClientTimeout, DummyCookieJar, TCPConnector
from yarl import URL

from mysterium_service.pace.calendar import HOUR

from ... import metrics
from ...adapter import SetupError
from ...gateway import TRANSIENT
from ...hub import Hub
from ...proxy import proxy_for
from .. import limits
from . import encryption, endpoints, queue
from .notice import notice
from .queue import Addressed, Push
from .vapid import Signer

log = logging.getLogger(__name__)

_POLL = 1  # seconds; it also lets "the answers" and then "your move" become one push
_TIMEOUT = 15
_FIRST_WAIT, _LONGEST_WAIT = 15, HOUR
_CALLS_A_SERVICE = 50  # at once


class Sender:
    def __init__(self, hub: Hub, client: ClientSession, tasks: asyncio.TaskGroup) -> None:
        self._hub, self._client, self._tasks = hub, client, tasks
        self._signer: Signer | None = None
        # One at a time for a subscription and table, or an older might overtake a newer.
        self._busy: set[tuple[int, int]] = set()

    async def run(self) -> NoReturn:
        while True:
            with suppress(*TRANSIENT):
                await self.start_due()
            await asyncio.sleep(_POLL)

    async def start_due(self) -> None:
        for push in await self._hub.read(queue.due, self._hub.clock()):
            if (push.subscription, push.place) not in self._busy:
                self._busy.add((push.subscription, push.place))
                self._tasks.create_task(self._see_to(push))

    async def _see_to(self, push: Push) -> None:
        try:
            await self._attempt(push)
        except TRANSIENT:
            log.warning("cannot use the database")
        except Exception:
            log.exception("cannot send a push", extra={"place": push.place})
            with suppress(*TRANSIENT):
                await self._hub.write(queue.remove, push.id)
        finally:
            self._busy.remove((push.subscription, push.place))

    async def _attempt(self, push: Push) -> None:
        hub = self._hub
        if (to := await hub.read(queue.address, push, hub.clock())) is None:
            return None
        if to.needless:
            return await hub.write(queue.remove, push.id)
        if morning := to.reader.quiet_until(hub.clock()):
            return await hub.write(queue.put_off, push.id, morning, push.tries)
        if (service := endpoints.service_of(to.subscription.endpoint, hub.settings)) is None:
            return await hub.write(queue.drop, push.subscription)
        try:
            status, retry_after = await self._post(push, to, service)
        except (ClientError, OSError, SetupError) as error:
            # An error's own words may hold the endpoint, or the proxy's password.
            why = error if isinstance(error, SetupError) else type(error).__name__
            log.warning("cannot reach %s: %s", service, why)
            return await self._retry(push, "")
        if status == 429 or status >= 500:
            log.warning("%s takes no push yet: %s", service, status)
            return await self._retry(push, retry_after)
        if status in (404, 410):
            _count("gone")
            return await hub.write(queue.drop, push.subscription)
        if status >= 300:
            log.warning("%s refused a push: %s", service, status)
        _count("delivered" if status < 300 else "refused")
        return await hub.write(queue.remove, push.id)

    async def _post(self, push: Push, to: Addressed, service: str) -> tuple[int, str]:
        """The answer's status and Retry-After. Its body is never read."""
        hub, subscription, now = self._hub, to.subscription, self._hub.clock()
        self._signer = self._signer or Signer(await hub.write(queue.signing_key))
        # Keyed, so that a service cannot tell who shares a table.
        topic = hmac.digest(subscription.secret.encode(), str(push.place).encode(), "sha256")
        headers = {
            "Authorization": self._signer.authorization(service, subscription.site, now),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(max(1, int(push.expires_at - now))),
            "Topic": encryption.encode(topic[:24]),
        }
        shown = notice(push.alert, to.reader, to.place, to.page, now)
        async with self._client.post(
            URL(subscription.endpoint, encoded=True),
            data=encryption.encrypt(shown, subscription.public_key, subscription.secret),
            headers=headers,
            allow_redirects=False,
            proxy=proxy_for(hub.settings, service),
        ) as answer:
            return answer.status, answer.headers.get("Retry-After", "")

    async def _retry(self, push: Push, retry_after: str) -> None:
        now, wait = self._hub.clock(), min(_FIRST_WAIT * 2**push.tries, _LONGEST_WAIT)
        asked = min(_seconds(retry_after, now), limits.PUSH_LIFE)
        _count("put off")
        await self._hub.write(queue.rest, push, now + max(wait, asked))


@asynccontextmanager
async def sending(hub: Hub) -> AsyncIterator[Sender]:
    """Its block ends once every push that was started has been seen to."""
    client = ClientSession(
        connector=TCPConnector(limit=0, limit_per_host=_CALLS_A_SERVICE),
        cookie_jar=DummyCookieJar(),
        timeout=ClientTimeout(total=_TIMEOUT),
    )
    async with client, asyncio.TaskGroup() as tasks:
        yield Sender(hub, client, tasks)


def _seconds(retry_after: str, now: float) -> float:
    """It is a number of them, or a date."""
    with suppress(ValueError):
        return int(retry_after)
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(retry_after):
            return mktime_tz(date) - now
    return 0


def _count(outcome: str) -> None:
    metrics.DELIVERIES.labels("push", outcome).inc()
