import pytest

from mysterium_adapters.web.board import pictures
from tests.web.event.gathering import Gathering


@pytest.fixture
def gather(bench, serve, monkeypatch):
    monkeypatch.setattr(pictures, "prepare", lambda: None)  # It takes seconds, and nobody looks.
    return lambda *plan, **settings: Gathering(bench).open(serve, *plan, **settings)
