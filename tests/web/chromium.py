"""A person at the real Text view. It is a Viewer, so a Party can play through it."""

import re

from playwright.sync_api import expect

from tests.standins.viewer import Button, Message, until

PHONE, DESK = {"width": 390, "height": 720}, {"width": 1280, "height": 800}

_DOORS = re.compile(r"/(solo|rooms|r/\w+)$")
_PANELS = """panels => panels.map(panel => [
    panel.dataset.id,
    panel.querySelector(".text").textContent,
    [...panel.querySelectorAll(".row > *")].map(b => [b.textContent, b.dataset.tap ?? null]),
])"""


class Player:
    def __init__(self, browser, name, size=PHONE):
        self.name = name
        self.context = browser.new_context(viewport=size, locale="en-GB", reduced_motion="reduce")
        self.page = self.context.new_page()
        self.frames, self.requests, self.faults = [], [], []
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._heard))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._logged)

    def knock(self, url):
        """Open a door, whose form will lead to the Text view without loading the board first."""
        self.page.goto(url)
        self.page.route(_DOORS, _to_the_text_view, times=1)

    def enter(self, url, button):
        self.knock(url)
        self.page.get_by_label("Your name").fill(self.name)
        self.page.get_by_role("button", name=button).click()
        expect(self.page.locator(".panel").first).to_be_attached()
        return self

    def group(self):
        return self._panels("table")

    def private(self):
        return self._panels("private")

    def type(self, command, private=False):
        self.say(f"/{command}", "private" if private else "table")

    def say(self, line, stream="table"):
        self.turn_to(stream)
        field = self.page.locator(f"#{stream} input")
        field.fill(line)
        field.press("Enter")

    def tap(self, message, label, wait=True):
        """A newer panel may have taken over its button by now, as the bets do Ready."""
        self.turn_to(stream := "private" if message.private else "table")
        tapped = f'#{stream} [data-tap="{message.button(label).data}"]'
        self.page.locator(tapped).last.click()
        if wait:
            until(lambda: not self.page.locator(f"{tapped}[aria-busy]").count())

    def turn_to(self, stream):
        if not self.page.locator(f"#{stream}").is_visible():
            self.page.locator(f"#{stream}-tab").click()

    def _panels(self, stream):
        panels = self.page.locator(f"#{stream} .panel").evaluate_all(_PANELS)
        return [
            Message(number, text, tuple(Button(*b) for b in buttons), private=stream == "private")
            for number, text, buttons in panels
        ]

    def _heard(self, frame):
        self.frames.append(frame)

    def _logged(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)


def _to_the_text_view(route):
    entered = route.fetch(max_redirects=0)
    route.fulfill(status=303, headers={"Location": entered.headers["location"] + "?view=text"})
