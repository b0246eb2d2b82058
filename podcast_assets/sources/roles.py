"""Decides whether a local file is media, a transcript, a feed or none of them."""

from pathlib import Path
from typing import Literal

from podcast_assets.errors import PodcastError
from podcast_assets.sources.containers import open_container
from podcast_assets.sources.documents import read_document, reading
from podcast_assets.sources.kinds import (
    HEAD_BYTES,
    MEDIA_SUFFIXES,
    TRANSCRIPT_SUFFIXES,
    Kind,
    has_turns,
    is_prose,
    is_speech_json,
    kind_of,
)
from podcast_assets.sources.limits import DOCUMENT

Role = Literal["media", "transcript", "feed"]

_WEB_SUFFIXES = {".xml", ".rss", ".atom", ".opml", *MEDIA_SUFFIXES}  # what a saved error page is called
_WHAT: dict[Kind, str] = {
    "empty": "is empty",
    "html": "is a web page",
    "binary": "is damaged or of an unknown kind",
}


def role_of(path: Path, *, named: bool) -> Role | None:
    """None for a folder's other files. One that was `named`, or is called like an episode, is refused."""
    with reading(path), path.open("rb") as file:
        head, size = file.read(HEAD_BYTES), path.stat().st_size
    kind, suffix = kind_of(head), path.suffix.lower()
    if kind in ("feed", "opml"):
        return "feed"
    if kind == "media" or (kind == "binary" and _has_sound(path)):
        return "media"
    if _is_transcript(path, kind, head, named):
        DOCUMENT.check(size, str(path))
        return "transcript"
    if named or suffix in MEDIA_SUFFIXES or (suffix in TRANSCRIPT_SUFFIXES and kind in ("empty", "binary")):
        raise unusable(str(path), kind)
    return None


def unusable(name: str, kind: Kind) -> PodcastError:
    what = _WHAT.get(kind, "is of another kind")
    return PodcastError(f"{name} {what}: it is not a feed, audio, video or a transcript. Check it, or get it again.")


def _is_transcript(path: Path, kind: Kind, head: bytes, named: bool) -> bool:
    suffix = path.suffix.lower()
    if kind == "json":
        return named or is_speech_json(read_document(str(path), allow_private=False).data)
    if kind == "html":
        return has_turns(head) or (suffix not in _WEB_SUFFIXES if named else suffix in (".vtt", ".srt"))
    if kind == "text":
        return suffix in TRANSCRIPT_SUFFIXES or (named and suffix not in _WEB_SUFFIXES) or is_prose(head)
    return kind == "cues"


def _has_sound(path: Path) -> bool:
    """For the rare recording that does not start with its format's signature."""
    import av

    try:
        with path.open("rb") as file, open_container(file) as media:
            return any(stream.codec_context.sample_rate for stream in media.streams.audio)
    except av.FFmpegError:
        return False
