"""One phone among friends who come, wait, are removed and go away."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.standins.web import Visitor
from tests.web.screens.playing import settle


def friends_of(phone, web, *names):
    """They need no screen. Each joins in turn."""
    friends = [Visitor(web, name, urlsplit(phone.page.url).path, {}) for name in names]
    for friend in friends:
        friend.answer_to(friend.send(stream="table", line="/join"))
    return friends


def remove(host, name):
    host.tap(host("#sheet .standing").filter(has_text=name).get_by_role("button"))


def test_a_host_sees_who_waits_removes_a_player_and_goes_away(phone, service, web):
    ann = phone("Ann").enter(service.url, "new")
    bob, *_ = friends_of(ann, web, "Bob", "Cy", "Di", "Eve", "Fay", "Gus", "Hal")
    expect(ann("#hint")).to_contain_text("In line: Hal.")
    bob.type("ghost")
    ann.tap("Be the ghost")
    expect(ann("#hint")).to_contain_text("A lot will pick the ghost.")
    ann.inspect(["ru", "en"])
    ann.tap("Withdraw as ghost")

    ann.menu("Players")
    remove(ann, "Gus")
    expect(ann("#sheet")).to_contain_text("They can join again.")
    ann.tap("^Remove")
    expect(ann("#sheet")).to_contain_text("Halhas a seat")
    ann.tap(ann("#sheet .closes"))
    ann.tap("^Over days")
    ann.tap(ann("#sheet .closes"))  # It offers notifications.
    ann.tap("^Begin")
    ann.tap(ann("#sheet").get_by_role("button", name="Got it"))

    ann.menu("Be away", "3 days")
    expect(ann("#hint")).to_contain_text("You are away until")
    expect(ann.chip("red")).to_have_accessible_name(re.compile("away, and a bot minds"))
    ann.menu("Be away", "I am back")
    expect(ann.chip("red")).to_contain_text("You")


def test_someone_at_the_ending_is_asked_and_may_say_no(phone, service, web):
    ann = phone("Ann").enter(service.url, "new")
    (bob,) = friends_of(ann, web, "Bob")
    ann.tap("^Begin")
    ann.tap(ann("#sheet").get_by_role("button", name="Got it"))
    ann.menu("End the game", "Yes, end it")
    ann.sees("solutions")

    bob.type("again")
    expect(ann("#ask")).to_have_text("New game: are you in?")
    ann.inspect(["ru", "en"])
    ann.tap("Not this time")
    settle(ann)

    expect(ann("#ask")).to_have_text("Take a seat")
    expect(ann("#roster li").filter(has_text="Ann")).to_have_count(0)
