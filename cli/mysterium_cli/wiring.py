"""Builds the service's parts from the settings, and words what goes wrong."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pydantic import ValidationError
from pydantic_settings import BaseSettings
from sqlalchemy import exc, make_url

from mysterium_service.settings import Settings, Slack, Telegram
from mysterium_service.store import migrate, soundness
from mysterium_service.store.database import Database
from mysterium_service.store.games import NewerFormatError

from .logs import redact
from .problems import Problem

_LEAST_FREE = 20 * 2**20  # bytes


def load_settings() -> Settings:
    groups: dict[str, type[BaseSettings]] = {g.__name__: g for g in (Settings, Telegram, Slack)}
    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        said = fault["msg"].removeprefix("Value error, ")
        if not fault["loc"]:
            raise Problem(f"{said}.") from None
        name = f"{groups[error.title].model_config['env_prefix']}{fault['loc'][0]}".upper()
        raise Problem(f"{name} is not right: {said[0].lower()}{said[1:]}.") from None
    except (OSError, UnicodeError) as error:
        raise Problem(f"Cannot read .env, which should be UTF-8 text: {error}") from None


def make_data_dir(settings: Settings) -> None:
    try:
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Problem(
            f"Cannot use {settings.data_dir}: {error.strerror}. Set MYSTERIUM_DATA_DIR."
        ) from None


@contextmanager
def connect(settings: Settings) -> Iterator[Database]:
    """The database as it is. Its faults inside the block become problems."""
    if settings.database_url is None:
        make_data_dir(settings)
    try:
        url = make_url(settings.database)
        if url.get_backend_name() not in ("sqlite", "postgresql", "postgres") or not url.database:
            raise ValueError(url.drivername)
    except (exc.ArgumentError, ValueError):
        raise Problem(
            "MYSTERIUM_DATABASE_URL should be like postgresql://user:password@host/name"
            " or sqlite:///games.db."
        ) from None
    try:
        with closing(Database(settings.database)) as database:
            yield database
    except exc.DBAPIError as error:
        raise _explained(settings, error) from None
    except (migrate.NewerSchemaError, NewerFormatError):
        raise Problem("The database was written by a later release. Upgrade Mysterium.") from None


@contextmanager
def open_database(settings: Settings | None = None) -> Iterator[Database]:
    """The database, migrated."""
    with connect(settings or load_settings()) as database:
        migrate.migrate(database)
        yield database


def require_room(settings: Settings) -> int:
    """The bytes free beside a SQLite database, or else in the data folder."""
    folder = settings.data_dir
    if settings.database_url and settings.database.startswith("sqlite"):
        folder = Path(make_url(settings.database).database or ".").absolute().parent
    free = shutil.disk_usage(next(f for f in (folder, *folder.parents) if f.exists())).free
    if free < _LEAST_FREE:
        raise Problem(f"The disk that holds {folder} is full: {free >> 20} MB free. Make room.")
    return free


def damaged(settings: Settings, cause: str) -> Problem:
    return Problem(
        f"The database at {_shown(settings)} is damaged: {cause}. Stop the service, and"
        " `mysterium restore` a backup into a new MYSTERIUM_DATA_DIR or MYSTERIUM_DATABASE_URL."
    )


def _explained(settings: Settings, error: exc.DBAPIError) -> Problem:
    cause = redact(str(error.orig).splitlines()[0])
    if soundness.is_damage(error):
        return damaged(settings, cause)
    if soundness.is_full(error):
        return Problem(f"The disk is full ({cause}). Make room.")
    if settings.database.startswith("sqlite"):
        require_room(settings)  # SQLite may call that a mere I/O error.
    return Problem(
        f"Cannot use the database at {_shown(settings)}: {cause}. Check MYSTERIUM_DATABASE_URL."
    )


def _shown(settings: Settings) -> str:
    url = make_url(settings.database)
    return redact(str(url)) if url.get_backend_name() != "sqlite" else str(url.database)
