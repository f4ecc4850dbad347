"""A group that will not take our messages pauses its game, and its host hears why."""

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError

from mysterium_adapters.telegram.errors import meaning
from tests.harness.party import Party, find
from tests.standins.telegram.checks import Refusal


def refused_vision(group, refuse):
    """Returns the party, and what its host was told."""
    friends = Party(group.person(name) for name in ("Ann", "Bob", "Cy")).begin()
    screen = find(friends.ghost.private, button="Send to")
    find(friends.ghost.group, "Hour 1 of 7")
    friends.ghost.tap(screen, "1")
    refuse()
    friends.ghost.tap(screen, "Red")
    return friends, find(friends.ghost.private, "The game is paused", "Resume")


def test_a_group_that_forbids_photos_is_told_so_and_goes_on_once_they_are_allowed(tg):
    group = tg.group("Book club")
    friends, notice = refused_vision(group, lambda: group.forbid("photos"))

    assert "Book club. The group does not let me send photos" in notice.text
    assert find(friends.ghost.group, "does not let me send photos", "Resume")
    group.forbid()
    friends.ghost.tap(notice, "Resume")
    assert find(friends.ghost.group, "a vision for ❤️ Red").picture


def test_a_closed_topic_is_named(tg):
    topic = tg.group("Club").topic(7, "Séance")
    friends, notice = refused_vision(topic, topic.close_topic)

    assert "Club › Séance. That topic is closed" in notice.text
    topic.chat.closed.clear()
    friends.ghost.tap(notice, "Resume")
    assert find(friends.ghost.group, "a vision for ❤️ Red")


def test_the_game_of_a_deleted_topic_can_be_ended_from_the_notice(tg, service):
    topic = tg.group().topic(7)
    friends, notice = refused_vision(topic, topic.delete_topic)

    assert "seems to have been deleted" in notice.text
    friends.ghost.tap(notice, "End the game")
    friends.ghost.tap(find(friends.ghost.private, button="Yes, end it"), "Yes, end it")
    assert service.games()[-1]["phase"] == "over"


def test_a_refusal_that_we_do_not_know_is_quoted(tg):
    group = tg.group()
    friends, notice = refused_vision(
        group, lambda: setattr(group.chat, "barred", "the chat is INVENTED_NEXT_YEAR")
    )

    assert "“Forbidden: the chat is INVENTED_NEXT_YEAR”" in notice.text
    group.chat.barred = None
    friends.ghost.tap(notice, "Resume")
    assert find(friends.ghost.group, "a vision for ❤️ Red")


def test_a_picture_that_is_refused_once_is_sent_again(tg):
    friends = Party(map(tg.group().person, ("Ann", "Bob"))).gather()
    tg.fail(Refusal("IMAGE_PROCESS_FAILED"), 1, "sendPhoto")
    friends.ghost.type("begin")

    assert find(friends.ghost.private, "Your screen").picture
    assert find(friends.ghost.group, "Hour 1 of 7").picture


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("not enough rights to send photos to the chat", "no-photos"),
        ("CHAT_SEND_PHOTOS_FORBIDDEN", "no-photos"),
        ("CHAT_SEND_MEDIA_FORBIDDEN", "no-photos"),
        ("not enough rights to send text messages to the chat", "muted"),
        ("CHAT_SEND_PLAIN_FORBIDDEN", "muted"),
        ("CHAT_WRITE_FORBIDDEN", "muted"),
        ("CHAT_RESTRICTED", "muted"),
        ("have no write access to the chat", "muted"),
        ("TOPIC_CLOSED", "topic-closed"),
        ("TOPIC_DELETED", "topic-gone"),
        ("message thread not found", "topic-gone"),
        ("the group chat was deleted", "chat-gone"),
        ("group chat is deactivated", "chat-gone"),
        ("bot was kicked from the supergroup chat", "removed"),
        ("bot is not a member of the group chat", "removed"),
        ("bot was blocked by the user", "removed"),
        ("bot can't initiate conversation with a user", "removed"),
        ("user is deactivated", "removed"),
        ("CHANNEL_PRIVATE", "removed"),
        ("message to edit not found", "MessageGoneError"),
        ("MESSAGE_EDIT_TIME_EXPIRED", "MessageGoneError"),
        ("PHOTO_SAVE_FILE_INVALID", "TroubleError"),
        ("ALLOW_PAYMENT_REQUIRED", "RejectedError"),
        ("FROZEN_METHOD_INVALID", "RejectedError"),
    ],
)
def test_each_wording_has_its_meaning_under_either_status(said, meant):
    for kind in (TelegramBadRequest, TelegramForbiddenError):
        error = meaning(kind(None, said))
        assert getattr(error, "cause", type(error).__name__) == meant
