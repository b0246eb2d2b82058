"""What is stale or has failed, on one page of the UI.

Dagster's own marks know only code and upstream data. They cannot see a setting, a library's prompt or a source file.
"""

from typing import Any

import dagster as dg

from podcast_assets.defs.resources import StoreResource
from podcast_assets.intake.following import with_edits
from podcast_assets.markdown import escape
from podcast_assets.stages import changed, status
from podcast_assets.store.catalog import read_subjects
from podcast_assets.store.database import Database

_CHECKS = {"nothing_is_stale": "stale", "nothing_has_failed": "failed"}
_ROWS_SHOWN = 200


def survey(database: Database) -> dict[str, Any]:
    """How many episodes have each status, and a Markdown table of those that need a run."""
    settings = database.library.settings()
    counts = dict.fromkeys(("done", "partial", "new", "stale", "failed"), 0)
    rows = []
    for subject in with_edits(read_subjects(database)):
        stale = changed(subject, settings)
        counts[state := status(subject, stale)] += 1
        if causes := [*(f"{asset}: {message}" for asset, message in subject.failures.items()), *stale]:
            rows.append(f"| {state} | {subject.episode.episode_id} | {escape(', '.join(causes))} |")
    table = ["| Status | Episode | Assets |", "|---|---|---|", *sorted(rows)[:_ROWS_SHOWN]]
    more = [f"\n`podcast list` has the other {len(rows) - _ROWS_SHOWN:,}."] if len(rows) > _ROWS_SHOWN else []
    return {**counts, "episodes": "\n".join(table + more) if rows else "No episode is stale, and none has failed."}


def _metadata(found: dict[str, Any]) -> dict[str, Any]:
    return {**found, "episodes": dg.MetadataValue.md(found["episodes"])}


@dg.asset(group_name="podcast", check_specs=[dg.AssetCheckSpec(name, asset="episode_status") for name in _CHECKS])
def episode_status(store: StoreResource) -> dg.MaterializeResult:  # type: ignore[type-arg]
    """As `podcast list`: each episode that is stale or has failed, with its assets. A sensor keeps it current."""
    found = survey(store.open())
    checks = [
        dg.AssetCheckResult(check_name=name, passed=not found[state], severity=dg.AssetCheckSeverity.WARN)
        for name, state in _CHECKS.items()
    ]
    return dg.MaterializeResult(metadata=_metadata(found), check_results=checks)


def as_events(found: dict[str, Any]) -> list[dg.AssetMaterialization | dg.AssetObservation | dg.AssetCheckEvaluation]:
    """The same without a run, which would wait in the queue behind a backfill."""
    key, warning = episode_status.key, dg.AssetCheckSeverity.WARN
    return [
        dg.AssetMaterialization(key, metadata=_metadata(found)),
        *(dg.AssetCheckEvaluation(key, name, not found[state], severity=warning) for name, state in _CHECKS.items()),
    ]
