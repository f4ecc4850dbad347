"""Whole games through `mysterium up`, over Socket Mode."""

import re

from tests.harness.party import Party, find
from tests.slack.company import party
from tests.standins.viewer import until


def test_a_whole_game_over_socket_mode(slack, service):
    ending = party(slack.channel(), 5).begin().win()

    assert "You win!" in ending.text
    assert ending.picture.startswith(b"\xff\xd8")
    record = service.record()
    assert (record["players"], record["result"], len(record["hours"])) == (5, "won", 3)
    assert not slack.refusals


def test_a_solo_game_is_played_in_direct_messages(slack):
    ann = slack.channel().person("Ann")
    ann.type("solo", private=True)
    vision = find(ann.private, "a vision for", "1")

    assert "You point at 1" in ann.tap(vision, "1")
    ann.tap(find(ann.private, button="Ready"), "Ready")
    assert find(ann.private, "Hour 1: the answers").picture
    assert not ann.group()
    assert not slack.refusals


def test_quick_taps_all_count_and_the_public_message_stays(slack):
    friends = party(slack.channel(), 7)
    friends.ghost.type("new")
    lobby = find(friends.ghost.group, button="Join")
    for viewer in friends.psychics:
        viewer.tap(lobby, "Join", wait=False)

    until(lambda: all(viewer.name in friends.ghost.group()[0].text for viewer in friends.viewers))
    until(lambda: all(viewer.answers() for viewer in friends.psychics))
    (shown,) = friends.ghost.group()
    assert shown.id == lobby.id
    assert shown.button("Begin")


def test_secrets_go_by_direct_message(slack):
    friends = party(slack.channel(), 4).gather()
    friends.ghost.tap(find(friends.ghost.group, button="Begin"), "Begin")
    screen = find(friends.ghost.private, "Your screen")

    assert screen.picture
    for post in list(slack.posts.values()):
        assert post.shown.picture != screen.picture or post.conversation.user is friends.ghost.user
    assert not any("must find" in message.text for message in friends.ghost.group())
    assert {file.name for file in slack.files.values() if not file.shared} == {"dream.jpg"}


def test_a_name_pings_nobody(slack):
    channel = slack.channel()
    bystander = channel.person("Zed")
    names = ["*a* & `b`", "<!channel>", "@here", f"<@{bystander.id}>", "snake_case"]
    friends = Party(channel.person(name) for name in names).begin()
    friends.play_hour()

    messages = channel.messages()
    assert {name for message in messages for name in message.pinged} <= set(names)
    assert all(name in friends.answers().text for name in names[1:])
    assert not slack.refusals


def test_a_reply_under_a_message_does_not_move_its_buttons(slack):
    ann, bob = party(slack.channel(), 2).viewers
    ann.type("new")
    lobby = find(ann.group, button="Join")
    slack.posts[lobby.id].wire["thread_ts"] = lobby.id

    assert "You are in" in bob.tap(lobby, "Join")


def test_stats_count_a_finished_game_and_ping_nobody(slack):
    friends = party(slack.channel(), 2).begin()
    friends.win()
    friends.ghost.type("stats")

    stats = find(friends.ghost.group, "This chat")
    assert re.search(r"\b1 game", stats.text)
    assert not stats.pinged


def test_a_private_panel_links_back_to_the_table(slack):
    channel = slack.channel()
    friends = party(channel, 2).begin()

    back = find(friends.ghost.private, button="Back to the table").button("Back to the table")
    assert f"/archives/{channel.id}/p" in back.url
