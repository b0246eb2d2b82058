"""Inputs of a chosen size, made from the corpus."""

from collections.abc import Iterator
from itertools import chain, cycle
from pathlib import Path
from typing import Any

import av

from benchmarks.speed.text import spoken_words


def long_transcript(corpus: Path, words: int, target: Path) -> Path:
    """Episodes end to end, the longest first."""
    sources = sorted(corpus.glob("episodes/*/*.md"), key=lambda path: -path.stat().st_size)
    target.write_text(" ".join(" ".join(map(spoken_words, sources)).split()[:words]), encoding="utf-8")
    return target


def long_recording(corpus: Path, minutes: int, target: Path) -> Path:
    """MP3 files end to end, over and over, without encoding them again."""
    sources = sorted((corpus / "audio" / "librispeech").glob("*.mp3"))
    with av.open(str(target), "w") as output, av.open(str(sources[0])) as first:
        stream, position = output.add_stream_from_template(first.streams.audio[0]), 0
        for packet in chain.from_iterable(map(_packets, cycle(sources))):
            if position * packet.time_base >= 60 * minutes:
                break
            packet.stream, packet.pts, packet.dts = stream, position, position
            position += packet.duration
            output.mux(packet)
    return target


def _packets(source: Path) -> Iterator[Any]:
    with av.open(str(source)) as container:
        yield from (packet for packet in container.demux(audio=0) if packet.duration)
