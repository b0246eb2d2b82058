"""Gets an episode's transcript or media."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from podcast_assets.errors import PodcastError
from podcast_assets.progress import progress_bar
from podcast_assets.records.catalog import Episode
from podcast_assets.sources.documents import read_document, reading
from podcast_assets.sources.ids import digest
from podcast_assets.sources.kinds import HEAD_BYTES, MAY_BE_MEDIA, MEDIA_SUFFIXES, NOT_READ, kind_of
from podcast_assets.sources.limits import MEDIA
from podcast_assets.sources.locations import file_name, is_url
from podcast_assets.sources.redaction import display_name, repeats_secret
from podcast_assets.sources.stamps import stamp_files

if TYPE_CHECKING:
    from podcast_assets.sources.web import Reply

_MAX_MESSAGE_BYTES = 2000


def fetch_transcript(episode: Episode, location: str) -> bytes:
    """The bytes of one of `episode.transcripts`."""
    document = read_document(location, allow_private=episode.allow_private)
    if is_url(location) and document.kind in NOT_READ:
        name = public_name(episode, location)
        raise PodcastError(f"{name} is not a transcript in a text format. Tell its publisher, or add the audio.")
    if is_url(location) and len(document.data) <= _MAX_MESSAGE_BYTES and repeats_secret(document.data, location):
        name = public_name(episode, location)
        raise PodcastError(f"{name} gave a message about the link, not a transcript. Add its feed again to renew it.")
    return document.data


def fetch_media(episode: Episode, folder: Path) -> Path:
    """A local file's own path, or the download, which is kept in `folder` and reused."""
    if episode.media is None:
        raise PodcastError(f"“{episode.title}” has no audio or video. Add its recording or a transcript.")
    if not is_url(episode.media):
        with reading(Path(episode.media)):
            return Path(episode.media)
    if kept := media_at_hand(episode, folder):
        return kept

    from podcast_assets.sources import web

    target = folder / media_name(episode, file_name(episode.media).suffix)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        discard_partial(episode.episode_id, folder)
        with TemporaryDirectory(dir=folder, prefix=f".partial-{episode.episode_id}.") as scratch:
            partial = Path(scratch, target.name)
            web.get(episode.media, lambda reply: _save(reply, partial), allow_private=episode.allow_private)
            return partial.replace(target)
    except OSError as error:
        problem = error.strerror
    raise PodcastError(f"The download cannot be saved in {folder} ({problem}). Check its space and permissions.")


def media_name(episode: Episode, suffix: str) -> str:
    """What our copy of its media is called, given the original's suffix."""
    return episode.episode_id + (suffix.lower() if suffix.lower() in MEDIA_SUFFIXES else ".media")


def discard_partial(episode_id: str, folder: Path) -> None:
    """What a killed download left."""
    for leftover in folder.glob(f".partial-{episode_id}.*"):
        shutil.rmtree(leftover)


def media_at_hand(episode: Episode, folder: Path) -> Path | None:
    """The local file or the earlier download, if there is one."""
    if episode.media and not is_url(episode.media):
        return Path(episode.media) if Path(episode.media).is_file() else None
    return next(folder.glob(f"{episode.episode_id}.*"), None)


def public_name(episode: Episode, location: str) -> str:
    """A name for messages that holds no secret."""
    return episode.source if location == episode.media else display_name(location)


def source_stamp(episode: Episode) -> str:
    """Changes when the words must be read or heard again, and not when only an address or a title does."""
    files = stamp_files((episode.media, *episode.transcripts), episode.files)
    return digest("transcript" if episode.transcripts else "media", *(file.digest for file in files))


def _save(reply: "Reply", path: Path) -> None:
    head = b""
    with path.open("wb") as file, progress_bar("Downloading", reply.length, "B") as bar:
        for chunk in reply.chunks(MEDIA):
            if len(head) < HEAD_BYTES and len(head := head + chunk) >= HEAD_BYTES:
                _require_media(head, reply.name)
            bar.update(file.write(chunk))
        _require_media(head, reply.name)
        file.flush()
        os.fsync(file.fileno())


def _require_media(head: bytes, name: str) -> None:
    kind = kind_of(head[:HEAD_BYTES])
    if kind not in MAY_BE_MEDIA:
        what = {"empty": "an empty file", "html": "a web page"}.get(kind, "a document or a playlist")
        raise PodcastError(f"{name} gave {what}, not audio or video. Add its feed again to renew the link.")
