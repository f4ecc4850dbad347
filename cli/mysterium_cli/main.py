"""The `mysterium` command."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from . import backups, deck, doctor, records, running, simulate, slack
from .problems import Problem

app = typer.Typer(
    help="Mysterium for chat. Settings come from the environment, or from a .env file.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # They would print local variables, tokens among them.
)
for command in (
    running.up,
    running.worker,
    running.serve,
    running.migrate,
    doctor.doctor,
    records.games,
    records.export,
    simulate.simulate,
    backups.backup,
    backups.restore,
):
    app.command()(command)
app.add_typer(deck.app, name="deck")
app.add_typer(slack.app, name="slack")
app.add_typer(records.aside, name="aside")


def _print_version(asked: bool) -> None:
    if asked:
        print(version("mysterium-chat"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    try:
        app(prog_name="mysterium")
    except Problem as problem:
        print(problem, file=sys.stderr)
        sys.exit(1)
