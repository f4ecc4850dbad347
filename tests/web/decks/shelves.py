"""The deck page's calls, without a browser."""

import json
from urllib.parse import urlencode

from tests.web.test_devices import call


class Page:
    def __init__(self, web, base, **headers):
        self.web, self.base, self.headers = web, base, headers

    @classmethod
    def of(cls, web, visitor):
        return cls(web, f"{visitor.path}/decks", Cookie=visitor.cookie)

    def call(self, method, path="", body=None):
        return call(self.web, method, self.base + path, body, **self.headers)

    def make(self, name="Office"):
        self.deck = self.call("POST", "", {"name": name})["made"]
        return self

    @property
    def shelf(self):
        return self.call("GET", "/shelf")

    @property
    def cards(self):
        return self.shelf["decks"][0]["cards"]

    def upload(self, file, data, **wishes):
        """The lines of the answer."""
        path = f"{self.base}/{self.deck}/cards?{urlencode({'file': file} | wishes)}"
        body = self.web.request("POST", path, data, **self.headers).body
        return [json.loads(line) for line in body.splitlines()]

    def picture(self, card, address=None):
        address = address or self.shelf["pictures"]
        return self.web.request("GET", f"{address}/{card['picture']}", **self.headers)
