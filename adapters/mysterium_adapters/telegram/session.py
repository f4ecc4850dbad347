"""The connection to Telegram. aiogram's own ignores the host's proxy and certificates."""

from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiohttp import ClientSession, TCPConnector

_TIMEOUT = 20  # seconds


class Session(AiohttpSession):
    def __init__(self, api_url: str, proxy: str | None) -> None:
        super().__init__(api=TelegramAPIServer.from_base(api_url), timeout=_TIMEOUT)
        self._through = proxy
        self._connector_init["ssl"].load_default_certs()  # A company's proxy has its own.

    async def create_session(self) -> ClientSession:
        if self._session is None or self._session.closed:
            connector = TCPConnector(**self._connector_init)
            self._session = ClientSession(connector=connector, proxy=self._through)
        return self._session
