"""Guests, and seats that are handed over. A button names a person by number."""

from ...engine.refusal import Refusal
from ...tables import actions as do
from ...words import fold, quote
from ..asked import Asked
from .vocabulary import Words, switch, without_filler

_GUESTS, _OFF = ("guest", "guests"), ("void", "stop")


def invite(asked: Asked, words: Words | None = None) -> do.Invite | do.VoidInvitation:
    words = asked.command.words if words is None else words
    if asked.request.site is None:
        raise Refusal(
            "no-guests-here" if asked.place.in_browser or asked.place.private else "no-site"
        )
    said = [word for word in without_filler(words) if fold(word) not in _GUESTS]
    if not said:
        return do.Invite()
    if switch(said) is False or fold(" ".join(said)) in _OFF:
        return do.VoidInvitation()
    raise Refusal("invite-how", words=quote(words))


def enter(asked: Asked) -> do.Enter:
    if not asked.is_guest:
        raise Refusal("old-button")
    return do.Enter("".join(asked.command.words))


def claim(asked: Asked) -> do.ClaimSeat:
    return do.ClaimSeat(*_people(asked, 1))


def hand_over(asked: Asked) -> do.HandOver:
    claimant, holder = _people(asked, 2)
    return do.HandOver(claimant, holder, granted="yes" in asked.command.words)


def _people(asked: Asked, count: int) -> tuple[int, ...]:
    if len(asked.command.numbers) != count:
        raise Refusal("old-button")
    return asked.command.numbers
