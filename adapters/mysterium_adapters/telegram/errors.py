"""What Telegram's refusals mean for delivery."""

from aiogram import exceptions as tg

from mysterium_service.tables.signals import Cause

from ..adapter import CutOffError, MessageGoneError, RejectedError, SlowDownError, TroubleError

FAILURES = (tg.TelegramAPIError, tg.ClientDecodeError, UnicodeDecodeError)

# Telegram has no codes, only wordings: the Bot API's sentences, and the core's own names.
_GONE = (
    *("message to edit not found", "message not found", "message_id_invalid"),
    *("message can't be edited", "message_edit_time_expired", "message_author_required"),
)
_PASSING = ("photo_save_file_invalid", "file_part", "md5_checksum_invalid")
_CAUSES = {  # The first that fits.
    Cause.NO_PHOTOS: ("rights to send photos", "send_photos_forbidden", "send_media_forbidden"),
    Cause.TOPIC_CLOSED: ("topic_closed",),
    Cause.TOPIC_GONE: ("thread not found", "topic not found", "topic_deleted", "access the topic"),
    Cause.CHAT_GONE: ("chat was deleted", "chat is deactivated", "group is deactivated"),
    Cause.MUTED: (
        *("not enough rights", "have no rights", "no write access", "need administrator rights"),
        *("chat_write_forbidden", "send_plain_forbidden", "guest_send_forbidden"),
        *("chat_restricted", "chat_admin_required", "user_banned_in_channel"),
    ),
    Cause.REMOVED: (
        *("was kicked", "not a member", "chat not found", "access the chat", "was blocked"),
        *("can't initiate conversation", "user is deactivated"),
        *("channel_private", "channel_invalid", "chat_id_invalid", "peer_id_invalid"),
    ),
}


def meaning(error: Exception) -> Exception:
    """A refusal that is not listed here is passed on in Telegram's own words."""
    if isinstance(error, tg.TelegramRetryAfter):
        return SlowDownError(error.retry_after)
    if not isinstance(
        error, tg.TelegramBadRequest | tg.TelegramForbiddenError | tg.TelegramEntityTooLarge
    ):
        return TroubleError(brief(error))
    said = error.message.casefold()
    if any(words in said for words in _GONE):
        return MessageGoneError(error.message)
    if any(words in said for words in _PASSING):
        return TroubleError(error.message)
    for cause, wordings in _CAUSES.items():
        if any(words in said for words in wordings):
            return CutOffError(error.message, cause=cause)
    return RejectedError(error.message)


def brief(error: Exception) -> str:
    """A decoding error would quote the whole page."""
    return error.message if isinstance(error, tg.TelegramAPIError) else "an unreadable answer"
