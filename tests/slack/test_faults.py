"""What Slack may do to a game: repeat, refuse, lag and hang up."""

import pytest

from tests.harness.party import find
from tests.slack.company import errors, party
from tests.standins.viewer import until


def lobby_of(slack):
    channel = slack.channel()
    ann = channel.person("Ann")
    ann.type("new")
    return channel, ann, find(ann.group, button="Join")


def calls(slack, method):
    return sum(name == method for _, name, _ in slack.calls)


def test_a_retried_command_or_tap_acts_once(slack):
    _, ann, lobby = lobby_of(slack)
    slack.redeliver()
    ann.tap(lobby, "Add a bot")
    slack.redeliver()

    ann.tap(lobby, "Be the ghost")  # Once this is answered, all before it have been applied.
    assert len(ann.answers()) == 2
    assert "Players: 2" in find(ann.group, "👻").text


def test_a_retried_form_opens_one_event(slack):
    olga = slack.channel().person("Olga")
    olga.type("event")
    until(olga.modal)
    olga.submit()
    slack.redeliver()
    until(olga.answers)

    olga.tap(find(olga.group, button="Sign up"), "Sign up")
    assert len(olga.answers()) == 2


@pytest.mark.parametrize("hang_up", ["politely", "abruptly"])
def test_the_socket_comes_back(slack, hang_up):
    channel, ann, lobby = lobby_of(slack)
    (old,) = slack.delivery.sockets
    if hang_up == "politely":
        slack.reconnect()
    else:
        slack.down()
        slack.up()
    until(lambda: slack.connected == 1 and old not in slack.delivery.sockets)

    assert "You are in" in channel.person("Bob").tap(lobby, "Join")
    assert find(ann.group, "Bob")


@pytest.mark.parametrize("fault", ["502", "429", "drop", "service_unavailable"])
def test_a_post_that_fails_is_made_once_in_the_end(slack, fault):
    slack.fail(fault, method="chat.postMessage")
    _, ann, lobby = lobby_of(slack)

    assert ann.group() == [lobby]


def test_an_answer_that_cannot_be_read_loses_no_post(slack):
    ann = slack.channel().person("Ann")
    slack.fail("garbage", times=4, method="chat.postMessage")
    ann.type("new")
    until(lambda: len(ann.group()) == 5)  # Each try did arrive.

    ann.type("addbot")
    assert find(ann.group, "Players: 2 of 7").id == ann.group()[4].id


@pytest.mark.parametrize("method", ["files.getUploadURLExternal", "upload", "files.info"])
def test_a_failed_upload_is_tried_again(slack, method):
    friends = party(slack.channel(), 2).gather()
    slack.fail("502", times=2, method=method)
    friends.ghost.type("begin")

    assert find(friends.ghost.private, "Your screen").picture
    assert until(lambda: friends.ghost.group()[1:])[0].picture
    assert errors(slack) == ["Bad Gateway"] * 2


def test_a_workspace_that_takes_no_files_gets_pictures_in_words(slack):
    scopes = slack.team.scopes
    slack.team.scopes = tuple(scope for scope in scopes if scope != "files:write")
    try:
        screen = find(party(slack.channel(), 2).begin().ghost.private, "Your screen", "Send to")
    finally:
        slack.team.scopes = scopes

    assert (screen.picture, "Your hand" in screen.text) == (None, True)


def test_refused_blocks_are_logged_and_sent_as_text(slack, service):
    ann = slack.channel().person("Ann")
    slack.fail("invalid_blocks", method="chat.postMessage")
    ann.type("rules")

    assert not find(ann.group, "How to play").blocks
    assert any("ERROR" in line and "invalid_blocks" in line for line in service.log.splitlines())


def test_a_tapped_message_is_edited_without_the_workspaces_edits(slack):
    _, ann, lobby = lobby_of(slack)
    ann.tap(lobby, "Add a bot")
    find(ann.group, "Players: 2")
    before = calls(slack, "chat.update")
    ann.tap(lobby, "Add a bot")

    assert find(ann.group, "Players: 3").id == lobby.id
    assert calls(slack, "chat.update") == before


def test_an_edit_that_a_response_url_refuses_is_made_the_usual_way(slack, monkeypatch):
    monkeypatch.setattr(slack, "responses_replace", False)
    _, ann, lobby = lobby_of(slack)
    for players in (2, 3, 4):
        ann.tap(lobby, "Add a bot")
        assert find(ann.group, f"Players: {players}").id == lobby.id

    assert "invalid_blocks" in errors(slack)


def test_a_deleted_panel_is_posted_again(slack):
    channel, ann, lobby = lobby_of(slack)
    ann.tap(lobby, "Add a bot")
    find(ann.group, "Players: 2")
    channel.delete(lobby)
    ann.type("addbot")

    assert find(ann.group, "Players: 3").id != lobby.id


@pytest.mark.parametrize(
    ("typed", "then", "button"),
    [("new", "status", "Join"), ("event in 10m", "event join", "Sign up")],
)
def test_someone_in_a_channel_without_the_bot_is_told_to_invite_it(slack, typed, then, button):
    channel = slack.channel()
    channel.kick_bot()
    ann = channel.person("Ann")
    ann.type(typed)

    assert f"/mysterium {then}" in find(ann.ephemerals, "/invite @Mysterium").text
    channel.add_bot()
    ann.type(then)
    assert find(ann.group, button=button)


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        ("not_in_channel", "Add me to it again"),
        ("is_archived", "is archived"),
        ("restricted_action_read_only_channel", "not allowed to write there"),
        ("app_access_restricted", "forbids it (app_access_restricted)"),
        ("message_limit_exceeded", "limit on messages"),
        ("invented_next_year", "“invented_next_year”"),
    ],
)
def test_a_channel_that_keeps_refusing_pauses_its_game(slack, error, cause):
    channel = slack.channel("den")
    friends = party(channel, 4).begin()
    screen = find(friends.ghost.private, "Your screen")
    channel.chat.barred = error
    friends.ghost.tap(screen, "1")
    friends.ghost.tap(screen, "Red")

    notice = find(friends.ghost.private, "I cannot post in #den", "Resume")
    assert cause in notice.text
    channel.add_bot()
    friends.ghost.tap(notice, "Resume")
    assert find(friends.ghost.group, "a vision for").picture


def test_whoever_types_in_a_read_only_channel_is_not_told_to_invite_the_bot(slack):
    channel = slack.channel()
    channel.chat.barred = "restricted_action_read_only_channel"
    ann = channel.person("Ann")
    ann.type("help")

    assert "/invite" not in find(ann.ephemerals, "not allowed to write there").text


def test_no_cards_are_dealt_until_everyone_takes_direct_messages(slack):
    channel, ann, lobby = lobby_of(slack)
    bob = channel.person("Bob")
    bob.block()
    bob.tap(lobby, "Join")

    assert "I cannot reach Bob" in ann.tap(lobby, "Begin")
    bob.user.direct.barred = None
    bob.tap(find(bob.group, button="Open the private chat"), "Open the private chat")
    ann.tap(lobby, "Begin")
    assert until(bob.private)


def test_a_slow_directory_holds_up_no_acknowledgement(slack):
    channel, ann, lobby = lobby_of(slack)
    bob = channel.person("Bob")
    with slack.stalled("users.info", "conversations.open"):
        assert "You are in" in bob.tap(lobby, "Join")
        assert find(ann.group, bob.id.lower())

    bob.tap(lobby, "Be the ghost")
    assert find(ann.group, "Bob")


def test_a_token_that_is_refused_stops_delivery_until_it_works(slack, service):
    ann = slack.channel().person("Ann")
    slack.fail("invalid_auth", method="chat.postMessage")
    slack.fail("invalid_auth", method="auth.test")
    ann.type("new")

    assert find(ann.group, button="Join")
    assert [method for method, _, _ in slack.refusals] == ["chat.postMessage", "auth.test"]


def test_a_forged_button_is_refused(slack):
    _, ann, lobby = lobby_of(slack)

    assert "/mysterium help" in ann.forge(lobby, "<!channel> & nonsense")
    assert not slack.refusals
