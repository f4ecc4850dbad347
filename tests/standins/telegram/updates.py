"""The queue of updates, and its two ways out: long polling and a webhook."""

import asyncio
import contextlib
import itertools
import time

from aiohttp import ClientError, ClientTimeout

from tests.standins.telegram.checks import Refusal


class Updates:
    def __init__(self, tg):
        self.tg = tg
        self.queue = []  # (when it happened, update)
        self.last = self.webhook = self.allowed = None
        self._numbers = itertools.count(700_001)
        self._again = []
        self._changed = asyncio.Event()
        self._poller = self._pusher = None

    def add(self, kind, content):
        if not self.allowed or kind in self.allowed:
            self.last = {"update_id": next(self._numbers), kind: content}
            self.queue.append((time.monotonic(), self.last))
            self._wake()

    def repeat(self):
        assert self.last, "there has been no update"
        self._again.append(self.last)
        self._wake()

    def pending(self):
        oldest = time.monotonic() - self.tg.tap_lifetime
        return self._again + [u for at, u in self.queue if at > oldest or "callback_query" not in u]

    async def poll(self, offset, limit, seconds):
        me = self._poller = object()
        self._wake()
        if offset < 0:
            self.queue = self.queue[offset:]
        self.queue = [(at, update) for at, update in self.queue if update["update_id"] >= offset]
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._poller is me and not self.webhook and not self.pending():
                    await self._changed.wait()
        if self.webhook:
            raise Refusal("can't use getUpdates method while webhook is active", 409)
        if self._poller is not me:
            raise Refusal("terminated by other getUpdates request", 409)
        updates = self.pending()[:limit]
        del self._again[:limit]
        return updates

    def hook(self, url, secret, drop):
        if drop:
            self.queue = []
        if self._pusher:
            self._pusher.cancel()
        self.webhook = url or None
        self._pusher = self.tg.spawn(self._push(url, secret)) if url else None
        self._wake()

    async def _push(self, url, secret):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        while True:
            while not (updates := self.pending()[:40]):
                await self._changed.wait()
            if not all(await asyncio.gather(*(self._post(url, headers, u) for u in updates))):
                await asyncio.sleep(0.2)

    async def _post(self, url, headers, update):
        if self.tg.is_down:
            return False
        try:
            async with self.tg.client.post(
                url, json=update, headers=headers, timeout=ClientTimeout(60), allow_redirects=False
            ) as response:
                if response.status != 200:
                    return False
        except (ClientError, TimeoutError):
            return False
        if update in self._again:
            self._again.remove(update)
        else:
            self.queue = [entry for entry in self.queue if entry[1] is not update]
        return True

    def _wake(self):
        self._changed.set()
        self._changed = asyncio.Event()
