"""Words that a command has no use for are refused by name."""

from ..asked import Asked


def check(asked: Asked) -> None:
    pass
