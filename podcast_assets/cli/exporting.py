"""`podcast export`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from podcast_assets.cli.options import library_option, open_database
from podcast_assets.cli.output import count, echo
from podcast_assets.errors import PodcastError

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection as Connection

    from podcast_assets.exports.folder import Folder
    from podcast_assets.exports.site.audio import AudioChoice
    from podcast_assets.records.dossier import Dossier
    from podcast_assets.store.database import Database

# Each format, and the assets that an episode must have for it.
_NEEDS = {
    "markdown": ("summary",),
    "site": ("transcript",),
    "json": ("quotes", "kg_edges"),
    "graphml": ("kg_edges",),
    "parquet": (),
    "csv": (),
    "vtt": ("transcript",),
    "srt": ("transcript",),
    "screenplay": ("transcript",),
    "chapters": ("chapters",),
    "workspace": ("summary",),
}
_FROM_PRIVATE_STORE = ("chapters", "workspace")


@click.command()
@click.argument("names", metavar="[EPISODE]...", nargs=-1)
@click.option("--format", "form", type=click.Choice(list(_NEEDS)), required=True)
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR", required=True, help="The folder to write in.")
@click.option(
    "--audio",
    type=click.Choice(["copy", "download", "link"]),
    help="For a site. copy (default): include the recordings that are on this machine, and link to the others. "
    "download: fetch those too. link: include none.",
)
@library_option
def export(names: tuple[str, ...], form: str, out: Path, audio: AudioChoice | None) -> None:
    """Write the named episodes, or all, as files for people and tools. Prints the paths."""
    from podcast_assets.exports.folder import Folder
    from podcast_assets.store.knowledge import open_knowledge

    if audio and form != "site":
        raise PodcastError("--audio is for --format site. Leave it out.")
    out = out.expanduser()
    if out.exists() and not out.is_dir():
        raise PodcastError(f"{out} is a file. Give --out a folder.")
    database = open_database()
    with open_knowledge(database) as connection:
        episode_ids = _ready(database, connection, names, form)
        for path in _write(database, connection, episode_ids, form, Folder(out), audio or "copy"):
            echo(str(path))
    echo(f"Exported {count(len(episode_ids), 'episode')}.", err=True)


def _ready(database: Database, connection: Connection, names: Sequence[str], form: str) -> list[str]:
    """An episode that lacks what the format needs is an error if it was named, and is otherwise left out."""
    from podcast_assets.naming import find_episode
    from podcast_assets.store.catalog import read_subjects
    from podcast_assets.store.dossiers import published_assets, untimed, why_unready

    subjects = read_subjects(database)
    if not subjects:
        raise PodcastError("The library is empty. Start with `podcast run SOURCE`.")
    published = published_assets(connection)
    without_times = untimed(connection) if form in ("vtt", "srt") else set()
    ready, reasons = [], []
    for subject in [find_episode(name, subjects) for name in names] or subjects:
        episode_id = subject.episode.episode_id
        at_hand = subject.made if form in _FROM_PRIVATE_STORE else published.get(episode_id, ())
        if reason := why_unready(subject, _NEEDS[form], at_hand):
            reasons.append(reason)
        elif episode_id in without_times:
            reasons.append(f"The transcript of {episode_id} has no times. Use --format screenplay.")
        else:
            ready.append(episode_id)
    if reasons and (names or not ready):
        raise PodcastError(reasons[0])
    if reasons:
        echo(f"Warning: left out {count(len(reasons), 'episode')}. {reasons[0]}", err=True)
    return list(dict.fromkeys(ready))


def _write(
    database: Database, connection: Connection, episode_ids: list[str], form: str, folder: Folder, audio: AudioChoice
) -> Iterator[Path]:
    from podcast_assets.exports.formats import EPISODE_FILES
    from podcast_assets.store.dossiers import read_dossiers
    from podcast_assets.store.dumps import dump_tables

    if form in _FROM_PRIVATE_STORE:
        from podcast_assets.publishing.exports import export_chapters, export_workspace

        yield from (export_chapters if form == "chapters" else export_workspace)(database, episode_ids, folder.root)
        return
    dossiers = read_dossiers(connection, episode_ids)
    if form in EPISODE_FILES:
        for dossier in dossiers:
            for ending, make in EPISODE_FILES[form].items():
                yield folder.write(dossier.episode.episode_id + ending, make(dossier))
    elif form == "graphml":
        from podcast_assets.exports.graphml import graphml

        yield folder.write("graph.graphml", graphml(dossiers))
    elif form == "site":
        yield from _site(database, dossiers, len(episode_ids), folder, audio)
    else:
        yield from (folder.place(name, save) for name, save in dump_tables(connection, episode_ids, form))


def _site(
    database: Database, dossiers: Iterator[Dossier], total: int, folder: Folder, audio: AudioChoice
) -> Iterator[Path]:
    from tqdm import tqdm

    from podcast_assets.exports.site.audio import Recordings
    from podcast_assets.exports.site.building import build_site
    from podcast_assets.store.catalog import read_episodes

    recordings = Recordings(read_episodes(database), database.library.media, folder, audio)
    yield build_site(tqdm(dossiers, "Pages", total, leave=False, disable=None), recordings, folder)
    if recordings.failed:
        raise PodcastError(f"The site is written, but {count(len(recordings.failed), 'download')} failed. Try again.")
    if recordings.withheld:
        message = (
            f"Warning: no audio for {count(len(recordings.withheld), 'episode')}, as its address may hold a secret."
        )
        cure = "`--audio download` puts the files in the site. If the feed is public, add it again with --public."
        echo(f"{message} {cure}", err=True)
