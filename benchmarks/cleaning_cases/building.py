"""Corpus episodes with written spots and decoys spliced in, and the true source of each word."""

import hashlib
import json
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import yaml

from podcast_assets.records.transcript import Cue, RawTranscript, Transcript
from podcast_assets.transcripts.reading import read_transcript
from podcast_assets.transcripts.segmenting import segment_transcript

ANCHOR_WORDS = 8
_WORDS_A_SPOT = 1500
_MOST_SPOTS = 6


@dataclass(frozen=True)
class Case:
    name: str
    show: str
    transcript: Transcript
    truth: list[str]  # one a word: content, corpus ad, unclear, decoy or a spot's type
    notes: str
    siblings: list[str]


@dataclass(frozen=True)
class Turn:
    speaker: str | None
    words: list[tuple[str, str]]  # each with its truth


def anchor(words: list[str]) -> str:
    """Finds a span's edge again without copying its text."""
    return hashlib.sha256(re.sub(r"\W", "", "".join(words)).lower().encode()).hexdigest()[:10]


def build_cases(corpus: Path, part: str, is_bare: bool) -> list[Case]:
    written, chance = _load(part), random.Random(0)
    spots = cycle(chance.sample(written["spots"], len(written["spots"])))
    decoys = cycle(written["decoys"])
    cases = []
    for show in _load("split")[part]:
        paths = sorted((corpus / "episodes" / show).iterdir())
        episodes = {path: _read(path) for path in paths if not path.name.endswith(".ref.json")}
        for path, original in episodes.items():
            count = min(len(original.text.split()) // _WORDS_A_SPOT, _MOST_SPOTS)
            chosen = list(islice(spots, count if original.language == "en" else 0))
            passages = [*chosen, *({"type": "decoy", "text": t} for t in islice(decoys, len(chosen) // 2))]
            turns = _splice(_labelled_turns(path.stem, original), passages, chance)
            siblings = [other.text for other in episodes.values() if other is not original]
            rendered = _render(turns, original.language, is_bare)
            cases.append(Case(path.stem, show, *rendered, _notes(path, chosen), siblings))
    return cases


def _load(name: str) -> Any:
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_bytes())


def _read(path: Path) -> Transcript:
    return segment_transcript(read_transcript(path.read_bytes(), path.name, "file", None))


def _notes(path: Path, spots: list[dict[str, str]]) -> str:
    reference = json.loads(path.with_suffix(".ref.json").read_bytes())
    sponsors = [f"Sponsored by {spot['sponsor']}." for spot in spots if "sponsor" in spot]
    return "\n".join([reference.get("show_notes") or reference.get("description") or "", *sponsors])


def _labelled_turns(name: str, transcript: Transcript) -> list[Turn]:
    lines = [transcript.said(segment).split() for segment in transcript.segments]
    words = [word for line in lines for word in line]
    anchors = [anchor(words[at : at + ANCHOR_WORDS]) for at in range(len(words))]
    truth, stop = ["content"] * len(words), 0
    for source, first, last in _load("corpus_labels").get(name, []):
        start = anchors.index(first, stop)
        stop = anchors.index(last, max(start - ANCHOR_WORDS + 1, 0)) + ANCHOR_WORDS
        truth[start:stop] = [source] * (stop - start)
    pairs = zip(words, truth, strict=True)
    return [
        Turn(segment.speaker, list(islice(pairs, len(line))))
        for segment, line in zip(transcript.segments, lines, strict=True)
    ]


def _splice(turns: list[Turn], passages: list[dict[str, str]], chance: random.Random) -> list[Turn]:
    """Spots go anywhere between content sentences, and often at the start, at the end or in a row."""
    gaps = [at for at in range(1, len(turns)) if turns[at].words[0][1] == "content"]
    inserts: dict[int, list[Turn]] = {}
    at = 0
    for number, passage in enumerate(passages):
        anywhere = chance.choice(gaps)
        at = anywhere if passage["type"] == "decoy" else chance.choice([0, len(turns), at, *[anywhere] * 5])
        hosts = [turns[at - 1].speaker, turns[0].speaker]
        has_own_voices = passage["type"] not in ("host read", "decoy") and hosts[0] and chance.random() < 0.5
        voices = [f"Voice {number}a", f"Voice {number}b"] if has_own_voices else hosts
        inserts.setdefault(at, []).extend(_passage_turns(passage, cycle(voices)))
    return [turn for at in range(len(turns) + 1) for turn in (*inserts.get(at, []), *turns[at : at + 1])]


def _passage_turns(passage: dict[str, str], voices: Iterator[str | None]) -> Iterator[Turn]:
    for text, voice in zip(passage["text"].split(" | "), voices, strict=False):
        yield Turn(voice, [(word, passage["type"]) for word in text.split()])


def _render(turns: list[Turn], language: str, is_bare: bool) -> tuple[Transcript, list[str]]:
    if is_bare:
        pairs = (pair for turn in turns for pair in turn.words)
        bare = [(part, source) for word, source in pairs for part in re.findall(r"\w[\w'’]*", word.lower())]
        turns = [Turn(None, bare)]
    cues = tuple(Cue(" ".join(word for word, _ in turn.words), speaker=turn.speaker) for turn in turns)
    truth = [source for turn in turns for _, source in turn.words]
    return segment_transcript(RawTranscript(cues, "file", language)), truth
