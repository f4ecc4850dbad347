"""Who is asking, from which site, and how often."""

import hmac
import logging

from aiohttp import web

from mysterium_service.pace.calendar import DAY
from mysterium_service.people.person import Person
from mysterium_service.place import Place

from ..delivery.budget import Budget, Limit
from ..gateway import Gateway
from ..hub import Hub
from ..server import same_secret
from . import addresses, limits, visitors

log = logging.getLogger(__name__)

COOKIE = "mysterium"

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self';"
        " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    # A room's path is its key. With "no-referrer", a form would not name its origin.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


class Guard:
    def __init__(self, hub: Hub, gateway: Gateway) -> None:
        self._hub, self._gateway = hub, gateway
        self._budget = Budget(hub.settings.rate_factor)
        self._daily = Budget(hub.settings.rate_factor, longest=DAY)
        self._key: str | None = None
        self._warned = False

    async def visitor(self, request: web.Request) -> Person | None:
        """None for a stranger, a forged cookie, or someone who has been forgotten."""
        cookie = request.cookies.get(COOKIE)
        if not cookie:
            return None
        self._key = self._key or await self._hub.read(visitors.cookie_key)
        handle = cookie.partition(".")[0]
        if self._key is None or not same_secret(cookie, _signed(self._key, handle)):
            return None
        return await self._gateway.person(handle)

    async def member(self, request: web.Request) -> tuple[Person, Place | None] | None:
        """The visitor, and the room that the path names. None unless they are in it."""
        person, key = await self.visitor(request), request.match_info.get("room")
        room = await self._hub.read(visitors.room_of, person, key) if person and key else None
        return None if person is None or (key and room is None) else (person, room)

    async def admit_to_picture(self, request: web.Request) -> tuple[Person, Place | None]:
        """A `member`, within their rate of pictures. For anyone else there is no such picture."""
        member = await self.member(request)
        if member is None:
            raise web.HTTPNotFound
        if not self.within(limits.PICTURES, "pictures", member[0].id):
            raise web.HTTPTooManyRequests
        return member

    async def remember(self, request: web.Request, response: web.Response, person: Person) -> None:
        """Set or renew the cookie by which they are known."""
        # Made for the first visitor, so that an unused database is still empty for `restore`.
        self._key = self._key or await self._hub.write(visitors.cookie_key, make=True)
        assert self._key
        response.set_cookie(
            COOKIE,
            _signed(self._key, person.handle),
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

    def _over_https(self, request: web.Request) -> bool:
        headers, public = request.headers, self._hub.settings.public_url
        signs = (public or "", headers.get("Origin", ""), headers.get("X-Forwarded-Proto", ""))
        return any(sign.startswith("https") for sign in signs)


def _signed(key: str, handle: str) -> str:
    signature = hmac.new(key.encode(), handle.encode(errors="replace"), "sha256")
    return f"{handle}.{signature.hexdigest()}"


def _plain(origin: str) -> str:
    """As a browser writes it."""
    origin = origin.lower().rstrip("/")
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")
