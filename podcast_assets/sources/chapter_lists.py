"""Chapters as people and publishers list them: lines with times, Podcasting 2.0 JSON and Podlove."""

import re
from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, Annotated

import msgspec

from podcast_assets.errors import PodcastError
from podcast_assets.records.catalog import Mark
from podcast_assets.sources.documents import Document
from podcast_assets.transcripts.stamps import STAMP, seconds

if TYPE_CHECKING:
    from podcast_assets.sources.markup import Element

_TIME = rf"[(\[*]{{0,3}}({STAMP})[)\]*]{{0,3}}(?![\d:]\d)"
_DASH = r"[-–—|:.,;•·>]"
_BULLET = r"(?:[-*•>] |\d{1,3}[.)] |[^\w\s(\[*]{1,3} )?"
_TIME_FIRST = re.compile(rf"{_BULLET}{_TIME}(?: ?(?:-->|[-–—]|to)? ?{_TIME})?(?: ?{_DASH}+ |[-–—|:,; ]|$|(?=\w))(.*)")
_TIME_LAST = re.compile(rf"{_BULLET}(.+?)(?: {_DASH} |[:,] | (?=[(\[])){_TIME}")
_LABEL_TRACK = re.compile(r"(\d+[.,]\d+) \d+[.,]\d+ (.*)")  # Audacity: start, end and name
_PODLOVE_TIME = re.compile(r"(?:\d{1,3}:){0,2}\d{1,6}(?:\.\d{1,9})?")
_LINK = re.compile(r"[(<]?https?://[^\s)>]*[)>]?")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff]")
_TIME_OF_DAY = re.compile(r"(?i)(?:[ap]\.?m\b|uhr\b)")
_LATEST_FIRST_S = 600
_EXAMPLE = 'Write one chapter a line, such as "02:30 Why salt matters".'


class _JsonChapter(msgspec.Struct, rename="camel"):
    start_time: Annotated[float, msgspec.Meta(ge=0, le=1e7)]
    title: str | None = None
    toc: bool = True


class _JsonChapters(msgspec.Struct):
    chapters: list[_JsonChapter]


def read_chapters(document: Document) -> tuple[Mark, ...]:
    """An error quotes nothing, as a server's reply may repeat the secret in its link."""
    from podcast_assets.transcripts.decoding import decode
    from podcast_assets.transcripts.faults import UnreadableError

    try:
        text = decode(document.data)
        if text.startswith("{"):
            listed = msgspec.json.decode(text, type=_JsonChapters, strict=False).chapters
            marks = in_order(Mark(each.start_time, each.title or "") for each in listed if each.toc)
        else:
            marks = parse_lines(text.splitlines())
    except UnreadableError as error:
        raise PodcastError(f"{document.name} is not readable text. Save it as UTF-8.") from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise PodcastError(f"{document.name} is not Podcasting 2.0 chapters JSON ({error}). Correct it.") from error
    except ValueError as error:
        raise PodcastError(f"{document.name}: {error}. {_EXAMPLE}") from error
    if not marks:
        raise PodcastError(f"{document.name} lists no chapter. {_EXAMPLE}")
    return marks


def parse_lines(lines: Iterable[str]) -> tuple[Mark, ...]:
    """Blank lines, comments and a heading are passed over. Any other line that is no chapter is an error."""
    marks: list[Mark] = []
    for number, line in enumerate(lines, 1):
        mark = _mark(line)
        if mark is None and (
            not line.strip() or line.lstrip().startswith("#") or not (marks or re.search(r"\d", line))
        ):
            continue
        if mark is None or not mark.title:
            raise ValueError(f"line {number} has no {'title' if mark else 'time'}")
        if marks and mark.start_s <= marks[-1].start_s:
            raise ValueError(f"line {number} starts no later than the chapter before it")
        marks.append(mark)
    return tuple(marks)


def marks_in_notes(notes: str, duration_s: float | None) -> tuple[Mark, ...]:
    """The longest run of lines that reads as chapters, and not as a timetable or as verses."""
    found = (_mark(line) for line in notes.splitlines() if line.strip())
    runs = [list(filter(None, run)) for is_timed, run in groupby(found, bool) if is_timed]
    plausible = [
        run
        for run in runs
        if len(run) >= (2 if run[0].start_s == 0 else 3)
        and run[0].start_s < _LATEST_FIRST_S
        and all(one.start_s < following.start_s for one, following in pairwise(run))
        and (duration_s is None or run[0].start_s == 0 or run[-1].start_s < duration_s)
        and not any(_TIME_OF_DAY.match(mark.title) for mark in run)
    ]
    longest: list[Mark] = max(plausible, key=len, default=[])
    return in_order(longest)


def podlove_marks(lists: Iterable["Element"]) -> tuple[Mark, ...]:
    chapters = (chapter for each in lists for chapter in each if str(chapter.tag).endswith("chapter"))
    stated = ((chapter.get("start", "").strip(), chapter.get("title", "")) for chapter in chapters)
    return in_order(Mark(seconds(start), title) for start, title in stated if _PODLOVE_TIME.fullmatch(start))


def in_order(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    """Ascending, one a moment, each with a title of one line."""
    titles: dict[float, str] = {}
    for mark in marks:
        if title := _one_line(mark.title):
            titles.setdefault(mark.start_s, title)
    return tuple(Mark(start_s, titles[start_s]) for start_s in sorted(titles))


def _mark(line: str) -> Mark | None:
    line = _one_line(_LINK.sub("", line[:2000]))
    if found := _TIME_FIRST.fullmatch(line) or _LABEL_TRACK.fullmatch(line):
        return Mark(seconds(found[1]), found.groups()[-1].strip(" *"))
    found = _TIME_LAST.fullmatch(line)
    return found and Mark(seconds(found[2]), found[1].strip(" *"))


def _one_line(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())
