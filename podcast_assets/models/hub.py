"""Model files: downloaded once from the hub, converted once, and then used offline."""

import hashlib
import json
import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx2
from filelock import FileLock
from huggingface_hub import list_repo_files, snapshot_download, try_to_load_from_cache
from huggingface_hub.errors import GatedRepoError, HfHubHTTPError, HFValidationError, OfflineModeIsEnabled
from platformdirs import user_cache_path

from podcast_assets.errors import PassingError, PodcastError, first_line
from podcast_assets.models.registry import look_up
from podcast_assets.progress import notify

_DESCRIPTIONS = ["*.json", "*.txt", "*.model", "*.jinja"]
_SAFETENSORS, _PICKLES = "*model*.safetensors", "*pytorch_model*.bin"
_OTHER_ENGINES = ["onnx/*", "openvino/*", "runs/*", "*fp32*"]
_NO_CONNECTION = (httpx2.NetworkError, httpx2.TimeoutException, httpx2.RemoteProtocolError, ConnectionError)


def model_folder(name: str) -> Path:
    """The publisher's files for an alias, a hub id or a folder."""
    if folder := _known_folder(name):
        return folder
    hub_id = look_up(name).hub_id
    try:
        return keep_receipt(hub_id, _download(hub_id))
    except PodcastError:
        if folder := cached_folder(name):  # another program fetched it, or the hub's cache was copied here
            return keep_receipt(hub_id, folder)
        raise


def cached_folder(name: str) -> Path | None:
    """Where the model is, if using it needs no network."""
    if folder := _known_folder(name):
        return folder
    try:
        config = try_to_load_from_cache(look_up(name).hub_id, "config.json")
    except HFValidationError:
        return None
    return Path(config).parent if isinstance(config, str) and is_whole(Path(config).parent) else None


def hub_weights(name: str) -> str:
    """The pattern of the weights' files on the hub."""
    if (hub_id := look_up(name).hub_id).startswith(("/", ".", "~")):
        raise PodcastError(f"There is no folder {hub_id}. Correct the model's path in podcast.yaml.")
    with downloading(hub_id):
        return _SAFETENSORS if any(file.endswith(".safetensors") for file in list_repo_files(hub_id)) else _PICKLES


def model_config(name: str) -> dict[str, Any]:
    file = model_folder(name) / "config.json"
    try:
        return dict(json.loads(file.read_bytes()))
    except (OSError, ValueError) as error:
        raise PodcastError(
            f"Cannot load the model {name} ({first_line(error)}). Name a folder with its config.json and weights."
        ) from error


def weights_gb(name: str) -> float | None:
    """The size of the model's weights at 16 bits, if it is listed or already here."""
    if (listed := look_up(name).memory_gb) is not None or not (folder := cached_folder(name)):
        return listed
    config = model_config(name)
    is_fp32 = config.get("dtype", config.get("torch_dtype", "float32")) == "float32"
    return sum(file.stat().st_size for file in _weights(folder)) / (2e9 if is_fp32 else 1e9)


def revision(name: str) -> str:
    """It changes with any of the model's files."""
    source = model_folder(name).resolve()
    stamps = sorted((file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in source.iterdir())
    return hashlib.sha256(repr((source, stamps)).encode()).hexdigest()[:12]


def converted_folder(name: str, form: str, convert: Callable[[Path, Path], None]) -> Path:
    """The model in another `form`, made once by `convert(source, empty_target)` and kept."""
    target = cache_folder() / "converted" / f"{Path(look_up(name).hub_id).name}-{form}-{revision(name)}"
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{target}.lock"):
        if not target.exists():
            notify(f"Converting {name} to {form}. This happens once.")
            partial = Path(f"{target}.partial")
            if partial.exists():
                shutil.rmtree(partial)
            partial.mkdir()
            convert(model_folder(name).resolve(), partial)
            partial.rename(target)
    return target


def receipted(key: str) -> Path | None:
    """The hub's cache cannot tell a finished download from an interrupted one without the network, so we note it."""
    path = Path(_receipt(key).read_text()) if _receipt(key).exists() else None
    return path if path and (path.is_file() or (path / "config.json").exists()) else None


def keep_receipt(key: str, path: Path) -> Path:
    _receipt(key).parent.mkdir(parents=True, exist_ok=True)
    _receipt(key).write_text(str(path))
    return path


@contextmanager
def downloading(hub_id: str) -> Iterator[None]:
    try:
        yield
    except GatedRepoError as error:
        raise PodcastError(
            f"The model {hub_id} is gated. Accept its licence on Hugging Face, and then run `hf auth login`."
        ) from error
    except (OSError, HFValidationError, httpx2.HTTPError) as error:
        raise (PassingError if _may_pass(error) else PodcastError)(
            f"Cannot download the model {hub_id} ({first_line(error)}). "
            "Check its name (`podcast models` lists the aliases) and your connection, or name a folder that holds it."
        ) from error


def _may_pass(error: BaseException | None) -> bool:
    """The hub's client reports most faults of the network as a missing file, with the fault as its cause."""
    if error is None or isinstance(error, OfflineModeIsEnabled):
        return False
    if isinstance(error, HfHubHTTPError | httpx2.HTTPStatusError):
        return error.response.status_code in (408, 429) or error.response.is_server_error
    return isinstance(error, _NO_CONNECTION) or _may_pass(error.__cause__)


def cache_folder() -> Path:
    return Path(os.environ.get("PODCAST_CACHE") or user_cache_path("podcast-assets"))


def _receipt(key: str) -> Path:
    return cache_folder() / "downloads" / hashlib.sha256(key.encode()).hexdigest()[:16]


def _known_folder(name: str) -> Path | None:
    hub_id = look_up(name).hub_id
    return folder if hub_id and (folder := Path(hub_id).expanduser()).is_dir() else receipted(hub_id)


def _weights(folder: Path) -> list[Path]:
    return list(folder.glob(_SAFETENSORS)) or list(folder.glob(_PICKLES))


def is_whole(folder: Path) -> bool:
    weights = _weights(folder)
    parts = max((int(match[1]) for file in weights if (match := re.search(r"-of-(\d+)", file.name))), default=1)
    return len(weights) >= parts and any(any(folder.glob(name)) for name in ("tokenizer.json", "vocab.*", "*.model"))


def _download(hub_id: str) -> Path:
    wanted = [*_DESCRIPTIONS, hub_weights(hub_id)]
    notify(f"Fetching {hub_id}. This happens once.")
    with downloading(hub_id):
        return Path(snapshot_download(hub_id, allow_patterns=wanted, ignore_patterns=_OTHER_ENGINES))
