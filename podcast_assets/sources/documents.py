"""Reads a feed, an OPML file or a transcript, from disk or from the web."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from podcast_assets.errors import PodcastError
from podcast_assets.sources.kinds import HEAD_BYTES, NOT_READ, Kind, kind_of
from podcast_assets.sources.limits import DOCUMENT, MEDIA
from podcast_assets.sources.locations import is_url
from podcast_assets.sources.redaction import display_name

if TYPE_CHECKING:
    from podcast_assets.sources.web import Reply


@dataclass(frozen=True)
class Document:
    location: str  # as asked for
    base: str  # after redirects
    kind: Kind
    data: bytes  # of remote media, only the start
    private: bool  # it is on this machine or a private address, so its links may be too
    etag: str | None = None
    unchanged: bool = False

    @property
    def name(self) -> str:
        return display_name(self.location)


def read_document(location: str, *, allow_private: bool, etag: str | None = None) -> Document:
    if is_url(location):
        from podcast_assets.sources import web

        return web.get(location, lambda reply: _receive(location, reply), allow_private=allow_private, etag=etag)
    path = Path(location)
    with reading(path):
        DOCUMENT.check(path.stat().st_size, location)
        data = path.read_bytes()
    return Document(location, location, kind_of(data[:HEAD_BYTES]), data, private=True)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Refuses what is not a plain file, and turns the system's errors into ours."""
    try:
        if not path.is_file():
            problem = "is not a plain file" if path.exists() else "does not exist"
            raise PodcastError(f"{path} {problem}. Check the path, or add the file from where it is now.")
        yield
    except OSError as error:
        raise PodcastError(f"{path} cannot be read ({error.strerror}). Check its name and permissions.") from error


def _receive(location: str, reply: "Reply") -> Document:
    data = bytearray()
    chunks = reply.chunks(MEDIA if reply.length else DOCUMENT)
    while len(data) < HEAD_BYTES and (chunk := next(chunks, None)) is not None:
        data += chunk
    kind = kind_of(bytes(data[:HEAD_BYTES]))
    if kind not in NOT_READ:
        DOCUMENT.check(reply.length or 0, reply.name)
        for chunk in chunks:
            data += chunk
            DOCUMENT.check(len(data), reply.name)
    etag, unchanged = reply.response.headers.get("ETag"), reply.response.status_code == 304
    return Document(location, reply.url, kind, bytes(data), reply.private, etag, unchanged)
