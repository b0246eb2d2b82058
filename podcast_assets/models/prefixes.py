"""What a chat model makes of a task's instructions and examples, kept on disk so that no process reads them again."""

from collections.abc import Callable
from pathlib import Path

import torch
import transformers
from filelock import FileLock

from podcast_assets.fingerprint import fingerprint
from podcast_assets.models.hub import cache_folder, revision
from podcast_assets.models.packed_cache import LayerStates
from podcast_assets.models.precision import arithmetic
from podcast_assets.settings import Role

_MOST_FILES = 16  # one for each built-in prompt, and a few more


def kept_prefix(role: Role, tokens: tuple[int, ...], read: Callable[[], LayerStates]) -> LayerStates:
    key = fingerprint(revision(role.model), arithmetic(role), str(torch.__version__), transformers.__version__, tokens)
    (folder := cache_folder() / "prefixes").mkdir(parents=True, exist_ok=True)
    file, lock = folder / f"{key}.pt", FileLock(folder / "lock")
    with lock:
        if file.exists():
            file.touch()
            return dict(torch.load(file, role.device, weights_only=True, mmap=True))
    states = read()
    with lock:
        torch.save(states, partial := folder / "partial")
        partial.replace(file)
        _drop_longest_unused(folder)
    return states


def _drop_longest_unused(folder: Path) -> None:
    for file in sorted(folder.glob("*.pt"), key=lambda file: file.stat().st_mtime_ns)[:-_MOST_FILES]:
        file.unlink()
