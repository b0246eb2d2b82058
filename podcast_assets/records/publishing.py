"""Chapters, publishing copy, and what a user has asked of them."""

from typing import Literal

from podcast_assets.records import Record
from podcast_assets.records.catalog import Mark

ChapterOrigin = Literal["option", "sidecar", "file", "feed", "media", "description", "generated"]


class Chapter(Record, frozen=True):
    title: str
    char_start: int | None  # None where a publisher's time cannot be placed in the text
    start_s: float | None
    origin: ChapterOrigin


class Chapters(Record, frozen=True):
    items: tuple[Chapter, ...]


class Wishes(Record, frozen=True):
    """The options of `podcast draft`, which hold for later runs too."""

    chapters: tuple[Mark, ...] = ()
    note: str = ""
    kinds: tuple[str, ...] = ()  # none means all


class Line(Record, frozen=True):
    """One line by the model that passed the checks."""

    task: str  # the name of its prompt
    text: str
    evidence: str  # the grounded statements that it was written from and checked against
    confidence: float


class CopyLines(Record, frozen=True):
    items: tuple[Line, ...]
    tags: tuple[str, ...] = ()  # best first, without sponsors and what the note leaves out


class Candidate(Record, frozen=True):
    kind: str
    variant: int  # from 1
    text: str
    picked: bool = False  # as the store reads it back; a stage knows no picks


class CopyDrafts(Record, frozen=True):
    items: tuple[Candidate, ...]
