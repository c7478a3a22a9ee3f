import pytest

from positions import mid_game, ready_game


@pytest.fixture
def ready():
    return ready_game()


@pytest.fixture
def played():
    return mid_game()
