"""Who is asking, from which site, and how often."""

import logging
from dataclasses import dataclass

from aiohttp import web

from mysterium_service.pace.calendar import DAY
from mysterium_service.people.person import Person
from mysterium_service.place import Place

from ..delivery.budget import Budget, Limit
from ..hub import Hub
from . import addresses, chat_tables, limits, sessions, visitors
from .sessions import Session
from .visitors import TurnedAwayError

log = logging.getLogger(__name__)

COOKIE = "mysterium"
AT_TABLE = "/t/{place:[0-9]{1,15}}"
PROTOCOL = "board"  # A socket's token follows it in the list of protocols, and so is in no URL.

_SESSION = web.RequestKey[Session | None]("session")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self';"
    " connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors"
)
HEADERS = {
    "Content-Security-Policy": f"{_POLICY} 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    # A room's path is its key. With "no-referrer", a form would not name its origin.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}
# For a Mini App. The cookie is not sent from inside a frame, so only a token works there.
FRAMED = {
    "Content-Security-Policy": f"{_POLICY} https://web.telegram.org",
    "Cross-Origin-Resource-Policy": "cross-origin",
}


@dataclass(frozen=True)
class Member:
    """A visitor at a page that is theirs to see."""

    session: Session
    room: Place | None  # None for their solo game

    @property
    def person(self) -> Person:
        return self.session.person

    @property
    def place(self) -> int:
        return self.room.id if self.room else self.person.place


class Guard:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._budget = Budget(hub.settings.rate_factor)
        self._daily = Budget(hub.settings.rate_factor, longest=DAY)
        self._warned = False

    async def session(self, request: web.Request) -> Session | None:
        """Someone from a chat is known by a token that their page holds, and others by a cookie."""
        hub = self._hub
        if ticket := request.match_info.get("ticket"):
            return await hub.read(sessions.with_ticket, ticket, hub.clock())
        if token := _token_in(request):
            return await hub.read(sessions.find, token, hub.clock())
        return await self._by_cookie(request)

    async def visitor(self, request: web.Request) -> Person | None:
        """By their cookie. None for a stranger, and for someone signed out or forgotten."""
        session = await self._by_cookie(request)
        return session.person if session else None

    async def member(self, request: web.Request, session: Session | None) -> Member | None:
        """None unless they are in the room, or at the table, that the path names."""
        if session is None:
            return None
        hub, person, named = self._hub, session.person, request.match_info
        if "place" not in named:
            key = named.get("room")
            room = await hub.read(visitors.room_of, person, key) if key else None
            return Member(session, room) if person.in_browser and (room or not key) else None
        if int(named["place"]) == person.place:
            return None if person.in_browser else Member(session, None)
        room = await hub.read(chat_tables.chat_place, hub.settings, int(named["place"]))
        if room is None or not await hub.read(visitors.is_inside, person.id, room):
            return None
        return Member(session, room)

    async def admit_to_picture(self, request: web.Request) -> tuple[Person, Place | None]:
        """A `member`, within their rate of pictures. For anyone else there is no such picture."""
        member = await self.member(request, await self.session(request))
        if member is None:
            raise web.HTTPNotFound
        if not self.within(limits.PICTURES, "pictures", member.person.id):
            raise web.HTTPTooManyRequests
        return member.person, member.room

    def check_entry(self, request: web.Request, rate: tuple[int, int], what: str) -> None:
        """Refuse a way in that comes from another site, or from one address too often."""
        if not self.from_our_page(request):
            raise TurnedAwayError("web-wrong-site", 403)
        if not self.within(rate, what, self.address(request)):
            raise TurnedAwayError("web-too-fast", 429)

    async def remember(self, request: web.Request, response: web.Response, person: Person) -> None:
        """Set the cookie by which a newcomer is known, or renew that of the `visitor`."""
        hub, session, now = self._hub, await self._by_cookie(request), self._hub.clock()
        device, token = device_of(request), request.cookies.get(COOKIE, "")
        if session is None:
            token = await hub.write(sessions.start, person, device, limits.PEOPLE_KEPT, now)
        elif session.seen_at < now - DAY:
            await hub.write(sessions.seen, session.id, device, now)
        self.set_cookie(request, response, token)

    def set_cookie(self, request: web.Request, response: web.Response, token: str) -> None:
        response.set_cookie(
            COOKIE,
            token,
            max_age=limits.PEOPLE_KEPT,
            httponly=True,
            samesite="Lax",
            secure=self._over_https(request),
        )

    def from_our_page(self, request: web.Request) -> bool:
        origin = _plain(request.headers.get("Origin", ""))
        if public := self._hub.settings.public_url:
            return origin == _plain(public)
        return origin in (_plain(f"http://{request.host}"), _plain(f"https://{request.host}"))

    def origin(self, request: web.Request) -> str:
        """The address at which this visitor reaches the page."""
        scheme = "https" if self._over_https(request) else "http"
        return _plain(self._hub.settings.public_url or f"{scheme}://{request.host[:300]}")

    def within(self, rate: tuple[int, int], what: str, who: object) -> bool:
        """Counts one more, if there is room for it."""
        budget = self._daily if rate[1] == DAY else self._budget
        return not budget.claim(Limit(f"{what} {who}", *rate))

    def address(self, request: web.Request) -> str:
        """Where a visitor comes from, for the limits on one network address."""
        trusted = self._hub.settings.trusted_networks
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
        if forwarded and not trusted and not self._warned:
            self._warned = True
            log.warning(
                "Visitors seem to come through a proxy at %s, so they share its limits."
                " If it is yours, name it in MYSTERIUM_TRUSTED_PROXIES.",
                request.remote,
            )
        return addresses.client(request.remote or "", forwarded, trusted)

    async def _by_cookie(self, request: web.Request) -> Session | None:
        """Read once for a request, so that one which is signed out meanwhile starts no other."""
        if _SESSION not in request:
            hub, cookie = self._hub, request.cookies.get(COOKIE)
            found = await hub.read(sessions.find, cookie, hub.clock()) if cookie else None
            request[_SESSION] = found if found and found.person.in_browser else None
        return request[_SESSION]

    def _over_https(self, request: web.Request) -> bool:
        headers, public = request.headers, self._hub.settings.public_url
        signs = (public or "", headers.get("Origin", ""), headers.get("X-Forwarded-Proto", ""))
        return any(sign.startswith("https") for sign in signs)


def device_of(request: web.Request) -> str:
    return sessions.device_name(request.headers.get("User-Agent", ""))


def _token_in(request: web.Request) -> str:
    protocol, _, token = request.headers.get("Sec-WebSocket-Protocol", "").partition(",")
    if protocol == PROTOCOL:
        return token.strip()
    # Not Authorization, which a proxy that asks for a password needs for itself.
    return request.headers.get("X-Session", "")


def _plain(origin: str) -> str:
    """As a browser writes it."""
    origin = origin.lower().rstrip("/")
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")
