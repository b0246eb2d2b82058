"""`podcast add`, whose work `podcast run` shares."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING

import click

from podcast_assets.cli.options import library_option, open_database, selection_options
from podcast_assets.cli.output import count, echo
from podcast_assets.errors import PodcastError

if TYPE_CHECKING:
    from podcast_assets.sources.discovery import Catalog, Found, Selection
    from podcast_assets.store.database import Database


@dataclass
class Added:
    found: list[Found] = field(default_factory=list)
    refusals: int = 0

    def refuse(self, message: str) -> None:
        echo(f"Error: {message}", err=True)
        self.refusals += 1


@click.command()
@click.argument("sources", nargs=-1, required=True)
@click.option("--public", is_flag=True, help="These feeds are public, so link to their audio. It is remembered.")
@selection_options
@library_option
def add(
    sources: tuple[str, ...], public: bool, latest: int | None, everything: bool, since: str | None, dry_run: bool
) -> None:
    """Register episodes, with no model work and no media download.

    A source is a feed (URL or file), an OPML file, a media file or URL, a transcript, or a folder.
    """
    from podcast_assets.store.publishing import publish

    database = open_database()
    database.library.settings()  # a mistake there is best heard of before the long job
    selection = replace(choose_selection(latest, everything, since), public=public)
    added = add_sources(database, sources, selection, dry_run=dry_run)
    for episode in (episode for found in added.found for episode in found.episodes):
        echo(f"{episode.episode_id}  {episode.title}")
    publish(database)
    if added.refusals:
        raise SystemExit(1)


def choose_selection(latest: int | None, everything: bool, since: str | None) -> Selection:
    from podcast_assets.sources.discovery import Selection

    if latest and everything:
        raise PodcastError("--latest and --all contradict each other. Give one of them.")
    try:
        moment = datetime.fromisoformat(since) if since else None
    except ValueError:
        raise PodcastError(f'--since "{since}" is not a date. Write it as YYYY-MM-DD.') from None
    if latest or everything or moment:
        return Selection(latest, moment and moment.replace(tzinfo=moment.tzinfo or UTC))
    return Selection()


def add_sources(database: Database, sources: Sequence[str], selection: Selection, *, dry_run: bool) -> Added:
    """Register each source. A bad one is reported, and the others go on."""
    from podcast_assets.sources.discovery import Catalog, Refused, discover
    from podcast_assets.store.catalog import read_catalog, register

    added, catalog = Added(), Catalog(*read_catalog(database))
    for source in sources:
        try:
            for found in discover(source, catalog, selection):
                if isinstance(found, Refused):
                    added.refuse(found.message)
                    continue
                _report(found, catalog, dry_run)
                known = set(catalog.episodes)
                changed = [episode for episode in (*found.episodes, *found.refreshed) if episode not in known]
                if not dry_run and (changed or found.show not in catalog.shows):
                    register(database, found.show, changed)
                catalog = catalog.including(found)
                added.found.append(found)
        except PodcastError as error:
            added.refuse(str(error))
    return added


def revisit_files(database: Database, episode_ids: Collection[str], added: Added, *, dry_run: bool) -> None:
    """Take in what has changed in these episodes' local files since they were added."""
    from podcast_assets.sources.discovery import Catalog, Refused, revisit
    from podcast_assets.store.catalog import read_catalog, register

    catalog = Catalog(*read_catalog(database))
    for found in revisit((episode for episode in catalog.episodes if episode.episode_id in episode_ids), catalog):
        if isinstance(found, Refused):
            added.refuse(found.message)
            continue
        if not dry_run:
            register(database, found.show, found.episodes)
        added.found.append(found)


def _report(found: Found, catalog: Catalog, dry_run: bool) -> None:
    for warning in found.warnings:
        echo(f"Warning: {warning}", err=True)
    known = {episode.episode_id for episode in catalog.episodes}
    new = sum(episode.episode_id not in known for episode in found.episodes)
    parts = [f"{'would add' if dry_run else 'added'} {count(new, 'episode')}"]
    if already := len(found.episodes) - new:
        parts.append(f"{already:,} already in the library")
    if found.left:
        parts.append(f"left {found.left:,} (take more with --latest N or --all)")
    echo(f"{found.show.title}: {', '.join(parts)}.", err=True)
