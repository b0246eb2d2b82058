"""Turn what a user asks of `podcast fix` into corrections, or say why it cannot be meant."""

import re

from podcast_assets.errors import PodcastError
from podcast_assets.intake.corrections import misspellings
from podcast_assets.records.corrections import Correction
from podcast_assets.records.transcript import Transcript
from podcast_assets.transcripts.stamps import STAMP, seconds

_CLOCK = re.compile(STAMP)
_MAX_CHARS = 100


def speaker_corrections(transcript: Transcript, old: str, new: str) -> list[Correction]:
    """A speaker is found by the name shown now, else by the source's own label."""
    names = {segment.label: segment.speaker or "unknown" for segment in transcript.segments}
    labels = [label for label, name in names.items() if name.casefold() == old.casefold()]
    if not (labels := labels or [label for label in names if label == old]):
        raise PodcastError(
            f'Nobody in this episode is called "{old}". Choose from: {"; ".join(dict.fromkeys(names.values()))}.'
        )
    return [Correction("speaker", label or "", _tidy(new)) for label in labels]


def spelling_corrections(transcript: Transcript, old: str, new: str) -> list[Correction]:
    correction = Correction("spelling", _tidy(old), _tidy(new))
    texts = {transcript.text, *(segment.speaker or "" for segment in transcript.segments)}
    if not any(misspellings(text, correction) for text in texts):
        raise PodcastError(
            f'This episode has no "{old}" to replace. Give whole words, in the letter case that '
            "`podcast show --transcript` shows, and an episode that has them."
        )
    return [correction]


def ad_corrections(transcript: Transcript, first: str, last: str | None, *, is_ad: bool) -> list[Correction]:
    """The stretch is kept as its words, which outlast a change of offsets."""
    if _CLOCK.fullmatch(first):
        start, end = _timed(transcript, _seconds(first), _seconds(last or first))
    else:
        start, end = _said(transcript.text, first, last)
    touched = [segment for segment in transcript.segments if segment.char_start < end and start < segment.char_end]
    words = transcript.text[touched[0].char_start : touched[-1].char_end]
    occurrence = transcript.text.count(words, 0, touched[0].char_start)
    return [Correction("ad" if is_ad else "content", words, occurrence=occurrence)]


def _tidy(text: str) -> str:
    if not (tidy := " ".join(text.split())) or len(tidy) > _MAX_CHARS:
        raise PodcastError(f"A name or spelling must have 1 to {_MAX_CHARS} characters. Give one that does.")
    return tidy


def _seconds(clock: str) -> float:
    if not _CLOCK.fullmatch(clock):
        raise PodcastError(f'"{clock}" is not a time such as 12:30. Give two times, or words for both ends.')
    return seconds(clock)


def _timed(transcript: Transcript, start_s: float, end_s: float) -> tuple[int, int]:
    """The sentences that start in this time. Times are shown in whole seconds, so the last second counts."""
    inside = [s for s in transcript.segments if s.start_s is not None and start_s <= s.start_s < end_s + 1]
    if not inside:
        raise PodcastError("No sentence starts in that time. Check `podcast show --transcript`, or give words instead.")
    return inside[0].char_start, inside[-1].char_end


def _said(text: str, first: str, last: str | None) -> tuple[int, int]:
    openings = _places(text, first, 0)
    if len(openings) > 1:
        raise PodcastError(f'"{first}" is said {len(openings)} times. Give more words, or a time.')
    start, end = openings[0]
    return start, _places(text, last, start)[0][1] if last else end


def _places(text: str, words: str, after: int) -> list[tuple[int, int]]:
    """Letter case and punctuation do not count."""
    pattern = re.compile(r"\W+".join(re.findall(r"\w+", words)), re.IGNORECASE)
    found = [match.span() for match in pattern.finditer(text, after)] if pattern.pattern else []
    if not found:
        where = "after the first words" if after else "in this episode"
        raise PodcastError(f'"{words}" is not said {where}. Copy the words from `podcast show --transcript`.')
    return found
