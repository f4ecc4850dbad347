"""Two people of one name are told apart wherever they are named together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ..words import NAME_LENGTH, fold, tidy_name
from .person import Person

_MARK_LENGTH = 12


def among(people: Iterable[Person]) -> tuple[int, ...]:
    """Those who share their name with another."""
    return tuple(person.id for alike in _alike(people) for person in alike)


def told_apart(people: Mapping[int, Person]) -> dict[int, Person]:
    """Namesakes gain their usernames, or else numbers in the order in which we met them."""
    renamed = dict(people)
    for alike in _alike(people.values()):
        marks = [tidy_name(person.username, _MARK_LENGTH) for person in alike if person.username]
        if len(set(marks)) < len(alike):
            marks = [str(number) for number in range(1, len(alike) + 1)]
        for person, mark in zip(alike, marks, strict=True):
            name = tidy_name(person.name, NAME_LENGTH - len(f" ({mark})"))
            renamed[person.id] = replace(person, name=f"{name} ({mark})")
    return renamed


def _alike(people: Iterable[Person]) -> Iterator[list[Person]]:
    by_name = defaultdict[str, list[Person]](list)
    for person in sorted(people, key=lambda person: person.id):
        by_name[fold(person.name) or person.name].append(person)
    return (alike for alike in by_name.values() if len(alike) > 1)
