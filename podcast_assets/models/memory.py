"""Loaded models stay for the next episode, until memory is short. Then the longest unused goes first."""

import gc
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar

import psutil
from msgspec.structs import fields, replace

from podcast_assets.models.devices import Device
from podcast_assets.progress import notify
from podcast_assets.settings import Map, Reduce, Role, Speech, Verifier

AnyRole = TypeVar("AnyRole", bound=Role)
Engine = TypeVar("Engine")

WORKING_GB = 1.5  # for activations and caches, beside the weights
_CONTAINER = Path("/sys/fs/cgroup")
_READ_BY_CALLERS = ("threshold", "tier", "narrow", "diarize", "multilingual_model")  # and by no engine

_loaded: dict[tuple[Callable[..., Any], Role], Any] = {}  # the longest unused first
_lock = RLock()


def resident(load: Callable[[AnyRole], Engine]) -> Callable[[AnyRole], Engine]:
    """As `functools.cache`, but `make_room` can take the result away."""

    @wraps(load, updated=())
    def get(role: AnyRole) -> Engine:
        role = _as_loaded(role)
        with _lock:
            if (load, role) not in _loaded:
                release({other for loader, other in _loaded if loader is load and _replaces(role, other)}.__contains__)
                release(lambda other: _take_turns(role, other) or _take_turns(other, role))
            engine: Engine = _loaded.pop((load, role)) if (load, role) in _loaded else load(role)
            _loaded[load, role] = engine
            return engine

    return get


def make_room(role: Role, weights_gb: float) -> None:
    """Release other models until this one fits, or none is left."""
    with _lock:
        for other in [other for _, other in _loaded if (other.device == "cuda") == (role.device == "cuda")]:
            if memory_gb(role.device)[0] >= weights_gb + WORKING_GB:
                return
            notify(f"Memory is short, so {other.model} is released to load {role.model}.")
            release({other}.__contains__)


def release(is_unwanted: Callable[[Role], bool] = lambda role: True) -> None:
    with _lock:
        if unwanted := [key for key in _loaded if is_unwanted(key[1])]:
            for key in unwanted:
                del _loaded[key]
            gc.collect()
            if (torch := sys.modules.get("torch")) and torch.cuda.is_initialized():
                torch.cuda.empty_cache()
            if torch and torch.backends.mps.is_available():
                torch.mps.empty_cache()


def memory_gb(device: Device) -> tuple[float, float]:
    """Free and total. Apple's GPU uses the machine's memory."""
    if device == "cuda":
        import torch

        if torch.cuda.is_available():
            free, total = torch.cuda.mem_get_info()
            return (free + torch.cuda.memory_reserved() - torch.cuda.memory_allocated()) / 1e9, total / 1e9
    machine = psutil.virtual_memory()
    free, total = machine.available, machine.total
    limit = _CONTAINER / "memory.max"  # inside a container, the machine's figures are the host's
    if limit.exists() and limit.read_text().strip().isdigit():
        used = dict(line.split() for line in (_CONTAINER / "memory.stat").read_text().splitlines())["anon"]
        total = min(total, int(limit.read_text()))
        free = min(free, total - int(used))
    return free / 1e9, total / 1e9


def _as_loaded(role: AnyRole) -> AnyRole:
    """With the default for each setting that its engine does not read."""
    has_server = isinstance(role, Reduce) and role.backend == "llama_cpp"
    unread = _READ_BY_CALLERS if has_server else (*_READ_BY_CALLERS, "timeout_s")
    return replace(role, **{field.name: field.default for field in fields(role) if field.name in unread})


def _replaces(one: Role, other: Role) -> bool:
    """The same weights in the same place, with another batch size, context or timeout."""
    return one.device == other.device and one.identity() == other.identity()


def _take_turns(one: Role, other: Role) -> bool:
    """On Apple Silicon, transcribing and summarising would share one memory."""
    is_pair = isinstance(one, Speech) and isinstance(other, Map | Reduce | Verifier)
    return is_pair and one.device == other.device == "mps"
