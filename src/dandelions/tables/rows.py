"""How a table is stored: one row, with the game as a record. A change here needs a migration."""

import json
from collections.abc import Mapping
from typing import Any

import sqlalchemy as sql

from .. import catalog
from ..core.errors import DandelionsError
from .refusals import Unavailable
from .table import Seat, Table, Takeback, Ticket

METADATA = sql.MetaData()
TABLES = sql.Table(
    "tables",
    METADATA,
    sql.Column("id", sql.String(22), primary_key=True),
    sql.Column("version", sql.Integer, nullable=False),
    sql.Column("updated", sql.BigInteger, nullable=False),
    sql.Column("is_over", sql.Boolean, nullable=False),
    # When the computer's turn began, or null. The index holds those few rows alone, however many are stored.
    sql.Column("computer_since", sql.BigInteger),
    sql.Column("seed", sql.String(64), nullable=False),
    sql.Column("record", sql.Text, nullable=False),
    sql.Column("details", sql.Text, nullable=False),
    sql.Index(
        "tables_computer_since",
        "computer_since",
        sqlite_where=sql.text("computer_since IS NOT NULL"),
        postgresql_where=sql.text("computer_since IS NOT NULL"),
    ),
)

Row = dict[str, Any]
_PLAIN_DETAILS = ("referee", "hints", "pair", "first_score", "declined", "next")


def row_of(table: Table) -> Row:
    details = {
        "seats": [seat._asdict() for seat in table.seats],
        "takeback": table.takeback and table.takeback._asdict(),
        "tickets": [ticket._asdict() for ticket in table.tickets],
        **{name: getattr(table, name) for name in _PLAIN_DETAILS},
    }
    return {
        "id": table.id,
        "version": table.version,
        "updated": table.updated,
        "is_over": table.match.over,
        "computer_since": table.updated if table.level_to_move else None,
        "seed": f"{table.seed:x}",
        "record": table.record,
        "details": json.dumps(details),
    }


def table_of(row: Mapping[str, Any]) -> Table:
    details, seed = json.loads(row["details"]), int(row["seed"], 16)
    try:
        match = catalog.loads(row["record"], seed=seed)
    except DandelionsError as error:
        raise Unavailable(f"This server cannot read that table's game: {error}.") from error
    return Table(
        id=row["id"],
        version=row["version"],
        updated=row["updated"],
        match=match,
        seed=seed,
        seats=tuple(Seat(**seat) for seat in details["seats"]),
        takeback=details["takeback"] and Takeback(**details["takeback"]),
        tickets=tuple(Ticket(**ticket) for ticket in details["tickets"]),
        **{name: details[name] for name in _PLAIN_DETAILS},
    )
