"""Peak memory for 25 minutes and for 4 hours of speech: `python -m benchmarks.audio_memory --corpus DIR`."""

import argparse
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from benchmarks.speed.inputs import long_recording
from podcast_assets.settings import resolve_settings
from podcast_assets.speech.transcription import transcribe


def measure(path: Path, model: str) -> float:
    """Transcribe and diarize. Returns this process's peak in MB."""
    started = time.perf_counter()
    transcript = transcribe(path, resolve_settings({"speech": {"model": model}}).speech, None, [])
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    print(
        f"{path.stem}: {peak_mb:.0f} MB, {time.perf_counter() - started:.0f} s, "
        f"{len(transcript.cues)} words, {len({cue.speaker for cue in transcript.cues})} speakers",
        flush=True,
    )
    return peak_mb


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--model", default="base")
    parser.add_argument("--minutes", type=int, nargs="+", default=[25, 240])
    options = parser.parse_args()
    peaks_mb = []
    for minutes in options.minutes:
        with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as process:
            path = long_recording(options.corpus, minutes, Path(folder, f"{minutes} minutes.mp3"))
            peaks_mb.append(process.submit(measure, path, options.model).result())
    print(f"longest over shortest: {peaks_mb[-1] / peaks_mb[0]:.2f}")


if __name__ == "__main__":
    main()
