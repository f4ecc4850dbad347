"""Groups and the people in them: what a test does from the other side of the bot."""

import re
import time

from tests.standins.telegram import mini_apps
from tests.standins.telegram.chats import Tap, User
from tests.standins.telegram.checks import start_payload

ANONYMOUS = {
    "id": 1087968824,
    "is_bot": True,
    "first_name": "Group",
    "username": "GroupAnonymousBot",
}
OWNER = {"id": 77, "is_bot": False, "first_name": "Owner"}


class Group:
    """A group, or one topic of a forum."""

    def __init__(self, tg, chat, thread=None):
        self.tg, self._chat, self.thread = tg, chat, thread

    @property
    def chat(self):
        return self._chat.after or self._chat

    @property
    def id(self):
        return self.chat.id

    @property
    def privacy(self):
        return self.chat.privacy

    @privacy.setter
    def privacy(self, on):
        self.chat.privacy = on

    def topic(self, number, name="Games"):
        assert self.chat.kind == "supergroup", "only a supergroup has topics"
        self.chat.wire = self.chat.wire | {"is_forum": True}
        made = self.chat.message(OWNER, number, forum_topic_created={"name": name, "icon_color": 0})
        self.chat.topics.setdefault(number, made | {"message_id": number})
        return Group(self.tg, self.chat, number)

    def rename_topic(self, name):
        """Its first message keeps the old name."""
        edited = self.chat.message(OWNER, self.thread, forum_topic_edited={"name": name})
        self.tg.run(self.tg.updates.add, "message", edited)

    def close_topic(self):
        self.chat.closed.add(self.thread)

    def delete_topic(self):
        del self.chat.topics[self.thread]

    def forbid(self, *kinds):
        """Take from members, the bot among them, the right to send "photos" or "text messages"."""
        self.chat.forbidden = set(kinds)

    def person(self, name, started=True, admin=False, language="en"):
        user = User(next(self.tg.numbers), name, language)
        self.tg.users[user.id], self.tg.chats[user.id] = user, user.chat
        person = self.add(Person(self, user), admin)
        if started:
            person.start()
        return person

    def add(self, person, admin=False):
        """The same person, as a viewer of this group or topic."""
        if admin or not self.chat.has(person.id):
            self.chat.statuses[person.id] = "administrator" if admin else "member"
        return Person(self, person.user)

    def messages(self):
        return self.chat.shown(self.thread)

    def anonymous(self, command):
        self.tg.run(self.write, None, self.addressed(command))

    def upgrade(self, announce=True):
        """Become a supergroup. The old messages stay in sight, under the old chat id."""
        self.tg.run(self._upgrade, announce)

    def kick_bot(self):
        self.chat.barred = f"bot was kicked from the {self.chat.kind} chat"
        self.tg.run(self.tg.bot_became, self.chat, OWNER, "member", "kicked")

    def add_bot(self):
        self.chat.barred = None
        self.tg.run(self.tg.bot_became, self.chat, OWNER, "left", "member")

    def delete(self, message):
        post = self.tg.posts[message.id]
        self.tg.run(post.chat.posts.pop, post.wire["message_id"])

    def addressed(self, command):
        word, space, rest = command.partition(" ")
        return f"/{word}@{self.tg.username}{space}{rest}"

    def write(self, user, text, replying=None):
        chat = self.chat
        assert not user or chat.has(user.id), f"{user.name} is not in the group"
        sender = {} if user else {"sender_chat": chat.wire}
        wire = chat.message(user.wire if user else ANONYMOUS, self.thread, **_text(text), **sender)
        if replying:
            wire["reply_to_message"] = _quoted(replying)
        chat.authors[wire["message_id"]] = user
        self.pass_on("message", dict(wire))
        return wire

    def pass_on(self, kind, wire):
        """To the bot, if privacy mode lets it see that."""
        chat, command = self.chat, re.match(r"/\w+(?:@(\w+))?", wire["text"])
        ours = command and (command[1].lower() == self.tg.username if command[1] else chat.posts)
        ours = ours or wire.get("reply_to_message", {}).get("from") == self.tg.me
        if not chat.barred and (ours or not chat.privacy):
            self.tg.updates.add(kind, wire)

    def _upgrade(self, announce):
        old = self.chat
        assert old.kind == "group", 'only kind="group" can be upgraded'
        new = self.tg.new_chat(old.wire["title"], "supergroup")
        new.statuses, new.privacy, new.before, old.after = old.statuses, old.privacy, old, new
        if announce:
            self.tg.updates.add("message", old.message(OWNER, migrate_to_chat_id=new.id))
            moved = new.message(ANONYMOUS, sender_chat=new.wire, migrate_from_chat_id=old.id)
            self.tg.updates.add("message", moved)


class Person:
    """A Viewer. Private messages and answers are shared among a person's groups."""

    def __init__(self, group, user):
        self._group, self._tg, self.user = group, group.tg, user
        self.id, self.name = user.id, user.name

    @property
    def last_url(self):
        return self.user.last_url

    def group(self):
        return self._group.messages()

    def private(self):
        return self.user.chat.shown()

    def answers(self):
        return list(self.user.answers)

    def type(self, command, private=False):
        return self.say(f"/{command}" if private else self._group.addressed(command), private)

    def say(self, text, private=False, to=None):
        panel = to and self._tg.posts[to.id].wire
        if private:
            quote = {"reply_to_message": _quoted(panel)} if panel else {}
            return self._tg.run(self._whisper, _text(text) | quote)
        return self._tg.run(self._group.write, self.user, text, panel)

    def send(self, **content):
        """In private, with Telegram's own fields."""
        return self._tg.run(self._whisper, content)

    def edit(self, sent, text):
        sent.pop("entities", None)
        sent.update(_text(text))
        self.react(sent)

    def react(self, sent):
        """Telegram may report a reaction as an edit, with a new date and the same content."""
        sent["edit_date"] = max(int(time.time()), sent.get("edit_date", 0) + 1)
        add = self._tg.updates.add if sent["chat"]["type"] == "private" else self._group.pass_on
        self._tg.run(add, "edited_message", dict(sent))

    def reply(self, command):
        """Type a command in reply to someone's message."""
        theirs = self._tg.run(self._group.chat.message, OWNER, text="Anyone?")
        self._tg.run(self._group.write, self.user, self._group.addressed(command), theirs)

    def start(self, payload=""):
        self.type(f"start {payload}".strip(), private=True)

    def follow(self, url):
        payload = start_payload(url, self._tg.username)
        assert payload is not None, f"not a deep link to the bot: {url}"
        self.start(payload)

    def block(self):
        """Block the bot, until this person next writes to it."""
        self.user.chat.barred = "bot was blocked by the user"
        self._tg.run(self._tg.bot_became, self.user.chat, self.user.wire, "member", "kicked")

    def leave(self):
        self._tg.run(self._leave)

    def tap(self, message, label, wait=True):
        button = message.button(label)
        assert button, f"no {label!r} among {[b.label for b in message.buttons]}"
        if button.app:  # The bot is told nothing.
            assert self._tg.posts[message.id].chat is self.user.chat, "someone else's private chat"
            self.user.last_url = mini_apps.address(button.app, self._tg.token, self.user)
            return None
        if button.url:
            return self.follow(button.url)
        return self.forge(message, button.data, wait)

    def forge(self, message, data, wait=True):
        tap = self._tg.run(self._tap, message, data)
        if wait:
            answered = tap.answered.wait(self._tg.answer_window)
            assert answered, (
                f"{self.name}'s tap on {data!r} got no answer: {self._tg.refusals[-3:]}"
            )
        return tap.text if wait else None

    def _tap(self, message, data):
        post, id = self._tg.posts[message.id], str(next(self._tg.numbers))
        chat, wire = post.chat, post.wire
        assert not message.private or chat is self.user.chat, "that is someone else's private chat"
        if wire["message_id"] not in chat.posts:
            wire = {"chat": chat.wire, "message_id": wire["message_id"], "date": 0}
        self._tg.taps[id] = Tap(self.user)
        query = {"id": id, "from": self.user.wire, "message": wire, "data": data}
        self._tg.updates.add("callback_query", query | {"chat_instance": str(abs(chat.id))})
        return self._tg.taps[id]

    def _whisper(self, content):
        chat = self.user.chat
        if "blocked" in (chat.barred or ""):
            self._tg.bot_became(chat, self.user.wire, "kicked", "member")
        chat.barred = None
        wire = chat.message(self.user.wire, **content)
        chat.authors[wire["message_id"]] = self.user
        self._tg.updates.add("message", dict(wire))
        return wire

    def _leave(self):
        chat, me = self._group.chat, self.user.wire
        chat.statuses[self.id] = "left"
        if not chat.barred:
            self._tg.updates.add("message", chat.message(me, left_chat_member=me))


def _quoted(wire):
    return {key: value for key, value in wire.items() if key != "reply_to_message"}


def _text(text):
    if not (command := re.match(r"/\w+(@\w+)?", text, re.A)):
        return {"text": text}
    entity = {"type": "bot_command", "offset": 0, "length": command.end()}
    return {"text": text, "entities": [entity]}
