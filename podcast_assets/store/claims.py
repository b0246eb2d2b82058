"""One run at a time works on an episode. A claim that outlives its process shows where that process died."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from podcast_assets.fingerprint import fingerprint
from podcast_assets.library import Library
from podcast_assets.locks import is_held

_BETWEEN_RUNS_S = 15


@contextmanager
def claiming(library: Library, episode_id: str) -> Iterator[None]:
    """Waits for any other run of the episode."""
    with FileLock(_lock(library, episode_id)):
        try:
            note_stage(library, episode_id, "")
            yield
        finally:
            _claim(library, episode_id).unlink(missing_ok=True)


def note_stage(library: Library, episode_id: str, stage: str) -> None:
    _claim(library, episode_id).write_text(stage)


def claimed(library: Library) -> set[str]:
    """The episodes that a living run is working on."""
    return {claim.stem for claim in _claims(library) if is_held(_lock(library, claim.stem))}


def is_busy(library: Library) -> bool:
    """Whether a backfill is going on: a run is at work, or one has only just ended."""
    folder = _folder(library)
    return folder.exists() and (time.time() - folder.stat().st_mtime < _BETWEEN_RUNS_S or bool(claimed(library)))


def abandoned(library: Library) -> Iterator[tuple[str, str]]:
    """Each episode whose run was killed in a stage, with the stage. Its claim ends when the next is asked for."""
    for claim in _claims(library):
        try:
            lock = FileLock(_lock(library, claim.stem)).acquire(blocking=False)
        except Timeout:
            continue
        with lock:
            if claim.exists() and (stage := claim.read_text()):
                yield claim.stem, stage
            claim.unlink(missing_ok=True)


def _claims(library: Library) -> list[Path]:
    return list(_folder(library).glob("*.stage"))


def _claim(library: Library, episode_id: str) -> Path:
    _folder(library).mkdir(exist_ok=True)
    return _folder(library) / f"{episode_id}.stage"


def _folder(library: Library) -> Path:
    return library.private / "claims"


def _lock(library: Library, episode_id: str) -> Path:
    return library.private / "locks" / fingerprint(episode_id)
