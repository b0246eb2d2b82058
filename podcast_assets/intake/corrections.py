"""Apply what `podcast fix` recorded."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate

from msgspec.structs import replace

from podcast_assets.progress import notify
from podcast_assets.records.corrections import Correction
from podcast_assets.records.transcript import Segment, Transcript
from podcast_assets.speakers.spelling import closest

_SPACED_LETTER = r"[^\W\u0e00-\u0eff\u3040-\u9fff]"  # in scripts without spaces, a word may start anywhere

Edit = tuple[int, int, str]  # a start, an end, and what goes there


def misspellings(text: str, correction: Correction) -> list[Edit]:
    """Where the old spelling stands as whole words, and what goes there. Case counts: Mark is not mark."""
    old, new = correction.old, correction.new
    spellings = {old[:1].upper() + old[1:]: new[:1].upper() + new[1:] if new.islower() else new, old: new}
    # Matching the right spelling first keeps "Ada" to "Ada Byron" from making "Ada Byron Byron".
    choices = "|".join(map(re.escape, sorted([*spellings, new], key=len, reverse=True)))
    found = re.finditer(rf"(?<!{_SPACED_LETTER})(?:{choices})(?!{_SPACED_LETTER})", text)
    return [(*match.span(), spellings[match[0]]) for match in found if match[0] != new]


def respell(transcript: Transcript, corrections: Sequence[Correction]) -> Transcript:
    for correction in _spellings(corrections):
        edits = misspellings(transcript.text, correction)
        text = _edited(transcript.text, edits)
        transcript = replace(transcript, text=text, segments=tuple(_moved(transcript.segments, edits, text)))
    return transcript


def rename_speakers(transcript: Transcript, corrections: Sequence[Correction]) -> Transcript:
    speakers = {segment.label: segment.speaker for segment in transcript.segments}
    names = {label: speaker and _respelt(speaker, corrections) for label, speaker in speakers.items()}
    names |= _new_names(corrections)
    return replace(transcript, segments=tuple(replace(s, speaker=names[s.label]) for s in transcript.segments))


def corrected_name(billed: str, speakers: Collection[str], corrections: Sequence[Correction]) -> str:
    """A name from the metadata, as the corrections leave it."""
    name, renamed = _respelt(billed, corrections), _new_names(corrections)
    if name in speakers:
        return name
    return renamed.get(billed) or next((new for new in renamed.values() if closest(new, [name])), name)


def _new_names(corrections: Sequence[Correction]) -> dict[str | None, str]:
    """By the source's label. What a user typed is changed only by the spellings that came after it."""
    return {
        correction.old or None: _respelt(correction.new, corrections[place:])
        for place, correction in enumerate(corrections)
        if correction.kind == "speaker"
    }


def relabel(transcript: Transcript, corrections: Sequence[Correction]) -> Transcript:
    segments = list(transcript.segments)
    for place, correction in enumerate(corrections):
        if correction.kind != "ad" and correction.kind != "content":
            continue
        words = _respelt(correction.old, corrections[place:])
        places = [match.span() for match in re.finditer(re.escape(words), transcript.text)]
        if correction.occurrence >= len(places):
            notify(f'The words "{words[:40]}" have changed since `podcast fix ad` marked them. Mark them again.')
            continue
        start, end = places[correction.occurrence]
        reason = "marked with podcast fix" if correction.kind == "ad" else None
        segments = [
            replace(s, kind=correction.kind, reason=reason) if s.char_start < end and start < s.char_end else s
            for s in segments
        ]
    return replace(transcript, segments=tuple(segments))


def _spellings(corrections: Sequence[Correction]) -> list[Correction]:
    return [correction for correction in corrections if correction.kind == "spelling"]


def _respelt(text: str, corrections: Sequence[Correction]) -> str:
    for correction in _spellings(corrections):
        text = _edited(text, misspellings(text, correction))
    return text


def _edited(text: str, edits: Sequence[Edit]) -> str:
    pieces: list[str] = []
    reached = 0
    for start, end, new in edits:
        pieces += text[reached:start], new
        reached = end
    return "".join(pieces) + text[reached:]


def _moved(segments: Sequence[Segment], edits: Sequence[Edit], text: str) -> Iterator[Segment]:
    """The segments that are left, in the edited text. An edit across two segments goes to the first."""
    growth = list(accumulate(len(new) - (end - start) for start, end, new in edits))

    def move(offset: int) -> int:
        last = bisect_left(edits, offset, key=lambda edit: edit[0]) - 1
        return max(offset, edits[last][1]) + growth[last] if last >= 0 else offset

    for segment in segments:
        end = move(segment.char_end)
        if said := text[move(segment.char_start) : end].lstrip():
            yield replace(segment, char_start=end - len(said), char_end=end)
