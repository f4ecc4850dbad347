"""A backup is a SQLite file, whichever database it came from."""

import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import exc, inspect

from mysterium_service.settings import Settings
from mysterium_service.store import soundness
from mysterium_service.store.copying import NotEmptyError, copy_all
from mysterium_service.store.database import Database, sqlite_url
from mysterium_service.store.migrate import migrate

from .logs import redact
from .problems import Problem
from .wiring import connect, load_settings, open_database

_PIPE = Path("-")


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, or - for standard output.")],
) -> None:
    """Save everything to one file, while the service runs."""
    piped = file == _PIPE
    if piped and sys.stdout.isatty():
        raise Problem("A backup is not text. Redirect it to a file, with no terminal between.")
    if not piped and file.exists():
        raise Problem(f"{file} already exists. Choose another name.")
    settings, name = load_settings(), "standard output" if piped else file
    try:
        with tempfile.TemporaryDirectory(dir=None if piped else file.parent) as work:
            draft = Path(work, "backup.db")
            _save(settings, draft)
            if piped:
                with draft.open("rb") as saved:
                    shutil.copyfileobj(saved, sys.stdout.buffer)
                sys.stdout.buffer.flush()
            else:
                draft.rename(file)
    except OSError as error:
        raise Problem(f"Cannot write {name}: {error.strerror}.") from None
    print(
        f"Saved {redact(settings.database)} to {name}."
        " It holds the secrets of games in play, so keep it private.",
        file=sys.stderr if piped else sys.stdout,
    )


def restore(
    file: Annotated[Path, typer.Argument(help="A file made by `backup`, or - for standard input.")],
) -> None:
    """Load a backup into an empty database, SQLite or PostgreSQL."""
    name = "Standard input" if file == _PIPE else file
    with tempfile.TemporaryDirectory() as work:
        copy = Path(work, "backup.db")  # A copy, since an older backup has to be migrated.
        _copy(file, copy)
        with closing(Database(sqlite_url(copy))) as source:
            if not _is_backup(source):
                raise Problem(f"{name} is not a whole backup of Mysterium.")
            with open_database() as target:
                migrate(source)
                try:
                    copy_all(source, target)
                except NotEmptyError:
                    raise Problem(
                        "The database is not empty, so nothing was restored."
                        " Set MYSTERIUM_DATA_DIR or MYSTERIUM_DATABASE_URL to a new one."
                    ) from None
    print("Restored. Games in play carry on when the service starts.")


def _save(settings: Settings, draft: Path) -> None:
    with connect(settings) as database:
        with database.read() as db:
            used = inspect(db).has_table("games")
        if not used:
            raise Problem(
                f"The service has never used {redact(settings.database)}, so there is nothing to"
                " save. Set MYSTERIUM_DATA_DIR or MYSTERIUM_DATABASE_URL as the service has them."
            )
        migrate(database)
        with closing(Database(sqlite_url(draft))) as target:
            migrate(target)
            copy_all(database, target)
            # Closing would do this too, but says nothing if the disk fills up meanwhile.
            with target.read() as db:
                db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
    draft.chmod(0o600)


def _copy(file: Path, copy: Path) -> None:
    try:
        given = sys.stdin.buffer if file == _PIPE else file.open("rb")
    except OSError as error:
        raise Problem(f"Cannot read {file}: {error.strerror}.") from None
    try:
        with given, copy.open("wb") as kept:
            shutil.copyfileobj(given, kept)
    except OSError as error:
        raise Problem(f"Cannot copy the backup to {copy}: {error.strerror}.") from None


def _is_backup(source: Database) -> bool:
    try:
        with source.read() as db:
            ours = {"alembic_version", "journal"} <= set(inspect(db).get_table_names())
            return ours and not soundness.damage(db)
    except exc.DatabaseError:
        return False
