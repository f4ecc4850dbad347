"""Keeps a few circles of every sort playing."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from ..platforms import Platform
from ..world import World
from .circles import Circle, Company, Group, Room, Solo
from .pages import Page

_PAUSE = 0.8  # seconds between one circle's turns, on average


class Crowd:
    def __init__(self, world: World, platforms: Sequence[Platform]) -> None:
        self._world, self._platforms = world, platforms
        self._chance = world.chance("people")
        self._circles: list[Circle] = []

    @property
    def pages(self) -> list[Page]:
        people = (person for circle in self._circles for person in circle.people)
        return [person.page for person in people if person.page and not person.page.closed]

    async def play(self) -> None:
        """Until the last fault has fallen. Those who are playing then keep their pages open."""
        groups: list[Callable[[], Circle]] = [
            partial(self._group, each) for each in self._platforms
        ]
        async with asyncio.TaskGroup() as tasks:
            for make in (*groups, self._room, self._alone, self._company):
                tasks.create_task(self._one_after_another(make))

    async def go_home(self) -> None:
        while self._circles:
            await self._disband(self._circles[0])

    async def _one_after_another(self, make: Callable[[], Circle]) -> None:
        while True:
            self._circles.append(circle := make())
            await circle.play(_PAUSE)
            if not self._world.faults.left:
                return
            await self._disband(circle)

    async def _disband(self, circle: Circle) -> None:
        self._circles.remove(circle)
        for person in circle.people:
            await person.leave()

    def _group(self, platform: Platform) -> Circle:
        size = self._chance.choice((2, 2, 3, 3, 4, 4, 5, 8))
        return Group(self._world, self._chance, platform, size)

    def _room(self) -> Circle:
        return Room(self._world, self._chance, self._chance.choice((2, 2, 3, 4)))

    def _alone(self) -> Circle:
        if platform := self._chance.choice((*self._platforms, None)):
            return Solo(self._world, self._chance, platform)
        return Room(self._world, self._chance, 1)

    def _company(self) -> Circle:
        platform = next(each for each in self._platforms if each.threads)
        return Company(self._world, self._chance, platform, self._chance.choice((3, 4, 5, 9)))
