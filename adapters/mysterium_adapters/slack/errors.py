"""What Slack's refusals mean for delivery."""

from collections.abc import Mapping, Sequence

from mysterium_service.tables.signals import Cause

from ..adapter import CutOffError, MessageGoneError, RejectedError, SlowDownError, TroubleError


class RevokedError(TroubleError):
    """The token no longer works."""


class ThreadGoneError(RejectedError):
    """The thread takes no replies, or someone has deleted it."""


class MisshapenError(RejectedError):
    """Slack does not take these blocks, or the file in them."""


FAILURES = (CutOffError, MessageGoneError, RejectedError, SlowDownError, TroubleError)

_MEANINGS: dict[type[Exception] | Cause, str] = {
    RevokedError: "token_revoked token_expired account_inactive invalid_auth not_authed",
    TroubleError: "service_unavailable internal_error fatal_error request_timeout update_failed"
    " team_added_to_org org_login_required external_channel_migrating file_update_failed",
    MessageGoneError: "message_not_found cant_update_message edit_window_closed",
    ThreadGoneError: "thread_not_found cannot_reply_to_message",
    MisshapenError: "invalid_blocks invalid_blocks_format msg_too_long msg_blocks_too_long"
    " file_deleted file_is_deleted file_not_found missing_file_data unable_to_share_files"
    " blocked_file_type file_share_limit_reached max_file_sharing_exceeded"
    " posting_to_channel_denied slack_connect_blocked_file_type"
    " slack_connect_file_link_sharing_blocked slack_connect_file_upload_sharing_blocked",
    Cause.REMOVED: "not_in_channel channel_not_found user_disabled user_not_found"
    " user_not_visible cannot_dm_bot",
    Cause.ARCHIVED: "is_archived is_inactive",
    Cause.MUTED: "restricted_action_read_only_channel restricted_action_thread_locked"
    " restricted_action_thread_only_channel restricted_action_non_threadable_channel",
    Cause.RESTRICTED: "restricted_action app_access_restricted ekm_access_denied access_denied"
    " no_permission accesslimited team_access_not_granted messages_tab_disabled",
    Cause.QUOTA: "message_limit_exceeded",
}
_BY_CODE = {code: meant for meant, codes in _MEANINGS.items() for code in codes.split()}


def meaning(
    status: int, headers: Mapping[str, str], code: str, details: Sequence[str] = ()
) -> Exception:
    """A refusal that is not listed here is passed on under Slack's own name for it."""
    if status == 429 or code in ("ratelimited", "rate_limited"):
        wait = headers.get("Retry-After", "")
        return SlowDownError(int(wait) if wait.isdecimal() else 1)
    meant = _BY_CODE.get(code, TroubleError if status >= 500 else RejectedError)
    if isinstance(meant, Cause):
        return CutOffError(code, cause=meant)
    return meant(" ".join([code, *details]) if meant is MisshapenError else code)
