"""`podcast fix`: record a correction, then remake what it touches."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import click

from podcast_assets.cli.options import library_option, open_database
from podcast_assets.cli.output import echo
from podcast_assets.cli.running import process

if TYPE_CHECKING:
    from podcast_assets.records.catalog import Episode
    from podcast_assets.records.corrections import Correction
    from podcast_assets.records.transcript import Transcript
    from podcast_assets.store.database import Database


@click.group()
@library_option
def fix() -> None:
    """Correct a speaker, a spelling or an ad. Corrections last through reruns, and never transcribe again."""


def _fix_command(function: Callable[..., Any]) -> click.Command:
    later = click.option("--no-run", is_flag=True, help="Only record it. The next `podcast run` applies it.")
    return fix.command()(click.argument("episode")(later(library_option(function))))


@_fix_command
@click.argument("old")
@click.argument("new")
def speaker(episode: str, old: str, new: str, no_run: bool) -> None:
    """Rename a speaker in one episode. Use "unknown" as OLD for unlabelled speech."""
    from podcast_assets.intake.requests import speaker_corrections

    _correct(episode, lambda transcript: speaker_corrections(transcript, old, new), no_run)


@_fix_command
@click.argument("old")
@click.argument("new")
def spelling(episode: str, old: str, new: str, no_run: bool) -> None:
    """Replace a spelling in every episode of this episode's show, also in later ones."""
    from podcast_assets.intake.requests import spelling_corrections

    _correct(episode, lambda transcript: spelling_corrections(transcript, old, new), no_run)


@_fix_command
@click.argument("first")
@click.argument("last", required=False)
@click.option("--unmark", is_flag=True, help="Mark the stretch as content instead.")
def ad(episode: str, first: str, last: str | None, unmark: bool, no_run: bool) -> None:
    """Mark the sentences from FIRST to LAST as an ad. Each is a time (12:30) or a few words as they are said."""
    from podcast_assets.intake.requests import ad_corrections

    _correct(episode, lambda transcript: ad_corrections(transcript, first, last, is_ad=not unmark), no_run)


@_fix_command
def undo(episode: str, no_run: bool) -> None:
    """Take back the last correction that applies to this episode."""
    from podcast_assets.store.corrections import remove_last_correction

    database = open_database()
    scope_id, correction = remove_last_correction(database, _find(database, episode))
    echo(f'Took back the {correction.kind} correction of "{correction.old[:40]}".', err=True)
    _remake(database, scope_id, no_run)


def _find(database: Database, name: str) -> Episode:
    from podcast_assets.naming import find_episode
    from podcast_assets.store.catalog import read_subjects

    database.library.settings()  # a mistake there must stop the command before it records anything
    return find_episode(name, read_subjects(database)).episode


def _correct(name: str, request: Callable[[Transcript], Sequence[Correction]], no_run: bool) -> None:
    from podcast_assets.records.transcript import Transcript
    from podcast_assets.store.corrections import add_corrections
    from podcast_assets.store.results import load

    database = open_database()
    episode = _find(database, name)
    scope_id = add_corrections(database, episode, request(load(database, episode.episode_id, Transcript)))
    echo("Recorded.", err=True)
    _remake(database, scope_id, no_run)


def _remake(database: Database, scope_id: str, no_run: bool) -> None:
    """What each episode in the scope had, or failed to get. Its words are never read or heard again."""
    from podcast_assets.stages import DEFAULT_STAGES, asked_for, downstream, with_needs
    from podcast_assets.store.catalog import read_subjects

    work = {}
    for subject in read_subjects(database):
        if scope_id in (subject.episode.episode_id, subject.show.show_id) and "transcript" in subject.made:
            missed = [name for failed in subject.failures for name in downstream(failed) if name in DEFAULT_STAGES]
            stages = with_needs([*asked_for(subject), *missed])
            work[subject.episode.episode_id] = [name for name in stages if name != "raw_transcript"]
    if no_run:
        echo("The next `podcast run` applies it.", err=True)
    if not process(database, {} if no_run else work):
        raise SystemExit(1)
