"""The commands that look into the database: games, and commands that were set aside."""

import json
from datetime import UTC, datetime
from typing import Annotated

import typer

from mysterium_service.chat.commands import Request
from mysterium_service.engine.record import record
from mysterium_service.pipeline.entries import BODY
from mysterium_service.store import games as stored
from mysterium_service.store import journal
from mysterium_service.words import tidy_title

from .problems import Problem
from .wiring import open_database

aside = typer.Typer(help="List and retry commands that kept failing.", no_args_is_help=True)


def games(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """List the games."""
    with open_database() as database, database.read() as db:
        listed = list(stored.listing(db))
    if as_json:
        print(json.dumps([{k: g[k] for k in ("id", "platform", "phase", "hour")} for g in listed]))
    elif not listed:
        print("No games yet.")
    else:
        row = "{:<12} {:<9} {:<10} {:<5} {:<20} {}".format
        print(row("GAME", "PLATFORM", "PHASE", "HOUR", "OPENED", "CHAT"))
        for game in listed:
            facts = (game[name] for name in ("id", "platform", "phase", "hour"))
            title = game["title"] and tidy_title(game["title"], 60)
            print(row(*facts, _moment(game["opened_at"]), title).rstrip())


def export(game: Annotated[str, typer.Argument(help="An id from `mysterium games`.")]) -> None:
    """Print a game's record as JSON. It holds the solutions, even of a game in play."""
    with open_database() as database, database.read() as db:
        table = stored.get(db, game.strip().lower())
    if table is None:
        raise Problem(f"There is no game {game!r}. `mysterium games` lists them.")
    if table.game is None:
        raise Problem(f"Game {table.id} has not begun, so it has no record.")
    print(json.dumps(record(table.game), indent=2))


@aside.command("list")
def list_aside() -> None:
    """Show each one, with the fault that stopped it."""
    with open_database() as database, database.read() as db:
        entries = journal.aside(db)
    if not entries:
        print("No command has been set aside.")
        return
    row = "{:<8} {:<21} {:<10} {}".format
    print(row("NUMBER", "RECEIVED", "COMMAND", "FAULT"))
    for entry in entries:
        print(row(entry.id, _moment(entry.received_at), _kind(entry.body), entry.fault))


@aside.command()
def retry(number: Annotated[int, typer.Argument(min=0, max=2**63 - 1)]) -> None:
    """Apply one again. If its game has moved on, it is refused like any late command."""
    with open_database() as database, database.write() as db:
        if not journal.retry(db, number):
            raise Problem(f"No command {number} is set aside. `mysterium aside list` shows them.")
    print(f"Command {number} will be tried again.")


def _kind(body: str | None) -> str:
    """Not its words, which may be a secret."""
    try:
        entry = BODY.validate_json(body or "")
    except ValueError:
        return "unreadable"
    return entry.command.verb if isinstance(entry, Request) else entry.type


def _moment(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC"
