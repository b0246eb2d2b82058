"""`podcast run`."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

import click

from podcast_assets.cli.adding import Added, add_sources, choose_selection, revisit_files
from podcast_assets.cli.options import library_option, open_database, selection_options
from podcast_assets.cli.output import count, echo
from podcast_assets.errors import PodcastError

if TYPE_CHECKING:
    from podcast_assets.records.subject import Subject
    from podcast_assets.sources.discovery import Selection
    from podcast_assets.store.database import Database


@click.command()
@click.argument("names", nargs=-1, metavar="[SOURCE_OR_EPISODE]...")
@click.option("--select", metavar="ASSET,...", help="Only these assets, and what they need.")
@selection_options
@library_option
def run(
    names: tuple[str, ...], select: str | None, latest: int | None, everything: bool, since: str | None, dry_run: bool
) -> None:
    """Add any sources, then bring the named episodes (with none, all) up to date."""
    from podcast_assets.stages import asked_for, outdated
    from podcast_assets.store.results import record_killed_runs

    database, assets = open_database(), _assets(select)
    settings = database.library.settings()
    if not dry_run:
        record_killed_runs(database)
    chosen, added = choose_subjects(database, names, choose_selection(latest, everything, since), dry_run=dry_run)
    work = {
        key: stages
        for key, subject in chosen.items()
        if (stages := outdated(subject, settings, assets if select else {*assets, *asked_for(subject)}))
    }
    if fresh := len(chosen) - len(work):
        echo(f"{count(fresh, 'episode')} already up to date.", err=True)
    if dry_run:
        for episode_id, stages in work.items():
            echo(f"{episode_id}  would make {', '.join(stages)}")
    if (not dry_run and not process(database, work)) or added.refusals:
        raise SystemExit(1)


def choose_subjects(
    database: Database, names: Sequence[str], selection: Selection, *, dry_run: bool
) -> tuple[dict[str, Subject], Added]:
    """The named episodes (with none, all) by id, after adding the names that are sources."""
    from msgspec.structs import replace

    from podcast_assets.naming import find_episode, matching
    from podcast_assets.records.subject import Subject
    from podcast_assets.store.catalog import read_subjects

    subjects = read_subjects(database)
    if not names and not subjects:
        raise PodcastError("The library is empty. Name a feed, a recording or a transcript: `podcast run SOURCE`.")
    sources = [name for name in names if "://" in name or os.path.lexists(name) or not matching(name, subjects)]
    named = [find_episode(name, subjects) for name in names if name not in sources] if names else subjects
    chosen = {subject.episode.episode_id: subject for subject in named}
    added = add_sources(database, sources, selection, dry_run=dry_run)
    if chosen:
        revisit_files(database, chosen, added, dry_run=dry_run)
    known = {s.episode.episode_id: s for s in (read_subjects(database) if added.found else ())}
    for found in added.found:
        for episode in reversed(found.episodes):  # oldest first; in a dry run the store has not seen them
            stored = known.get(episode.episode_id, Subject(episode, found.show, (), {}, {}))
            chosen[episode.episode_id] = replace(stored, episode=episode, show=found.show)
    return chosen, added


def _assets(select: str | None) -> list[str]:
    from podcast_assets.stages import DEFAULT_STAGES, STAGES

    names = [name.strip() for name in select.split(",")] if select else list(DEFAULT_STAGES)
    # Every run ends with the assets across episodes, so selecting one means selecting what it reads.
    across = {"search_index": ["embeddings"], "knowledge_graph": ["kg_edges"], "knowledge_store": list(DEFAULT_STAGES)}
    names = [stage for name in names for stage in across.get(name, [name])]
    if unknown := [name for name in names if name not in STAGES]:
        raise PodcastError(f'There is no asset "{unknown[0]}". Choose from {", ".join(STAGES)}.')
    return names


def process(database: Database, work: Mapping[str, Sequence[str]]) -> bool:
    """Make these stages of these episodes, and publish. False if an episode failed."""
    from podcast_assets.graph.updating import is_joined, update_knowledge_graph
    from podcast_assets.models import Models
    from podcast_assets.store.media import expire_media
    from podcast_assets.store.publishing import publish
    from podcast_assets.workers.calling import Workers
    from podcast_assets.workers.lending import borrow

    def workers() -> Workers:
        return Workers.of(database.library, Models(database.library.settings()))

    expire_media(database)
    try:
        succeeded = _run_episodes(database, work, workers().count()) if work else True
        if not is_joined(database):  # what an interrupted run left
            update_knowledge_graph(database, borrow(workers()))
    except KeyboardInterrupt:
        echo("Stopping. Finished work is kept, and the next `podcast run` goes on from there.", err=True)
        raise
    finally:
        publish(database)
    return succeeded


def _run_episodes(database: Database, work: Mapping[str, Sequence[str]], at_once: int) -> bool:
    from podcast_assets.defs.runner import episode_runner
    from podcast_assets.progress import notify, progress_bar
    from podcast_assets.workers.sharing import share_out

    failed = 0
    database.library.require_room()
    with (
        episode_runner(database.library, work) as run_episode,
        progress_bar("Episodes", len(work), "episode") as bar,
        closing(share_out(database.library, work, run_episode, at_once)) as outcomes,
    ):
        for episode_id, outcome in outcomes:
            for check in outcome.warnings:
                notify(f"Warning: {episode_id} does not pass the check {check}.")
            with bar.external_write_mode():
                echo(
                    f"Error: {episode_id}: {outcome.error}" if outcome.error else f"{episode_id}  {outcome.report}",
                    err=bool(outcome.error),
                )
            failed += bool(outcome.error)
            bar.update()
    return not failed
