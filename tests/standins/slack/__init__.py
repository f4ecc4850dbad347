"""A strict stand-in for Slack, written from its documentation.

    with Slack(speed=None) as slack:    # 1: the real rate limits; N: windows N times shorter
        ...                             # start the product with slack.env (Socket Mode)
        channel = slack.channel("games")
        ann = channel.person("Ann")     # a Viewer
        ann.type("new")                 # /mysterium new
        lobby = until(ann.group)[-1]
        answer = ann.tap(lobby, "Join")
        assert not slack.refusals and not slack.unacked

`slack.http_env(request_url)` switches to signed HTTP delivery. With `oauth=True` it gives a client
id and secret in place of a bot token: then `slack.workspace("Other").install(install_url)` walks
through the app's install page, and `workspace.code()` is a bare code for oauth.v2.access.
A workspace has `channel`, `uninstall()`, `revoke()`, `token` and `id`; the first is `slack.team`.

Channels: `person`, `add`, `threads()`, `kick_bot`, `add_bot`, `archive`, `restrict`, `delete`.
People: `in_thread(ts)`, `home()`, `ephemerals()`, `modal()`, `submit(action_id=value)`, `forge`,
`block`, `leave`, and `last_url`: the link that their last tap opened. `group()` is the channel's
top level; a thread's viewer sees its parent and replies, and types into the channel. A message's id
is its ts, and `message.blocks` is as posted. `message.file` is a shared file's name and bytes.

`say` sends a direct message, under one of the bot's if given `to`, and returns it for `edit` and
`unfurl`. The app hears those, and its own, only with `im:history` and with `message.im` among
`slack.events`.

Each option of a checkbox group, menu or radio group reads as a button. `tap` returns the text sent
to that tap's response_url, or the next ephemeral; None if a view was the answer. For a link, a
checkbox or anything in a modal it waits only for the acknowledgement.

Records: `refusals` (method, status, "error: detail"), `calls` (monotonic time, method, channel),
`ack_times`, `tap_times`, `unacked` (what was not acknowledged in time), `files`, `connected`.

Faults: `redeliver()`, `reconnect()`, `down()`, `up()` and `fail(kind, times, method)`, where the
kind is "502", "429", "drop" (closed before acting), "lose" (closed after acting), "garbage" (a 200
that cannot be read, after acting) or any error's name.
"response_url" and "upload" count as methods.
`with stalled(*methods)` holds their answers back.

Settable: `upload_delay`, `ack_window` (3 s, for triggers too), `answer_window`, and `patience`:
for how long a person tries again while the app is not listening. Slack's own is 0.
With `insistent`, so is a request that arrived and was not acknowledged, under the same id.
With `responses_replace` false, a response_url refuses to replace the tapped message.
With `escapes` false, a command's "@Ann" arrives as typed, and not as a mention with her id.
`latency` delays every call. A person's `user` can be made a `bot`, or `deactivated`.

As in Slack, a post into a deleted thread lands in the channel without an error, as does a private
answer by a response_url, and an edit's text is counted in bytes.

Stricter than Slack, where a mistake would pass in silence: an unescaped & or <, an unknown key or
argument, a new file outside chat.postMessage, and a direct message's file reused in a channel.
"""

from tests.standins.slack.server import Slack

__all__ = ["Slack"]
