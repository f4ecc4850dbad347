"""Lines with no slash, replies and edits."""

import time

import pytest
from sqlalchemy import select

from mysterium_service.store.schema import journal
from tests.harness.party import Party, find
from tests.standins.viewer import until

STICKER = {"file_id": "a", "file_unique_id": "a", "type": "regular", "width": 1, "height": 1}
STICKER |= {"is_animated": False, "is_video": False}
PHOTO = [{"file_id": "a", "file_unique_id": "a", "width": 1, "height": 1}]


def party(group, players):
    return Party(group.person(name) for name in ["Ann", "Bob", "Cy", "Di"][:players]).begin("10m")


def answer_to(person, act, *arguments, **details):
    """The next one."""
    before = len(person.answers())
    act(*arguments, **details)
    return until(lambda: person.answers()[before:])[0]


def next_second():
    """Telegram dates messages in whole seconds."""
    now = int(time.time())
    until(lambda: int(time.time()) > now)


def stored(service):
    with service.database() as database, database.read() as db:
        return db.scalars(select(journal.c.body)).all()


@pytest.mark.parametrize("payload", ["", "nonsense", "1___forgetme_sure"])
def test_a_start_with_no_good_link_is_a_first_contact(tg, service, payload):
    ann = tg.group().person("Ann", started=False)
    ann.start(payload)

    assert find(ann.private, button="Play solo")
    assert '"verb":"hello"' in stored(service)[-1]


def test_all_that_a_person_sends_in_private_is_answered_once(tg, service):
    ann = tg.group().person("Ann")
    until(ann.private)
    before = len(stored(service))

    ann.send(sticker=STICKER)
    for _ in range(3):
        ann.send(photo=PHOTO, media_group_id="album", caption="solo")
    ann.send(message_auto_delete_timer_changed={"message_auto_delete_time": 60})
    ann.say("what a nice day", private=True)
    ann.say("rules", private=True)

    find(ann.private, "How to play")
    assert ['"verb":"line"' in body for body in stored(service)[before:]] == [True] * 3 + [False]
    assert len(ann.private()) > 2


def test_a_number_in_reply_answers_that_panel_and_no_later_one(tg, service):
    group = tg.group(topic=1001)
    group.privacy = False
    friends = party(group, 2)
    bob, tasks = friends.psychics[0], friends.send_visions()
    first, second = map(friends.vision, tasks)

    before = len(stored(service))
    bob.say("3")  # It replies only to the topic's first message.
    answer_to(bob, bob.say, "such a purple dream", to=first)
    assert len(new := stored(service)[before:]) <= 2  # The hourglass may have turned.
    assert "purple" not in str(new)
    assert '"verb":"number"' not in str(new)

    bob.say("2", to=second)  # Bob plays both seats.
    find(bob.group, f"{tasks[1].colour} · Bob → 2")
    assert "9" in answer_to(bob, bob.say, "9", to=first)

    friends.finish_hour(tasks)
    friends.vision(friends.send_visions()[0])
    until(lambda: not tg.posts[first.id].shown.buttons)
    assert "moved on" in answer_to(bob, bob.say, "1", to=first)


def test_a_secret_vote_in_reply_counts_only_in_private(tg):
    friends = party(tg.group(), 4)
    for _ in range(3):
        friends.play_hour()
    friends.choose_culprit()
    bob = friends.psychics[0]
    ballot = find(bob.private, "Who is the culprit?", "1 ")

    in_public = find(bob.group, "Who is the culprit?", "1 ")
    assert "private" in answer_to(bob, bob.say, "1", to=in_public)
    bob.say("2", private=True, to=ballot)
    assert find(bob.private, "Who is the culprit?", "✓ 2")


def test_an_edit_counts_while_its_question_is_open_and_a_reaction_never(tg, service):
    friends = party(tg.group(), 3)
    bob, tasks = friends.psychics[0], friends.send_visions()
    friends.hourglass()
    next_second()

    sent = bob.type("guess 2")
    for number in (2, 3, 2):
        bob.edit(sent, f"/guess@{tg.username} {number}")
        find(bob.group, f"Bob → {number}")
    bob.tap(friends.vision(tasks[0]), "4")
    before = len(stored(service))
    bob.react(sent)
    answer_to(bob, bob.type, "halp")
    assert len(stored(service)) == before + 1

    friends.finish_hour(tasks)
    assert "moved on" in answer_to(bob, bob.edit, sent, f"/guess@{tg.username} 1")
