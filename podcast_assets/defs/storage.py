"""Dagster's SQLite storage, with its connections kept.

Dagster's own opens a new engine for each event and compiles each statement again, which is most of the cost of a run.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from typing import Any

import sqlalchemy
from dagster._core.storage.event_log import AssetKeyTable, ConsolidatedSqliteEventLogStorage, SqlPollingEventWatcher
from dagster._core.storage.runs import SqliteRunStorage

_BUSY_S = 120


@cache
def _engine(url: str) -> sqlalchemy.Engine:
    engine = sqlalchemy.create_engine(url, max_overflow=-1, connect_args={"timeout": _BUSY_S})
    # With a write-ahead log, a power cut can then lose the last events, and never damages the file.
    sqlalchemy.event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA synchronous = NORMAL"))
    return engine


class RunStorage(SqliteRunStorage):
    @classmethod
    def from_config_value(cls, inst_data: Any, config_value: Any) -> "RunStorage":
        return cls.from_local(inst_data=inst_data, **config_value)

    @contextmanager
    def connect(self) -> Iterator[sqlalchemy.Connection]:
        with _engine(self._conn_string).begin() as connection:
            yield connection

    def dispose(self) -> None:
        _engine(self._conn_string).dispose()


class EventStorage(ConsolidatedSqliteEventLogStorage):
    @contextmanager
    def _connect(self) -> Iterator[sqlalchemy.Connection]:
        with _engine(self._conn_string).begin() as connection:
            yield connection

    def delete_events(self, run_id: str) -> None:
        """Dagster keeps a copy of each asset's latest event, preview and all. Without it, it reads the log."""
        super().delete_events(run_id)
        copies = AssetKeyTable.update().where(AssetKeyTable.c.last_materialization.contains(run_id))
        with self._connect() as connection:
            connection.execute(copies.values(last_materialization=None))

    def has_table(self, table_name: str) -> bool:
        return table_name in self._tables

    @cached_property
    def _tables(self) -> list[str]:
        return sqlalchemy.inspect(_engine(self._conn_string)).get_table_names()

    # Dagster's watcher waits for the main file to change, and a kept connection writes to the log beside it.
    @cached_property
    def _watcher(self) -> SqlPollingEventWatcher:
        return SqlPollingEventWatcher(self)

    def watch(self, run_id: str, cursor: str | None, callback: Any) -> None:
        self._watcher.watch_run(run_id, cursor, callback)

    def end_watch(self, run_id: str, handler: Any) -> None:
        self._watcher.unwatch_run(run_id, handler)

    def dispose(self) -> None:
        self._watcher.close()
        _engine(self._conn_string).dispose()
