"""Keep classes, their entries, and which class each table belongs to."""

import sqlalchemy as sql
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "classes",
        sql.Column("id", sql.String(22), primary_key=True),
        sql.Column("version", sql.Integer, nullable=False),
        sql.Column("updated", sql.BigInteger, nullable=False),
        sql.Column("code", sql.String(16), nullable=False, unique=True),
        sql.Column("pupils", sql.Text, nullable=False),
        sql.Column("details", sql.Text, nullable=False),
    )
    op.create_table(
        "class_entries",
        sql.Column("class_id", sql.String(22), primary_key=True),
        sql.Column("kind", sql.String(20), primary_key=True),
        sql.Column("key", sql.String(100), primary_key=True),
        sql.Column("pupil", sql.String(22), primary_key=True),
        sql.Column("version", sql.Integer, nullable=False),
        sql.Column("created", sql.BigInteger, nullable=False),
        sql.Column("data", sql.Text, nullable=False),
    )
    op.add_column("tables", sql.Column("class_id", sql.String(22)))
    has_class = sql.text("class_id IS NOT NULL")
    op.create_index("tables_class_id", "tables", ["class_id"], sqlite_where=has_class, postgresql_where=has_class)
