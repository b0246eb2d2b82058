"""Save and load what the stages make."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TypeVar, cast

import msgspec
from duckdb import DuckDBPyConnection as Connection

from podcast_assets.errors import PodcastError
from podcast_assets.fingerprint import fingerprint
from podcast_assets.records import Record
from podcast_assets.records.subject import Subject
from podcast_assets.settings import Settings
from podcast_assets.stages import STAGES, Stage, downstream
from podcast_assets.store.catalog import complete_episodes
from podcast_assets.store.checks import Check, run_checks
from podcast_assets.store.claims import abandoned
from podcast_assets.store.database import Database, among, insert
from podcast_assets.store.rows import TABLES

R = TypeVar("R", bound=Record)


class BrokenPromiseError(PodcastError):
    def __init__(self, asset: str, broken_rows: dict[Check, int]) -> None:
        names = ", ".join(check.name for check, count in broken_rows.items() if count and check.is_error)
        super().__init__(f"The new {asset} rows fail {names}, so they were not stored. Please report this bug.")
        self.broken_rows = broken_rows


@dataclass(frozen=True)
class Made:
    """A stage's result."""

    stage: Stage
    record: Record
    seconds: float
    stamp: object  # the stage's `metadata` from before the work, as a file may change during it


def load(database: Database, episode_id: str, record_type: type[R]) -> R:
    name = next(stage.name for stage in STAGES.values() if stage.record is record_type)
    return cast(R, load_all(database, episode_id, [name])[record_type])


def load_all(database: Database, episode_id: str, names: Sequence[str]) -> dict[type[Record], Record]:
    """What these stages made, by its type."""
    if not names:
        return {}
    with database.visit() as connection:
        query = f"SELECT asset, record FROM private.records WHERE episode_id = ? AND {among('asset', names)}"
        found = dict(connection.execute(query, [episode_id, *names]).fetchall())
    if missing := [name for name in names if name not in found]:
        raise PodcastError(f"{episode_id} has no {missing[0]} yet. Make it with `podcast run {episode_id}`.")
    return {STAGES[name].record: msgspec.json.decode(found[name], type=STAGES[name].record) for name in names}


def save(database: Database, subject: Subject, made: Made, settings: Settings) -> dict[Check, int]:
    """Replace the episode's rows for one stage. Different data takes the rows made from the old data with it."""
    episode_id, stage, data_version = subject.episode.episode_id, made.stage, fingerprint(made.record)
    key = {"episode_id": episode_id, "asset": stage.name}
    model = stage.models(settings, made.record)
    provenance = {
        "fingerprint": stage.fingerprint(subject, settings, model, made.stamp),
        "data_version": data_version,
        "model": model,
        "prompt_version": stage.prompt_version(settings.prompts),
        "seconds": made.seconds,
        "made_at": datetime.now(UTC).replace(tzinfo=None),
    }
    with database.transaction() as connection:
        if not connection.execute("FROM main.episodes WHERE episode_id = ?", [episode_id]).fetchall():
            raise PodcastError(f"{episode_id} was removed during its run. To have it, add its source again.")
        query = "SELECT asset, data_version FROM provenance WHERE episode_id = ?"
        stored = dict(connection.execute(query, [episode_id]).fetchall())
        if any(stored.get(need) != subject.made[need].data_version for need in stage.needs):
            raise PodcastError(f"Another run changed what {stage.name} was made from. Run the episode again.")
        outdated = downstream(stage.name) if stored.get(stage.name) != data_version else []
        for name in (stage.name, *outdated):
            if name in stored:
                _remove(connection, episode_id, name)
        _clear_failure(connection, episode_id, stage.name)
        insert(connection, "private.records", [{**key, "record": msgspec.json.encode(made.record).decode()}])
        insert(connection, "provenance", [{**key, **provenance}])
        for table, rows in TABLES[stage.name].items():
            insert(connection, table, [{**row, "episode_id": episode_id} for row in rows(made.record)])
        if stage.name == "transcript":
            complete_episodes(connection, [episode_id])
        broken_rows = run_checks(connection, stage.name, episode_id=episode_id)
        if any(count and check.is_error for check, count in broken_rows.items()):
            raise BrokenPromiseError(stage.name, broken_rows)
    return broken_rows


def confirm(database: Database, episode_id: str, asset: str) -> dict[Check, int]:
    """The stored rows are still right: forget any failure since they were made, and check them again."""
    with database.transaction() as connection:
        _clear_failure(connection, episode_id, asset)
        return run_checks(connection, asset, episode_id=episode_id)


def set_failure(database: Database, episode_id: str, asset: str, message: str) -> None:
    with database.transaction() as connection:
        _clear_failure(connection, episode_id, asset)
        query = "INSERT INTO failures SELECT episode_id, ?, ? FROM main.episodes WHERE episode_id = ?"
        connection.execute(query, [asset, message, episode_id])


def record_killed_runs(database: Database) -> None:
    """A killed process cannot say why its episode is unfinished."""
    for episode_id, stage in abandoned(database.library):
        set_failure(database, episode_id, stage, "Its run was killed, perhaps for lack of memory. Run it again.")


def _remove(connection: Connection, episode_id: str, asset: str) -> None:
    for table in TABLES[asset]:
        connection.execute(f"DELETE FROM {table} WHERE episode_id = ?", [episode_id])
    for table in ("private.records", "provenance", "failures"):
        connection.execute(f"DELETE FROM {table} WHERE episode_id = ? AND asset = ?", [episode_id, asset])


def _clear_failure(connection: Connection, episode_id: str, asset: str) -> None:
    connection.execute("DELETE FROM failures WHERE episode_id = ? AND asset = ?", [episode_id, asset])
