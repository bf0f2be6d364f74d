"""Opens the database and brings its schema up to date."""

import os
import sqlite3
import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from eldest.extras import how_to_install
from eldest.server.settings import CannotServe

_EXAMPLES = "Use sqlite:///FILE or postgresql://USER@HOST/NAME."
_MIGRATION_LOCK = 0x656C64657374
_BUSY_SECONDS = 10
# The database ends the transaction of a server that has frozen in it, before others tire of waiting.
_TIMEOUTS = {"idle_in_transaction_session_timeout": "4s", "lock_timeout": "2s", "statement_timeout": "8s"}


def open_database(db: str | None) -> Engine:
    url = _parse(db)
    try:
        engine = _sqlite(url) if url.get_backend_name() == "sqlite" else _postgresql(url)
        upgrade(engine)
    except (SQLAlchemyError, OSError) as error:
        raise CannotServe(f"Cannot open the database {url}: {reason(error)}") from None
    except CommandError:
        raise CannotServe(f"The database {url} was made by a newer Eldest. Upgrade Eldest.") from None
    return engine


def reason(error: Exception) -> str:
    """The driver's own words, without the statement, whose parameters may hold a table's seed."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def _parse(db: str | None) -> URL:
    if db is None:
        return URL.create("sqlite", database=str(user_data_path("eldest", appauthor=False) / "eldest.db"))
    try:
        url = make_url(db)
    except (ArgumentError, ValueError):
        raise CannotServe(f"The database must be given as a URL. {_EXAMPLES}") from None
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername not in ("sqlite", "sqlite+pysqlite"):
        raise CannotServe(f"Eldest cannot keep its tables in {url.drivername}. {_EXAMPLES}")
    if url.database in (None, "", ":memory:"):
        raise CannotServe(f"A SQLite database needs a file. {_EXAMPLES}")
    return url


def _sqlite(url: URL) -> Engine:
    path = Path(url.database or "").expanduser()
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # It holds the cards of games in progress.
    engine = create_engine(
        url.set(database=str(path)), connect_args={"timeout": _BUSY_SECONDS}, hide_parameters=True
    )

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, record: object) -> None:
        _write_ahead(connection)
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")

    return engine


def _write_ahead(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for this lock by itself, and two servers may start on a new file together."""
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _postgresql(url: URL) -> Engine:
    # A database that has gone silent must give an error, not a wait without end.
    patience = {"connect_timeout": "5", "keepalives_idle": "10", "keepalives_interval": "5"}
    patience |= {"keepalives_count": "3", "tcp_user_timeout": "20000"}
    own = url.query.get("options") or os.environ.get("PGOPTIONS", "")
    options = " ".join([*(f"-c {name}={value}" for name, value in _TIMEOUTS.items()), str(own)])
    try:
        return create_engine(
            url.set(query={**patience, **url.query, "options": options}), hide_parameters=True
        )
    except ImportError:
        raise CannotServe(f"PostgreSQL needs an extra. {how_to_install('postgres')}") from None


def upgrade(engine: Engine) -> None:
    """Migrate in one transaction, and one server at a time."""
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            for timeout in _TIMEOUTS:
                connection.exec_driver_sql(f"SET LOCAL {timeout} = '10min'")
            connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _MIGRATION_LOCK})
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
