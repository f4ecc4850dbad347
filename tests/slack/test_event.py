"""Team events with real processes: the threads, and the organiser's buttons."""

from tests.harness.party import find
from tests.slack.company import planned
from tests.slack.crowd import Crowd
from tests.standins.viewer import until

SPEED = 20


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


def test_the_organiser_steers_one_table_and_is_asked_before_the_end(slack, service):
    crowd = Crowd(slack, service, 10, SPEED)
    crowd.sign_up()
    olga, (first, second) = crowd.organiser, crowd.start()
    ghost, other = crowd.seated(second)[0], crowd.seated(first)[0]
    find(ghost.private, "Your screen")
    controls = find(olga.group, button="Tables…")
    olga.tap(controls, "Tables…")
    olga.tap(find(olga.private, "The tables now"), "Table 2")
    menu = find(olga.private, "Table 2 · hour 1", "Pause")
    assert f"thread_ts={second.id}" in menu.button("Go to table 2").url
    olga.tap(menu, "Pause")
    assert find(ghost.group, "pause")
    assert not any("pause" in message.text for message in other.group())

    assert "Only you see" in olga.tap(controls, "End the event")
    olga.tap(question := olga.ephemerals()[-1], "Cancel")
    assert question not in olga.ephemerals()
    assert planned(slack, service, crowd.channel).step == "playing"

    olga.tap(controls, "End the event")
    olga.tap(question := olga.ephemerals()[-1], "Yes, end it")
    assert find(other.group, "Here are your answers")
    until(lambda: question not in olga.ephemerals())
    assert not slack.refusals
