"""Getting payloads to the app, over Socket Mode or signed HTTP, and timing its acknowledgement."""

import asyncio
import hashlib
import hmac
import json
import time
import uuid
from urllib.parse import urlencode

from aiohttp import ClientConnectorError, ClientError, WSMsgType, web

RETRY_AFTER = (0, 60, 300)


class NotListening(Exception):
    pass


class Delivery:
    def __init__(self, slack):
        self.slack = slack
        self.request_url = self.last = None
        self.sockets = []
        self._acks = {}

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello", "num_connections": len(self.sockets) + 1})
        self.sockets.append(socket)
        try:
            async for frame in socket:
                body = frame.json() if frame.type is WSMsgType.TEXT else {}
                ack = self._acks.get(body.get("envelope_id"))
                if ack and not ack.done():
                    ack.set_result(body.get("payload") or {})
        finally:
            self.sockets.remove(socket)
        return socket

    async def refresh(self, most):
        for socket in self.sockets[:most]:
            await socket.send_json({"type": "disconnect", "reason": "refresh_requested"})

    async def send(self, kind, payload, interaction=None, attempt=0):
        """The acknowledgement's body, or None if none came in time."""
        slack, event = self.slack, payload.get("event", {})
        if "bot_id" not in event.get("message", event):  # not the echo of a post
            self.last = kind, payload
        transport = self._post if self.request_url else self._envelope
        give_up = time.monotonic() + slack.patience
        while True:
            began, ack = time.monotonic(), None
            if interaction:
                interaction.at = began
            try:
                async with asyncio.timeout(slack.ack_window):
                    ack = await transport(kind, payload, attempt)
            except (NotListening, ClientConnectorError):
                if began < give_up:
                    await asyncio.sleep(0.05)
                    continue
            except (TimeoutError, ClientError, ConnectionError):
                pass
            if ack is None and slack.insistent and began < give_up:
                await asyncio.sleep(0.2)
                continue
            if ack is None:
                slack.unacked.append((kind, payload))
            else:
                slack.ack_times.append(time.monotonic() - began)
            return ack

    async def event(self, payload):
        """Only events are retried: a command or a tap that fails is lost."""
        for attempt, pause in enumerate((0, *RETRY_AFTER)):
            await asyncio.sleep(pause / (self.slack.windows.speed or 600))
            if await self.send("events_api", payload, attempt=attempt) is not None:
                return

    async def _envelope(self, kind, payload, attempt):
        if self.slack.is_down or not self.sockets:
            raise NotListening
        # Slack may pick any open connection.
        self.sockets.append(socket := self.sockets.pop(0))
        id = str(uuid.uuid4())
        envelope = {"envelope_id": id, "type": kind, "payload": payload}
        envelope["accepts_response_payload"] = kind != "events_api"
        if kind == "events_api":
            envelope |= {"retry_attempt": attempt, "retry_reason": "timeout" if attempt else ""}
        self._acks[id] = asyncio.get_running_loop().create_future()
        try:
            await socket.send_json(envelope)
            return await self._acks[id]
        finally:
            del self._acks[id]

    async def _post(self, kind, payload, attempt):
        if self.slack.is_down:
            raise NotListening
        body, content_type = json.dumps(payload), "application/json"
        if kind != "events_api":
            body = urlencode({"payload": body} if kind == "interactive" else payload)
            content_type = "application/x-www-form-urlencoded"
        now = str(int(time.time()))
        signed = f"v0:{now}:{body}".encode()
        digest = hmac.new(self.slack.signing_secret.encode(), signed, hashlib.sha256).hexdigest()
        headers = {"X-Slack-Request-Timestamp": now, "X-Slack-Signature": f"v0={digest}"}
        headers["Content-Type"] = content_type
        if attempt and kind == "events_api":
            headers |= {"X-Slack-Retry-Num": str(attempt), "X-Slack-Retry-Reason": "http_timeout"}
        async with self.slack.client.post(
            self.request_url, data=body, headers=headers, allow_redirects=False
        ) as response:
            if response.status != 200:
                return None
            text = await response.text()
            if text and response.content_type == "application/json":
                return json.loads(text)
            return {"text": text} if text else {}
