"""Lines with no slash, replies and edits."""

import time

import pytest
from aiogram.types import Message
from sqlalchemy import select

from mysterium_adapters.telegram.typed import Reader
from mysterium_adapters.telegram.versions import Versions
from mysterium_service.chat.commands import Command, Verb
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


def heard(service):
    """How many messages have reached the journal."""
    with service.database() as database, database.read() as db:
        return len(db.scalars(select(journal.c.id).where(journal.c.key.like("telegram/%"))).all())


@pytest.mark.parametrize("payload", ["", "nonsense", "1___forgetme_sure"])
def test_a_start_with_no_good_link_is_a_first_contact(tg, payload):
    ann = tg.group().person("Ann", started=False)
    ann.start(payload)

    assert len(find(ann.private, button="Play solo").text) < 500


def test_all_that_a_person_sends_in_private_is_answered_once(tg, service):
    ann = tg.group().person("Ann")
    until(ann.private)
    before = heard(service)

    ann.send(sticker=STICKER)
    for _ in range(3):
        ann.send(photo=PHOTO, media_group_id="album", caption="solo")
    ann.send(message_auto_delete_timer_changed={"message_auto_delete_time": 60})
    ann.say("what a nice day", private=True)
    ann.say("rules", private=True)

    find(ann.private, "How to play")
    assert heard(service) == before + 4
    assert not any("Hour 1" in message.text for message in ann.private())
    assert until(ann.answers)


def test_the_words_of_talk_in_a_group_go_no_further():
    chat, me = {"id": -1, "type": "group"}, {"id": 7, "is_bot": True, "first_name": "Us"}
    panel = {"message_id": 1, "date": 1, "chat": chat, "from": me}
    reply = Message(message_id=2, date=2, chat=chat, text="so purple", reply_to_message=panel)

    assert Reader(7, "us").command(reply) == Command(Verb.LINE)
    assert Reader(8, "them").command(reply) is None


@pytest.mark.asyncio
async def test_a_reaction_is_no_edit_after_a_restart_either():
    def version(**details):
        chat = {"id": 1, "type": "private"}
        return Message(message_id=1, date=1000, chat=chat, text="2", **details)

    two, three = (Command(Verb.NUMBER, (number,)) for number in "23")
    first = await Versions(None, 7).key(version(), two, edited=False)

    assert await Versions(None, 7).key(version(edit_date=1010), two, edited=True) == first
    assert await Versions(None, 7).key(version(edit_date=1010), three, edited=True) != first
    # By then the journal has forgotten the first.
    assert await Versions(None, 7).key(version(edit_date=10**6), two, edited=True) is None


def test_a_number_in_reply_answers_that_panel_and_no_later_one(tg, service):
    group = tg.group(topic=1001)
    group.privacy = False
    friends = party(group, 2)
    bob, tasks = friends.psychics[0], friends.send_visions()
    first, second = map(friends.vision, tasks)

    before = heard(service)
    bob.say("3")  # It replies only to the topic's first message.
    answer_to(bob, bob.say, "such a purple dream", to=first)
    assert heard(service) == before + 1

    # Bob plays both seats.
    assert f"{tasks[1].colour} points at 2" in answer_to(bob, bob.say, "2", to=second)
    assert "9" in answer_to(bob, bob.say, "9", to=first)

    friends.finish_hour(tasks)
    friends.vision(friends.send_visions()[0])
    until(lambda: not tg.posts[first.id].shown.buttons)
    assert "has closed" in answer_to(bob, bob.say, "1", to=first)


def test_an_edit_counts_while_its_question_is_open_and_a_reaction_never(tg, service):
    friends = party(tg.group(), 4)
    bob, tasks = friends.psychics[0], friends.send_visions()
    friends.hourglass()
    next_second()

    sent = bob.type("guess 2")
    until(lambda: "point at 2" in str(bob.answers()))
    for number in (3, 2):
        edit = f"/guess@{tg.username} {number}"
        assert f"point at {number}" in answer_to(bob, bob.edit, sent, edit)
    bob.tap(friends.vision(tasks[0]), "4")
    before = heard(service)
    bob.react(sent)
    answer_to(bob, bob.type, "halp")
    assert heard(service) == before + 1

    friends.finish_hour(tasks)
    assert "has closed" in answer_to(bob, bob.edit, sent, f"/guess@{tg.username} 1")
