"""`podcast remove`."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from podcast_assets.cli.options import library_option, open_database
from podcast_assets.cli.output import count, echo
from podcast_assets.errors import PodcastError

if TYPE_CHECKING:
    from podcast_assets.records.catalog import Episode, Show
    from podcast_assets.store.database import Database


@click.command()
@click.argument("names", nargs=-1, required=True, metavar="EPISODE_OR_SHOW...")
@click.option("--yes", is_flag=True, help="Do not ask first, as it does on a terminal.")
@click.option("--dry-run", is_flag=True, help="Say what would be removed, and change nothing.")
@library_option
def remove(names: tuple[str, ...], yes: bool, dry_run: bool) -> None:
    """Remove episodes or shows, with their results, corrections, picks, downloads and runs. Your own files stay.

    A show is named by its id or its whole title.
    """
    database = open_database()
    shows, episodes = _choose(database, names)
    what = (f"{count(len(shows), 'show')} and " if shows else "") + count(len(episodes), "episode")
    for episode in episodes:
        echo(f"{episode.episode_id}  {episode.title}")
    if dry_run:
        return echo(f"Would remove {what}.", err=True)
    if not yes and sys.stdin.isatty():
        click.confirm(f"Remove {what}?", abort=True, err=True)
    _remove(database, shows, episodes)
    return echo(f"Removed {what}.", err=True)


def _choose(database: Database, names: Sequence[str]) -> tuple[list[Show], list[Episode]]:
    from podcast_assets.naming import find_episode
    from podcast_assets.store.catalog import read_shows, read_subjects

    known, subjects = read_shows(database), read_subjects(database)
    shows, episode_ids = {}, set()
    for name in names:
        named = [s for s in known if s.show_id == name] or [s for s in known if s.title.casefold() == name.casefold()]
        namesakes = [s.episode.episode_id for s in subjects if s.episode.title.casefold() == name.casefold()]
        if named and len(choices := [*(show.show_id for show in named), *namesakes]) > 1:
            raise PodcastError(f'"{name}" is the title of {" and of ".join(choices[:5])}. Name one by its id.')
        if named:
            shows[named[0].show_id] = named[0]
        else:
            episode_ids.add(find_episode(name, subjects).episode.episode_id)
    episodes = [s.episode for s in subjects if s.show.show_id in shows or s.episode.episode_id in episode_ids]
    return list(shows.values()), episodes


def _remove(database: Database, shows: Sequence[Show], episodes: Sequence[Episode]) -> None:
    """The store comes after the files and the runs, so that a command that was stopped can be given again."""
    from podcast_assets.graph.updating import join_episodes
    from podcast_assets.sources.downloads import discard
    from podcast_assets.store import removal
    from podcast_assets.store.claims import claimed
    from podcast_assets.store.publishing import publish

    library, ids = database.library, [episode.episode_id for episode in episodes]
    if running := claimed(library).intersection(ids):
        raise PodcastError(f"A run is working on {min(running)}. Wait for it, or stop it, and then remove again.")
    if library.dagster_home.exists():
        from podcast_assets.defs.instance import forget_episodes, open_instance

        with open_instance(library) as instance:
            forget_episodes(instance, ids)
    for episode_id in ids:
        discard(episode_id, library.media)
    removal.remove(database, episodes, [show.show_id for show in shows])
    join_episodes(database)
    publish(database)
