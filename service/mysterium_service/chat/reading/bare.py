"""A number typed alone answers the question that is open."""

from dataclasses import replace

from ..asked import Asked
from ..commands import Command, Verb


def meant(asked: Asked) -> Command:
    return replace(asked.command, verb=Verb.GUESS)
