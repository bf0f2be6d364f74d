"""The built app in Chromium: `make test-app`."""

import pytest

from app.hosting import Host, built_files
from app.tests.device import Device
from tests.conftest import pytest_make_collect_report, pytest_runtest_makereport  # noqa: F401
from tests.web.conftest import axe, chromium, fits, new_page, pytest_collection_modifyitems  # noqa: F401


@pytest.fixture(scope="session")
def files():
    return built_files()


@pytest.fixture
def host(files):
    host = Host(dict(files))
    yield host
    host.stop()


@pytest.fixture
def new_device(new_page, host):  # noqa: F811
    return lambda: Device(new_page("phone"), host)


@pytest.fixture
def device(new_device):
    return new_device()
