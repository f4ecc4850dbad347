"""The Bot API's methods, under their own names. Each takes the decoded parameters."""

import re
import time
import uuid
from dataclasses import replace

from tests.standins.serving import is_local
from tests.standins.telegram import checks, markup
from tests.standins.telegram.chats import Post, member
from tests.standins.telegram.checks import Refusal
from tests.standins.viewer import Message

NOTIFIED_MENTIONS = 5


class Methods:
    def __init__(self, tg):
        self._tg = tg
        self._photos = {}

    def getMe(self, p):
        return {"can_join_groups": True, "can_read_all_group_messages": False} | self._tg.me

    def getUpdates(self, p):
        updates = self._tg.updates
        updates.allowed = p.get("allowed_updates", updates.allowed)
        return updates.poll(p.get("offset", 0), min(p.get("limit", 100), 100), p.get("timeout", 0))

    def setWebhook(self, p):
        updates, url, secret = self._tg.updates, p.get("url"), p.get("secret_token")
        if secret is not None and not re.fullmatch(r"[\w-]{1,256}", secret, re.A):
            raise Refusal("secret token contains unallowed characters")
        if url and not is_local(url):
            raise Refusal("bad webhook: Failed to resolve host")
        updates.allowed = p.get("allowed_updates", updates.allowed)
        updates.hook(url, secret, p.get("drop_pending_updates"))
        return True

    def deleteWebhook(self, p):
        return self.setWebhook(p)

    def getWebhookInfo(self, p):
        info = {"url": self._tg.webhook or "", "pending_update_count": len(self._tg.pending)}
        return info | {"has_custom_certificate": False}

    def sendMessage(self, p):
        return self._send(self._chat(p), p, "text")

    def sendPhoto(self, p):
        chat, photo = self._chat(p), p.get("photo", b"")
        if isinstance(photo, str) and photo not in self._photos:
            raise Refusal("wrong file identifier/HTTP URL specified")
        file_id = photo if isinstance(photo, str) else uuid.uuid4().hex
        data = self._photos.get(file_id, photo)
        width, height = checks.photo_size(data)
        self._photos[file_id] = data
        scale = min(1, 1280 / max(width, height))
        size = {"width": round(width * scale), "height": round(height * scale)}
        sizes = [{"file_id": file_id, "file_unique_id": file_id[:12], **size}]
        return self._send(chat, p, "caption", data, photo=sizes)

    def editMessageText(self, p):
        return self._edit(p, "text")

    def editMessageCaption(self, p):
        return self._edit(p, "caption")

    def editMessageReplyMarkup(self, p):
        return self._edit(p, None)

    def deleteMessage(self, p):
        chat, number = self._chat(p), p.get("message_id")
        if number in chat.authors and chat.kind != "private":
            raise Refusal("message can't be deleted")
        if not (chat.posts.pop(number, None) or chat.authors.pop(number, None)):
            raise Refusal("message to delete not found")
        return True

    def answerCallbackQuery(self, p):
        tg = self._tg
        tap = tg.taps.get(p.get("callback_query_id"))
        if not tap or time.monotonic() - tap.at > tg.answer_window:
            raise Refusal("query is too old and response timeout expired or query ID is invalid")
        if checks.length(p.get("text", "")) > 200:
            raise Refusal("MESSAGE_TOO_LONG")
        if "url" in p and not checks.start_payload(p["url"], tg.username):
            raise Refusal("URL_INVALID")
        del tg.taps[p["callback_query_id"]]
        tg.tap_times.append(time.monotonic() - tap.at)
        tap.text = p.get("text") or None
        tap.user.last_url = None if tap.text else p.get("url")  # Clients show one or the other.
        if tap.text:
            tap.user.answers.append(tap.text)
        tap.answered.set()
        return True

    def setMyCommands(self, p):
        if len(p["commands"]) > 100:
            raise Refusal("BOT_COMMANDS_TOO_MUCH")
        for command in p["commands"]:
            if not re.fullmatch("[a-z0-9_]{1,32}", command["command"]):
                raise Refusal("BOT_COMMAND_INVALID")
            if not 1 <= checks.length(command["description"].strip()) <= 256:
                raise Refusal("BOT_COMMAND_DESCRIPTION_INVALID")
        return self._keep("setMyCommands", p)

    def setMyDescription(self, p):
        if checks.length(p.get("description", "")) > 512:
            raise Refusal("BOT_DESC_INVALID")
        return self._keep("setMyDescription", p)

    def setMyShortDescription(self, p):
        if checks.length(p.get("short_description", "")) > 120:
            raise Refusal("BOT_SHARETEXT_INVALID")
        return self._keep("setMyShortDescription", p)

    def getChatMember(self, p):
        chat, tg = self._chat(p), self._tg
        if p.get("user_id") == tg.me["id"]:
            return member(tg.me, "member")
        if not (user := tg.users.get(p.get("user_id"))):
            raise Refusal("user not found")
        usual = "member" if chat is user.chat else "left"
        return member(user.wire, chat.statuses.get(user.id, usual))

    def leaveChat(self, p):
        chat = self._chat(p)
        if chat.kind == "private":
            raise Refusal("chat member status can't be changed in private chats")
        chat.barred = f"bot is not a member of the {chat.kind} chat"
        self._tg.bot_became(chat, self._tg.me, "member", "left")
        return True

    def _keep(self, method, p):
        if not re.fullmatch("([a-z]{2})?", language := p.get("language_code", "")):
            raise Refusal("invalid language code specified")
        self._tg.settings[method, language, str(p.get("scope"))] = p
        return True

    def _chat(self, p):
        if not (chat := self._tg.chats.get(p.get("chat_id"))):
            raise Refusal("chat not found")
        if chat.after:
            upgraded = "group chat was upgraded to a supergroup chat"
            raise Refusal(upgraded, migrate_to_chat_id=chat.after.id)
        if chat.barred:
            raise Refusal(chat.barred, 403)
        return chat

    def _pace(self, chat):
        limits = [("all", 30, 1), (("chat", chat.id), 3, 3)]
        if chat.kind != "private":
            limits.append((("group", chat.id), 20, 60))
        if wait := self._tg.windows.take(*limits):
            raise checks.too_many(wait)

    def _read(self, p, field):
        text, mentions = markup.parse(p.get(field, ""), p.get("parse_mode"))
        if field == "text" and not text:
            raise Refusal("message text is empty")
        if checks.length(text) > (4096 if field == "text" else 1024):
            raise Refusal(
                "message is too long" if field == "text" else "message caption is too long"
            )
        if any(user not in self._tg.users for user in mentions):
            raise Refusal("wrong user id in a mention")
        return text, mentions

    def _send(self, chat, p, field, picture=None, **content):
        text, mentions = self._read(p, field)
        buttons = checks.buttons(p.get("reply_markup"), chat.kind == "private")
        topic, reply = p.get("message_thread_id"), p.get("reply_parameters", {})
        if topic and topic not in chat.topics:
            raise Refusal("message thread not found")
        if topic in chat.closed:
            raise Refusal("TOPIC_CLOSED")
        if (kind := "photos" if picture else "text messages") in chat.forbidden:
            raise Refusal(f"not enough rights to send {kind} to the chat")
        target = reply.get("message_id")
        found = target in chat.authors or target in chat.posts
        if reply and not found and not reply.get("allow_sending_without_reply"):
            raise Refusal("message to be replied not found")
        self._pace(chat)
        content |= {field: text} if text else {}
        content |= {"reply_markup": p["reply_markup"]} if buttons else {}
        wire = chat.message(self._tg.me, topic, **content)
        notified = dict.fromkeys(mentions[:NOTIFIED_MENTIONS])
        pinged = tuple(self._tg.users[user].name for user in notified if chat.has(user))
        number, private = wire["message_id"], chat.kind == "private"
        links = markup.links(p.get(field, ""))
        shown = Message(f"{chat.id}:{number}", text, buttons, picture, private, pinged, links)
        post = Post(chat, topic, wire, p.get(field, ""), shown)
        self._tg.posts[shown.id] = chat.posts[number] = post
        if author := chat.authors.get(target):  # A reply also answers those whom it mentions.
            for reader in {author, *(self._tg.users[user] for user in mentions)}:
                reader.answers.append(text)
        return wire

    def _edit(self, p, field):
        chat = self._chat(p)
        if p.get("message_id") in chat.authors:
            raise Refusal("message can't be edited")
        if not (post := chat.posts.get(p.get("message_id"))):
            raise Refusal("message to edit not found")
        if field and field != ("caption" if post.shown.picture else "text"):
            raise Refusal(f"there is no {field} in the message to edit")
        text = self._read(p, field)[0] if field else post.shown.text
        source = p.get(field, "") if field else post.source
        buttons = checks.buttons(p.get("reply_markup"), chat.kind == "private")
        keyboard = p["reply_markup"] if buttons else None
        self._pace(chat)
        if (source.strip(), keyboard) == (post.source.strip(), post.wire.get("reply_markup")):
            raise Refusal("message is not modified: its content and reply markup are the same")
        wire = post.wire | {"reply_markup": keyboard, "edit_date": int(time.time())}
        wire |= {field: text} if field else {}
        post.wire = {key: value for key, value in wire.items() if value}
        post.source = source
        post.shown = replace(post.shown, text=text, buttons=buttons, links=markup.links(source))
        return post.wire
