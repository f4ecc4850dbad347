"""The workspaces that have the app: the host's own, and those that installed it by OAuth."""

import logging
from collections.abc import Callable

from sqlalchemy import Connection

from mysterium_service.store import workspaces

from ..hub import Hub
from . import addresses
from .account import SlackAccount
from .advice import Advice
from .api import Api

log = logging.getLogger(__name__)


class Installs:
    def __init__(self, hub: Hub, api: Api, heard: Callable[[], bool]) -> None:
        self._hub, self._api, self._heard = hub, api, heard
        self._advice = Advice(hub.pubsub)
        slack, self._cipher = hub.settings.slack, None
        if slack.client_id and slack.client_secret:
            from .cipher import Cipher

            self._cipher = Cipher(slack.token_key or slack.client_secret, "tokens")
        self._own: dict[str, SlackAccount] = {}
        # By team and encrypted token, so that a new token makes a new account.
        self._installed: dict[tuple[str, str], SlackAccount | None] = {}

    def add_own(self, team: str, token: str) -> None:
        self._own[team] = self._account(team, token)

    async def add(self, team: str, token: str) -> None:
        assert self._cipher
        encrypted = self._cipher.encrypt(token)
        await self._hub.write(workspaces.put, team, encrypted, self._hub.clock())
        await self.all()

    async def all(self) -> dict[str, SlackAccount]:
        """Read afresh, since another process may have seen an install."""
        if self._cipher:
            for (team, encrypted), account in list(self._installed.items()):
                if account and account.revoked:
                    await self._hub.write(workspaces.discard, team, encrypted)
            stored = await self._hub.express.read(workspaces.tokens)
            known = self._installed
            self._installed = {
                key: known[key] if key in known else self._decrypt(*key) for key in stored.items()
            }
        return self._known()

    async def find(self, team: str) -> SlackAccount | None:
        return self._known().get(team) or (await self.all()).get(team)

    async def end(self, team: str, at: float, uninstalled: bool) -> None:
        """A workspace has revoked the app's token, or uninstalled it."""
        if team in self._own:  # Its data is the host's own, and a new token will find it there.
            self._own[team].turn_off()
        else:
            await self._hub.write(self._remove, team, at, uninstalled)
            await self.all()

    def _remove(self, db: Connection, team: str, at: float, uninstalled: bool) -> None:
        """News that comes late must not undo a later install."""
        if workspaces.remove(db, team, installed_before=at) and uninstalled:
            workspaces.erase(db, addresses.account(team))

    def _known(self) -> dict[str, SlackAccount]:
        return {team: each for (team, _), each in self._installed.items() if each} | self._own

    def _decrypt(self, team: str, encrypted: str) -> SlackAccount | None:
        assert self._cipher
        if token := self._cipher.decrypt(encrypted):
            return self._account(team, token)
        log.error(
            "A workspace's token cannot be read. Set SLACK_TOKEN_KEY to the client secret"
            " that it was installed under, or install the app there again.",
            extra={"account": addresses.account(team)},
        )
        return None

    def _account(self, team: str, token: str) -> SlackAccount:
        return SlackAccount(self._hub, self._api, self._advice, team, token, self._heard)
