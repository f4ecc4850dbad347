"""The forms that plan a team event and change a series, and handing either over."""

import json
import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from mysterium_service.chat.catalog import languages
from mysterium_service.store import people, places, series
from tests.harness.party import find
from tests.slack.company import planned
from tests.standins.slack import methods
from tests.standins.slack.state import User
from tests.standins.viewer import until

DAY = 86_400


def form(channel, **traits):
    organiser = channel.person("Olga", **traits)
    organiser.type("event")
    until(organiser.modal)
    return organiser


def choose(person, *labels):
    for label in labels:
        person.tap(person.modal(), label)


def stored(slack, service, channel):
    """Its series, and that one's organiser."""
    with service.database() as database, database.read() as db:
        found = series.at(db, places.find(db, f"slack:{slack.team.id}", channel.id).id)
        return found, found and people.by_id(db, found.organiser)


def with_series(channel, **traits):
    olga = channel.person("Olga", **traits)
    olga.type("event weekly in 2h")
    until(olga.group)
    return reopened(olga)


def reopened(person):
    person.user.modal = None
    person.type("event")
    until(person.modal)
    return person


def pick(person, field, index):
    """Choose a date, and return it."""
    date = [each for each in person.modal().buttons if each.block_id == field][index]
    choose(person, date.label)
    return date.data


def test_the_form_offers_an_easy_event_of_45_minutes(slack, service):
    channel = slack.channel()
    form(channel).submit()

    event = until(lambda: planned(slack, service, channel))
    assert (event.length, event.options.difficulty) == (45 * 60, "easy")
    assert event.starts_at % 300 == 0
    assert not slack.refusals


def test_the_form_takes_a_start_a_length_and_a_difficulty(slack, service):
    channel, tomorrow = slack.channel(), int(time.time()) + 86_400
    organiser = form(channel)
    organiser.tap(organiser.modal(), "60 min")
    organiser.tap(organiser.modal(), "Hard")

    assert "next 30 days" in organiser.submit(start=tomorrow - 2 * 86_400)["start"]
    assert organiser.submit(start=tomorrow) is None
    event = until(lambda: planned(slack, service, channel))
    assert (event.starts_at, event.length, event.options.difficulty) == (tomorrow, 3600, "hard")


def test_the_current_minute_is_a_fair_start(slack):
    organiser = form(slack.channel(), locale="es-ES")
    assert "Duración" in organiser.modal().text

    assert organiser.submit(start=int(time.time()) - 50) is None
    assert find(organiser.group, button="Apuntarme")


def test_a_form_that_cannot_open_leaves_the_typed_way(slack):
    olga = slack.channel().person("Olga")
    slack.fail("502", method="views.open")
    olga.type("event")

    assert "/mysterium event 14:30 45m easy" in until(olga.answers)[0]


def test_a_typed_time_is_in_the_organisers_zone(slack, service):
    channel = slack.channel()
    channel.person("Olga", tz="Asia/Kolkata").type("event 14:30")

    assert until(lambda: planned(slack, service, channel)).starts_at % 86_400 == 9 * 3600


def test_the_form_begins_a_series_over_days_in_the_organisers_zone(slack, service):
    channel, start = slack.channel(), (int(time.time()) // 60 + 90) * 60
    olga = form(channel, tz="Asia/Tokyo")
    assert "Asia/Tokyo" in olga.modal().text
    choose(olga, "7 days", "Every week")
    assert "6 days at most" in olga.submit(start=start)["length"]
    choose(olga, "Every two weeks")
    assert "still a few minutes ahead" in olga.submit(start=int(time.time()) - 50)["start"]
    assert olga.submit(start=start) is None
    slack.redeliver()

    event = until(lambda: planned(slack, service, channel))
    local = datetime.fromtimestamp(start, ZoneInfo("Asia/Tokyo"))
    assert (event.starts_at, event.length, event.options.slow) == (start, 7 * DAY, True)
    assert (event.rhythm.every, event.rhythm.zone) == ("fortnightly", "Asia/Tokyo")
    assert (event.rhythm.first, event.rhythm.at) == (local.date(), local.time())
    assert not slack.refusals


def test_a_form_that_an_earlier_release_opened_still_submits(slack, service):
    channel = slack.channel()
    olga = form(channel)
    view = olga.user.modal.wire
    origin = json.loads(view["private_metadata"])
    old = {key: view[key] for key in ("type", "callback_id", "title", "submit")}
    old["blocks"] = [each for each in view["blocks"] if each["block_id"] != "repeat"]
    old["private_metadata"] = json.dumps(
        {k: origin[k] for k in ("channel", "title", "response_url")}
    )
    slack.run(methods.views_update, slack, slack.team, {"view_id": view["id"], "view": old})

    assert olga.submit() is None
    event = until(lambda: planned(slack, service, channel))
    assert (event.length, event.rhythm) == (45 * 60, None)


def test_a_channel_that_has_an_event_says_so_before_and_in_the_form(slack):
    channel = slack.channel()
    olga, bob = form(channel), channel.person("Bob")
    bob.type("event in 10m")
    find(bob.group, button="Sign up")
    assert "already has an event" in olga.submit()["start"]

    cy = channel.person("Cy")
    cy.type("event")
    assert "already has an event" in until(cy.answers)[0]
    assert cy.modal() is None


def test_a_date_is_skipped_and_played_after_all(slack, service):
    channel = slack.channel()
    olga = with_series(channel)
    assert "Choose a date or a person" in olga.submit()["heir"]
    second = pick(olga, "skip", 1)
    assert olga.submit() is None
    find(olga.group, "is skipped")

    assert pick(reopened(olga), "keep", 0) == second
    third = pick(olga, "skip", 1)
    assert olga.submit() is None
    until(lambda: [*map(str, stored(slack, service, channel)[0].skipped)] == [third])
    assert not slack.refusals


def test_a_series_goes_to_someone_who_has_never_used_the_app_and_never_to_a_bot(slack, service):
    channel = slack.channel()
    olga, zed, bot, gone = with_series(channel), *map(channel.person, ("Zed", "Deploy", "Gone"))
    bot.user.bot = gone.user.deactivated = True
    slack.team.users["USLACKBOT"] = User("SLACKBOT", "Slackbot", slack.team, False, "en", "UTC")
    for heir, why in [(bot.id, "a bot"), ("USLACKBOT", "a bot"), (gone.id, "deactivated")]:
        assert why in olga.submit(heir=heir)["heir"]
    assert "organiser already" in olga.submit(heir=olga.id)["heir"]
    slack.fail("502", method="users.info")
    assert "Try again" in olga.submit(heir=zed.id)["heir"]

    skipped = pick(olga, "skip", 2)
    assert olga.submit(heir=zed.id) is None
    assert find(olga.group, "is the organiser now").pinged == ("Zed",)
    found, organiser = stored(slack, service, channel)
    assert ([*map(str, found.skipped)], organiser.handle) == ([skipped], zed.id)
    assert "Hand it over" in reopened(zed).modal().text


@pytest.mark.parametrize("plan", ["in 2h", "weekly in 2h"])
def test_a_typed_handover_takes_a_mention_of_anyone_but_a_bot(slack, service, plan):
    channel, name = slack.channel(), f"Zed{len(plan)}"
    olga, bob, zed, bot = map(channel.person, ("Olga", "Bob", name, f"{name}bot"))
    bot.user.bot = True
    olga.type(f"event {plan}")
    until(olga.answers)
    olga.type(f"event handover @{bot.name}")
    until(lambda: "That is a bot" in olga.answers()[-1])

    bob.type(f"event handover @{name}")
    until(bob.answers)
    with service.database() as database, database.read() as db:
        assert people.find(db, f"slack:{slack.team.id}", zed.id) is None

    olga.type(f"event hand over to @{name}")
    assert find(olga.group, "is the organiser now").pinged == (name,)


def test_a_series_is_stopped_and_a_form_left_open_says_so(slack, service):
    channel = slack.channel()
    olga, ada = with_series(channel), reopened(channel.person("Ada", admin=True))
    choose(olga, "Stop the series")
    assert "Untick this" in olga.submit(heir=ada.id)["stop"]
    assert olga.submit() is None
    find(olga.group, "has been stopped")

    pick(ada, "skip", 1)
    assert "has been stopped" in ada.submit()["skip"]
    assert stored(slack, service, channel)[0] is None


def test_between_two_dates_anyone_can_plan_a_single_event(slack, service):
    channel = slack.channel()
    olga = with_series(channel)
    assert not olga.modal().button("Plan a single event")
    pick(olga, "skip", 0)
    olga.submit()
    find(olga.group, "is skipped")

    assert "cannot repeat" in reopened(channel.person("Bob")).modal().text
    choose(reopened(olga), "Plan a single event")
    assert not olga.modal().button("Every week")
    assert olga.submit() is None
    assert until(lambda: planned(slack, service, channel)).rhythm is None
    assert not slack.refusals


@pytest.mark.parametrize("language", languages())
def test_no_words_of_the_forms_are_cut(slack, language):
    for opened in (form, with_series):
        view = opened(slack.channel(), locale=language).user.modal.wire
        assert "…" not in json.dumps(view, ensure_ascii=False)
