"""Checks each thing that the service needs, and changes none of them."""

import asyncio
import socket
import time
from collections.abc import Callable
from functools import partial

import typer

from mysterium_service.deck.cards import builtin_deck
from mysterium_service.pipeline import presence
from mysterium_service.settings import Settings
from mysterium_service.store import journal, migrate

from . import redis_server
from .logs import redact
from .problems import Problem
from .wiring import connect, load_settings


def doctor() -> None:
    """Check the settings, database, Redis, deck and platforms, and say how to mend each fault."""
    from mysterium_adapters.adapter import SetupError

    from .platforms import Check, enabled

    def ask(check: Check, settings: Settings) -> str:
        async def asking() -> str:
            return await check(settings)

        return asyncio.run(asking())

    settings, healthy = load_settings(), True
    checks: dict[str, Callable[[Settings], str]] = {
        "Database": _database,
        "Redis": _redis,
        "Deck": _deck,
        "Port": _port,
    }
    checks |= {name: partial(ask, check) for name, (_, check) in enabled(settings).items()}
    for name, check in checks.items():
        try:
            line = f"ok     {name}: {check(settings)}"
        except (Problem, SetupError) as problem:
            line, healthy = f"FAULT  {name}: {problem}", False
        print(redact(line, settings.secrets))
    if not healthy:
        raise typer.Exit(1)


def _database(settings: Settings) -> str:
    with connect(settings) as database:
        if not migrate.is_current(database):
            return f"{settings.database}, to be set up by `mysterium up` or `mysterium migrate`"
        with database.read() as db:
            aside, working = journal.count_aside(db), presence.workers_alive(db, time.time())
    if aside:
        raise Problem(f"Commands set aside: {aside}. See `mysterium aside list`.")
    return f"{settings.database}, {'with a' if working else 'no'} worker running"


def _redis(settings: Settings) -> str:
    if settings.redis_url:
        return redis_server.require(settings)
    program = redis_server.find()
    return f"`mysterium up` runs {program}" if program else "`mysterium up` will install Valkey"


def _deck(_: Settings) -> str:
    deck = builtin_deck()
    try:
        for card in deck.cards:
            deck.picture(card)
    except OSError as error:
        raise Problem(f"A picture is missing ({error}). Install Mysterium again.") from None
    return f"{len(deck.cards)} cards"


def _port(settings: Settings) -> str:
    address = (settings.host, settings.port)
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        socket.create_server(address, family=family).close()
    except OSError as error:
        if _running(settings):
            return f"{settings.port} is in use, and the service is running"
        raise Problem(f"{error.strerror}. Set MYSTERIUM_PORT or MYSTERIUM_HOST.") from None
    return f"{settings.port} is free"


def _running(settings: Settings) -> bool:
    with connect(settings) as database, database.read() as db:
        return migrate.is_current(database) and presence.workers_alive(db, time.time())
