"""The browser room as a host meets it: its switch, and several processes."""

import asyncio

import pytest

from mysterium_adapters.web import lookout, sockets
from mysterium_adapters.web.adapter import check
from mysterium_service.settings import Settings, Telegram
from tests.standins.viewer import until
from tests.standins.web import Visitor


@pytest.mark.parametrize(
    ("token", "switch", "on"),
    [(None, None, True), ("1:a", None, False), ("1:a", True, True), (None, False, False)],
)
def test_it_is_on_by_default_only_while_no_platform_is_set(token, switch, on):
    assert Settings(_env_file=None, web=switch, telegram=Telegram(bot_token=token)).web_on is on


def test_doctor_says_who_can_open_the_link():
    def said(**settings):
        return asyncio.run(check(Settings(_env_file=None, port=8080, **settings)))

    assert said().startswith("http://127.0.0.1:8080, on this machine only")
    assert "open to the network" in said(host="0.0.0.0")
    assert said(public_url="https://dreams.test/", trusted_proxies="::1") == "https://dreams.test"
    assert "MYSTERIUM_TRUSTED_PROXIES" in said(public_url="https://dreams.test/")
    shut = said(public_url="https://dreams.test/", telegram=Telegram(bot_token="1:a"))
    assert shut.startswith("the front page is shut")


@pytest.mark.parametrize("way", ["hint", "polling"])
def test_two_processes_share_a_room_and_a_cookie(serve, monkeypatch, way):
    if way == "hint":
        monkeypatch.setattr(lookout, "_POLL", 3600)
    else:
        monkeypatch.setattr(lookout, "_POLL", 0.05)
        monkeypatch.setattr("mysterium_adapters.pubsub.PubSub.publish", lambda *_: asyncio.sleep(0))
    one, other = serve(rate_factor=1000), serve(rate_factor=1000)
    ann = one.group().person("Ann")
    again = Visitor(other, "Ann", ann.path, {}, cookie=ann.cookie)

    until(lambda: ann.say("Hello") and again.talk())

    assert again.entries("talk", "table")[0]["mine"]


def test_a_page_with_no_news_is_told_that_its_line_is_alive(serve, monkeypatch):
    monkeypatch.setattr(sockets, "_BEAT", 0.5)
    ann = serve().solo("Ann")

    until(lambda: [frame["type"] for frame in ann.frames][1:3] == ["beat", "beat"])
