"""Run episodes from this process, so that models stay loaded, on the library's instance, so that the UI shows it."""

import time
import uuid
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import dagster as dg

from podcast_assets import errors
from podcast_assets.defs.building import build_definitions
from podcast_assets.defs.instance import add_partitions, claim_tags, clear_dead_runs, open_instance
from podcast_assets.defs.jobs import job_for
from podcast_assets.defs.publishing import LIBRARY_JOB, search_index
from podcast_assets.library import Library
from podcast_assets.progress import notify
from podcast_assets.stages import outdated
from podcast_assets.store.catalog import read_subjects
from podcast_assets.store.database import Database

_QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


@dataclass(frozen=True)
class Outcome:
    report: str = ""
    error: str | None = None
    warnings: Sequence[str] = ()  # the checks that did not pass


@contextmanager
def episode_runner(library: Library, episode_ids: Iterable[str]) -> Iterator[Callable[[str, Sequence[str]], Outcome]]:
    definitions, database = build_definitions(library, errors.COMMAND_WAITS_S), Database(library)

    def execute(job: str, **selection: Any) -> dg.ExecuteInProcessResult:
        run_id = str(uuid.uuid4())
        tags = {**claim_tags(run_id), "dagster/max_retries": "0"}  # the UI's daemon must not take a stopped one up
        result = definitions.resolve_job_def(job).execute_in_process(
            instance=instance, raise_on_error=False, run_config=_QUIET, run_id=run_id, tags=tags, **selection
        )
        if any(
            error.cls_name in ("DagsterExecutionInterruptedError", "KeyboardInterrupt") for error in _errors(result)
        ):
            raise KeyboardInterrupt
        return result

    def run_episode(episode_id: str, wanted: Sequence[str]) -> Outcome:
        library.require_room()
        if not (subjects := read_subjects(database, episode_id)):
            return Outcome("was removed")
        started, title = time.monotonic(), subjects[0].episode.title
        if not (stages := [name for name in outdated(subjects[0], library.settings(), wanted) if name in wanted]):
            return Outcome(f"done by another run  {title}")
        result = execute(job_for(stages), partition_key=episode_id, asset_selection=list(map(dg.AssetKey, stages)))
        if result.success:
            warnings = [each.check_name for each in result.get_asset_check_evaluations() if not each.passed]
            return Outcome(f"done in {time.monotonic() - started:.0f} s  {title}", warnings=warnings)
        library.require_room()
        recorded = {
            name: message for each in read_subjects(database, episode_id) for name, message in each.failures.items()
        }
        failed = [event.step_key for event in result.get_step_failure_events()]
        causes = [*(recorded[name] for name in failed if name in recorded), *map(_cause, _errors(result))]
        return Outcome(error=next(iter(causes), "The run stopped before it could say why. `podcast ui` has its log."))

    with open_instance(library) as instance:
        add_partitions(instance, episode_ids)
        clear_dead_runs(instance)
        yield run_episode
        result = execute(LIBRARY_JOB.name)
        # After any other fault, the command meets it again when it joins and publishes, and reports it.
        if any(event.step_key == search_index.key.to_user_string() for event in result.get_step_failure_events()):
            notify(f"Warning: the search index is left to the next search: {_cause(_errors(result)[0])}")


def _errors(result: dg.ExecuteInProcessResult) -> list[Any]:
    """The error of each failure, without Dagster's wrappers."""
    found = []
    for event in result.all_events:
        error = getattr(event.event_specific_data, "error", None) if event.is_failure else None
        while error and error.cause and error.cls_name.startswith("Dagster"):
            error = error.cause
        found += [error] if error else []
    return found


def _cause(error: Any) -> str:
    return str(error.message).strip().splitlines()[0].partition(": ")[2] or str(error.cls_name)
