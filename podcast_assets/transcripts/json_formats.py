"""Transcripts in JSON: Podcasting 2.0, Whisper and its relatives, AssemblyAI and Deepgram."""

import json
import re
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import replace

from podcast_assets.records.transcript import Cue
from podcast_assets.transcripts.faults import CUT_OFF, UnreadableError
from podcast_assets.transcripts.json_items import Item, Word, segment_cues
from podcast_assets.transcripts.line_heads import Line
from podcast_assets.transcripts.plain_text import read_plain_text
from podcast_assets.transcripts.subtitles import without_markup
from podcast_assets.transcripts.turns import attributed_cues

Document = dict[str, Any]
_OPENING = re.compile(r'\{\s*(?:["}]|$)|\[\s*(?:[\[{"\]]|$|\d+\s*(?:,|\]\s*$))|null\s*$')


class _Channel(msgspec.Struct):
    alternatives: list[Item]


class _DeepgramResults(msgspec.Struct):
    channels: list[_Channel] = []
    utterances: list[Item] = []


def _is_assemblyai(document: Document) -> bool:
    return "audio_url" in document


def _deepgram(document: Document, key: str) -> list[Cue]:
    results = msgspec.convert(document[key], _DeepgramResults)
    tracks = [segment_cues(channel.alternatives[:1]) for channel in results.channels]
    tracks = [track for n, track in enumerate(tracks) if track and track not in tracks[:n]]
    if len(tracks) > 1:  # each channel is its own microphone
        cues = [replace(cue, speaker=f"Speaker {n}") for n, track in enumerate(tracks) for cue in track]
        return sorted(cues, key=lambda cue: cue.start_s or 0)
    return segment_cues(results.utterances) or next(iter(tracks), [])


def _segments(document: Document, key: str) -> list[Cue]:
    segments = msgspec.convert(document[key], list[Item])
    cues = segment_cues(segments, in_milliseconds=key == "transcription" or _is_assemblyai(document))
    if document.get("words") and not any(segment.words or segment.cue().speaker for segment in segments):
        # OpenAI's API lists the timed words apart, and leaves their punctuation in the segments.
        words = _words(document | {"text": " ".join(cue.text for cue in cues)}, "words")
        return max(cues, words, key=len)
    if any(segment.body for segment in segments):
        # Podcasting 2.0 files are often converted captions, which name a speaker only when it changes.
        return attributed_cues([Line(without_markup(c.text), c.start_s, c.end_s, c.speaker) for c in cues])
    return cues


def _words(document: Document, key: str) -> list[Cue]:
    words = msgspec.convert(document[key], list[Word])
    text = msgspec.convert(document.get("text"), str | None)
    in_milliseconds = _is_assemblyai(document)
    spelt = segment_cues([Item(text=text, words=words)], in_milliseconds)
    # Where the text is not the words' own, they still carry the times and speakers.
    return spelt if len(spelt) > 1 else segment_cues([Item(words=words)], in_milliseconds)


def _text(document: Document, key: str) -> list[Cue]:
    return read_plain_text(document[key])


# The first of these fields that holds anything of its type is the transcript.
_LAYOUTS: list[tuple[str, type, Callable[[Document, str], list[Cue]]]] = [
    ("results", dict, _deepgram),
    ("segments", list, _segments),  # Podcasting 2.0, Whisper, WhisperX, a bare list
    ("utterances", list, _segments),  # AssemblyAI
    ("transcription", list, _segments),  # whisper.cpp
    ("chunks", list, _segments),  # transformers
    ("transcript", list, _segments),
    ("word_segments", list, _words),
    ("words", list, _words),
    ("text", str, _text),
    ("transcript", str, _text),
]


def is_json(text: str) -> bool:
    return _OPENING.match(text[:10_000]) is not None


def read_json(text: str) -> list[Cue]:
    parsed = _parse(text)
    document: Document = parsed if isinstance(parsed, dict) else {"segments": parsed or []}
    if any(document.get(key) for key in ("error", "err_msg", "errors")):
        raise UnreadableError("holds an error, not a transcript. Fetch it again.")
    if document.get("status") in ("queued", "processing"):
        raise UnreadableError("is a transcription job that has not finished. Fetch it again when it has.")
    layouts = [(key, read) for key, kind, read in _LAYOUTS if isinstance(document.get(key), kind)]
    if not layouts:
        raise UnreadableError("is JSON, but not a transcript in a known layout. Export it as VTT, SRT or text.")
    key, read = next(((key, read) for key, read in layouts if document[key]), layouts[0])
    try:
        return read(document, key)
    except msgspec.ValidationError as error:
        raise UnreadableError(f"has a malformed entry in `{key}` ({error}). Export it again.") from error


def _parse(text: str) -> Any:
    # The standard parser takes the NaN and the lone surrogates that Python tools write.
    try:
        return json.loads(text, strict=False, parse_constant=lambda _: None)
    except RecursionError as error:
        raise UnreadableError("is nested too deeply to be a transcript. Export it again.") from error
    except json.JSONDecodeError as error:
        rest = text[error.pos :].strip()
        if error.msg.startswith("Unterminated") or (len(rest) < 6 and not rest.endswith(("}", "]"))):
            raise UnreadableError(CUT_OFF) from error
        where = f"{error.msg} at line {error.lineno}, column {error.colno}"
        raise UnreadableError(f"is not valid JSON ({where}). Correct it or export it again.") from error
    except ValueError as error:
        raise UnreadableError("holds a number too long to read. Export it again.") from error
