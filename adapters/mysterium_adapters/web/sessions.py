"""Signing browsers in and out, and the codes that carry a person to another."""

import re
import secrets
import unicodedata
from dataclasses import dataclass

from sqlalchemy import Connection

from mysterium_service.people.person import Person
from mysterium_service.store import codes, people, sessions
from mysterium_service.store.codes import Code
from mysterium_service.store.sessions import (
    Session,
    devices,
    ended,
    find,
    seen,
    stands,
    with_ticket,
)

from . import limits

__all__ = ["Session", "devices", "ended", "find", "seen", "stands", "with_ticket"]

TYPED_LENGTH = 8

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that looks like another
_LOOK_ALIKES = str.maketrans("АВСЕНКМРТХУ", "ABCEHKMPTXY")  # from a Cyrillic keyboard
# The first that fits: every browser also calls itself by its forerunners' names.
_BROWSERS = {
    "Edge": "Edg",
    "Opera": "OPR/",
    "Samsung Internet": "SamsungBrowser",
    "Firefox": "Firefox|FxiOS",
    "Chrome": "Chrome|CriOS",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "Mac": "Macintosh",
    "ChromeOS": "CrOS",
    "Linux": "Linux",
}


@dataclass(frozen=True)
class SignedIn:
    person: Person
    token: str
    page: str  # where the code leads


def device_name(user_agent: str, browser: str | None = None) -> str:
    """Enough to tell one's own devices apart, and no more."""

    def first(names: dict[str, str]) -> str | None:
        return next((name for name, sign in names.items() if re.search(sign, user_agent)), None)

    return ", ".join(filter(None, (browser or first(_BROWSERS), first(_SYSTEMS))))


def start(db: Connection, person: Person, device: str, life: float, now: float) -> str:
    token = sessions.start(db, person, device, life, now)
    sessions.trim(db, person.id, limits.SESSIONS)
    return token


def sign_out(db: Connection, person: int, session: int) -> None:
    """A code that it may have made goes too."""
    codes.void(db, person, "device")
    sessions.end(db, person, session)


def new_code(db: Connection, person: int, page: str, now: float) -> str:
    """It takes the place of their last."""
    codes.void(db, person, "device")
    secret = "".join(secrets.choice(_LETTERS) for _ in range(TYPED_LENGTH))
    codes.add(db, secret, Code(person, "device", page), now + limits.CODE_LIFE)
    return secret


def as_made(typed: str) -> str:
    """A code without the case, spaces and dashes that typing gives it."""
    plain = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed)))
    return plain.upper().translate(_LOOK_ALIKES) if len(plain) <= TYPED_LENGTH else plain


def exchange(
    db: Connection, secret: str, user_agent: str, cookie: str, held: str, now: float
) -> SignedIn | None:
    """Spend a code. The browser's session so far, its `cookie` or the token `held`, ends.

    If that is the same person's, it goes on instead.
    """
    code = codes.spend(db, secret, now)
    person = people.by_id(db, code.person) if code else None
    if code is None or person is None:
        return None
    token = cookie if person.in_browser else held
    if so_far := find(db, token, now):
        if so_far.person.id == person.id:
            return SignedIn(person, token, code.page)
        sessions.end(db, so_far.person.id, so_far.id)
    if code.purpose == "launch":
        device, life = device_name(user_agent, person.account.title()), limits.LAUNCH_LIFE
    else:
        device = device_name(user_agent)
        life = limits.PEOPLE_KEPT if person.in_browser else limits.LINK_LIFE
    return SignedIn(person, start(db, person, device, life, now), code.page)


def prune(db: Connection, now: float) -> None:
    sessions.prune(db, now)
    codes.prune(db, now)
