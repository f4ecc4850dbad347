"""`mysterium deck`. Pillow and libheif are imported late, so that other commands stay small."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import Connection

from mysterium_service.deck.cards import BUILTIN, CardKind, Deck, builtin_deck
from mysterium_service.deck.faults import DeckError
from mysterium_service.deck.filling import unfilled
from mysterium_service.deck.names import deck_key, deck_name
from mysterium_service.pipeline import shelves
from mysterium_service.store import decks, games
from mysterium_service.store.decks import SERVER

from . import groups
from .problems import Problem
from .wiring import open_database

app = typer.Typer(help="Check, install, remove and export decks of cards.", no_args_is_help=True)

_SOURCE = "A folder or zip with any of suspects/, places/, weapons/ and visions/."
_For = Annotated[
    str | None, typer.Option("--for", metavar="CHAT", help=f"One group alone: {groups.HOW}.")
]
_CodePage = Annotated[
    str | None, typer.Option(help="Of a zip's names and its sheet, such as cp852 or windows-1251.")
]


@app.command()
def check(
    path: Annotated[Path | None, typer.Argument(help=_SOURCE)] = None, code_page: _CodePage = None
) -> None:
    """Check a deck without installing it; with no path, the built-in one."""
    if path is None:
        from mysterium_service.deck.check import faults_of

        with _reporting("Install mysterium-chat again."):
            if faults := faults_of(builtin_deck()):
                raise DeckError(*faults)
        typer.echo(f"The built-in deck is ready to play: {_contents(builtin_deck())}.")
        return
    with _reporting():
        deck = _read(path, code_page)
    typer.echo(f"The deck is ready to add: {_contents(deck)}.")


@app.command()
def add(
    name: Annotated[str, typer.Argument(help="What chats will call it.")],
    path: Annotated[Path, typer.Argument(help=_SOURCE)],
    chat: _For = None,
    code_page: _CodePage = None,
) -> None:
    """Install a deck, or a new version of one. Every chat can pick it, unless it is --for one."""
    with _reporting("Nothing was installed."):
        name = deck_name(name)
        deck = _read(path, code_page)
    with open_database() as database, database.write() as db:
        owner = _owner(db, chat)
        before = decks.find(db, owner, name)
        after = decks.install(db, name, deck, owner)
        which = _which(db, name, owner)
    if before and before.version == after:
        typer.echo(f"{which} is already installed with these cards.")
        return
    typer.echo(f"{'Updated' if before else 'Installed'} {which}: {_contents(deck)}.")
    if before:
        typer.echo("Games in play keep their cards.")
    elif owner == SERVER:
        typer.echo("A chat picks it in its settings. Every chat on this server can; see --for.")
    else:
        typer.echo("They pick it in their settings, and nobody else can see it.")


@app.command()
def remove(
    name: Annotated[str, typer.Argument(help="As `deck list` names it.")], chat: _For = None
) -> None:
    """Remove a deck. Its pictures are deleted once no kept game needs them."""
    with open_database() as database, database.write() as db:
        owner = _owner(db, chat)
        if (named := decks.find(db, owner, name)) is None:
            raise Problem(_not_found(db, name, owner))
        shelves.remove_named(db, named, time.time())
        kept = games.count_with_deck(db, named.version)
        which = _which(db, named.name, owner)
    typer.echo(f"Removed {which}.")
    if kept:
        typer.echo(f"Its pictures stay until the games dealt from it ({kept}) have been pruned.")


@app.command("list")
def list_decks(
    chat: _For = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Every group's too, each with its owner.")
    ] = False,
) -> None:
    """Name the decks that every chat can pick, or that one can."""
    with open_database() as database, database.read() as db:
        if everything:
            lines = [BUILTIN, *(_which(db, each.name, each.owner) for each in decks.every(db))]
        else:
            lines = list(decks.names(db, _owner(db, chat)))
    typer.echo("\n".join(lines))


@app.command()
def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Write the built-in deck as a folder to start from."""
    from mysterium_service.deck.export import export_deck

    with _reporting():
        export_deck(builtin_deck(), folder)
    typer.echo(f"Wrote {len(builtin_deck().cards)} pictures and cards.csv to {folder}.")


def _owner(db: Connection, chat: str | None) -> str:
    return SERVER if chat is None else groups.find(db, chat)


def _which(db: Connection, name: str, owner: str) -> str:
    return f"“{name}”" if owner == SERVER else f"“{name}” for {groups.described(db, owner)}"


def _not_found(db: Connection, name: str, owner: str) -> str:
    if deck_key(name) == BUILTIN:
        return "The built-in deck cannot be removed."
    owners = [each.owner for each in decks.every(db) if each.key == deck_key(name)]
    ways = (
        f"--for {groups.id_of(each)}, which is {groups.described(db, each)}" if each else "no --for"
        for each in owners
    )
    hint = f"Say whose you mean, with {'; or '.join(ways)}" if owners else "See `deck list --all`"
    whose = "for every chat" if owner == SERVER else f"for {groups.described(db, owner)}"
    return f"There is no deck {name!r} {whose}. {hint}."


def _read(path: Path, code_page: str | None) -> Deck:
    from mysterium_service.deck.own import read_deck

    deck, notes = read_deck(path, code_page)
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
    brought = Counter(card.kind for card in unfilled(deck))

    def of(kind: CardKind) -> str:
        own, borrowed = brought[kind], counts[kind] - brought[kind]
        if not (borrowed and deck.own):
            return f"{counts[kind]} {kind}s"
        if not own:
            return f"{borrowed} built-in {kind}s"
        return f"{own} {kind}{'s' * (own > 1)} (and {borrowed} built-in to fill up)"

    return ", ".join(map(of, counts))
