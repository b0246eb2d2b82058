"""A backfill from the UI against `podcast run`, with real models, and against a backfill of empty runs.

python -m benchmarks.archive.warmth FOLDER --corpus DIR [--episodes 10] [--words 200] [--settings YAML]

An episode is part of a transcript in the corpus. Runs go one at a time. Times are by the clock, and the CPU
seconds of all processes, from the start of the command or the backfill until the library is joined and published.
"""

import argparse
import resource
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from benchmarks.archive.trial import Report, Trial, cpu_seconds, free_port, kill, until
from benchmarks.archive.ui import Ui, serving
from benchmarks.speed.text import spoken_words
from podcast_assets.defs.instance import open_instance
from podcast_assets.library import Library

Times = tuple[float, float]  # CPU and wall seconds


def write_excerpts(corpus: Path, folder: Path, count: int, words: int) -> None:
    """This many words from the middle of the first transcript of each show."""
    sources = [path for path in sorted(corpus.glob("episodes/*/*"), reverse=True) if path.suffix in (".md", ".txt")]
    for show, source in sorted({path.parent: path for path in sources}.items())[:count]:
        said = spoken_words(source).split()
        (folder / show.name).mkdir(parents=True)
        (folder / show.name / f"{source.stem}.txt").write_text(" ".join(said[len(said) // 2 :][:words]), "utf-8")


def by_command(trial: Trial) -> Times:
    cpu_s, started = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.monotonic()
    trial.podcast("run")
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu_s, time.monotonic() - started


def by_backfill(ui: Ui, keys: list[str], is_over: Callable[[], object]) -> Times:
    cpu_s, started = cpu_seconds(ui.pid), time.monotonic()
    ui.backfill(keys)
    until(lambda: ui.finished(pipelineName="process_episode") == len(keys) and is_over(), 7200, every_s=3)
    times = cpu_seconds(ui.pid) - cpu_s, time.monotonic() - started
    if failed := [run for run in ui.runs() if run["status"] != "SUCCESS"]:
        raise SystemExit(f"A run did not succeed: {ui.causes(failed[0]['runId'])}")
    return times


def empty_backfill(trial: Trial, count: int) -> Times:
    """On an instance with a library's settings, so that both gain from the quicker queue and storage."""
    with open_instance(library := Library.open(trial.library), runs_at_once=1):
        ui = Ui(port := free_port())
    command = [sys.executable, "-m", "dagster", "dev", "-p", str(port), "-m", "benchmarks.archive.empty_job"]
    command += ["--log-level", "warning"]
    env = {**trial.env, "DAGSTER_HOME": str(library.dagster_home)}
    with (
        trial.log("ui").open("w") as log,
        subprocess.Popen(command, env=env, stdout=log, stderr=log, start_new_session=True) as process,
    ):
        try:
            ui.pid = process.pid
            until(ui.repository, every_s=1)
            return by_backfill(ui, [str(number) for number in range(count)], lambda: True)
        finally:
            kill(process)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new folder, for the libraries and the logs")
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--episodes", type=int, default=10)
    parser.add_argument("--words", type=int, default=200)
    parser.add_argument("--settings", default="", help="a podcast.yaml; the models must be downloaded and converted")
    options = parser.parse_args()
    folder = options.folder
    write_excerpts(options.corpus, folder / "sources", options.episodes, options.words)
    command, shared, empty = (Trial(folder / name, folder / f"{name}-loads") for name in ("command", "ui", "empty"))
    for trial in (command, shared):
        trial.configure(options.settings)
        trial.podcast("add", folder / "sources")
    ids = [episode_id for (episode_id,) in shared.query("SELECT episode_id FROM episodes")]
    times = {"podcast run": by_command(command)}
    with serving(shared, "--runs", 1) as ui:
        times["UI backfill"] = by_backfill(ui, ids, lambda: ui.finished(pipelineName="update_library"))
    times["empty runs"] = empty_backfill(empty, len(ids))
    for name, (cpu_s, wall_s) in times.items():
        print(f"      {name}, {len(ids)} episodes: {cpu_s:.1f} CPU seconds, {wall_s:.0f} s by the clock")
    with Report() as report:
        loads = Counter((folder / "ui-loads").read_text().split())
        report(set(loads.values()) == {1}, f"loads during the backfill: {dict(loads)}")
        for measure, ours, theirs, floor in zip(("in CPU time", "by the clock"), *times.values(), strict=True):
            extra = theirs - ours
            finding = f"{measure}, {extra / len(ids):.1f} s more an episode, {extra / floor:.2f} times an empty run"
            report(extra <= 2 * floor, finding)
        report.compare(shared, command, "both gave the same rows")


if __name__ == "__main__":
    main()
