"""What Telegram's refusals mean for delivery."""

from aiogram import exceptions as tg

from ..adapter import CutOffError, MessageGoneError, RejectedError, SlowDownError, TroubleError

FAILURES = (tg.TelegramAPIError, tg.ClientDecodeError, UnicodeDecodeError)

_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
_CUT_OFF = (
    "chat not found",
    "thread not found",
    "topic_closed",
    "topic_deleted",
    "not enough rights",
    "have no rights",
    "chat_write_forbidden",
    "peer_id_invalid",
)


def meaning(error: Exception) -> Exception:
    if isinstance(error, tg.TelegramRetryAfter):
        return SlowDownError(error.retry_after)
    if isinstance(error, tg.TelegramForbiddenError):
        return CutOffError(error.message)
    if isinstance(error, tg.TelegramBadRequest | tg.TelegramEntityTooLarge):
        said = error.message.casefold()
        if any(words in said for words in _GONE):
            return MessageGoneError()
        cut_off = any(words in said for words in _CUT_OFF)
        return CutOffError(said) if cut_off else RejectedError(said)
    return TroubleError(brief(error))


def brief(error: Exception) -> str:
    """A decoding error would quote the whole page."""
    return error.message if isinstance(error, tg.TelegramAPIError) else "an unreadable answer"
