"""`kill -9` at random moments, and then compare the rows with those of an undisturbed run.

python -m benchmarks.archive.kills FOLDER [--seed 1] [--conversions 3]

Models are scripted, but for the conversions: they are the entity model's, to int8, in a cache of the trial's own.
"""

import argparse
import random
import shutil
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import duckdb

from benchmarks.archive import scripted
from benchmarks.archive.servers import serving_files
from benchmarks.archive.trial import Report, Trial, kill, until
from podcast_assets.defs.instance import ACTIVE, open_instance
from podcast_assets.library import Library

EPISODES = 20
AIMS = {"start": 3, "run": 12, "publisher": 6, "download": 6}
_UNDISTURBED = "the next run ended with the undisturbed run's {count:,} rows"


def finished_work(trial: Trial) -> set[tuple[object, ...]]:
    """From a copy of the store and its log, so that the next run meets them as the kill left them."""
    copy = trial.library.with_name("copy")
    shutil.rmtree(copy, ignore_errors=True)
    copy.mkdir()
    for file in trial.library.glob("private/store.duckdb*"):
        shutil.copy(file, copy)
    with duckdb.connect(copy / "store.duckdb") as store:
        return set(store.execute("SELECT episode_id, asset, made_at FROM provenance").fetchall())


def kill_at(trial: Trial, sign: str | None, delay_s: float, *arguments: str) -> bool:
    """Kill `podcast run` this long after it starts, or after a new file that fits `sign`. False if it ended first."""
    folder = trial.library.parent

    def signs() -> set[tuple[Path, int]]:
        return {(path, stamp) for path in folder.glob(sign) if (stamp := _changed(path))} if sign else set()

    old = signs()
    with trial.started("run", *arguments, log="run") as process:
        until(lambda: not sign or process.poll() is not None or signs() - old, every_s=0.02)
        time.sleep(delay_s)
        was_running = process.poll() is None
        kill(process)
    return was_running


def _changed(path: Path) -> int:
    try:
        return path.stat().st_ctime_ns
    except FileNotFoundError:
        return 0


def scripted_kills(folder: Path, chance: random.Random, report: Report) -> None:
    recordings = {f"/{number}.wav": scripted.recording(number) for number in range(EPISODES)}
    with serving_files(recordings, seconds_each=0.5) as address:
        (feed := folder / "feed.xml").write_text(scripted.feed("Killed", [f"{address}{name}" for name in recordings]))
        calm, trial = Trial(folder / "calm"), Trial(folder / "killed")
        for each in (calm, trial):
            each.podcast("add", "--all", feed)
        started = time.monotonic()
        calm.podcast("run")
        episode_s = (time.monotonic() - started) / EPISODES
        moments: dict[str, tuple[str | None, Callable[[], float]]] = {
            "start": (None, lambda: chance.uniform(0.2, 3)),
            "run": ("killed/private/claims/*.stage", lambda: chance.uniform(0, episode_s)),
            "publisher": ("killed/private/draft.duckdb", lambda: chance.uniform(0, 0.1)),
            "download": ("killed/media/.partial-*/*", lambda: chance.uniform(0, 0.3)),
        }
        aims, hits, kept, lost = list(Counter(AIMS).elements()), Counter[str](), set[tuple[object, ...]](), 0
        chance.shuffle(aims)
        for aim in aims:
            (trial.library / "private" / "rest_until").unlink(missing_ok=True)  # or it might not publish for minutes
            hits[aim] += kill_at(trial, moments[aim][0], moments[aim][1]())
            trial.query("FROM episodes")
            lost += len(kept - (kept := finished_work(trial)))
        report(hits == AIMS, f"{hits.total()} kills {dict(hits)}; both files opened after each")
        trial.podcast("run")
    lost += len(kept - finished_work(trial))
    report(kept and not lost, f"{lost} of the {len(kept)} assets that killed runs finished were lost or made again")
    report.compare(trial, calm, _UNDISTURBED)
    report(not list(trial.library.glob("media/.partial-*")), "no partial download is left")
    with open_instance(Library(trial.library)) as instance:
        report(not [run for run in instance.get_runs() if run.status in ACTIVE], "no dead run is left active")


def conversion_kills(folder: Path, kills: int, chance: random.Random, report: Report) -> None:
    (source := folder / "talk.txt").write_text(scripted.talk(0))
    calm, trial = (Trial(folder / name, loads=folder / "loads") for name in ("calm-real", "killed-real"))
    for each in (calm, trial):
        each.configure("device: cpu\nentities: {precision: int8}")
        each.env["PODCAST_CACHE"] = f"{each.library}-cache"
        each.podcast("add", source)
    calm.podcast("run", "--select", "mentions")
    hits = 0
    for _ in range(kills):
        kill_at(trial, "killed-real-cache/converted/*.partial/*", chance.uniform(0, 0.3), "--select", "mentions")
        hits += any(folder.glob("killed-real-cache/converted/*.partial"))
    report(hits == kills, f"{hits} kills in a model's conversion")
    trial.podcast("run", "--select", "mentions")
    report.compare(trial, calm, _UNDISTURBED)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new folder, for the libraries and the logs")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--conversions", type=int, default=3)
    options = parser.parse_args()
    options.folder.mkdir(parents=True)
    with Report() as report:
        scripted_kills(options.folder, random.Random(options.seed), report)
        if options.conversions:
            conversion_kills(options.folder, options.conversions, random.Random(options.seed), report)


if __name__ == "__main__":
    main()
