"""Everyday mishaps. Each must end with the rows of an undisturbed run, and say what happened.

python -m benchmarks.archive.faults FOLDER [together] [interrupt] [disk] [ollama]

`disk` mounts a small file system, so it needs a mount namespace: start the command with `unshare -rm`.
`ollama` needs Ollama, which serves SmolLM2-135M. The other models are scripted.
"""

import argparse
import os
import shutil
import signal
import subprocess
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import psutil

from benchmarks.archive.trial import Report, Trial, until, write_feeds
from benchmarks.archive.ui import serving
from benchmarks.ollama_server import TAG, ollama_serving
from podcast_assets.defs.instance import open_instance
from podcast_assets.library import Library
from podcast_assets.stages import DEFAULT_STAGES

EPISODES = 4
_UNDISTURBED = "the rows are those of an undisturbed run"


def stocked(library: Path, episodes: int = EPISODES, folder: Path | None = None) -> Trial:
    """One episode a show, as what a show's other episodes teach depends on which of them are done."""
    trial = Trial(library)
    trial.podcast("add", *write_feeds((folder or library.parent) / "sources", episodes, episodes))
    return trial


def at_stage(trial: Trial, stage: str) -> bool:
    try:
        return any(claim.read_text() == stage for claim in trial.library.glob("private/claims/*.stage"))
    except FileNotFoundError:
        return False


def together(folder: Path, calm: Trial, report: Report) -> None:
    trial = stocked(folder / "together")
    with serving(trial, "--runs", 4) as ui:
        ui.backfill([episode_id for (episode_id,) in trial.query("SELECT episode_id FROM episodes")])
        until(ui.runs, every_s=1)
        with trial.started("run", log="one") as one, trial.started("run", log="two") as two:
            statuses = [one.wait(), two.wait()]
        until(
            lambda: ui.finished(pipelineName="process_episode") == len(ui.runs(pipelineName="process_episode")),
            every_s=2,
        )
        runs = ui.runs(pipelineName="process_episode")
    from_ui = sum("dagster/backfill" in run["tags"] for run in runs)
    is_clean = statuses == [0, 0] and {run["status"] for run in runs} == {"SUCCESS"} and 0 < from_ui < len(runs)
    report(is_clean, f"two commands exited {statuses}; they made {len(runs) - from_ui} runs, and the UI {from_ui}")
    with open_instance(Library(trial.library)) as instance:
        events = (entry.asset_materialization for run in runs for entry in instance.all_logs(run["runId"]))
        made = Counter((e.asset_key, e.partition) for e in events if e and not e.metadata["reused"].value)
    report(
        made.total() == len(made) == EPISODES * len(DEFAULT_STAGES),
        f"{len(made)} assets, computed {made.total()} times",
    )
    trial.podcast("run")
    report.compare(trial, calm, _UNDISTURBED)


def interrupt(folder: Path, calm: Trial, report: Report) -> None:
    trial = stocked(folder / "interrupt")
    with trial.started("run", log="run") as process:
        until(lambda: " done in " in trial.log("run").read_text())
        until(lambda: at_stage(trial, "map_notes"), every_s=0.02)
        os.killpg(process.pid, signal.SIGINT)
        process.wait()
    said = trial.log("run").read_text()
    report(
        process.returncode and "work is kept" in said and "Traceback" not in said, f"Ctrl-C: {said.splitlines()[1:]}"
    )
    report(
        trial.query("FROM summaries") and not trial.query("FROM failures"), "what was done is published; nothing failed"
    )
    trial.podcast("run")
    report.compare(trial, calm, _UNDISTURBED)


def disk(folder: Path, calm: Trial, report: Report) -> None:
    (small := folder / "small").mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=100m", "tmpfs", small], check=True)
    try:
        trial = stocked(small / "library", folder=folder)
        trial.logs = folder
        for stage in ("transcript", "insights", "chapters"):
            trial.log("full").write_text("")
            with trial.started("run", log="full") as process:
                until(lambda stage=stage: at_stage(trial, stage), every_s=0.02)  # type: ignore[misc]
                subprocess.run(["dd", "if=/dev/zero", f"of={small}/filler", "bs=1M"], capture_output=True, check=False)
                process.wait()
            said = trial.log("full").read_text()
            is_clear = process.returncode == 1 and "Traceback" not in said and "room" in said
            report(is_clear, f"the disk fills during {stage}: {said.splitlines()[-1:]}")
            (small / "filler").unlink()
        trial.podcast("run")
        report.compare(trial, calm, _UNDISTURBED)
    finally:
        subprocess.run(["umount", small], check=True)


def ollama(folder: Path, _: Trial, report: Report) -> None:
    calm, trial = stocked(folder / "ollama-calm", 1), stocked(folder / "ollama", 1)
    settings, home = "reduce: {{backend: ollama, model: {}, url: '{}', batch_size: 1}}", folder / "ollama-home"
    with ollama_serving("smollm2-135m", home) as served:
        trial.configure(settings.format(TAG, served.url))
        with trial.started("run", log="run") as process:
            until(lambda: "/api/chat" in (home / "log").read_text(), every_s=0.05)
            (server,) = [child for child in psutil.Process().children() if child.name() == "ollama"]
            for each in (server, *server.children(recursive=True)):
                each.kill()
            process.wait()
    said, failures = trial.log("run").read_text(), trial.query("SELECT asset, message FROM failures")
    is_clear = process.returncode == 1 and "Trying again" in said and "Traceback" not in said and len(failures) == 1
    report(is_clear, f"Ollama is killed, and after {said.count('Trying again')} more tries: {failures}")
    before = trial.query("FROM provenance")
    for each in (trial, calm):
        with ollama_serving("smollm2-135m", home) as served:  # anew, as its cache of prompts changes its arithmetic
            each.configure(settings.format(TAG, served.url))
            each.podcast("run")
    report(before and set(before) < set(trial.query("FROM provenance")), f"the {len(before)} finished assets were kept")
    report.compare(trial, calm, _UNDISTURBED)


MISHAPS: dict[str, Callable[[Path, Trial, Report], None]] = {m.__name__: m for m in (together, interrupt, disk, ollama)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder for the libraries and the logs")
    parser.add_argument("mishaps", nargs="*", default=list(MISHAPS))
    options = parser.parse_args()
    (calm := stocked(options.folder / "calm")).podcast("run")
    with Report() as report:
        for name in options.mishaps:
            shutil.rmtree(options.folder / name, ignore_errors=True)
            MISHAPS[name](options.folder, calm, report)


if __name__ == "__main__":
    main()
