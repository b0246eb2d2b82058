"""A transcript's sentences, as the models of search read them."""

from collections.abc import Sequence

from podcast_assets.records.transcript import Segment, Transcript
from podcast_assets.wording import fluent


def as_script(transcript: Transcript, segments: Sequence[Segment]) -> list[str]:
    """For a model to read, one piece a sentence. Turns carry their speaker's name, so that it knows who "I" is."""
    pieces = []
    for previous, segment in zip((None, *segments), segments, strict=False):
        is_new = segment.speaker and (previous is None or previous.speaker != segment.speaker)
        pieces.append((f"\n{segment.speaker}: " if is_new else " ") + fluent(transcript.said(segment)))
    return pieces
