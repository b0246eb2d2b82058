"""One episode's part of the search index."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from podcast_assets.annotation.embeddings import Vectors, unit
from podcast_assets.records.findings import Insight
from podcast_assets.records.recording import segments_in
from podcast_assets.records.search import EpisodeIndex
from podcast_assets.records.transcript import Transcript
from podcast_assets.search.passages import cut_passages
from podcast_assets.search.terms import codes

RUN = np.dtype([(name, "<i4") for name in ("entry", "char_start", "char_end", "speaker", "length")])
TERM, SCALE = np.dtype("<u4"), np.dtype("<f4")


def index_episode(
    transcript: Transcript, sentence_vectors: Vectors, insights: Sequence[Insight], claim_vectors: Vectors
) -> EpisodeIndex:
    """A passage's vector is the mean of its sentences', by length. `insights` are the grounded ones."""
    parts: list[tuple[int, int, int, str | None, str]] = []
    vectors: list[Vectors] = []
    for passage in cut_passages(transcript):
        for speaker, turn in groupby((segment for _, segment in passage), lambda segment: segment.speaker):
            said = list(turn)
            start, end = said[0].char_start, said[-1].char_end
            parts.append((len(vectors), start, end, speaker, transcript.text[start:end]))
        lengths = np.array([segment.char_end - segment.char_start for _, segment in passage], np.float32)
        vectors.append(lengths @ sentence_vectors[[position for position, _ in passage]])
    for insight, vector in zip(insights, claim_vectors, strict=True):
        quote = insight.evidence[0]
        speaker = segments_in(transcript, quote)[0].speaker
        parts.append((len(vectors), quote.char_start, quote.char_end, speaker, insight.text))
        vectors.append(vector)
    speakers = tuple(dict.fromkeys(speaker or "" for *_, speaker, _ in parts))
    terms = [list(codes(text, transcript.language)) for *_, text in parts]
    runs = [
        (entry, start, end, speakers.index(speaker or ""), len(found))
        for (entry, start, end, speaker, _), found in zip(parts, terms, strict=True)
    ]
    units = unit(np.array(vectors, np.float32).reshape(len(vectors), sentence_vectors.shape[1]))
    scales = np.abs(units).max(1, initial=1e-9) / 127
    return EpisodeIndex(
        transcript.language,
        speakers,
        tuple((insight.insight_id, insight.text) for insight in insights),
        np.array(runs, RUN).tobytes(),
        np.array([term for found in terms for term in found], TERM).tobytes(),
        np.rint(units / scales[:, None]).astype(np.int8).tobytes(),
        scales.astype(SCALE).tobytes(),
    )


def insight_vectors(index: EpisodeIndex) -> Vectors:
    """The unit vectors of an episode that has insights."""
    scales, first = np.frombuffer(index.scales, SCALE), -len(index.insights)
    return np.frombuffer(index.vectors, np.int8).reshape(len(scales), -1)[first:] * scales[first:, None]
