"""`mysterium simulate`. The deck and the bots are imported late, so other commands stay small."""

import json
import secrets
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mysterium_service.engine.rules import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    SIZES,
    Difficulty,
    Preset,
    Setup,
)

from .problems import Problem

if TYPE_CHECKING:
    from mysterium_service.simulation.series import Tally


def simulate(
    players: Annotated[
        int | None, typer.Option(help="2 to 7, the ghost included.", show_default="each in turn")
    ] = None,
    games: Annotated[int, typer.Option(help="How many games in all.")] = 360,
    seed: Annotated[
        str | None, typer.Option(help="The same seed plays the same games.", show_default="random")
    ] = None,
    difficulty: Annotated[
        Difficulty | None, typer.Option(case_sensitive=False, show_default="each in turn")
    ] = None,
    rules: Annotated[Preset, typer.Option(case_sensitive=False)] = Preset.STANDARD,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's record here, as JSON.")
    ] = None,
    accuracy: Annotated[
        float | None,
        typer.Option(
            metavar="P", help="Script the players to guess right with this chance, from 0 to 1."
        ),
    ] = None,
) -> None:
    """Play games with no chat, by bots or scripted players, and print how they went."""
    if players is not None and players not in SIZES:
        raise Problem(f"--players must be from {MIN_PLAYERS} to {MAX_PLAYERS}.")
    if games < 1:
        raise Problem("--games must be at least 1.")
    if accuracy is not None and not 0 <= accuracy <= 1:
        raise Problem("--accuracy must be from 0 to 1, such as 0.6.")
    if seed is None:
        seed = secrets.token_hex(4)
    if not seed.isprintable():
        raise Problem("--seed must be a number or a word.")
    if records:
        with _writing(records):
            records.mkdir(parents=True, exist_ok=True)

    from rich.console import Console
    from rich.progress import track

    from mysterium_service.deck.cards import builtin_deck
    from mysterium_service.engine.record import record
    from mysterium_service.simulation.series import Tally, series

    setups = [
        Setup(count, level, rules)
        for count in ([players] if players else SIZES)
        for level in ([difficulty] if difficulty else Difficulty)
    ]
    tallies: dict[Setup, Tally] = defaultdict(Tally)
    played = series(setups, games, seed, builtin_deck(), accuracy)
    for number, game in enumerate(track(played, "Playing", games, console=Console(stderr=True)), 1):
        tallies[game.setup].add(game)
        if records:
            with _writing(records):
                (records / f"game-{number:05}.json").write_text(json.dumps(record(game)) + "\n")

    who = "Bots" if accuracy is None else f"Scripted players of accuracy {accuracy:g}"
    typer.echo(f"{who}, {rules} rules, seed {seed}.")
    _print_table(tallies)
    if accuracy is None:
        typer.echo("Bots read each other better than people read them.")


def _print_table(tallies: Mapping[Setup, "Tally"]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    headings = ("Players", "Difficulty", "Games", "First guesses right", "Finales", "Wins")
    table = Table(*(Column(heading, justify="right") for heading in headings), box=None)
    for setup, tally in tallies.items():
        shares = (
            tally.first_right / tally.first_guesses,
            tally.finales / tally.games,
            tally.wins / tally.games,
        )
        percents = (f"{share:.0%}" for share in shares)
        table.add_row(str(setup.players), setup.difficulty, str(tally.games), *percents)
    Console().print(table)


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Problem(f"Cannot write records to {folder}: {error.strerror}.") from None
