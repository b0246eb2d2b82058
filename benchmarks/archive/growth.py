"""What one more episode costs in a library of 2,000, against one of 200. Models are scripted.

python -m benchmarks.archive.growth FOLDER [--sizes 200 2000]

The library's episodes are generated rows and records of an hour's size, and Dagster's history has a run for each.
"""

import argparse
import sqlite3
import statistics
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from unittest.mock import patch

from benchmarks.archive import scripted
from benchmarks.archive.trial import Report
from benchmarks.generated_rows import generate
from podcast_assets.defs.instance import add_partitions, open_instance
from podcast_assets.defs.runner import episode_runner
from podcast_assets.graph.updating import join_episodes
from podcast_assets.library import Library
from podcast_assets.models import Models
from podcast_assets.records.catalog import Episode, Show
from podcast_assets.stages import DEFAULT_STAGES
from podcast_assets.store.catalog import register
from podcast_assets.store.database import Database
from podcast_assets.store.publishing import publish

TIMED = 3
_RECORDS = """INSERT INTO private.records
    SELECT episode_id, asset, repeat(md5(episode_id || asset), if(asset = 'embeddings', 19000, 1000))
    FROM (FROM main.episodes ANTI JOIN private.records USING (episode_id) ORDER BY episode_id LIMIT 100),
        unnest(?) a(asset)"""
# By file, the tables that grow with each run, and which rows are one run's.
_HISTORY = {
    "runs.db": {"runs": "run_id = :run", "run_tags": "run_id = :run"},
    "event_log.db": {
        "event_logs": "run_id = :run",
        "asset_event_tags": "event_id IN (SELECT id FROM event_logs WHERE run_id = :run)",
        "asset_check_executions": "run_id = :run",
    },
}


class _NoJoiningError(Exception):
    """Leaves the runner before its work across episodes, which is timed apart."""


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def run_more(library: Library, numbers: range) -> list[float]:
    """Short episodes, so that the stages themselves cost next to nothing. They join a show of the library."""
    episodes, times = [], []
    for number in numbers:
        (source := library.root / f"more-{number}.txt").write_text(scripted.talk(number))
        episodes.append(Episode(source.stem, "show-0", source.stem, "generated", transcripts=(str(source),)))
    register(Database(library), Show("show-0", "Show 0"), episodes)
    with (
        patch("podcast_assets.defs.resources.publish"),  # timed apart too
        suppress(_NoJoiningError),
        episode_runner(library, [episode.episode_id for episode in episodes]) as run,
    ):
        for episode in episodes:
            started = time.process_time()
            if error := run(episode.episode_id, DEFAULT_STAGES).error:
                raise SystemExit(error)
            times.append(time.process_time() - started)
        raise _NoJoiningError
    return times


def grow(library: Library, earlier: int, size: int) -> None:
    generate(database := Database(library), size)
    with database.transaction() as connection:
        for _ in range(earlier, size, 100):
            connection.execute(_RECORDS, [list(DEFAULT_STAGES)])
    ids = [f"episode-{number:05}" for number in range(earlier, size)]
    with open_instance(library) as instance:
        add_partitions(instance, ids)
        model = instance.get_runs(ascending=True, limit=1)[0].run_id
    for file, tables in _HISTORY.items():
        with closing(sqlite3.connect(library.dagster_home / "history" / file)) as history, history:
            for table, condition in tables.items():
                _repeat_run(history, table, condition, model, range(earlier, size))


def _repeat_run(history: sqlite3.Connection, table: str, condition: str, run_id: str, numbers: range) -> None:
    """The first episode's run again for each number. Event ids move together, so that tags stay with their events."""
    renamed = "iif(typeof({0}) = 'text', replace(replace({0}, :run, :new_run), 'more-0', :episode), {0})"
    moved = {"event_logs": "id", "asset_event_tags": "event_id"}.get(table)
    columns = [
        f'"{row[1]}"' for row in history.execute(f"PRAGMA table_info({table})") if row[1] != "id" or moved == "id"
    ]
    values = [f"{name} + :shift" if name == f'"{moved}"' else renamed.format(name) for name in columns]
    history.executemany(
        f"INSERT INTO {table} ({', '.join(columns)}) SELECT {', '.join(values)} FROM {table} WHERE {condition}",
        (
            {
                "run": run_id,
                "new_run": f"{run_id[:-12]}{n:012}",
                "episode": f"episode-{n:05}",
                "shift": 10_000 * (n + 1),
            }
            for n in numbers
        ),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new library; 2,000 episodes take about 3 GB")
    parser.add_argument("--sizes", type=int, nargs=2, default=[200, 2000])
    options = parser.parse_args()
    library, costs = Library.open(options.folder), []
    for role in ("embedder", "quick_embedder", "tagger", "writer", "verifier", "reader"):
        setattr(Models, role, lambda *_: scripted.models())
    run_more(library, range(1))
    for earlier, size in zip([0, *options.sizes], options.sizes, strict=False):
        grow(library, earlier, size)
        costs.append(statistics.median(run_more(library, range(size, size + TIMED))))
        publishing_s = cpu_seconds(lambda: publish(Database(library)))
        print(f"      {size:,} episodes: {costs[-1]:.2f} CPU s for one more, {publishing_s:.1f} to publish", flush=True)
        print(f"      and {cpu_seconds(lambda: join_episodes(Database(library))):.1f} to join the graph", flush=True)
    with Report() as report:
        report(costs[1] <= 1.5 * costs[0], f"one more episode costs {costs[1] / costs[0]:.2f} times as much")


if __name__ == "__main__":
    main()
