"""A person at the board, who has only a finger, or only a keyboard."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

PHONE = {"width": 390, "height": 664}
SMALL_PHONE = {"width": 375, "height": 553}
ON_ITS_SIDE = {"width": 664, "height": 340}
DESK = {"width": 1280, "height": 720}

AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"
LAYOUT = (Path(__file__).parent / "layout.js").read_text().partition("\n")[2].rstrip(";\n")
_SERIOUS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .map(({id, nodes}) => `${id}: ${nodes.map(({target}) => target).join(", ")}`)"""
_AIM = """async (target) => {
    const giveUp = Date.now() + 30000;
    const ready = () => target.checkVisibility() && !target.ariaDisabled;
    while (!ready() || document.querySelector("[data-settling]")) {
        if (Date.now() > giveUp) throw new Error(`cannot tap ${target.outerHTML}`);
        await new Promise((resolve) => setTimeout(resolve, 20));
    }
    if (!target.closest("#board")) target.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
_SETTLED = "sessionStorage.getItem(`board waiting ${location.pathname}`) === '[]'"
_SAY = "line => import('/static/board/state.js').then(({say}) => say(line))"

expect.set_options(timeout=30_000)


class Phone:
    def __init__(self, browser, name, size=PHONE, locale="en-GB", **options):
        self.name = name
        options = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"} | options
        self.context = browser.new_context(viewport=size, locale=locale, **options)
        self.page = self.context.new_page()
        self.frames, self.sent, self.requests, self.faults = [], [], [], []
        self.page.on("websocket", self._listen)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._logged)
        self.board = self.page.locator("#board")

    def __call__(self, selector):
        return self.page.locator(selector)

    def enter(self, url, then="join"):
        """By the door's button that has this value; with "", to watch."""
        self.page.goto(url)
        self("#name").fill(self.name)
        self.tap(self(f'button[value="{then}"]') if then else "Just watch")
        expect(self.board).not_to_have_attribute("data-screen", "opening")
        return self

    def button(self, name):
        top = self("dialog[open]") if self("dialog[open]").count() else self.page
        return top.get_by_role("button", name=re.compile(name))

    def tap(self, target):
        """A locator, or a pattern for a button's name. Nobody taps a screen that is changing."""
        target = self.button(target) if isinstance(target, str) else target
        self.touch(target, self.aim(target))

    def aim(self, target):
        """Its middle, once it can be tapped."""
        return target.evaluate(_AIM)

    def menu(self, *names):
        for target in (self("#menu-button"), *names):
            self.tap(target)

    def say(self, line):
        if not self("#talk").is_visible():
            self.tap(self("#talk-button"))
        self("#talk input").fill(line)
        self.tap(self("#talk .primary"))

    def close_talk(self):
        if self("[data-talking]").count():
            self.tap(self("#talk .closes"))

    def sees(self, *screens):
        """Waits for one of them, and says which."""
        expect(self.board).to_have_attribute("data-screen", re.compile(f"^({'|'.join(screens)})$"))
        return self.board.get_attribute("data-screen")

    def is_settled(self):
        return self.page.evaluate(_SETTLED)

    def chip(self, colour):
        return self(f'[data-seat="{colour}"]')

    def candidate(self, card):
        return self(f'#tray [data-card="{card}"]')

    def widths(self, selector):
        return self(selector).evaluate_all("all => all.map(e => e.getBoundingClientRect().width)")

    def layout(self):
        """Where each control is. Whatever scrolls, or is cut off or out of reach, is a fault."""
        self.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        found = self.page.evaluate(LAYOUT)
        self.faults += [(fault, self.page.viewport_size) for fault in found["faults"]]
        return found["places"]

    def audit(self, findings=_SERIOUS):
        """By axe-core."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        self.faults += self.page.evaluate(findings)

    def inspect(self, languages=("ru", "uk", "es", "en")):
        """This screen at every size and in every language, and by axe-core."""
        size = self.page.viewport_size
        for language in languages:
            self.page.evaluate(_SAY, f"/settings language {language}")
            expect(self("html")).to_have_attribute("lang", language)
            for each in (SMALL_PHONE, ON_ITS_SIDE, DESK, size):
                self.page.set_viewport_size(each)
                self.layout()
        self.audit()

    def touch(self, _, middle):
        self.page.touchscreen.tap(*middle)

    def _listen(self, socket):
        socket.on("framereceived", lambda frame: self.frames.append(json.loads(frame)))
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))

    def _logged(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)


class Keyboard(Phone):
    def __init__(self, browser, name):
        super().__init__(browser, name, DESK, has_touch=False, is_mobile=False)

    def touch(self, target, _):
        for _ in range(80):
            if target.evaluate("element => element === document.activeElement"):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        return pytest.fail(f"the keyboard does not reach {target}")
