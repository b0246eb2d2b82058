"""Publish `knowledge.duckdb` by rename, so that readers never block the pipeline or see half a file."""

import os
import time
from importlib.resources import files
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection as Connection

from podcast_assets.store.claims import claimed
from podcast_assets.store.database import STORAGE_VERSION, Database, among, migrations, quoted
from podcast_assets.store.rows import TABLES

_REST_FACTOR = 30  # during a backfill, publishing takes at most about a thirtieth of the time
_MADE_BY_RUNS = {"provenance", *(table for tables in TABLES.values() for table in tables)}


def is_published(database: Database) -> bool:
    return database.library.knowledge_file.exists() and not database.unpublished_mark.exists()


def publish(database: Database, *, may_rest: bool = False) -> None:
    """Bring knowledge.duckdb up to date, if it is not. An episode that a run is working on stays as it was there.

    What `may_rest` leaves is published by the command, or by the sensor, that comes last.
    """
    library, draft = database.library, database.library.private / "draft.duckdb"
    if not _is_due(database, may_rest):
        return
    with database.visit() as connection:
        if not _is_due(database, may_rest):  # another process did it while this one waited
            return
        started, unfinished = time.monotonic(), sorted(claimed(library))
        try:
            _discard(draft)
            _write(connection, draft, library.knowledge_file, unfinished)
            draft.chmod(0o444)  # a change made here would be lost at the next publication
            draft.replace(library.knowledge_file)
        finally:
            _discard(draft)  # on a full disk, it holds the last of the room
        if not unfinished:
            database.unpublished_mark.unlink(missing_ok=True)
        rested = time.time() + _REST_FACTOR * (time.monotonic() - started)
        _rest_mark(database).touch()
        os.utime(_rest_mark(database), (rested, rested))


def _rest_mark(database: Database) -> Path:
    """Its time of change is when the next publication may start."""
    return database.library.private / "rest_until"


def _is_due(database: Database, may_rest: bool) -> bool:
    rest = _rest_mark(database)
    is_resting = database.library.knowledge_file.exists() and rest.exists() and time.time() < rest.stat().st_mtime
    return not is_published(database) and not (may_rest and is_resting)


def _write(connection: Connection, draft: Path, earlier: Path, unfinished: list[str]) -> None:
    tables = connection.execute("SELECT table_name FROM duckdb_tables() WHERE schema_name = 'main'").fetchall()
    has_earlier = bool(unfinished) and _attach_earlier(connection, earlier)
    # Built from the schema and not copied, so that no private row ever touches the file.
    connection.execute(f"ATTACH {quoted(draft)} AS draft (STORAGE_VERSION '{STORAGE_VERSION}'); USE draft; BEGIN")
    connection.execute("\n".join([*migrations(), "DROP SCHEMA draft.private CASCADE"]))
    for (table,) in tables:
        if not unfinished or table not in _MADE_BY_RUNS:
            connection.execute(f"INSERT INTO {table} FROM store.main.{table}")
            continue
        is_unfinished = among("episode_id", unfinished)
        connection.execute(f"INSERT INTO {table} FROM store.main.{table} WHERE NOT {is_unfinished}", unfinished)
        if has_earlier:
            connection.execute(f"INSERT INTO {table} FROM earlier.main.{table} WHERE {is_unfinished}", unfinished)
    for script in _views():
        connection.execute(script)
    connection.execute("COMMIT; USE store; CHECKPOINT draft; DETACH draft; DETACH DATABASE IF EXISTS earlier")


def _attach_earlier(connection: Connection, file: Path) -> bool:
    """False if it is gone, damaged, open for writing or of another format. Unfinished episodes then wait unseen."""
    try:
        connection.execute(f"ATTACH {quoted(file)} AS earlier (READ_ONLY)")
        return connection.execute("FROM earlier.store_version").fetchall() == [(len(migrations()),)]
    except duckdb.Error:
        return False


def _discard(draft: Path) -> None:
    for leftover in draft.parent.glob(f"{draft.name}*"):
        if leftover.is_file():
            leftover.unlink()


def _views() -> list[str]:
    """They exist in the published file only, so changing one needs no migration."""
    scripts = sorted(files("podcast_assets.sql").joinpath("views").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]
