import asyncio
import sqlite3
import stat
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

from eldest.server.settings import CannotServe
from eldest.server.storage.database import open_database
from eldest.server.storage.schema import metadata
from eldest.server.storage.store import SqlStore
from eldest.service.refusals import Unavailable


def with_stores(db, test, count=1):
    async def run():
        stores = [SqlStore(open_database(db)) for _ in range(count)]
        try:
            await test(*stores)
        finally:
            for store in stores:
                await store.close()

    asyncio.run(run())


def test_the_migrations_make_the_schema_that_the_code_uses(db):
    engine = open_database(db)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_a_database_from_a_newer_version_is_refused(db):
    engine = open_database(db)
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    engine.dispose()
    with pytest.raises(CannotServe, match="newer Eldest"):
        open_database(db)


def test_entries_come_back_in_order_and_unchanged(db):
    async def test(store):
        odd = {"text": "♥ \0 \ud800 ' \" %s"}
        await store.create("table", "a", {"seed": 2**255}, [{"n": 1}])
        assert await store.append("a", 1, odd)
        assert await store.header("table", "a") == {"seed": 2**255}
        assert await store.header("sheet", "a") is None
        assert await store.entries_after("a", 0) == [{"n": 1}, odd]
        assert await store.entries_after("a", 1) == [odd]

    with_stores(db, test)


@pytest.mark.slow
def test_of_two_servers_appending_at_one_revision_exactly_one_wins(db):
    async def test(one, two):
        ids = [f"t{n}" for n in range(20)]
        for id in ids:
            await one.create("table", id, {}, [])
        for revision in range(5):
            ones = asyncio.gather(*(one.append(id, revision, {"by": 1}) for id in ids))
            twos = asyncio.gather(*(two.append(id, revision, {"by": 2}) for id in reversed(ids)))
            for id, first, second in zip(ids, await ones, reversed(await twos), strict=True):
                assert first != second
                assert await two.entries_after(id, revision) == [{"by": 1 if first else 2}]

    with_stores(db, test, count=2)


def test_a_document_is_restless_from_each_change_until_it_is_put_to_rest_at_that_revision(db):
    async def test(store):
        await store.create("table", "a", {}, [])
        await store.put_to_rest([("a", 0, False)])
        assert await store.restless("table", before=1e12) == []
        await store.append("a", 0, {})
        await store.put_to_rest([("a", 0, True)])
        assert await store.restless("table", before=1e12) == ["a"]
        assert await store.count_open("table", since=0) == 1
        await store.put_to_rest([("a", 1, True)])
        assert await store.count_open("table", since=0) == 0

    with_stores(db, test)


def test_a_full_disk_gives_an_error_and_no_corruption(tmp_path):
    async def test():
        engine = open_database(f"sqlite:///{tmp_path}/db")
        pages = 20
        event.listen(engine, "checkout", lambda db, *_: db.execute(f"PRAGMA max_page_count={pages}"))
        store = SqlStore(engine)
        await store.create("table", "a", {}, [])
        stored = 0

        async def fill():
            nonlocal stored
            while await store.append("a", stored, {"text": "x" * 900}):
                stored += 1

        with pytest.raises(Unavailable, match="disk may be full"):
            await fill()
        assert len(await store.entries_after("a", 0)) == stored > 0
        pages = 1000
        assert await store.append("a", stored, {})
        await store.close()

    asyncio.run(test())
    assert sqlite3.connect(tmp_path / "db").execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_sqlite_is_durable_and_private(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path}/new/folder/db")
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    engine.dispose()
    assert sys.platform == "win32" or stat.S_IMODE((tmp_path / "new/folder/db").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("tables.db", "as a URL"),
        ("mysql://ann@localhost/cards", "cannot keep its tables in mysql"),
        ("sqlite://", "needs a file"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("postgresql://ann:hunter2@/cards?host={folder}", "Cannot open the database|needs an extra"),
    ],
)
def test_a_database_that_cannot_be_used_is_named_without_its_password(tmp_path, url, words):
    (tmp_path / "notes.txt").write_text("Buy milk. " * 200)
    with pytest.raises(CannotServe, match=words) as refusal:
        open_database(url.format(folder=tmp_path))
    assert "hunter2" not in str(refusal.value)
