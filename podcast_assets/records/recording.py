"""Say who spoke a span of a transcript, and when."""

from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from podcast_assets.records.analysis import Span
from podcast_assets.records.search import Source, Turn
from podcast_assets.records.transcript import Segment, Transcript


@dataclass(frozen=True)
class Recording:
    episode_id: str
    show: str
    title: str
    published_at: datetime | None
    transcript: Transcript

    def cite(self, span: Span) -> Source:
        text, turns = self.transcript.text, []
        spoken: Counter[str | None] = Counter()
        for speaker, turn in groupby(segments_in(self.transcript, span), lambda segment: segment.speaker):
            said = list(turn)
            words = text[max(said[0].char_start, span.char_start) : min(said[-1].char_end, span.char_end)]
            turns.append(Turn(speaker, said[0].start_s, words))
            spoken[speaker] += len(words)
        place = (self.episode_id, span.char_start, span.char_end, span.of(text), self.show, self.title)
        return Source(*place, self.published_at, spoken.most_common(1)[0][0], turns[0].start_s, tuple(turns))


def positions_in(transcript: Transcript, span: Span) -> range:
    first = bisect_right(transcript.segments, span.char_start, key=lambda segment: segment.char_end)
    return range(first, bisect_left(transcript.segments, span.char_end, key=lambda segment: segment.char_start))


def segments_in(transcript: Transcript, span: Span) -> list[Segment]:
    return [transcript.segments[position] for position in positions_in(transcript, span)]
