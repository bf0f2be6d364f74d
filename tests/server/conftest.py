import os
import secrets

import pytest
from sqlalchemy import create_engine, make_url

from tests.server.running import server  # noqa: F401


@pytest.fixture
def postgres():
    """The URL of an empty database, made on the server that ELDEST_TEST_POSTGRES names."""
    if not os.environ.get("ELDEST_TEST_POSTGRES"):
        pytest.skip("Set ELDEST_TEST_POSTGRES to the URL of a PostgreSQL server.")
    url = make_url(os.environ["ELDEST_TEST_POSTGRES"])
    name = f"eldest_test_{secrets.token_hex(6)}"
    admin = create_engine(url.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    with admin.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        yield url.set(database=name).render_as_string(hide_password=False)
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    admin.dispose()


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    return request.getfixturevalue("postgres") if request.param == "postgres" else f"sqlite:///{tmp_path}/db"
