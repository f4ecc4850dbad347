"""A backup is a SQLite file, whichever database it came from."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import exc, inspect

from mysterium_service.store.copying import NotEmptyError, copy_all
from mysterium_service.store.database import Database
from mysterium_service.store.migrate import migrate

from .logs import redact
from .problems import Problem
from .wiring import connect, load_settings, open_database


def backup(file: Annotated[Path, typer.Argument(help="A new file.")]) -> None:
    """Save everything to one file, while the service runs."""
    if file.exists():
        raise Problem(f"{file} already exists. Choose another name.")
    settings = load_settings()
    source = redact(settings.database)
    with connect(settings) as database, database.read() as db:
        if not inspect(db).has_table("games"):
            raise Problem(
                f"The service has never used {source}, so there is nothing to save."
                " Set MYSTERIUM_DATA_DIR or MYSTERIUM_DATABASE_URL as the service has them."
            )
    try:
        with (
            open_database(settings) as database,
            tempfile.TemporaryDirectory(dir=file.parent) as work,
        ):
            draft = Path(work, "backup.db")
            with closing(Database(f"sqlite:///{draft}")) as target:
                migrate(target)
                copy_all(database, target)
            draft.chmod(0o600)
            draft.rename(file)
    except OSError as error:
        raise Problem(f"Cannot write {file}: {error.strerror}.") from None
    print(f"Saved {source} to {file}. It holds the secrets of games in play, so keep it private.")


def restore(file: Annotated[Path, typer.Argument(help="A file made by `backup`.")]) -> None:
    """Load a backup into an empty database, SQLite or PostgreSQL."""
    with tempfile.TemporaryDirectory() as work:
        try:
            # A copy, since an older backup has to be migrated.
            copy = shutil.copyfile(file, Path(work, "backup.db"))
        except OSError as error:
            raise Problem(f"Cannot read {file}: {error.strerror}.") from None
        with closing(Database(f"sqlite:///{copy}")) as source:
            if not _is_backup(source):
                raise Problem(f"{file} is not a whole backup of Mysterium.")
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


def _is_backup(source: Database) -> bool:
    try:
        with source.read() as db:
            whole = db.exec_driver_sql("PRAGMA quick_check").scalar() == "ok"
            return whole and {"alembic_version", "journal"} <= set(inspect(db).get_table_names())
    except exc.DatabaseError:
        return False
