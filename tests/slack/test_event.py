"""Team events: the form, the threads, and a whole department within the rate limits."""

import time

from mysterium_service.store import events, places
from tests.harness.party import find
from tests.harness.service import Service
from tests.slack.crowd import Crowd
from tests.standins.slack import Slack
from tests.standins.viewer import until

SPEED = 20


def planned(slack, service, channel):
    with service.database() as database, database.read() as db:
        place = places.find(db, f"slack:{slack.team.id}", channel.id)
        return place and events.open_at(db, place.id)


def form(channel, **traits):
    organiser = channel.person("Olga", **traits)
    organiser.type("event")
    until(organiser.modal)
    return organiser


def test_thirty_people_play_to_the_close_and_nothing_is_refused(tmp_path):
    with Slack(SPEED) as slack, Service(tmp_path, **slack.env, MYSTERIUM_RATE_FACTOR=SPEED) as up:
        up.start()
        crowd = Crowd(slack, up, 30, SPEED)
        crowd.sign_up()
        headings = crowd.start()
        endings = crowd.play(headings)
        results = crowd.results()
        crowd.organiser.type("stats")
        stats = find(crowd.organiser.group, "This chat")

    assert not slack.refusals
    assert not slack.unacked
    assert sorted(name for heading in headings for name in heading.pinged) == list(crowd.people)
    assert sorted(crowd.channel.threads()) == [heading.id for heading in headings]
    assert ["You win!" in ending.text for ending in endings] == [True] * 6
    assert results.text.count("solved in hour 3 · 12 of 12 cards") == 6
    assert "6 games" in stats.text
    assert not any("Olga" in post.shown.pinged for post in slack.posts.values())
    assert not any(message.picture for message in crowd.channel.messages())
    assert "Traceback" not in up.log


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


def test_a_table_lives_in_its_thread_and_the_organiser_steers_it(slack, service):
    crowd = Crowd(slack, service, 5, SPEED)
    crowd.sign_up()
    (heading,) = crowd.start()
    ghost, psychic, *_ = crowd.seated(heading)
    screen = find(ghost.private, "Your screen", "Send to")
    ghost.tap(screen, "1")
    ghost.tap(screen, "Red")
    vision = find(psychic.group, "a vision for")

    assert "You point at 2" in psychic.tap(vision, "2")
    assert slack.posts[psychic.ephemerals()[-1].id].thread == heading.id
    psychic.type("guess 3")
    until(lambda: "You point at 3" in psychic.answers()[-1])

    controls = find(crowd.organiser.group, button="Pause all")
    assert "Only the organiser" in psychic.tap(controls, "Pause all")
    crowd.channel.person("Ada", admin=True).tap(controls, "Pause all")
    assert find(psychic.group, "paused every table")
    crowd.organiser.type("event end")
    assert find(psychic.group, "Here are your answers")
    assert "unsolved after hour 1" in crowd.results().text
    assert not slack.refusals


def test_a_table_whose_thread_is_deleted_gets_another(slack, service):
    crowd = Crowd(slack, service, 5, SPEED)
    crowd.sign_up()
    (heading,) = crowd.start()
    ghost, psychic, *_ = crowd.seated(heading)
    screen = find(ghost.private, "Your screen", "Send to")
    until(lambda: len(psychic.group()) > 1)
    crowd.channel.delete(heading)
    ghost.tap(screen, "1")
    ghost.tap(screen, "Red")

    heading = find(crowd.organiser.group, "thread was deleted")
    psychic = psychic.in_thread(heading.id)
    assert "You point at 2" in psychic.tap(find(psychic.group, "a vision for"), "2")
    assert slack.posts[psychic.ephemerals()[-1].id].thread == heading.id
    assert not any(message.picture for message in crowd.channel.messages())


def test_an_answer_that_the_thread_does_not_take_is_given_in_the_channel(slack, service):
    crowd = Crowd(slack, service, 5, SPEED)
    crowd.sign_up()
    ghost, psychic, *_ = crowd.seated(*crowd.start())
    screen = find(ghost.private, "Your screen", "Send to")
    ghost.tap(screen, "1")
    ghost.tap(screen, "Red")
    slack.fail("429", method="chat.postEphemeral")

    assert "You point at 2" in psychic.tap(find(psychic.group, "a vision for"), "2")
    assert slack.posts[psychic.ephemerals()[-1].id].thread is None


def test_an_event_whose_channel_is_archived_pauses_and_its_organiser_is_told(slack, service):
    crowd = Crowd(slack, service, 5, SPEED)
    crowd.sign_up()
    ghost, psychic, *_ = crowd.seated(*crowd.start())
    screen = find(ghost.private, "Your screen", "Send to")
    crowd.channel.archive()
    ghost.tap(screen, "1")
    ghost.tap(screen, "Red")

    assert "/mysterium event resume" in find(crowd.organiser.private, "is archived").text
    assert planned(slack, service, crowd.channel).paused_at
    crowd.channel.add_bot()
    crowd.organiser.type("event resume")
    assert find(psychic.group, "a vision for").picture
