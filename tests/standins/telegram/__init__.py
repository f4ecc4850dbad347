"""A strict stand-in for the Telegram Bot API, written from its documentation.

    with Telegram(speed=None) as tg:    # 1: the real rate limits; N: windows N times shorter
        ...                             # start the product with tg.env
        group = tg.group("Friends")
        ann = group.person("Ann")       # a Viewer, who has sent /start in private
        ann.type("new")
        lobby = until(ann.group)[-1]
        answer = ann.tap(lobby, "Join")
        assert not tg.refusals

People: `say`, `reply`, `start`, `follow`, `block`, `leave`, `forge`, `id`, and `last_url`: the link
that their last tap opened, which an answer with text never does. For a Mini App's button it is the
page, with a signed launch in its fragment.
`say` returns what was sent, for `edit` and `react`; with `to`, it replies to one of the bot's
messages. `send` is for anything but text.
Groups: `person`, `add`, `topic`, `anonymous`, `upgrade`, `kick_bot`, `forbid`, `delete`, `id`.
Topics: `rename_topic`, `close_topic`, `delete_topic`.
A message's id reads "CHAT:NUMBER". Privacy mode is on unless `group.privacy = False`.

Records: `refusals` (method, status, description), `calls` (monotonic time, method, chat id),
`tap_times`, `settings` (by method, language, scope), `webhook`, `pending` (unconfirmed updates).

Faults: `redeliver()`, `down()`, `up()` and `fail(kind, times, method)`, where the kind is "502",
"429", "drop" (closed before acting), "lose" (closed after acting) or "garbage" (a 200 that cannot
be read, after acting), or any `Refusal`. Without a method, `fail` spares getUpdates.
Speed leaves `answer_window` (15 s) and `tap_lifetime` (150 s) alone: set them.
Webhooks may use plain HTTP and any port, but only on this machine.
"""

from tests.standins.telegram.server import Telegram

__all__ = ["Telegram"]
