"""The Web API's methods that a workspace's bot token may call."""

import time
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from tests.standins.slack import display, posting
from tests.standins.slack.blocks import Refusal, check_view
from tests.standins.slack.state import File, View

CONTENT = "text blocks metadata mrkdwn parse link_names"
SIGNATURES = {b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg", b"GIF8": "image/gif"}
METHODS = {}


class Method(NamedTuple):
    function: object
    scope: str | None
    a_minute: int
    required: list
    optional: list


def method(name, scope, a_minute, required="", optional=""):
    def register(function):
        METHODS[name] = Method(function, scope, a_minute, required.split(), optional.split())
        return function

    return register


def call(slack, team, name, p):
    function, scope, a_minute, required, optional = METHODS[name]
    if scope and scope not in team.scopes:
        raise Refusal("missing_scope", scope)
    if missing := [key for key in required if not p.get(key)]:
        raise Refusal("invalid_arguments", f"{missing[0]} is required")
    if unknown := [key for key in p if key not in required + optional]:
        raise Refusal("invalid_arguments", f"unknown argument {unknown[0]}")
    limits = [((team.id, name), a_minute, 60)]
    if name == "chat.postMessage":
        limits.append((_conversation(team, p["channel"], by_user=True).id, 3, 3))
    if wait := slack.windows.take(*limits):
        raise Refusal("ratelimited", status=429, retry_after=wait)
    return function(slack, team, p)


@method("auth.test", None, 600)
def auth_test(slack, team, p):
    bot = {"user": "mysterium", "user_id": team.bot_user, "bot_id": team.bot_id}
    return bot | {"team": team.name, "team_id": team.id, "url": f"{slack.url}/"}


@method("users.info", "users:read", 100, "user", "include_locale")
def users_info(slack, team, p):
    user = _user(team, p["user"])
    offset = int(datetime.now(ZoneInfo(user.tz)).utcoffset().total_seconds())
    info = {"id": user.id, "team_id": team.id, "name": user.id.lower(), "real_name": user.name}
    info |= {"profile": {"real_name": user.name, "display_name": ""}}
    info |= {"is_bot": user.bot, "deleted": user.deactivated}
    info |= {"is_admin": user.admin, "is_owner": False, "tz": user.tz, "tz_offset": offset}
    localised = p.get("include_locale") in (True, "1", "true")
    return {"user": info | ({"locale": user.locale} if localised else {})}


@method("conversations.open", "im:write", 50, "users", "return_im")
def conversations_open(slack, team, p):
    direct = _user(team, p["users"]).direct
    if direct.barred:
        raise Refusal("user_disabled")
    return {"channel": {"id": direct.id}}


@method("conversations.replies", "im:history", 50, "channel ts", "limit")
def conversations_replies(slack, team, p):
    if not _conversation(team, p["channel"]).user:
        raise Refusal("missing_scope", "channels:history")
    if p["ts"] not in team.chats[p["channel"]].posts:
        raise Refusal("thread_not_found")
    return {"messages": [_post(team, p).wire]}


@method(
    *("chat.postMessage", "chat:write", 600, "channel"),
    f"{CONTENT} thread_ts reply_broadcast unfurl_links unfurl_media",
)
def chat_post_message(slack, team, p):
    conversation = _conversation(team, p["channel"], by_user=True)
    return _receipt(posting.post(slack, conversation, p, may_share=True))


@method("chat.postEphemeral", "chat:write", 100, "channel user", f"{CONTENT} thread_ts")
def chat_post_ephemeral(slack, team, p):
    conversation = _conversation(team, p["channel"], by_user=True)
    if not (user := conversation.members.get(p["user"])):
        raise Refusal("user_not_in_channel")
    thread = p.get("thread_ts")
    if thread and not any(post.thread == thread for post in conversation.posts.values()):
        return {"message_ts": thread}  # Only a thread that has replies shows one.
    shown = posting.post(slack, conversation, p, user).shown
    posting.answer(slack, user, shown.text)
    return {"message_ts": shown.id}


@method("chat.update", "chat:write", 50, "channel ts", CONTENT)
def chat_update(slack, team, p):
    post = _post(team, p)
    posting.update(slack, post, p)
    return _receipt(post)


@method("chat.delete", "chat:write", 50, "channel ts")
def chat_delete(slack, team, p):
    del _post(team, p).conversation.posts[p["ts"]]
    return {"channel": p["channel"], "ts": p["ts"]}


@method("chat.getPermalink", None, 600, "channel message_ts")
def chat_get_permalink(slack, team, p):
    post = _post(team, p | {"ts": p["message_ts"]})
    link = f"{slack.url}/archives/{p['channel']}/p{p['message_ts'].replace('.', '')}"
    link += f"?thread_ts={post.thread}&cid={p['channel']}" if post.thread else ""
    return {"channel": p["channel"], "permalink": link}


@method("files.getUploadURLExternal", "files:write", 100, "filename length", "alt_txt")
def files_get_upload_url(slack, team, p):
    if len(p.get("alt_txt", "")) > 1000:
        raise Refusal("alt_txt_too_large")
    file = File(f"F{next(slack.numbers)}", team, p["filename"], int(p["length"]))
    slack.files[file.id] = file
    return {"file_id": file.id, "upload_url": f"{slack.url}/upload/{file.id}"}


@method("files.completeUploadExternal", "files:write", 100, "files", "channel_id initial_comment")
def files_complete_upload(slack, team, p):
    if not p.get("channel_id", "C").startswith(("C", "G", "D", "Z")):
        raise Refusal("invalid_arguments", "channel_id is no conversation's")
    shared = _conversation(team, p["channel_id"]) if "channel_id" in p else None
    files = [_file(slack, team, entry.get("id")) for entry in p["files"]]
    if any(file.ready_at or len(file.data or b"") != file.length for file in files):
        raise Refusal("file_not_found", "not uploaded whole, or completed already")
    for file in files:
        kinds = (kind for start, kind in SIGNATURES.items() if file.data.startswith(start))
        file.mimetype = next(kinds, "application/octet-stream")
        file.ready_at = time.monotonic() + slack.upload_delay
        file.shared = shared
        if shared:
            posting.share(slack, shared, file, p.get("initial_comment"))
    return {"files": [_described(slack, file) for file in files]}


@method("files.info", "files:read", 100, "file")
def files_info(slack, team, p):
    return {"file": _described(slack, _file(slack, team, p["file"]))}


@method("files.delete", "files:write", 50, "file")
def files_delete(slack, team, p):
    del slack.files[_file(slack, team, p["file"]).id]
    return {}


@method("views.publish", None, 100, "user_id view", "hash")
def views_publish(slack, team, p):
    user = _user(team, p["user_id"])
    user.home = _view(slack, user, p, "home", user.home)
    for tap in [tap for tap in user.awaited if not tap.post]:
        posting.answer(slack, user, to=tap)
    return {"view": user.home.wire}


@method("views.open", None, 100, "trigger_id view")
def views_open(slack, team, p):
    interaction = slack.interactions.get(p["trigger_id"])
    if not interaction or interaction.user.team is not team:
        raise Refusal("invalid_trigger_id")
    if interaction.triggered:
        raise Refusal("exchanged_trigger_id")
    if time.monotonic() - interaction.at > slack.ack_window:
        raise Refusal("expired_trigger_id")
    user = interaction.user
    user.modal, interaction.triggered = _view(slack, user, p, "modal"), True
    posting.answer(slack, user, to=interaction)
    return {"view": user.modal.wire}


@method("views.update", None, 100, "view_id view", "hash")
def views_update(slack, team, p):
    view = slack.views.get(p["view_id"])
    if not view or view.user.team is not team or view is not view.user.modal:
        raise Refusal("not_found")
    view.user.modal = _view(slack, view.user, p, "modal", view)
    return {"view": view.user.modal.wire}


def _view(slack, user, p, kind, old=None):
    check_view(p["view"], kind)
    if old and p.get("hash", old.wire["hash"]) != old.wire["hash"]:
        raise Refusal("hash_conflict")
    id = old.wire["id"] if old else f"V{next(slack.numbers)}"
    blocks = display.with_ids(p["view"]["blocks"])
    wire = {"private_metadata": "", "callback_id": "", **p["view"]}
    wire |= {"id": id, "team_id": user.team.id, "hash": str(next(slack.numbers))}
    slack.views[id] = View(user, wire, display.show(id, "", blocks, user.team.users, private=True))
    return slack.views[id]


def _user(team, id):
    if id not in team.users:
        raise Refusal("user_not_found")
    return team.users[id]


def _conversation(team, id, by_user=False):
    conversation = team.users[id].direct if by_user and id in team.users else team.chats.get(id)
    if not conversation or conversation.barred:
        raise Refusal(conversation.barred if conversation else "channel_not_found")
    return conversation


def _post(team, p):
    if not (post := _conversation(team, p["channel"]).posts.get(p["ts"])):
        raise Refusal("message_not_found")
    return post


def _receipt(post):
    return {"channel": post.conversation.id, "ts": post.shown.id, "message": post.wire}


def _file(slack, team, id):
    if id not in slack.files or slack.files[id].team is not team:
        raise Refusal("file_not_found")
    return slack.files[id]


def _described(slack, file):
    link, mimetype = f"{slack.url}/files/{file.id}", file.mimetype if file.ready else ""
    ims = [file.shared.id] if file.ready and file.shared and file.shared.user else []
    return {"id": file.id, "name": file.name, "mimetype": mimetype, "url_private": link, "ims": ims}
