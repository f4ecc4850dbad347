"""Putting messages before people, whether through the Web API or a response_url."""

import time
from dataclasses import replace

from tests.standins.slack import display
from tests.standins.slack.blocks import Refusal, check_blocks, check_escapes
from tests.standins.slack.state import Post


def new_ts(slack):
    """The time, which is also a message's id."""
    slack.last_ts = max(slack.last_ts + 1, int(time.time() * 10**6))
    return "{}.{:06}".format(*divmod(slack.last_ts, 10**6))


def post(slack, conversation, p, reader=None, may_share=False):
    thread = p.get("thread_ts")
    if thread and thread not in conversation.posts:
        thread = None  # No error: it lands in the channel.
    thread = thread and (conversation.posts[thread].thread or thread)
    text, blocks = _content(p)
    files = _files(slack, conversation, blocks)
    if files and not may_share:
        raise Refusal("invalid_blocks", "only chat.postMessage shares a file")
    for file in files:
        file.secret = bool(conversation.user) if file.secret is None else file.secret
    mentions = [] if reader else display.mentioned(text, blocks)
    everyone, members = display.EVERYONE in mentions, conversation.members
    notified = members if everyone else dict.fromkeys(mentions)
    pinged = tuple(members[user].name for user in notified if user in members)
    ts = new_ts(slack)
    made = Post(conversation, thread, p.get("reply_broadcast") in (True, "1", "true"), reader)
    team = conversation.team
    made.wire = {"type": "message", "ts": ts, "user": team.bot_user, "bot_id": team.bot_id}
    made.wire |= {"thread_ts": thread} if thread else {}
    made.wire |= {"metadata": p["metadata"]} if "metadata" in p else {}
    _fill(made, text, blocks, files, pinged)
    slack.posts[ts] = (reader.ephemerals if reader else conversation.posts)[ts] = made
    if not reader:
        team.tell(conversation, made.wire)
    return made


def share(slack, conversation, file, comment):
    made = post(slack, conversation, {"text": comment or file.name})
    made.shown = replace(made.shown, file=(file.name, file.data))


def update(slack, made, p):
    text, blocks = _content(p)
    if len(text.encode()) > 4000:
        raise Refusal("msg_too_long")
    files = _files(slack, made.conversation, blocks)
    before = [block["slack_file"] for block in made.shown.blocks if block["type"] == "image"]
    if any(block["slack_file"] not in before for block in blocks if block["type"] == "image"):
        raise Refusal("invalid_blocks", "only chat.postMessage shares a file")
    old = made.wire
    _fill(made, text, blocks, files, made.shown.pinged)
    if not made.reader:
        edited = {"edited": {"user": old["user"], "ts": f"{time.time():.6f}"}}
        made.conversation.team.tell(made.conversation, made.wire | edited, old)


def answer(slack, user, text=None, to=None):
    """Show a passing answer, to one interaction or else to the person's oldest waiting tap."""
    now = time.monotonic()
    user.awaited = [tap for tap in user.awaited if now - tap.at < slack.answer_window]
    if text is not None:
        user.answers.append(text)
    to = to or next(iter(user.awaited), None)
    if to in user.awaited:
        user.awaited.remove(to)
        slack.tap_times.append(now - to.at)
        to.text = text
        to.done.set()


def respond(slack, interaction, p):
    user, original, conversation = interaction.user, interaction.post, interaction.conversation
    # Unless it says otherwise, a response to a tap takes the place of what was tapped.
    if original and p.get("delete_original"):
        (user.ephemerals if original.reader else conversation.posts).pop(original.shown.id, None)
        answer(slack, user, None, interaction)
    elif original and p.get("replace_original", True):
        if not original.reader and original.shown.id not in conversation.posts:
            raise Refusal("message_not_found", status=404)
        if not slack.responses_replace:
            raise Refusal("invalid_blocks", "a response may not replace this message")
        update(slack, original, p)
        answer(slack, user, original.shown.text if original.reader else None, interaction)
    elif p.get("response_type") == "in_channel":
        post(slack, conversation, p)
        answer(slack, user, None, interaction)
    else:
        in_channel = p | {"thread_ts": None}  # That counts only for a public response.
        answer(slack, user, post(slack, conversation, in_channel, user).shown.text, interaction)


def _content(p):
    text, blocks = p.get("text") or "", p.get("blocks") or []
    check_blocks(blocks)
    if not text.strip() and not blocks:
        raise Refusal("no_text")
    if len(text) > 40_000:
        raise Refusal("msg_too_long")
    if display.characters(blocks) > 11_000:  # Undocumented; the least that has been seen to fail.
        raise Refusal("msg_blocks_too_long")
    check_escapes(text, "invalid_arguments")
    return text, display.with_ids(blocks)


def _files(slack, conversation, blocks):
    files = []
    for reference in (block["slack_file"] for block in blocks if block["type"] == "image"):
        file = slack.files.get(reference.get("id") or reference.get("url", "").split("/")[-1])
        usable = file and file.team is conversation.team and file.ready
        if len(reference) != 1 or not usable or not file.mimetype.startswith("image/"):
            raise Refusal("invalid_blocks", "invalid slack file")
        if file.secret and not conversation.user:
            raise Refusal("invalid_blocks", "a direct message's file is reused in a channel")
        files.append(file)
    return files


def _fill(made, text, blocks, files, pinged):
    made.wire = made.wire | {"text": text, "blocks": blocks}
    made.shown = display.show(
        *(made.wire["ts"], text, blocks, made.conversation.team.users),
        picture=files[0].data if files else None,
        private=bool(made.conversation.user or made.reader),
        pinged=pinged,
    )
