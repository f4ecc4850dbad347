"""Bringing a database's schema up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from .database import Database

_MIGRATION_LOCK = 7_000_007


class NewerSchemaError(Exception):
    """The database was written by a later release."""


def config() -> Config:
    settings = Config()
    location = str(Path(__file__).parent / "migrations")
    settings.set_main_option("script_location", location.replace("%", "%%"))
    return settings


def is_current(database: Database) -> bool:
    scripts = ScriptDirectory.from_config(config())
    with database.read() as db:
        current = MigrationContext.configure(db).get_current_revision()
    if current and current not in {script.revision for script in scripts.walk_revisions()}:
        raise NewerSchemaError(current)
    return current == scripts.get_current_head()


def migrate(database: Database) -> None:
    if is_current(database):
        return
    with database.write() as db:
        if not database.is_sqlite:
            db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        settings = config()
        settings.attributes["connection"] = db
        command.upgrade(settings, "head")
