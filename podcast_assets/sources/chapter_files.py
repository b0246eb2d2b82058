"""Chapters kept outside the catalog: in a file beside the source, behind a feed's link, or in the media."""

import os
from pathlib import Path

from podcast_assets.errors import PodcastError, first_line
from podcast_assets.records.catalog import Episode, Mark, Show
from podcast_assets.sources.chapter_lists import in_order, marks_in_notes, read_chapters
from podcast_assets.sources.containers import open_container
from podcast_assets.sources.documents import read_document, reading
from podcast_assets.sources.echoes import Secrets
from podcast_assets.sources.folders import is_about_recordings
from podcast_assets.sources.kinds import HEAD_BYTES, rough_text
from podcast_assets.sources.locations import is_url
from podcast_assets.sources.redaction import without_credentials
from podcast_assets.sources.stamps import stamp_files

SHARED_NAME = "chapters.txt"


def file_beside(episode: Episode) -> Path | None:
    """`talk.chapters.txt`, or else the folder's `chapters.txt`."""
    if is_url(episode.source):
        return None
    source = Path(episode.source)
    own = [f"{name}.chapters.{suffix}" for name in (source.name, source.stem) for suffix in ("txt", "json")]
    return next((path for path in map(source.with_name, (*own, SHARED_NAME)) if os.path.lexists(path)), None)


def is_ambiguous(file: Path, episode: Episode) -> bool:
    """A folder's `chapters.txt` belongs to no episode if the folder holds several of the same type."""
    source = Path(episode.source)
    return file.name == SHARED_NAME and any(
        other.suffix == source.suffix and not other.name.startswith(f"{source.stem}.") and _is_episode(other)
        for other in source.parent.iterdir()
    )


def _is_episode(path: Path) -> bool:
    if path.name.startswith(".") or is_about_recordings(path.name) or not (path.is_file() and os.access(path, os.R_OK)):
        return False
    with reading(path), path.open("rb") as file:
        head = file.read(HEAD_BYTES)
    text = rough_text(head)
    return len(marks_in_notes(text, None)) < len([line for line in text.splitlines() if line.strip()])


def chapters_stamp(episode: Episode) -> object:
    """Changes when the publisher's chapters may have. A link that is signed anew is the same link."""
    beside, named = file_beside(episode), episode.chapters_file
    files = stamp_files((str(beside) if beside else None, named, episode.media), episode.files)
    link = without_credentials(named) if named and is_url(named) else None
    is_passed_over = beside and is_ambiguous(beside, episode)
    return episode.chapters, link, [file.digest for file in files], is_passed_over, episode.notes, episode.duration_s


def read_chapters_file(path: Path) -> tuple[Mark, ...]:
    return read_chapters(read_document(str(path), allow_private=False))


def fetch_chapters(episode: Episode, show: Show) -> tuple[Mark, ...]:
    """Those in the file that the feed or the sidecar names."""
    if episode.chapters_file is None:
        return ()
    marks = read_chapters(read_document(episode.chapters_file, allow_private=episode.allow_private))
    feed = Secrets.of_feed([show.feed or ""], f"{show.title}{show.author}", unlisted=False)
    secrets = feed.with_item([episode.chapters_file, episode.media or "", *episode.transcripts], "")
    return tuple(Mark(mark.start_s, secrets.scrub(mark.title)) for mark in marks)


def media_marks(path: Path) -> tuple[Mark, ...]:
    """From ID3, MP4, Matroska or Ogg tags. Only the head of the file is read."""
    import av

    try:
        # With no protocol allowed, a playlist cannot make FFmpeg open another file or address.
        with (
            reading(path),
            path.open("rb") as file,
            open_container(file) as media,
        ):
            chapters = media.chapters()
    except av.FFmpegError as error:
        raise PodcastError(f"{path.name} is damaged ({first_line(error)}). Get the file again.") from error
    return in_order(
        Mark(max(round(float(each["start"] * base), 3), 0), each["metadata"].get("title", ""))
        for each in chapters
        if (base := each["time_base"])
    )
