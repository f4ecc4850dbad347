import asyncio
from contextlib import closing
from threading import Event

import pytest

from mysterium_adapters.delivery import painter as module
from mysterium_adapters.delivery.painter import Painter
from mysterium_service.chat.panel import Picture
from mysterium_service.deck.cards import BUILTIN
from mysterium_service.pictures.recipes import CardsPicture, Shelf
from mysterium_service.store.decks import Decks


class Easel:
    """Counts drawings, and holds each one until it is let go."""

    def __init__(self, painter):
        self.painter, self.drawings, self.free, self.fault = painter, 0, Event(), None

    def render(self, recipe, deck, names):
        self.drawings += 1
        assert self.free.wait(30)
        if self.fault:
            raise self.fault
        return f"{recipe.shelf.title} {names}".encode()

    async def ask(self, title="one", **names):
        picture = Picture(CardsPicture(Shelf(title, ())), BUILTIN, "")
        waiting = asyncio.create_task(self.painter.image(picture, names).jpeg())
        await asyncio.sleep(0)
        return waiting


@pytest.fixture
def easel(monkeypatch):
    with closing(Painter(Decks(None))) as painter:
        easel = Easel(painter)
        monkeypatch.setattr(module, "render", easel.render)
        yield easel
        easel.free.set()


def test_all_who_wait_for_a_picture_share_one_drawing_though_the_first_gives_up(easel):
    async def run():
        first, *others = [await easel.ask() for _ in range(5)]
        first.cancel()
        await asyncio.wait([first])
        easel.free.set()

        assert await asyncio.gather(*others, await easel.ask()) == [b"one {}"] * 5
        assert await (await easel.ask()) == b"one {}"
        assert easel.drawings == 1

    asyncio.run(run())


def test_pictures_that_differ_at_all_are_not_shared(easel):
    async def run():
        waiting = [await easel.ask(), await easel.ask("two"), await easel.ask(ann="Ann")]
        easel.free.set()

        assert len(set(await asyncio.gather(*waiting))) == 3

    asyncio.run(run())


def test_a_failure_reaches_all_who_wait_and_is_not_kept(easel):
    async def run():
        easel.fault = fault = OSError()
        waiting = [await easel.ask() for _ in range(3)]
        easel.free.set()

        assert await asyncio.gather(*waiting, return_exceptions=True) == [fault] * 3
        easel.fault = None
        assert await (await easel.ask()) == b"one {}"
        assert easel.drawings == 2

    asyncio.run(run())
