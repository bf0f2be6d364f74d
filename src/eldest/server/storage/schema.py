"""The database's tables. A change here needs a migration in migrations/versions."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()

documents = Table(
    "documents",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("header", Text, nullable=False),
    # The number of the last entry. Whoever moves it on first has made the change.
    Column("revision", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Column("finished", Boolean, nullable=False),
    # False from each change until no bot or timer is seen to be due: what to resume after a crash.
    Column("at_rest", Boolean, nullable=False),
    Index("documents_to_resume", "kind", "at_rest"),
    Index("documents_open", "kind", "finished", "updated"),
)

entries = Table(
    "entries",
    metadata,
    Column("document", String(32), ForeignKey("documents.id", ondelete="CASCADE"), primary_key=True),
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)
