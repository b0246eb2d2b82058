"""Shows and episodes as they are registered, before any model has run."""

from datetime import datetime

from podcast_assets.records import Record


class Listed(Record, frozen=True, array_like=True):
    """One item of a feed, whether or not it is registered."""

    episode_id: str
    published_at: datetime | None
    marks: tuple[str, ...]  # hashes by which the item is recognised at another address


class FileStamp(Record, frozen=True):
    path: str
    size: int
    modified_ns: int
    digest: str


class Mark(Record, frozen=True):
    """A chapter as its publisher lists it."""

    start_s: float
    title: str


class Show(Record, frozen=True):
    show_id: str
    title: str
    author: str | None = None
    description: str = ""
    hosts: tuple[str, ...] = ()
    # For polling. `feed` is a path or a full URL, which may hold secrets: it never leaves the private store.
    feed: str | None = None
    etag: str | None = None
    listing: tuple[Listed, ...] = ()  # newest first
    said_public: bool = False  # the user has said that `feed` is public


class Episode(Record, frozen=True):
    episode_id: str
    show_id: str
    title: str
    source: str  # an absolute path, or a URL without its secrets
    published_at: datetime | None = None
    duration_s: float | None = None  # as the publisher states it
    language: str | None = None  # ISO 639-1, as the publisher or the user states it
    notes: str = ""  # plain text
    hosts: tuple[str, ...] = ()
    guests: tuple[str, ...] = ()
    # Paths or full URLs. They may hold secrets, so they stay in the private store unless `media_is_public`.
    media: str | None = None
    transcripts: tuple[str, ...] = ()  # best first
    allow_private: bool = False  # whether those URLs may lead to a private address
    guid_hash: str | None = None
    files: tuple[FileStamp, ...] = ()  # the local ones among them, as they were when added
    link: str | None = None  # its public page
    chapters: tuple[Mark, ...] = ()  # listed in its feed or its sidecar
    chapters_file: str | None = None  # a path or a full URL that either of them names, which may hold secrets
    media_is_public: bool = False  # a public feed lists it with no credential, so its whole URL may be published
