"""The board as someone from a chat reaches it: by a public address, and inside Telegram Web."""

import json
from html import escape

from playwright.sync_api import expect

from tests.web.screens.phone import Phone

TELEGRAM_WEB = "https://web.telegram.org/a/"
# What Telegram Web A grants a Mini App: no downloads, and no way to steer the top page.
_GRANTS = (
    "scripts same-origin forms modals popups pointer-lock orientation-lock"
    " storage-access-by-user-activation"
)
_CLIENT = """<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0">
<header style="height: {top}px">Mysterium</header>
<script>
  const heard = [];
  addEventListener("message", ({{source, data}}) => {{
    if (source === frames[0]) heard.push(JSON.parse(data).eventType);
  }});
  function resized({{contentWindow, clientWidth: width, clientHeight: height}}) {{
    const eventData = {{width, height, is_expanded: true, is_state_stable: true}};
    contentWindow.postMessage(JSON.stringify({{eventType: "viewport_changed", eventData}}), "*");
  }}
</script>
<iframe src="{address}" sandbox="{sandbox}" allow="clipboard-write" onload="resized(this)"
  style="display: block; border: 0; width: 100vw; height: calc(100vh - {top}px)"></iframe>
"""
_TOP = 48  # pixels of Telegram's own, above the frame


class Framed(Phone):
    """Its `page` is the frame, and `window` is Telegram Web, which Playwright itself serves."""

    def launch(self, address):
        self.frame(address)
        expect(self.board).not_to_have_attribute("data-screen", "opening")

    def frame(self, address):
        sandbox = " ".join(f"allow-{grant}" for grant in _GRANTS.split())
        client = _CLIENT.format(address=escape(address), sandbox=sandbox, top=_TOP)
        self.window = self.context.pages[0]
        self.window.route(
            TELEGRAM_WEB, lambda it: it.fulfill(body=client, content_type="text/html")
        )
        self.window.goto(TELEGRAM_WEB)
        self.requests.remove(TELEGRAM_WEB)
        (self.page,) = self.window.main_frame.child_frames
        self.board = self("#board")
        self.window.wait_for_function("heard.includes('web_app_ready')")

    def keeps_cookies(self):
        """Even of the sort that asks to be kept in a frame."""
        cookie = json.dumps("tried=1; Secure; SameSite=None")
        return bool(self.page.evaluate(f"(document.cookie = {cookie}, document.cookie)"))

    def is_settled(self):
        """The frame is denied storage along with cookies, so ask its socket."""
        self.page.evaluate("0")  # Playwright hands over events only while it is called.
        applied = {move for frame in self.frames for move in frame.get("applied", ())}
        return {frame["id"] for frame in self.sent if "move" in frame} <= applied

    def touch(self, _, middle):
        self.window.touchscreen.tap(middle[0], middle[1] + _TOP)
