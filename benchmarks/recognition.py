"""Word error rate and speed beside faster-whisper: `python -m benchmarks.recognition --corpus DIR`.

Needs jiwer and faster-whisper. Times include decoding the file, and leave out loading the model.
"""

import argparse
import json
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import jiwer
import torch
from transformers.models.whisper.english_normalizer import BasicTextNormalizer, EnglishTextNormalizer

from podcast_assets.models.hub import converted_folder, model_folder
from podcast_assets.models.whisper import load_whisper
from podcast_assets.settings import Speech, resolve_settings
from podcast_assets.speech.transcription import transcribe

Engine = Callable[[Path], tuple[str, str, float]]  # text, language and the audio's seconds
ENGINES = ("podcast", "faster-whisper", "faster-whisper-batched")


def podcast(role: Speech) -> Engine:
    load_whisper(role)

    def run(path: Path) -> tuple[str, str, float]:
        transcript = transcribe(path, role, None, [])
        return " ".join(cue.text for cue in transcript.cues), transcript.language, transcript.duration_s or 0

    return run


def converted_whisper(name: str) -> Any:
    """faster-whisper's model, in int8."""
    from ctranslate2.converters import TransformersConverter
    from faster_whisper import WhisperModel

    def convert(source: Path, target: Path) -> None:
        converter = TransformersConverter(str(source), copy_files=["tokenizer.json"])
        converter.convert(str(target), quantization="int8", force=True)

    folder = converted_folder(name, "ctranslate2", convert)
    return WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=torch.get_num_threads())


def faster_whisper(name: str, is_batched: bool) -> Engine:
    """Either its defaults, or batched and greedy with word times, which is its quickest way to do our work."""
    from faster_whisper import BatchedInferencePipeline

    model = converted_whisper(name)
    batched = partial(BatchedInferencePipeline(model).transcribe, beam_size=1, word_timestamps=True)

    def run(path: Path) -> tuple[str, str, float]:
        segments, info = (batched if is_batched else model.transcribe)(str(path))
        return "".join(segment.text for segment in segments), info.language, info.duration

    return run


def report(name: str, paths: list[Path], engine: Engine, normalize: Callable[[str], str], language: str) -> None:
    started = time.perf_counter()
    texts, languages, durations_s = zip(*map(engine, paths), strict=True)
    speed = sum(durations_s) / (time.perf_counter() - started)
    references = [normalize(path.with_suffix(".txt").read_text(encoding="utf-8")) for path in paths]
    result = jiwer.process_words(references, [normalize(text) for text in texts])
    errors, words = (
        result.substitutions + result.deletions + result.insertions,
        len(" ".join(references).split()),
    )
    print(
        f"{name}: WER {result.wer:.2%} ({errors} of {words} words), {speed:.1f}x real time on "
        f"{sum(durations_s):.0f} s, language right in {languages.count(language)} of {len(paths)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--engine", choices=ENGINES, default="podcast")
    parser.add_argument("--model", default="base")
    parser.add_argument("--precision", default="auto")
    parser.add_argument("--set", choices=("librispeech", "fleurs"), default="librispeech")
    parser.add_argument("--files", default="*", help="a pattern for names within the set")
    options = parser.parse_args()
    speech = {"model": options.model, "precision": options.precision, "diarize": False}
    if options.engine == "podcast":
        engine = podcast(resolve_settings({"speech": speech}).speech)
    else:
        engine = faster_whisper(options.model, options.engine.endswith("batched"))
    by_language = defaultdict(list)
    for path in sorted((options.corpus / "audio" / options.set).glob(options.files)):
        if path.suffix not in (".txt", ".json"):
            by_language[path.stem.split("-")[1] if options.set == "fleurs" else "en"].append(path)
    english = EnglishTextNormalizer(json.loads((model_folder(options.model) / "normalizer.json").read_bytes()))
    for language, paths in by_language.items():
        normalize = english if language == "en" else BasicTextNormalizer()
        report(f"{options.engine}, {options.set}, {language}", paths, engine, normalize, language)


if __name__ == "__main__":
    main()
