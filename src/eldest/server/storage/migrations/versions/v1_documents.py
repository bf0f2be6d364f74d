"""Documents and their entries."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, String, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "documents",
        Column("id", String(32), primary_key=True),
        Column("kind", String(16), nullable=False),
        Column("header", Text, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("updated", Double, nullable=False),
        Column("finished", Boolean, nullable=False),
        Column("at_rest", Boolean, nullable=False),
    )
    op.create_index("documents_to_resume", "documents", ["kind", "at_rest"])
    op.create_index("documents_open", "documents", ["kind", "finished", "updated"])
    op.create_table(
        "entries",
        Column("document", String(32), ForeignKey("documents.id", ondelete="CASCADE"), primary_key=True),
        Column("revision", Integer, primary_key=True, autoincrement=False),
        Column("body", Text, nullable=False),
        sqlite_with_rowid=False,
    )
