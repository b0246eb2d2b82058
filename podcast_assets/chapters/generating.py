"""A chapter for each topic of the outline, whose titles are already verified."""

from bisect import bisect_right

from msgspec.structs import replace

from podcast_assets.chapters.formats import spaced_out
from podcast_assets.chapters.titles import chapter_titles
from podcast_assets.records.findings import Summary
from podcast_assets.records.publishing import Chapter, Chapters
from podcast_assets.records.transcript import Transcript


def generate_chapters(transcript: Transcript, summary: Summary) -> Chapters:
    """The first takes in whatever comes before its topic, so that the chapters cover the whole episode."""
    segments, starts = transcript.segments, [segment.char_start for segment in transcript.segments]
    outline = [item for item in summary.items if item.section == "outline"]
    titles = chapter_titles([item.text for item in outline], transcript.language)
    is_timed = any(segment.start_s is not None for segment in segments)
    chapters = [Chapter(titles[0], starts[0], 0.0 if is_timed else None, "generated")]
    for topic, title in zip(outline[1:], titles[1:], strict=True):
        opening = segments[bisect_right(starts, topic.char_start) - 1]
        chapters.append(Chapter(title, opening.char_start, opening.start_s, "generated"))
    timed = spaced_out(chapters, transcript.duration_s if segments[-1].end_s else None)
    if 2 * len(timed) > len(chapters):
        return Chapters(tuple(timed))
    # The transcript's stamps are too few to tell most topics apart.
    return Chapters(tuple(replace(chapter, start_s=None) for chapter in chapters))
