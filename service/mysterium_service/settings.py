"""All configuration, from the environment or a `.env` file. docs/hosting.md describes each."""

import re
from functools import lru_cache
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any, Literal, Self

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from .store.database import sqlite_url


class _Group(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    @field_validator("*", mode="before")
    @classmethod
    def _strip(cls, value: Any) -> Any:
        return value.strip() if isinstance(value, str) else value


class Telegram(_Group):
    model_config = SettingsConfigDict(env_prefix="TELEGRAM_")

    bot_token: SecretStr | None = None
    api_url: str = "https://api.telegram.org"
    webhook_secret: SecretStr | None = None


class Slack(_Group):
    model_config = SettingsConfigDict(env_prefix="SLACK_")

    bot_token: SecretStr | None = None
    app_token: SecretStr | None = None
    signing_secret: SecretStr | None = None
    client_id: str | None = None
    client_secret: SecretStr | None = None
    token_key: SecretStr | None = None
    api_url: str = "https://slack.com/api/"

    @property
    def on(self) -> bool:
        return bool(self.bot_token or self.client_id)

    @model_validator(mode="after")
    def _can_listen(self) -> Self:
        if self.on and not (self.app_token or self.signing_secret):
            raise ValueError("Slack needs SLACK_APP_TOKEN or SLACK_SIGNING_SECRET as well")
        if self.app_token and not self.on:
            raise ValueError("SLACK_APP_TOKEN needs SLACK_BOT_TOKEN as well")
        if self.client_id and not self.client_secret:
            raise ValueError("SLACK_CLIENT_ID needs SLACK_CLIENT_SECRET as well")
        return self


class _Proxy(_Group):
    https_proxy: SecretStr | None = None
    http_proxy: SecretStr | None = None
    no_proxy: str = ""


class Settings(_Group):
    model_config = SettingsConfigDict(env_prefix="MYSTERIUM_")

    data_dir: Path = Field(default_factory=lambda: user_data_path("mysterium"))
    database_url: SecretStr | None = None
    redis_url: SecretStr | None = None
    host: str = "127.0.0.1"
    port: int = Field(8080, ge=1, le=65535)
    public_url: str | None = None
    trusted_proxies: str = ""
    web: bool | None = None
    allowed_chats: str = ""
    keep_days: float = Field(90, ge=0)
    uploads: bool = True
    uploads_mb: int = Field(2000, ge=0)
    metrics_token: SecretStr | None = None
    log_format: Literal["text", "json"] = "text"
    rate_factor: float = Field(1, gt=0)
    push_stand_in: str | None = None

    telegram: Telegram = Field(default_factory=Telegram)
    slack: Slack = Field(default_factory=Slack)
    proxy: _Proxy = Field(default_factory=_Proxy)

    @field_validator("data_dir")
    @classmethod
    def _absolute(cls, path: Path) -> Path:
        return path.expanduser().absolute()

    @field_validator("public_url")
    @classmethod
    def _origin(cls, url: str | None) -> str | None:
        if url and not re.fullmatch(r"https?://[^/\s]+/?", url):
            raise ValueError("It should be like https://dreams.example.org, with no path")
        return url

    @field_validator("push_stand_in")
    @classmethod
    def _on_this_machine(cls, url: str | None) -> str | None:
        if url and not re.fullmatch(r"https?://127\.0\.0\.1:[0-9]+", url):
            raise ValueError("It is for tests, and should be like http://127.0.0.1:9000")
        return url

    @field_validator("trusted_proxies")
    @classmethod
    def _addresses(cls, listed: str) -> str:
        _networks(listed)
        return listed

    @property
    def database(self) -> str:
        if self.database_url:
            return self.database_url.get_secret_value()
        file = self.data_dir / "mysterium.db"
        # Release 0.1 cut the path at a "?", and its games are still there.
        cut = Path(str(file).partition("?")[0])
        return sqlite_url(cut if cut.is_file() and not file.exists() else file)

    @property
    def web_on(self) -> bool:
        """With no platform to play on, there is still the browser."""
        return not (self.telegram.bot_token or self.slack.on) if self.web is None else self.web

    @property
    def site(self) -> str | None:
        """Where the people of a chat can open its board, if anywhere."""
        return self.base_url if self.public_url and self.web is not False else None

    @property
    def local_host(self) -> str:
        return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)

    @property
    def base_url(self) -> str:
        host = self.local_host
        local = f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"
        return (self.public_url or local).rstrip("/")

    @property
    def allowed(self) -> frozenset[str]:
        return frozenset(_items(self.allowed_chats))

    def allows(self, account: str, address: str) -> bool:
        """Whether a place's chat or workspace is listed, if there is a list."""
        ids = {address.partition("/")[0], account.partition(":")[2]}
        return not self.allowed or bool(ids & self.allowed)

    @property
    def trusted_networks(self) -> tuple[IPv4Network | IPv6Network, ...]:
        return _networks(self.trusted_proxies)

    @property
    def secrets(self) -> list[str]:
        """Every value that must never reach a log."""
        values = (value for group in (self, self.telegram, self.slack) for _, value in group)
        return [value.get_secret_value() for value in values if isinstance(value, SecretStr)]


def _items(listed: str) -> list[str]:
    return listed.replace(",", " ").replace(";", " ").split()


@lru_cache
def _networks(listed: str) -> tuple[IPv4Network | IPv6Network, ...]:
    networks = []
    for item in _items(listed):
        try:
            networks.append(ip_network(item, strict=False))
        except ValueError:
            raise ValueError(f"“{item}” is no address, like 127.0.0.1 or 10.0.0.0/8") from None
    return tuple(networks)
