"""Each stage's record, as the rows that users query."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import asdict

from podcast_assets.records import Record
from podcast_assets.records.analysis import Notes
from podcast_assets.records.findings import Insights, Summary
from podcast_assets.store.database import Row


def _each(records: Sequence[Record]) -> list[Row]:
    return [{"position": position, **asdict(record)} for position, record in enumerate(records)]


def _notes(notes: Notes) -> Iterator[Row]:
    for number, topic in enumerate(notes.topics):
        phrases = ", ".join(phrase.text for phrase in topic.phrases)
        yield {**asdict(topic), "topic": number, "kind": "topic", "text": phrases}
        yield from ({**asdict(each), "topic": number, "kind": "key_point"} for each in topic.key_points)
        yield from ({**asdict(each), "topic": number} for each in notes.details if each.overlaps(topic))


def _insights(insights: Insights) -> list[Row]:
    return [{**asdict(insight), "grounded": bool(insight.evidence)} for insight in insights.items]


def _summary_items(summary: Summary) -> Iterator[Row]:
    for section in dict.fromkeys(item.section for item in summary.items):
        yield from _each([item for item in summary.items if item.section == section])


# Stage, then table, then how to make its rows.
TABLES: dict[str, dict[str, Callable[[Any], Iterable[Row]]]] = {
    "raw_transcript": {"recordings": lambda made: _each([made] if made.audio_sha256 else [])},
    "transcript": {"transcripts": lambda made: _each([made]), "segments": lambda made: _each(made.segments)},
    "embeddings": {},
    "mentions": {"mentions": lambda made: _each(made.items)},
    "profile": {"profiles": lambda made: _each([made])},
    "map_notes": {"map_notes": _notes},
    "kg_edges": {"episode_nodes": lambda made: _each(made.nodes), "kg_edges": lambda made: _each(made.edges)},
    "insights": {"insights": _insights},
    "quotes": {"quotes": lambda made: _each(made.items), "insight_quotes": lambda made: _each(made.links)},
    "summary": {"summaries": lambda made: _each([made]), "summary_items": _summary_items},
    "chapters": {"chapters": lambda made: _each(made.items)},
    "copy_lines": {"copy_lines": lambda made: _each(made.items)},
    "copy_drafts": {"copy_candidates": lambda made: _each(made.items)},
}
