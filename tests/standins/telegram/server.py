"""The HTTP side of the stand-in, and what a test holds."""

import inspect
import itertools
import time

from aiohttp import web

from tests.standins.serving import Server
from tests.standins.telegram import checks
from tests.standins.telegram.chats import Chat, member
from tests.standins.telegram.checks import Refusal
from tests.standins.telegram.methods import Methods
from tests.standins.telegram.people import Group
from tests.standins.telegram.updates import Updates


class Telegram(Server):
    token = "4242424242:stand-in-token"
    username = "mysterium_test_bot"
    answer_window = 15
    tap_lifetime = 150

    def __init__(self, speed=None, tls=None):
        super().__init__(speed, tls)
        self.me = {"id": 4242424242, "is_bot": True, "first_name": "Mysterium"}
        self.me["username"] = self.username
        self.chats, self.users, self.posts, self.taps, self.settings = {}, {}, {}, {}, {}
        self.tap_times = []
        self.numbers = itertools.count(5_000_000_001)  # real ids overflow 32 bits too
        self.updates = Updates(self)
        self._methods = Methods(self)

    @property
    def env(self):
        return {"TELEGRAM_BOT_TOKEN": self.token, "TELEGRAM_API_URL": self.url}

    @property
    def webhook(self):
        return self.updates.webhook

    @property
    def pending(self):
        return self.updates.pending()

    def group(self, title="Friends", kind="supergroup", topic=None):
        group = Group(self, self.new_chat(title, kind))
        return group.topic(topic) if topic else group

    def knows_fault(self, kind):
        return isinstance(kind, Refusal) or super().knows_fault(kind)

    def redeliver(self):
        self.run(self.updates.repeat)

    def new_chat(self, title, kind):
        assert kind in ("group", "supergroup"), kind
        id = -next(self.numbers) - (10**12 if kind == "supergroup" else 0)
        self.chats[id] = Chat(id, kind, title=title)
        return self.chats[id]

    def bot_became(self, chat, by, old, new):
        change = {"old_chat_member": member(self.me, old), "new_chat_member": member(self.me, new)}
        origin = {"chat": chat.wire, "from": by, "date": int(time.time())}
        self.updates.add("my_chat_member", origin | change)

    def refused(self, method, refusal):
        """Note it, and return the body of the answer."""
        self.refusals.append((method, refusal.status, refusal.description))
        body = {"ok": False, "error_code": refusal.status, "description": refusal.description}
        return body | ({"parameters": refusal.parameters} if refusal.parameters else {})

    def routes(self):
        return [web.route("*", "/bot{token}/{method:[a-zA-Z]+}", self._handle)]

    async def _handle(self, request):
        method, form = request.match_info["method"], await _form(request)
        chat = str(form.get("chat_id"))
        self.calls.append(
            (time.monotonic(), method, int(chat) if chat.lstrip("-").isdigit() else None)
        )
        fault = self.fault(method, listening=method == "getUpdates")
        if fault == "drop":
            return self.drop(request)
        if fault == "502":
            return self.bad_gateway(method)
        try:
            if request.match_info["token"] != self.token:
                raise Refusal("Unauthorized", 401)
            if not hasattr(self._methods, method):
                raise Refusal("Not Found", 404)
            if fault == "429":
                raise checks.too_many(1)
            if isinstance(fault, Refusal):
                raise fault
            result = getattr(self._methods, method)(checks.decode(method, form))
            body = {"ok": True, "result": await result if inspect.isawaitable(result) else result}
        except Refusal as refusal:
            body = self.refused(method, refusal)
        if fault == "garbage":
            return self.garbage()
        if fault == "lose":
            return self.drop(request)
        return web.json_response(body, status=body.get("error_code", 200))


async def _form(request):
    if request.content_type == "application/json":
        return await request.json()
    if request.content_type != "multipart/form-data":
        return {**request.query, **await request.post()}
    form = {}
    async for part in await request.multipart():
        form[part.name] = bytes(await part.read()) if part.filename else await part.text()
    return form
