"""One page, one game: ties a command to the game at its page's place."""

from dataclasses import replace

from mysterium_service.chat.commands import WITHOUT_TABLE, Command, Verb

from .visitors import Here, TurnedAwayError

_OPENERS = {Verb.NEW, Verb.SOLO, Verb.AGAIN}


def bind(command: Command, here: Here) -> Command | None:
    """None while the game that it is meant for may be about to open."""
    if here.is_room and command.verb is Verb.SOLO:
        raise TurnedAwayError("web-solo-elsewhere", 409)
    if here.names_another:
        raise TurnedAwayError("web-other-game", 409)
    repeats = here.is_room and command.verb is Verb.AGAIN  # Untied, it would repeat a solo game.
    if command.game or (command.verb in WITHOUT_TABLE and not repeats):
        return command
    game = here.latest if repeats else here.open
    # Ahead of a `join` that waits, someone else's `new` may be waiting too.
    if here.waiting & _OPENERS or (game is None and Verb.JOIN in here.waiting):
        return None
    if game is None:
        raise TurnedAwayError("web-nothing-to-repeat" if repeats else "web-no-game", 409)
    return replace(command, game=game)
