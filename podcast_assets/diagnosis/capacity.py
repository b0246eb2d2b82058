"""Do the models fit in memory, and on the disk?"""

import shutil
from collections.abc import Sequence
from pathlib import Path

from huggingface_hub.constants import HF_HUB_CACHE

from podcast_assets.diagnosis.findings import Verdict
from podcast_assets.models.files import files_named
from podcast_assets.models.gguf import cached_gguf, gguf_gb
from podcast_assets.models.memory import WORKING_GB, memory_gb
from podcast_assets.models.precision import needed_gb
from podcast_assets.models.registry import look_up
from podcast_assets.settings import Reduce, Role, Settings

_SPARE_DISK_GB = 2
_DISK_A_GB = 2.5  # many models are published in fp32, and int8 is kept beside them
_SERVED_DISK_A_GB = 0.3  # a server's files are quantised


def is_served(role: Role) -> bool:
    return isinstance(role, Reduce) and (role.url is not None or role.backend == "llama_cpp")


def check_memory(settings: Settings) -> Verdict:
    """The worse of the verdicts on main memory and on an NVIDIA GPU's own."""
    roles = settings.roles().values()
    groups = [[role for role in roles if (role.device == "cuda") == on_gpu] for on_gpu in (False, True)]
    verdicts = [_fit(group) for group in groups if group]
    return max(verdicts, key=lambda verdict: ("ok", "note", "problem").index(verdict[0]))


def _fit(roles: Sequence[Role]) -> Verdict:
    sizes = {role.model: _size_gb(role) for role in roles}
    (free, total), largest = memory_gb(roles[0].device), max(sizes, key=sizes.__getitem__)
    needed, where = sum(sizes.values()) + WORKING_GB, " on the GPU" if roles[0].device == "cuda" else ""
    told = f"The models need about {needed:.1f} GB{where}, and {free:.1f} of {total:.1f} GB are free."
    if sizes[largest] + WORKING_GB > total:
        return "problem", f"{told} Choose a smaller model than {largest}, or a lower `precision`."
    if needed > free:
        return "note", f"{told} They will take turns, which is slower."
    return "ok", told


def _size_gb(role: Role) -> float:
    if not is_served(role):
        return needed_gb(role) or 0
    return gguf_gb(file) if not getattr(role, "url", None) and (file := cached_gguf(role.model)) else 0


def check_disk(settings: Settings, library: Path) -> Verdict:
    missing = [role for role in settings.roles().values() if files_named(role.model, settings).is_cached() is False]
    to_fetch = sum(
        (look_up(role.model).memory_gb or 0) * (_SERVED_DISK_A_GB if is_served(role) else _DISK_A_GB)
        for role in missing
    )
    cache = next(folder for folder in (Path(HF_HUB_CACHE), *Path(HF_HUB_CACHE).parents) if folder.exists())
    for folder, needed in ((cache, to_fetch), (library, _SPARE_DISK_GB)):
        if (free := shutil.disk_usage(folder).free / 1e9) < needed:
            return "problem", f"{folder} has {free:.1f} GB free, and needs about {needed:.0f}. Make room there."
    return "ok", f"{free:.0f} GB are free for the library."
