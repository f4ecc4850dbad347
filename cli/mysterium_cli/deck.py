"""`mysterium deck`. Pillow and libheif are imported late, so that other commands stay small."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from mysterium_service.deck.cards import Deck, builtin_deck
from mysterium_service.deck.faults import DeckError
from mysterium_service.deck.names import deck_name
from mysterium_service.store.decks import install, names

from .problems import Problem
from .wiring import open_database

app = typer.Typer(help="Check, install and export decks of cards.", no_args_is_help=True)

_SOURCE = "A folder or zip with visions/, characters/, locations/ and objects/."


@app.command()
def check(path: Annotated[Path | None, typer.Argument(help=_SOURCE)] = None) -> None:
    """Check a deck without installing it; with no path, the built-in one."""
    if path is None:
        from mysterium_service.deck.check import faults_of

        with _reporting("Install mysterium-chat again."):
            if faults := faults_of(builtin_deck()):
                raise DeckError(*faults)
        typer.echo(f"The built-in deck is ready to play: {_contents(builtin_deck())}.")
        return
    with _reporting():
        deck = _read(path)
    typer.echo(f"The deck is ready to add: {_contents(deck)}.")


@app.command()
def add(
    name: Annotated[str, typer.Argument(help="What chats will call it.")],
    path: Annotated[Path, typer.Argument(help=_SOURCE)],
) -> None:
    """Install a deck, or a new version of one."""
    with _reporting("Nothing was installed."):
        name = deck_name(name)
        deck = _read(path)
    with open_database() as database, database.write() as db:
        before = names(db).get(name)
        after = install(db, name, deck)
    if before == after:
        typer.echo(f"“{name}” is already installed with these cards.")
        return
    typer.echo(f"{'Updated' if before else 'Installed'} “{name}”: {_contents(deck)}.")
    typer.echo("Games in play keep their cards." if before else "A chat picks it in its settings.")


@app.command("list")
def list_decks() -> None:
    """Name the decks that a chat can pick."""
    with open_database() as database, database.read() as db:
        typer.echo("\n".join(names(db)))


@app.command()
def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Write the built-in deck as a folder to start from."""
    from mysterium_service.deck.export import export_deck

    with _reporting():
        export_deck(builtin_deck(), folder)
    typer.echo(f"Wrote {len(builtin_deck().cards)} pictures and cards.csv to {folder}.")


def _read(path: Path) -> Deck:
    from mysterium_service.deck.own import read_deck

    deck, notes = read_deck(path)
    for note in notes:
        typer.echo(f"Note: {note}", err=True)
    return deck


@contextmanager
def _reporting(outcome: str = "") -> Iterator[None]:
    try:
        yield
    except DeckError as error:
        if len(error.faults) == 1:
            raise Problem(f"{error} {outcome}".rstrip()) from None
        typer.echo(str(error), err=True)
        raise Problem(f"The deck has {len(error.faults)} faults. {outcome}".rstrip()) from None


def _contents(deck: Deck) -> str:
    counts = Counter(card.kind for card in deck.cards.values())
    own = {card.kind for card in deck.cards.values() if not card.builtin}
    return ", ".join(
        f"{count} {'built-in ' if own and kind not in own else ''}{kind}s"
        for kind, count in counts.items()
    )
