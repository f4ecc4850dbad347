import pytest

from tests.web.board.boards import House


@pytest.fixture
def house(bench):
    return House(bench)
