"""The ways to a board, by the calls that its pages make."""

import json
from typing import Any

from tests.standins.telegram import mini_apps

from .page import Door, Network, Ticket


def by_form(path: str, name: str) -> Door:
    """That of the front page, a room's link or a guest link. It takes no seat by itself."""

    async def door(network: Network) -> Ticket:
        headers = (await network.post(path, {"name": name})).headers
        return Ticket(
            headers["Location"].partition("#")[0], cookie=headers["Set-Cookie"].partition(";")[0]
        )

    return door


def by_mini_app(path: str, bot_token: str, user: Any) -> Door:
    async def door(network: Network) -> Ticket:
        async def call(path: str, **body: str) -> Any:
            return json.loads((await network.post(path, json.dumps(body))).body)

        launch = mini_apps.signed(bot_token, mini_apps.fields_for(user, 0))
        code = (await call("/telegram/launch", launch=launch))["code"]
        return Ticket(path, token=(await call("/code", code=code))["token"])

    return door
