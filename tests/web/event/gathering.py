"""An event on the bench, with its pages served for real."""

import html
import json
import re

from mysterium_adapters.web.guard import COOKIE
from mysterium_service.settings import Telegram
from mysterium_service.store import people, places, sessions
from tests.teams import company
from tests.web.board.boards import SITE, Board, Club


class Gathering(Club):
    def open(self, serve, count, words="in 30m 45m", site=SITE, **settings):
        """Telegram's token is what shuts the front page."""
        settings = {"public_url": site, "telegram": Telegram(bot_token="1:a")} | settings
        self.web = serve(site, clock=lambda: self.bench.now, **settings)
        self.olga, self.crowd = company.sign_up(self.bench, count, words)
        self.screen, self.link = (self.ask_for(what) for what in ("screen", "invite"))
        self.page = f"/e/{self.event.id}"
        return self

    @property
    def event(self):
        return company.event_of(self.bench)

    def ask_for(self, link):
        return re.search(rf"{SITE}(\S+)", self.olga.type(f"event {link}"))[1]

    def start(self):
        self.olga.type("event start")
        self.bench.wait(1)
        while self.event.unopened:
            self.bench.wait(1)

    def end(self):
        self.olga.type("event end")
        self.bench.wait(10)

    def finish(self, players, right=True):
        """They play their games to the end."""
        while any(company.seat_of(self.bench, each) for each in players):
            company.play(self.bench, players, right)
            self.bench.wait(5)

    def get(self, path, **headers):
        self.bench.now += 1  # Pages share what was read within a second.
        return self.web.request("GET", path, **headers)

    def shown(self):
        """What the screen says, table by table."""
        told = json.loads(self.get(f"{self.screen}/news").body)["html"]
        return [words_in(part) for part in re.split(r'(?=<li class="table)', told)]

    def board_of(self, person, place):
        with self.bench.database.read() as db:
            known = people.find(db, self.chat.name, person.handle) if person in self.crowd else None
            room = places.get(db, place)
        return Board(self, known or person.person, room)


class Guest:
    """Someone who has opened the link, and given their name."""

    def __init__(self, gathering, name, link=None, settle=True):
        self.at, self.bench, self._boards = gathering, gathering.bench, {}
        self.entered = gathering.web.request("POST", link or gathering.link, {"name": name})
        self.cookie = self.entered.headers.get("Set-Cookie", "").partition(";")[0]
        if settle:
            self.bench.settle()

    @property
    def person(self):
        with self.bench.database.read() as db:
            return sessions.find(db, self.cookie.removeprefix(f"{COOKIE}="), self.bench.now).person

    @property
    def handle(self):
        return self.person.handle

    def get(self, path=None):
        return self.at.get(path or self.at.page, Cookie=self.cookie)

    def news(self, query=""):
        return json.loads(self.get(f"{self.at.page}/news{query}").body)

    def reads(self):
        return words_in(self.news()["html"])

    def buttons(self):
        return re.findall(r'<button name="then" value="(\w+)"', self.news()["html"])

    def tap(self, wish, **headers):
        sent = self.at.web.request(
            "POST", self.at.page, {"then": wish}, Cookie=self.cookie, **headers
        )
        self.bench.settle()
        return sent

    def board(self):
        """That to which their page takes them."""
        place = int(re.fullmatch(r"/t/(\d+)#own", self.news()["go"])[1])
        if place not in self._boards:
            self._boards[place] = self.at.board_of(self, place)
        return self._boards[place]

    def type(self, move, private):
        """As a player of `company`."""
        assert self.board().type(f"/{move}") is None


def words_in(page):
    text = page.decode() if isinstance(page, bytes) else page
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", text)).split())
