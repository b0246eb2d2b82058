"""What the daemon does unasked."""

import time

import dagster as dg
import msgspec

from podcast_assets.defs.instance import ACTIVE, add_partitions, clear_dead_runs
from podcast_assets.defs.jobs import DRAFT_JOB, PROCESS_JOB, job_for
from podcast_assets.defs.publishing import LIBRARY_JOB
from podcast_assets.defs.resources import StoreResource
from podcast_assets.defs.status import as_events, survey
from podcast_assets.fingerprint import fingerprint
from podcast_assets.intake.following import Polled, poll_sources, with_edits
from podcast_assets.stages import asked_for, changed, outdated, with_needs
from podcast_assets.store.arrivals import read_arrivals, settle_arrivals
from podcast_assets.store.catalog import read_episodes, read_subjects
from podcast_assets.store.media import expire_media
from podcast_assets.store.publishing import is_published
from podcast_assets.store.results import record_killed_runs

_ON = dg.DefaultSensorStatus.RUNNING
_UNFINISHED = dg.RunsFilter(statuses=[*ACTIVE, dg.DagsterRunStatus.QUEUED])
_REQUESTS_A_TICK = 200
_REST_AFTER_FAILURE_S = 600


@dg.sensor(job=PROCESS_JOB, minimum_interval_seconds=30, default_status=_ON)
def new_episodes(context: dg.SensorEvaluationContext, store: StoreResource) -> dg.SensorResult:
    """Polls the library's feeds and its inbox folder, and requests one run for each episode that it finds."""
    database, polled = store.open(), msgspec.json.decode(context.cursor or "{}", type=Polled)
    poll_sources(database, polled)
    arrivals = dict(list(read_arrivals(database).items())[:_REQUESTS_A_TICK])
    owed = {key: run_key for key, run_key in arrivals.items() if not _has_run(context.instance, run_key)}
    settle_arrivals(database, arrivals.keys() - owed.keys())
    add_partitions(context.instance, owed)
    problems = [f"{source}: {problem}" for source, problem in polled.problems.items()]
    return dg.SensorResult(
        [dg.RunRequest(run_key, partition_key=episode_id) for episode_id, run_key in owed.items()],
        skip_reason=None if owed else " ".join(["Nothing is new.", *problems]),
        cursor=msgspec.json.encode(polled).decode(),
    )


def _has_run(instance: dg.DagsterInstance, run_key: str) -> bool:
    """One that was made and not yet submitted is asked for again, and Dagster then submits it."""
    runs = instance.get_runs(dg.RunsFilter(tags={"dagster/run_key": run_key}))
    return any(run.status != dg.DagsterRunStatus.NOT_STARTED for run in runs)


@dg.sensor(job=LIBRARY_JOB, minimum_interval_seconds=15, default_status=_ON)
def follow_library(context: dg.SensorEvaluationContext, store: StoreResource) -> dg.RunRequest | dg.SkipReason:
    """Shows added episodes as partitions, clears dead runs and old downloads, and publishes when a backfill ends."""
    from podcast_assets.graph.updating import is_joined

    database, instance = store.open(), context.instance
    clear_dead_runs(instance)
    record_killed_runs(database)
    add_partitions(instance, (episode.episode_id for episode in read_episodes(database)))
    expire_media(database)
    if instance.get_runs(_UNFINISHED, limit=1):
        return dg.SkipReason("Runs are in progress.")
    if is_published(database) and is_joined(database):
        return dg.SkipReason("knowledge.duckdb is up to date.")
    for last in instance.get_run_records(dg.RunsFilter(job_name=LIBRARY_JOB.name), limit=1):
        if last.dagster_run.is_failure and time.time() - last.update_timestamp.timestamp() < _REST_AFTER_FAILURE_S:
            return dg.SkipReason(f"{LIBRARY_JOB.name} has just failed, and will be tried again later.")
    return dg.RunRequest()


@dg.sensor(minimum_interval_seconds=60, default_status=_ON)
def report_status(context: dg.SensorEvaluationContext, store: StoreResource) -> dg.SensorResult:
    """Updates `episode_status` when an episode has become stale, has failed, or is done."""
    found = survey(store.open())
    if context.cursor == fingerprint(found):
        return dg.SensorResult(skip_reason="No episode's status has changed.")
    return dg.SensorResult(asset_events=as_events(found), cursor=fingerprint(found))


@dg.sensor(jobs=[PROCESS_JOB, DRAFT_JOB], minimum_interval_seconds=60)
def redo_stale(context: dg.SensorEvaluationContext, store: StoreResource) -> list[dg.RunRequest] | dg.SkipReason:
    """While it is switched on, redoes each stale episode. A failure is left to you, until more is stale."""
    if context.instance.get_runs(_UNFINISHED, limit=1):
        return dg.SkipReason("Runs are in progress.")
    database = store.open()
    settings = database.library.settings()
    stale = [
        subject
        for subject in with_edits(read_subjects(database))
        if any(subject.failures.keys().isdisjoint(with_needs([name])) for name in changed(subject, settings))
    ]
    work = {s.episode.episode_id: outdated(s, settings, asked_for(s)) for s in stale[:_REQUESTS_A_TICK]}
    return [
        dg.RunRequest(job_name=job_for(stages), partition_key=key, asset_selection=list(map(dg.AssetKey, stages)))
        for key, stages in work.items()
    ] or dg.SkipReason("Nothing is stale.")


SENSORS = [new_episodes, follow_library, report_status, redo_stale]
