"""A workspace, its installation of the app, and its channels."""

import html
import re
import time
from urllib.parse import parse_qsl, urljoin, urlsplit

from tests.standins.serving import is_local
from tests.standins.slack.people import Person
from tests.standins.slack.state import Conversation, User

SCOPES = ("commands", "chat:write", "files:write", "files:read", "im:write", "users:read")
SCOPES += ("im:history",)


class Workspace:
    def __init__(self, slack, name):
        self.slack, self.name = slack, name
        number = next(slack.numbers)
        self.id, self.bot_user, self.bot_id = f"T{number}", f"U{number}", f"B{number}"
        self.users, self.chats = {}, {}
        self.token, self.scopes = None, ()
        slack.teams[self.id] = self

    def channel(self, name="games", private=False):
        chat = Conversation(f"C{next(self.slack.numbers)}", name, self)
        self.chats[chat.id] = chat
        return Channel(self.slack, chat, private)

    def grant(self, scopes=SCOPES):
        self.token = self.token or f"xoxb-stand-in-{next(self.slack.numbers)}"
        self.scopes, self.slack.tokens[self.token] = scopes, self

    def code(self, scopes=SCOPES, redirect_uri=None):
        code = f"code-{next(self.slack.numbers)}"
        self.slack.codes[code] = self, scopes, redirect_uri
        return code

    def install(self, install_url, redirect_uri=None):
        """Be the browser that installs the app, and return the status of its last page."""
        return self.slack.run(self._install, install_url, redirect_uri)

    def uninstall(self):
        self._end("account_inactive")
        self.event({"type": "app_uninstalled"})

    def revoke(self, announce=True):
        self._end("token_revoked")
        if announce:
            self.event({"type": "tokens_revoked", "tokens": {"oauth": [], "bot": [self.bot_user]}})

    def tell(self, conversation, message, before=None):
        """Of a message, or with `before`, of a change to it. Nothing is told of a channel."""
        if conversation.user and "im:history" in self.scopes and "message.im" in self.slack.events:
            change = {"type": "message", "subtype": "message_changed", "hidden": True}
            change |= {"ts": f"{time.time():.6f}", "message": message, "previous_message": before}
            where = {"channel": conversation.id, "channel_type": "im"}
            self.event((change if before else message) | where)

    def event(self, event):
        slack, now = self.slack, time.time()
        bot = {"enterprise_id": None, "team_id": self.id, "user_id": self.bot_user, "is_bot": True}
        payload = {"type": "event_callback", "team_id": self.id, "api_app_id": slack.app_id}
        payload |= {"event_id": f"Ev{next(slack.numbers)}", "event_time": int(now)}
        payload |= {"event": event | {"event_ts": f"{now:.6f}"}}
        payload |= (
            {"authorizations": [bot | {"is_enterprise_install": False}]} if self.token else {}
        )
        slack.launch(slack.delivery.event(payload))

    def _end(self, error):
        if self.token:
            self.slack.dead_tokens[self.token], self.token = error, None

    async def _install(self, install_url, redirect_uri):
        assert is_local(install_url), install_url
        async with self.slack.client.get(install_url, allow_redirects=False) as page:
            source = page.headers.get("Location") or html.unescape(await page.text())
            cookies = "; ".join(f"{name}={each.value}" for name, each in page.cookies.items())
        # The link to Slack's consent page is read, never followed.
        link = re.search(r"[^\s\"']*/oauth/v2/authorize\?[^\s\"']+", source)
        assert link, f"the install page has no link to Slack: {source[:200]}"
        query = dict(parse_qsl(urlsplit(link[0]).query))
        assert query["client_id"] == self.slack.client_id
        back = query.get("redirect_uri") or redirect_uri or urljoin(install_url, "oauth_redirect")
        assert is_local(back), back
        code = self.code(tuple(query["scope"].split(",")), query.get("redirect_uri"))
        async with self.slack.client.get(
            back,
            params={"code": code, "state": query.get("state", "")},
            headers={"Cookie": cookies},
            allow_redirects=False,
        ) as page:
            return page.status


class Channel:
    def __init__(self, slack, chat, private):
        self.slack, self.chat, self.id, self._private = slack, chat, chat.id, private

    def person(self, name, admin=False, locale="en-US", tz="Europe/London"):
        team = self.chat.team
        user = User(next(self.slack.numbers), name, team, admin, locale, tz)
        team.users[user.id], team.chats[user.direct.id] = user, user.direct
        return self.add(Person(self, user))

    def add(self, person):
        """The same person, as a viewer of this channel."""
        assert person.user.team is self.chat.team, "a person belongs to one workspace"
        self.slack.run(self.chat.members.update, {person.id: person.user})
        return Person(self, person.user)

    def messages(self, thread=None):
        posts = list(self.chat.posts.values())
        if thread:
            return [post.shown for post in posts if thread in (post.thread, post.shown.id)]
        return [post.shown for post in posts if post.broadcast or not post.thread]

    def threads(self):
        """The ts of each message that has replies, in the order of their first reply."""
        return list(dict.fromkeys(p.thread for p in list(self.chat.posts.values()) if p.thread))

    def kick_bot(self):
        self.chat.barred = "channel_not_found" if self._private else "not_in_channel"

    def archive(self):
        self.chat.barred = "is_archived"

    def restrict(self):
        self.chat.barred = "restricted_action"

    def add_bot(self):
        """Undo any of the three above."""
        self.chat.barred = None

    def delete(self, message):
        self.slack.run(self.chat.posts.pop, message.id)
