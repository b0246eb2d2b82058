"""What happens where the work is done."""

import io
import os
import pickle
import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stderr
from functools import cache
from importlib.metadata import version
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from podcast_assets.errors import ClusterError, PassingError, PodcastError, first_line
from podcast_assets.fingerprint import fingerprint
from podcast_assets.models import Models
from podcast_assets.models.devices import detect_device
from podcast_assets.prompting import using_prompts
from podcast_assets.settings import Settings
from podcast_assets.stages import STAGES

T = TypeVar("T")

DEVICE_VARIABLE = "PODCAST_WORKER_DEVICE"  # how `podcast worker` tells the process that it starts
_KINDS = (PassingError, ClusterError, PodcastError)


class WorkerError(Exception):
    """A bug on a worker. Its note is the traceback there."""


class Sealed:
    """A pickled call. Dask neither opens it nor can print what it holds."""

    def __init__(self, call: bytes) -> None:
        self.call, self.release = call, release()


class Reply(NamedTuple):
    value: Any
    error: Exception | None
    notices: str


@cache
def release() -> str:
    """The caller stores results under its own versions of the stages, so the worker's must be the same."""
    stages = [(stage.name, stage.version, stage.prompt_version()) for stage in STAGES.values()]
    return f"{version('podcast-assets')} ({fingerprint(stages)[:8]})"


def perform(function: Callable[..., T], models: Models, args: Sequence[object], kwargs: Mapping[str, object]) -> T:
    with using_prompts(models.settings.prompts):
        return function(models, *args, **kwargs)


def answer(sealed: Sealed) -> bytes:
    """The task that Dask runs: a pickled `Reply`. Errors go back in it, as Dask would log them with their data."""
    error: Exception | None
    with redirect_stderr(io.StringIO()) as notices:  # a worker has one thread for tasks
        try:
            value, error = _open(sealed), None
        except (PodcastError, OSError) as fault:
            kind = next((kind for kind in _KINDS if isinstance(fault, kind)), ClusterError)
            value, error = None, kind(str(fault))
        except Exception as bug:  # noqa: BLE001 - the caller raises it
            value, error = None, WorkerError(f"{type(bug).__name__}: {first_line(bug)}")
            error.add_note(traceback.format_exc())
    return pickle.dumps(Reply(value, error, notices.getvalue()))


def on_device(settings: Settings, name: str) -> Settings:
    """The library's models on this machine's device. A role that was kept off the library's GPU stays on the CPU."""
    device = detect_device() if name == "auto" else name
    moved = {key: role for key, role in settings.roles().items() if role.device != "cpu" or settings.device == "cpu"}
    return replace(settings, device=device, **{key: replace(role, device=device) for key, role in moved.items()})


def _open(sealed: Sealed) -> object:
    if sealed.release != release():
        raise ClusterError(
            f"A worker has podcast-assets {release()}, and the library's machine has {sealed.release}. "
            "Install the same on both, and start the worker again."
        )
    function, models, args, kwargs = pickle.loads(sealed.call)
    if device := os.environ.get(DEVICE_VARIABLE):
        models = Models(on_device(models.settings, device))
    return perform(function, models, args, kwargs)
