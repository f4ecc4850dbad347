"""What a person in a channel sees and does."""

import asyncio
import html
import re
import time
from dataclasses import replace

from tests.standins.slack import methods, posting
from tests.standins.slack.blocks import CHOICES, FIELDS, Refusal, elements, initial
from tests.standins.slack.state import Interaction
from tests.standins.viewer import until


class Person:
    """A Viewer. Direct messages and answers are shared among a person's channels."""

    def __init__(self, channel, user, thread=None):
        self._channel, self._slack, self._thread = channel, channel.slack, thread
        self.user, self.id, self.name = user, user.id, user.name
        self._typing = asyncio.Lock()

    @property
    def last_url(self):
        return self.user.last_url

    def in_thread(self, ts):
        return Person(self._channel, self.user, ts)

    def group(self):
        return self._channel.messages(self._thread)

    def private(self):
        return [post.shown for post in list(self.user.direct.posts.values())]

    def answers(self):
        return list(self.user.answers)

    def ephemerals(self):
        """The same answers as messages, whose buttons can be tapped."""
        return [post.shown for post in list(self.user.ephemerals.values())]

    def home(self):
        user, before = self.user, self.user.home
        opened = {"type": "app_home_opened", "user": self.id, "channel": user.direct.id}
        user.team.event(opened | {"tab": "home"} | ({"view": before.wire} if before else {}))
        until(lambda: user.home is not before, what=lambda: f"no Home tab: {self._trouble()}")
        return user.home.shown

    def modal(self):
        return self.user.modal and self.user.modal.shown

    def block(self):
        """Be beyond the reach of direct messages."""
        self.user.direct.barred = "channel_not_found"

    def leave(self):
        self._slack.run(self._channel.chat.members.pop, self.id)

    def type(self, command, private=False):
        self._slack.launch(self._type(command, self.user.direct if private else self._channel.chat))

    def say(self, text, private=True, to=None, **details):
        """`text` is in Slack's markup, as a client sends it."""
        assert private, "the app hears no channel"
        ts = self._slack.run(posting.new_ts, self._slack)
        sent = {"type": "message", "user": self.id, "text": text, "ts": ts, **details}
        sent |= {"thread_ts": to.id} if to else {}
        self.user.team.tell(self.user.direct, dict(sent))
        return sent

    def edit(self, sent, text):
        self._change(sent, text=text, edited={"user": self.id, "ts": f"{time.time():.6f}"})

    def unfurl(self, sent):
        self._change(sent, attachments=[{"title": "A preview"}])

    def tap(self, message, label, wait=True):
        control = message.button(label)
        assert control, f"no {label!r} among {[b.label for b in message.buttons]}"
        return self._use(message, control, wait)

    def forge(self, message, data, wait=True):
        """Tap the message's first button as if it carried another value."""
        control = next(each for each in message.buttons if not each.option and not each.url)
        return self._use(message, replace(control, element=control.element | {"value": data}), wait)

    def submit(self, **texts):
        """Submit the open modal, with values by action_id. Return the app's errors, if any."""
        return self._slack.run(self._submit, texts)

    def _change(self, sent, **changes):
        before = dict(sent)
        sent.update(changes)
        self.user.team.tell(self.user.direct, dict(sent), before)

    def _trouble(self):
        return f"{len(self._slack.unacked)} unacknowledged, refused {self._slack.refusals[-3:]}"

    def _use(self, message, control, wait):
        slack = self._slack
        tap = slack.run(self._tap, message, control)
        if not wait:
            return None
        while not tap.done.wait(0.5) and time.monotonic() - tap.at < slack.answer_window:
            pass
        answered = tap.done.is_set() and not tap.lost
        assert answered, f"{self.name}'s tap on {control.label!r} got no answer: {self._trouble()}"
        return tap.text

    def _begin(self, conversation=None, post=None):
        slack, interaction = self._slack, Interaction(self.user, conversation, post)
        trigger = f"{next(slack.numbers)}.trigger"
        slack.interactions[trigger] = interaction
        payload = {"api_app_id": slack.app_id, "trigger_id": trigger}
        payload |= {"response_url": f"{slack.url}/respond/{trigger}"} if conversation else {}
        return interaction, payload

    def _origin(self):
        team = self.user.team
        user = {"id": self.id, "username": self.id.lower(), "name": self.id.lower()}
        origin = {
            "user": user | {"team_id": team.id},
            "team": {"id": team.id, "domain": "stand-in"},
        }
        return origin | {"enterprise": None, "is_enterprise_install": False}

    async def _type(self, text, conversation):
        interaction, payload = self._begin(conversation)
        text = self._escaped(text) if self._slack.escapes else text
        payload |= {"command": "/mysterium", "text": text, "is_enterprise_install": "false"}
        payload |= {"team_id": self.user.team.id, "user_id": self.id, "user_name": self.id.lower()}
        payload |= {"channel_id": conversation.id, "channel_name": conversation.name}
        async with self._typing:
            ack = await self._slack.delivery.send("slash_commands", payload, interaction)
        try:
            if ack and (ack.get("text") or ack.get("blocks")):
                posting.respond(self._slack, interaction, ack)
        except Refusal as refusal:
            self._slack.refusals.append(("ack", 200, str(refusal)))

    def _escaped(self, text):
        ids = {user.name: user.id for user in self.user.team.users.values()}

        def mention(found):
            id = ids.get(found[1])
            return f"<@{id}|{id.lower()}>" if id else found[0]

        return re.sub(r"(?<!\S)@(\w+)", mention, html.escape(text, quote=False))

    def _tap(self, message, control):
        slack, element = self._slack, control.element
        post, view = slack.posts.get(message.id), slack.views.get(message.id)
        owner = view.user if view else post.reader or post.conversation.user
        assert owner in (None, self.user), f"{self.name} cannot see that"
        tap, payload = self._begin(post and post.conversation, post)
        self.user.last_url = control.url  # The browser opens it, and the app is told as well.
        action = self._act(message, control)
        state = self._state(message)
        payload |= self._origin() | {"type": "block_actions", "actions": [action]}
        if view:
            payload["container"] = {"type": "view", "view_id": message.id}
            payload["view"] = view.wire | {"state": state}
        else:
            chat = post.conversation
            container = {"type": "message", "message_ts": message.id, "channel_id": chat.id}
            container |= {"thread_ts": post.thread} if post.thread else {}
            payload["container"] = container | {"is_ephemeral": bool(post.reader)}
            payload |= {"channel": {"id": chat.id, "name": chat.name}, "state": state}
            payload |= {} if post.reader else {"message": post.wire}
        block = next(each for each in message.blocks if each["block_id"] == control.block_id)
        if block["type"] == "input" and not block.get("dispatch_action"):
            tap.done.set()  # an input keeps its choice to itself until something is sent
            return tap
        in_modal = view and view.wire["type"] == "modal"
        if not (control.url or in_modal or element["type"] == "checkboxes"):
            self.user.awaited.append(tap)
        slack.spawn(self._send_tap(tap, payload, tap in self.user.awaited))
        return tap

    async def _send_tap(self, tap, payload, awaits_answer):
        tap.lost = await self._slack.delivery.send("interactive", payload, tap) is None
        if tap.lost and tap in self.user.awaited:
            self.user.awaited.remove(tap)
        if tap.lost or not awaits_answer:
            tap.done.set()

    def _act(self, message, control):
        element, option = control.element, control.option
        action = {key: element[key] for key in ("type", "action_id")}
        action |= {"block_id": control.block_id, "action_ts": f"{time.time():.6f}"}
        if not option:
            return action | {key: element[key] for key in ("text", "value") if key in element}
        key = message.id, control.block_id, element["action_id"]
        chosen = [option]
        if element["type"] == "checkboxes":
            before = self.user.choices.get(key, initial(element))
            chosen = [each for each in element["options"] if (each in before) != (each == option)]
        self.user.choices[key] = chosen
        return action | _selection(element, chosen)

    def _state(self, message, texts=None):
        values = {}
        for block in message.blocks:
            for element in elements(block):
                id = element["action_id"]
                if element["type"] in CHOICES:
                    key = message.id, block["block_id"], id
                    value = _selection(element, self.user.choices.get(key, initial(element)))
                elif element["type"] in FIELDS:
                    key, first = FIELDS[element["type"]]
                    value = {key: (texts or {}).get(id, element.get(first))}
                else:
                    continue
                values.setdefault(block["block_id"], {})[id] = {"type": element["type"], **value}
        return {"values": values}

    async def _submit(self, texts):
        view = self.user.modal
        assert view, "no modal is open"
        assert "submit" in view.wire, "the modal has no submit button"
        fields = (each for block in view.shown.blocks for each in elements(block))
        picked = [texts[each["action_id"]] for each in fields if each.get("response_url_enabled")]
        interaction, payload = self._begin(self.user.team.chats[picked[0]] if picked else None)
        urls = [{"response_url": payload.pop("response_url")}] if picked else []
        payload |= self._origin() | {"type": "view_submission", "response_urls": urls}
        payload["view"] = view.wire | {"state": self._state(view.shown, texts)}
        ack = await self._slack.delivery.send("interactive", payload, interaction)
        assert ack is not None, f"the submission was not acknowledged: {self._trouble()}"
        inputs = {block["block_id"] for block in view.shown.blocks if block["type"] == "input"}
        assert inputs >= set(ack.get("errors", ())), f"nobody would see {ack['errors']}"
        if ack.get("response_action") in ("update", "push"):
            change = {"view_id": view.shown.id, "view": ack["view"]}
            methods.views_update(self._slack, self.user.team, change)
        elif "errors" not in ack and self.user.modal is view:
            self.user.modal = None
        return ack.get("errors")


def _selection(element, chosen):
    if element["type"] == "checkboxes":
        return {"selected_options": chosen}
    return {"selected_option": next(iter(chosen), None)}
