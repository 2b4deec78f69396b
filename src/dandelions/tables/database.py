"""Opening a database, SQLite or PostgreSQL, and bringing its schema up to date."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from ..core.errors import DandelionsError, OptionError

_LOCK_SECONDS = 2
_MIGRATION_SECONDS = 60
_MIGRATION_LOCK = 0xDA2DE1105
# Without these, a server that has vanished from the network would be waited for during many minutes.
_POSTGRESQL_DEFAULTS = {
    "connect_timeout": 4,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "application_name": "dandelions",
}


class DatabaseError(DandelionsError):
    """A database that cannot be opened."""


@contextmanager
def untouched(url: str, *, create: bool = False) -> Iterator[sql.Engine]:
    """An engine on a database as it is, whatever its schema."""
    engine = _engine(url, create)
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def opened(url: str, *, create: bool = True) -> Iterator[sql.Engine]:
    """An engine on a database with the current schema, which is made or migrated as needed."""
    with untouched(url, create=create) as engine:
        try:
            migrate(engine)
        except (SQLAlchemyError, sqlite3.Error) as error:
            raise DatabaseError(f"cannot open the database {described(engine)}: {cause(error)}") from None
        except CommandError:
            raise DatabaseError(f"{described(engine)} was written by a newer Dandelions; upgrade this one") from None
        yield engine


def migrate(engine: sql.Engine) -> None:
    """All or nothing, and under a lock, so that servers can start together."""
    config = Config()
    config.set_main_option("script_location", "dandelions.tables:migrations")
    with engine.begin() as connection:
        if is_postgresql(engine):
            connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{_MIGRATION_SECONDS}s'")
            connection.execute(sql.select(sql.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        else:
            _patiently(connection, "PRAGMA journal_mode = WAL")
            _patiently(connection, "BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def is_postgresql(engine: sql.Engine) -> bool:
    return engine.dialect.name == "postgresql"


def described(engine: sql.Engine) -> str:
    """Without its password, wherever in the URL that was given."""
    return str(engine.url.set(query={}) if is_postgresql(engine) else engine.url.database)


def cause(error: Exception) -> str:
    """The driver's own first line, without the statement and its values."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def _engine(text: str, create: bool) -> sql.Engine:
    try:
        url = sql.make_url(text)
    except (ArgumentError, ValueError):
        url = sql.URL.create("unreadable")
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return _postgresql(url)
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return _sqlite(Path(text.partition(":///")[2]), create)
    raise OptionError("the database must be a URL like postgresql://user@host/name or sqlite:///path/to/file")


def _sqlite(path: Path, create: bool) -> sql.Engine:
    if path.is_dir():
        raise DatabaseError(f"cannot keep tables in {path}: it is a folder, not a file")
    if file := next((folder for folder in path.parents if folder.is_file()), None):
        raise DatabaseError(f"cannot keep tables there: {file} is a file, not a folder")
    if not path.exists():
        if not create:
            raise DatabaseError(f"there is no database at {path}")
        path.parent.mkdir(parents=True, exist_ok=True)
        # The file holds the coming dice, so it is for its owner alone. SQLite gives its side files the same mode.
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    url = sql.URL.create("sqlite", database=str(path))
    engine = sql.create_engine(url, hide_parameters=True, connect_args={"timeout": _LOCK_SECONDS})

    @sql.event.listens_for(engine, "connect")
    def make_durable(connection: Any, record: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def _postgresql(url: sql.URL) -> sql.Engine:
    try:
        engine = sql.create_engine(
            url.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_pre_ping=True,
            connect_args={name: value for name, value in _POSTGRESQL_DEFAULTS.items() if name not in url.query},
        )
    except ImportError:
        raise DatabaseError(
            'PostgreSQL needs the "postgres" extra. Run: python -m pip install "psycopg[binary]"'
        ) from None

    @sql.event.listens_for(engine, "connect")
    def limit_waiting(connection: Any, record: object) -> None:
        connection.execute(f"SET lock_timeout = '{_LOCK_SECONDS}s'")
        connection.commit()

    return engine


def _patiently(connection: sql.Connection, statement: str) -> None:
    """SQLite does not wait for the lock that a change of journal needs, and a migration may outlast its usual wait."""
    deadline = time.monotonic() + _MIGRATION_SECONDS
    while True:
        try:
            connection.exec_driver_sql(statement)
            return
        except sql.exc.OperationalError as error:
            if "locked" not in cause(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
