"""Direct messages, their edits, and Slack's markup in what people type."""

import pytest

from mysterium_adapters.slack import typed
from tests.harness.party import find
from tests.slack.company import party
from tests.standins.viewer import until


@pytest.mark.parametrize(
    ("sent", "read"),
    [
        ("skip <@U1|ann>", "skip @ann"),
        ("<@UBOT> skip <@U2>", "skip @bob"),
        ("vision red <tel:1-2-3|1-2-3>", "vision red 1-2-3"),
        ("card <http://mr.no|mr.no> <https://a.test>", "card mr.no https://a.test"),
        ("<#C1|games> <!here> &lt;@U1&gt; &amp;", "#games @here <@U1> &"),
    ],
)
def test_markup_is_read_as_its_writer_saw_it(sent, read):
    assert typed.readable(sent, {"UBOT": "", "U2": "bob"}) == read


def test_an_empty_command_greets_and_formatting_is_no_obstacle(slack):
    ann = slack.channel().person("Ann")
    ann.type("")
    assert len(find(ann.group, button="New game").text) < 500
    ann.type("_new easy_")
    assert find(ann.group, "Easy", "Join")


def test_a_direct_message_gets_one_answer_that_stays(slack):
    ann = slack.channel().person("Ann")
    sent = ann.say("look at <https://a.test>")
    until(ann.private)
    ann.unfurl(sent)
    ann.say("", subtype="file_share", files=[{"id": "F1"}])
    ann.say("rules", bot_id="B1")
    until(lambda: len(ann.private()) == 2)

    ann.say("`/mysterium rules`")
    find(ann.private, "How to play")
    assert len(ann.private()) == 3
    assert not ann.ephemerals()
    assert not slack.refusals


def test_a_direct_message_that_is_delivered_twice_acts_once(slack):
    ann = slack.channel().person("Ann")
    ann.type("new")
    find(ann.group, button="Join")
    ann.say("addbot")
    find(ann.group, "Players: 2")
    slack.redeliver()

    ann.type("ghost")
    assert "Players: 2" in find(ann.group, "Ann, the ghost").text


def test_numbers_replies_and_edits_answer_only_the_question_that_they_were_for(slack):
    friends = party(slack.channel(), 2).begin("10m")
    bob, tasks = friends.psychics[0], friends.send_visions()
    friends.hourglass()
    bob.say("hand")
    vision = find(bob.private, tasks[1].colour, "1")  # Bob plays both seats.

    sent = bob.say("2", to=vision)
    find(bob.group, f"{tasks[1].colour} · Bob → 2")
    bob.edit(sent, "3")
    find(bob.group, f"{tasks[1].colour} · Bob → 3")

    friends.finish_hour(tasks)
    until(lambda: not slack.posts[vision.id].shown.buttons)
    bob.edit(sent, "1")
    assert find(bob.private, "has closed")
    assert not slack.refusals
