import pytest

from tests.service.local import Local


@pytest.fixture
def local():
    return Local()
