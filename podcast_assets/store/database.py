"""Short, exclusive visits to the private store, which is brought up to the current format on the way in."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path

import duckdb
import msgspec
from duckdb import DuckDBPyConnection as Connection
from filelock import FileLock

from podcast_assets.errors import PodcastError, first_line
from podcast_assets.library import Library

Row = Mapping[str, object]

STORAGE_VERSION = "v1.0.0"  # the oldest, so that any DuckDB from 1.0 on opens our files
CONNECTION_CONFIG = {"storage_compatibility_version": STORAGE_VERSION, "autoinstall_known_extensions": "false"}


class Database:
    def __init__(
        self, library: Library, connect: Callable[[], AbstractContextManager[Connection]] | None = None
    ) -> None:
        self.library = library
        self._connect = connect or (lambda: duckdb.connect(library.store_file, config={**CONNECTION_CONFIG}))
        # Exists while the store holds something that knowledge.duckdb does not. It outlives a crash.
        self.unpublished_mark = library.private / "unpublished"

    @contextmanager
    def visit(self) -> Iterator[Connection]:
        """DuckDB fails at once on a file that another process has open, so visitors queue on a lock."""
        try:
            with FileLock(self.library.private / "store.lock"), self._connect() as connection:
                self._migrate(connection)
                yield connection
        except (duckdb.IOException, duckdb.TransactionException, duckdb.FatalException) as error:
            raise PodcastError(
                f"Cannot use the store ({first_line(error)}). Check that the disk has room and that no other "
                f"program has {self.library.store_file} open; query knowledge.duckdb instead."
            ) from error

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """All of it or none: after an exception, closing the connection rolls it back."""
        with self.visit() as connection:
            self.unpublished_mark.touch()
            connection.begin()
            yield connection
            connection.commit()

    def _migrate(self, connection: Connection) -> None:
        known = migrations()
        version = _stored_version(connection)
        if version > len(known):
            raise PodcastError(
                f"The library {self.library.root} has format {version}, and this release reads up to {len(known)}. "
                "Upgrade podcast-assets."
            )
        for number, script in enumerate(known[version:], version + 1):
            self.unpublished_mark.touch()
            connection.begin()
            connection.execute(script)
            connection.execute(f"DELETE FROM store_version; INSERT INTO store_version VALUES ({number})")
            connection.commit()


@cache
def migrations() -> list[str]:
    """Script N takes a store from format N - 1 to N."""
    scripts = files("podcast_assets.sql").joinpath("migrations").iterdir()
    numbered = {script.name: script for script in scripts if re.fullmatch(r"\d+_\w+\.sql", script.name)}
    return [numbered[name].read_text(encoding="utf-8") for name in sorted(numbered)]


def _stored_version(connection: Connection) -> int:
    try:
        return int(connection.execute("SELECT version FROM store_version").fetchall()[0][0])
    except duckdb.CatalogException:
        return 0


def insert(connection: Connection, table: str, rows: Sequence[Row]) -> None:
    """Rows travel as one JSON value, which is far quicker than binding each. Keys that are no column are left out."""
    columns = ", ".join(f'"{name}" {kind}' for name, kind, *_ in connection.execute(f"DESCRIBE {table}").fetchall())
    connection.execute(
        f"INSERT INTO {table} SELECT unnest(from_json(?, json_quote('STRUCT({columns})[]')), max_depth := 2)",
        [msgspec.json.encode(rows).decode()],
    )


def among(column: str, values: Collection[str]) -> str:
    """A condition with one parameter a value, which lets DuckDB skip the other rows without reading them."""
    return f"{column} IN ({', '.join('?' * len(values)) or 'NULL'})"


def quoted(path: Path) -> str:
    """For ATTACH, which takes no parameter."""
    return "'{}'".format(str(path).replace("'", "''"))
