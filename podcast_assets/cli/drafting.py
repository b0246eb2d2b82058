"""`podcast draft`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from podcast_assets.cli.adding import choose_selection
from podcast_assets.cli.options import library_option, open_database, selection_options
from podcast_assets.cli.output import echo
from podcast_assets.cli.running import choose_subjects, process
from podcast_assets.errors import PodcastError
from podcast_assets.plain import typed_text

if TYPE_CHECKING:
    from podcast_assets.publishing.kinds import CopySettings
    from podcast_assets.records.catalog import Mark
    from podcast_assets.records.subject import Subject
    from podcast_assets.store.database import Database


@click.command()
@click.argument("name", metavar="SOURCE_OR_EPISODE")
@click.option("--kind", "kinds", multiple=True, metavar="KIND,...", help="Only these kinds. Default: all.")
@click.option("--chapters", metavar="FILE", help='Your own chapters. They are remembered; "" forgets them.')
@click.option("--note", metavar="TEXT", help='Such as "mention the live show". It is remembered; "" forgets it.')
@selection_options
@library_option
def draft(
    name: str,
    kinds: tuple[str, ...],
    chapters: str | None,
    note: str | None,
    latest: int | None,
    everything: bool,
    since: str | None,
    dry_run: bool,
) -> None:
    """Draft titles, show notes, tags and posts for an episode, and make all that they need."""
    from podcast_assets.publishing.note import read_note
    from podcast_assets.stages import outdated
    from podcast_assets.store.picks import save_wishes

    database = open_database()
    # Every mistake is best heard of before the long job.
    settings, copy_settings = database.library.settings(), _copy_settings(database)
    wanted, marks = _kinds(copy_settings, kinds), _marks(chapters)
    read_note(note or "")
    subjects, added = choose_subjects(database, [name], choose_selection(latest, everything, since), dry_run=dry_run)
    if marks and len(subjects) > 1:
        raise PodcastError(f"--chapters fits one episode, and this source has {len(subjects)}. Name one by its id.")
    _warn_of_unknown_shows(database, copy_settings, subjects.values())
    work = {}
    for episode_id, before in subjects.items():
        subject = _wishing(before, wanted, marks, note)
        if subject.wishes != before.wishes and not dry_run:
            save_wishes(database, episode_id, subject.wishes)
        _explain_note(subject)
        if stages := outdated(subject, settings, ["copy_drafts"]):
            work[episode_id] = stages
        if dry_run:
            echo(f"{episode_id}  would make {', '.join(stages)}" if stages else f"{episode_id}  is up to date")
    succeeded = dry_run or process(database, work)
    for episode_id in () if dry_run else subjects:
        _print_drafts(database, episode_id, wanted)
    if not succeeded or added.refusals:
        raise SystemExit(1)


def _copy_settings(database: Database) -> CopySettings:
    from podcast_assets.publishing.kinds import load_copy_settings
    from podcast_assets.publishing.templates import check_templates
    from podcast_assets.store.catalog import read_copy_file

    settings = load_copy_settings(read_copy_file(database))
    check_templates(settings.kinds)
    return settings


def _kinds(settings: CopySettings, named: Sequence[str]) -> list[str]:
    names = list(dict.fromkeys(name.strip() for each in named for name in each.split(",")))
    for name in names:
        settings.kind(name)  # it refuses one that is unknown
    return names


def _warn_of_unknown_shows(database: Database, settings: CopySettings, subjects: Iterable[Subject]) -> None:
    from podcast_assets.store.catalog import read_shows

    for name in settings.unknown_shows([*read_shows(database), *(subject.show for subject in subjects)]):
        echo(f'Warning: copy.yaml names the show "{name}", which this library lacks. See `podcast list`.', err=True)


def _marks(file: str | None) -> tuple[Mark, ...] | None:
    from podcast_assets.sources.chapter_files import read_chapters_file

    if file is None:
        return None
    return read_chapters_file(Path(file).absolute()) if file else ()


def _wishing(subject: Subject, kinds: list[str], marks: tuple[Mark, ...] | None, note: str | None) -> Subject:
    """Asking for one kind takes away no other that was drafted."""
    from msgspec.structs import replace

    from podcast_assets.records.publishing import Wishes

    earlier = subject.wishes
    has_all = "copy_drafts" in subject.made and not earlier.kinds
    wishes = Wishes(
        earlier.chapters if marks is None else marks,
        earlier.note if note is None else typed_text(note),
        () if has_all or not kinds else tuple(sorted({*earlier.kinds, *kinds})),
    )
    return replace(subject, wishes=wishes)


def _explain_note(subject: Subject) -> None:
    from podcast_assets.publishing.note import read_note

    note = read_note(subject.wishes.note)
    readings = {
        "Announcing": note.for_readers(subject.episode.language or "en"),
        "Leading with": "; ".join(note.focus),
        "Leaving out": "; ".join([*note.avoid, *(f"every {part}" for part in note.without)]),
        "Tone": "; ".join(note.tone),
    }
    for label, reading in readings.items():
        if reading:
            echo(f"{label}: {reading}", err=True)


def _print_drafts(database: Database, episode_id: str, kinds: list[str]) -> None:
    from podcast_assets.publishing.kinds import load_copy_settings
    from podcast_assets.stages import with_needs
    from podcast_assets.store.catalog import read_subject
    from podcast_assets.store.picks import read_candidates

    subject = read_subject(database, episode_id)
    if subject.failures.keys() & with_needs(["copy_drafts"]) or "copy_drafts" not in subject.made:
        return
    candidates = read_candidates(database, episode_id)
    for kind in kinds or load_copy_settings(subject.copy_settings).kinds:
        for each in candidates.get(kind, []):
            click.secho(f"\n── {kind} {each.variant}{' (picked)' * each.picked}", bold=True)
            echo(each.text)
    echo(f"\nChoose with `podcast pick {episode_id} KIND`.", err=True)
