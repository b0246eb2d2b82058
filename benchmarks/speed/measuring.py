"""Run a piece of work in a process of its own, so that its time and its peak memory are its own."""

import json
import os
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from pkgutil import resolve_name
from unittest.mock import patch

PODCAST = str(Path(sys.executable).with_name("podcast"))

Figures = dict[str, float]

PLAIN = {"GOMP_SPINCOUNT": "300000"}  # OpenMP's own default, which importing the product would change for a baseline
AVX2 = {
    **dict.fromkeys(("ONEDNN_MAX_CPU_ISA", "MKL_ENABLE_INSTRUCTIONS", "FBGEMM_ENABLE_INSTRUCTIONS"), "AVX2"),
    "ATEN_CPU_CAPABILITY": "avx2",
    "CT2_FORCE_CPU_ISA": "AVX2",
}

_GB_A_UNIT = 1e-9 if sys.platform == "darwin" else 1024e-9  # of ru_maxrss


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def apart(function: str, *arguments: object, environment: Mapping[str, str]) -> Figures:
    """Named as `module:function` and imported only there, so that no side carries another's libraries."""
    with patch.dict(os.environ, environment), ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_with_peak, function, *arguments).result()


def _with_peak(function: str, *arguments: object) -> Figures:
    figures = resolve_name(f"{__package__}.{function}")(*arguments)
    return {**figures, "peak_gb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _GB_A_UNIT}


def command(*words: object) -> Figures:
    started = time.perf_counter()
    with subprocess.Popen(list(map(str, words)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        said = process.stderr.read().decode() if process.stderr else ""
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{words} failed:\n{said}")
    return {"seconds": time.perf_counter() - started, "peak_gb": usage.ru_maxrss * _GB_A_UNIT}


def median_seconds(*words: object, repeats: int = 7) -> float:
    return statistics.median(command(*words)["seconds"] for _ in range(repeats))


def kept(file: Path, measure: Callable[[], Figures]) -> Figures:
    """Measured once, so that a stopped run goes on. Delete the file to measure again."""
    if not file.exists():
        print(f"Measuring {file.stem}.", file=sys.stderr)
        file.write_text(json.dumps(measure()))
    return dict(json.loads(file.read_bytes()))
