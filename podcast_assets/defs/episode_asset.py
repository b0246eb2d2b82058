"""What every per-episode asset does around its stage: reuse or compute, store, check, report and retry."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import dagster as dg

from podcast_assets.defs.checks import check_results, check_specs
from podcast_assets.defs.instance import EPISODES
from podcast_assets.defs.previews import describe
from podcast_assets.defs.resources import StoreResource, WorkerResource
from podcast_assets.errors import PassingError, PodcastError, first_line
from podcast_assets.fingerprint import fingerprint
from podcast_assets.intake.following import take_edits
from podcast_assets.progress import notify
from podcast_assets.records import Record
from podcast_assets.records.subject import Siblings, Subject
from podcast_assets.stages import STAGES, Stage
from podcast_assets.store import results
from podcast_assets.store.catalog import read_subject
from podcast_assets.store.claims import note_stage
from podcast_assets.store.database import Database
from podcast_assets.store.siblings import read_siblings
from podcast_assets.workers.calling import Workers
from podcast_assets.workers.step import Step, take_step, timed, without_secrets

episode_partitions = dg.DynamicPartitionsDefinition(name=EPISODES)


@dataclass(frozen=True)
class Home:
    """What a stage that runs beside the library has as well."""

    media: Path
    workers: Workers


Make = Callable[[Step, Home], tuple[Record, float]]
Event = dg.MaterializeResult[None] | dg.AssetCheckResult


def episode_asset(compute: Callable[[Step], Record]) -> dg.AssetsDefinition:
    """Make an asset of a function that is named after its stage. A worker runs it."""
    return _asset(compute, lambda step, home: home.workers.call(take_step, compute, *without_secrets(step)))


def source_asset(compute: Callable[[Step, Home], Record]) -> dg.AssetsDefinition:
    """The same for a stage that reads the episode's files and addresses. The run's own process runs it."""
    return _asset(compute, lambda step, home: timed(lambda: compute(step, home)))


def _asset(compute: Callable[..., Record], make: Make) -> dg.AssetsDefinition:
    stage = STAGES[compute.__name__]

    @dg.asset(
        name=stage.name,
        description=compute.__doc__,
        group_name="podcast",
        kinds={"duckdb"},
        deps=stage.needs,
        partitions_def=episode_partitions,
        code_version=fingerprint(stage.version, stage.prompt_version()),
        check_specs=check_specs(stage.name, episode_partitions),
    )
    def asset(context: dg.AssetExecutionContext, store: StoreResource, workers: WorkerResource):  # type: ignore[no-untyped-def]
        database, episode_id, waits_s = store.open(), context.partition_key, workers.retry_waits_s
        try:
            database.library.require_room()
            note_stage(database.library, episode_id, stage.name)
            subject = take_edits(database, read_subject(database, episode_id))
            yield from _materialize(stage, make, database, subject, workers.open())
        except (PodcastError, OSError) as error:
            if isinstance(error, PassingError) and context.retry_number < len(waits_s):
                wait_s = waits_s[context.retry_number]
                notify(f"Warning: {episode_id}: {error} Trying again in {wait_s:g} s.")
                raise dg.RetryRequested(len(waits_s), wait_s) from error
            results.set_failure(database, episode_id, stage.name, str(error))
            if isinstance(error, results.BrokenPromiseError):
                yield from check_results(error.broken_rows)
            raise dg.Failure(str(error), allow_retries=False) from None
        except Exception as error:
            message = f"{type(error).__name__}: {first_line(error)}. This is a bug; `podcast ui` has the traceback."
            results.set_failure(database, episode_id, stage.name, message)
            raise

    return asset


def _materialize(stage: Stage, make: Make, database: Database, subject: Subject, workers: Workers) -> Iterator[Event]:
    settings, episode_id = workers.models.settings, subject.episode.episode_id
    if missing := [need for need in stage.needs if need not in subject.made]:
        raise PodcastError(f"{episode_id} has no {missing[0]} yet. Materialize it first, or use `podcast run`.")
    if is_reused := stage.is_fresh(subject, settings):
        record, seconds = results.load(database, episode_id, stage.record), 0.0
        broken_rows = results.confirm(database, episode_id, stage.name)
    else:
        stamp, inputs = stage.metadata(subject), results.load_all(database, episode_id, stage.needs)
        if stage.reads_siblings:
            inputs[Siblings] = read_siblings(database, subject.episode)
        record, seconds = make(Step(subject, inputs, workers.models), Home(database.library.media, workers))
        broken_rows = results.save(database, subject, results.Made(stage, record, seconds, stamp), settings)
    counts, preview = describe(record)
    yield dg.MaterializeResult(
        data_version=dg.DataVersion(fingerprint(record)),
        check_results=check_results(broken_rows),
        metadata={
            **counts,
            "episode": subject.episode.title,
            "model": stage.models(settings, record) or "none",
            "prompts": stage.prompt_version(settings.prompts) or "none",
            "seconds": seconds,
            "reused": is_reused,
            "preview": dg.MetadataValue.md(preview),
        },
    )
