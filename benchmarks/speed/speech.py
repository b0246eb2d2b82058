"""Both sides of the races on audio. Times include decoding the files, and leave out loading the models."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.diarization import errors_s, read_rttm
from benchmarks.speed.measuring import Figures, timed
from podcast_assets.models.hub import model_folder
from podcast_assets.settings import resolve_settings
from podcast_assets.speech.attribution import Turn

SETS = ("emrai-dialogs", "ami-excerpts")


def _recordings(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.suffix in (".flac", ".mp3", ".opus"))


def _faster_whisper() -> Callable[[Any], str]:
    from faster_whisper import BatchedInferencePipeline

    from benchmarks.recognition import converted_whisper

    pipeline = BatchedInferencePipeline(converted_whisper(resolve_settings({}).speech.model))
    return lambda audio: "".join(s.text for s in pipeline.transcribe(audio, batch_size=8, word_timestamps=True)[0])


def _podcast(diarize: bool) -> Callable[[str], str]:
    from podcast_assets.speech.transcription import transcribe

    role = resolve_settings({"device": "cpu", "speech": {"diarize": diarize}}).speech
    return lambda path: " ".join(cue.text for cue in transcribe(Path(path), role, None, []).cues)


def transcription(corpus: Path, is_baseline: bool) -> Figures:
    import jiwer
    from transformers.models.whisper.english_normalizer import EnglishTextNormalizer

    engine, paths = _faster_whisper() if is_baseline else _podcast(False), _recordings(corpus / "audio" / "librispeech")
    engine(str(corpus / "audio" / "conversation" / "sample.wav"))
    texts: list[str] = []
    seconds = timed(lambda: texts.extend(engine(str(path)) for path in paths))
    spellings = model_folder(resolve_settings({}).speech.model) / "normalizer.json"
    normalize = EnglishTextNormalizer(json.loads(spellings.read_bytes()))
    references = [normalize(path.with_suffix(".txt").read_text(encoding="utf-8")) for path in paths]
    return {"seconds": seconds, "WER": 100 * jiwer.wer(references, list(map(normalize, texts)))}


def _whisper_then_senko() -> Callable[[Path], list[Turn]]:
    import senko
    from faster_whisper import decode_audio

    recognize, diarizer = _faster_whisper(), senko.Diarizer()

    def label(path: Path) -> list[Turn]:
        recognize(samples := decode_audio(str(path)))
        found = (diarizer.diarize_samples(samples) or {}).get("merged_segments", [])
        speakers = sorted({each["speaker"] for each in found})
        return [Turn(each["start"], each["end"], speakers.index(each["speaker"])) for each in found]

    return label


def _podcast_with_turns() -> Callable[[Path], list[Turn]]:
    """The turns are caught on their way to the words, so that both sides are scored on the same thing."""
    from unittest.mock import patch

    from podcast_assets.speech import attribution

    def label(path: Path) -> list[Turn]:
        with patch.object(attribution, "attribute", wraps=attribution.attribute) as attribute:
            _podcast(True)(str(path))
        return list(attribute.call_args.args[1])

    return label


def speaker_labels(corpus: Path, is_baseline: bool) -> Figures:
    label = _whisper_then_senko() if is_baseline else _podcast_with_turns()
    label(corpus / "audio" / "conversation" / "sample.wav")
    paths = [path for name in SETS for path in _recordings(corpus / "audio" / name)]
    found: dict[Path, list[Turn]] = {}
    figures = {"seconds": timed(lambda: found.update((path, label(path)) for path in paths))}
    for name in SETS:
        errors = [errors_s(read_rttm(p.with_suffix(".rttm")), found[p]) for p in paths if p.parent.name == name]
        *wrong_s, speech_s = np.sum(errors, axis=0)
        figures[f"DER on {name}"] = 100 * sum(wrong_s) / speech_s
    return figures
