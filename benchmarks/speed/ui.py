"""An episode run from Dagster's UI, whose worker has loaded no model yet."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.archive.trial import Trial
from benchmarks.archive.ui import serving
from benchmarks.archive.warmth import by_backfill
from benchmarks.speed.measuring import Figures


def measure(source: Path) -> Figures:
    with TemporaryDirectory() as folder:
        trial = Trial(Path(folder, "library"), Path(folder, "loads"))
        trial.podcast("add", source)
        ids, started = [key for (key,) in trial.query("SELECT episode_id FROM episodes")], time.perf_counter()
        with serving(trial) as ui:
            start_s = time.perf_counter() - started
            _, run_s = by_backfill(ui, ids, lambda: True)
    return {"until it answers": start_s, "from launch to the run's end": run_s}
