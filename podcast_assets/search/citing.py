"""A transcript's sentences, as search cites them and as its models read them."""

from collections.abc import Sequence

from podcast_assets.records.recording import Recording, segments_in
from podcast_assets.records.transcript import Segment, Transcript
from podcast_assets.wording import fluent

__all__ = ["Recording", "as_script", "segments_in"]


def as_script(transcript: Transcript, segments: Sequence[Segment]) -> list[str]:
    """For a model to read, one piece a sentence. Turns carry their speaker's name, so that it knows who "I" is."""
    pieces = []
    for previous, segment in zip((None, *segments), segments, strict=False):
        is_new = segment.speaker and (previous is None or previous.speaker != segment.speaker)
        pieces.append((f"\n{segment.speaker}: " if is_new else " ") + fluent(transcript.said(segment)))
    return pieces
