"""Will a long job run with these settings on this machine?"""

import platform
import shutil
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec

from podcast_assets.diagnosis.capacity import check_disk, check_memory, is_served
from podcast_assets.diagnosis.findings import Finding, Verdict
from podcast_assets.errors import PodcastError
from podcast_assets.library import Library
from podcast_assets.models import Message, Models
from podcast_assets.models.devices import detect_device
from podcast_assets.models.files import files_named
from podcast_assets.models.gguf import cached_gguf
from podcast_assets.models.hub import is_whole, model_config, model_folder
from podcast_assets.models.llama_cpp import find_program
from podcast_assets.models.memory import release
from podcast_assets.models.precision import choose_precision
from podcast_assets.models.registry import EXTRACTIVE, is_spacy
from podcast_assets.models.segmentation import SEGMENTATION, WITHOUT_DIARIZING
from podcast_assets.models.server_client import is_elsewhere
from podcast_assets.settings import Reduce, Role, Settings
from podcast_assets.workers.calling import Workers

_LIBRARIES = ("podcast-assets", "torch", "transformers", "dagster", "duckdb")
_TRIAL = (Message("user", "Name the capital of France, in one word."),)


def examine(settings: Settings, library: Library) -> Iterator[Finding]:
    versions = ", ".join(f"{name} {version(name)}" for name in _LIBRARIES)
    yield Finding("installed", "ok", f"Python {platform.python_version()}, {versions}")
    checks: dict[str, Callable[[], Verdict]] = {"device": partial(_device, settings)}
    checks |= {name: partial(_model, role, settings) for name, role in settings.roles().items()}
    if is_served(settings.reduce):
        checks["reduce"] = partial(_server, settings.reduce, settings)
    if settings.speech.diarize:
        checks["diarization"] = partial(_diarization, settings)
    if settings.scheduler:
        checks["scheduler"] = partial(_scheduler, settings, library)
    checks |= {"memory": partial(check_memory, settings), "disk": partial(check_disk, settings, library.root)}
    for subject, check in checks.items():
        try:
            yield Finding(subject, *check())
        except PodcastError as error:
            yield Finding(subject, "problem", str(error))
    if settings.prompts:
        yield Finding("prompts", "ok", f"The library has its own {', '.join(dict(settings.prompts))}.")


def _device(settings: Settings) -> Verdict:
    told = f"{settings.device}, where precision auto is {choose_precision(Role(model='any', device=settings.device))}"
    if settings.device == "cpu" == detect_device() and shutil.which("nvidia-smi"):
        return "note", f"{told}. NVIDIA's driver is here, but torch finds no GPU; check that it is a CUDA build."
    return "ok", told


def _model(role: Role, settings: Settings) -> Verdict:
    if role.model == EXTRACTIVE:
        return "ok", "extractive, which needs no model"
    choose_precision(role)  # it fails for a device or precision that is not here
    how = f"{role.model} on {role.device}" + f", in {role.precision}" * (role.precision != "auto")
    files = files_named(role.model, settings)
    if not files.is_cached():
        files.find()
        return "note", f"{how}. It is not cached; `podcast models --download` fetches it ahead."
    if not is_spacy(role.model) and not (model_config(role.model) and is_whole(model_folder(role.model))):
        return "problem", f"{model_folder(role.model)} lacks its weights or its tokenizer. Fetch the model again."
    return "ok", how


def _server(role: Reduce, settings: Settings) -> Verdict:
    if not role.url:
        find_program(role)
        if not cached_gguf(role.model):
            files_named(role.model, settings).find()
            cure = "`podcast models --download` fetches it"
            return "note", f"llama-server is installed. {role.model} is not cached; {cure}."
    started = time.monotonic()
    try:
        Models(settings).writer().write([_TRIAL], 16)
    finally:
        release()
    answered = f"{role.model} answered through {role.backend} in {time.monotonic() - started:.1f} s"
    if role.url and (is_elsewhere(role.url) or role.model.endswith(("-cloud", ":cloud"))):
        return "note", f"{answered}. It runs on another machine, so passages of each transcript leave this one."
    return "ok", answered


def _scheduler(settings: Settings, library: Library) -> Verdict:
    Workers.of(library, Models(settings))  # it fails as a run would
    return "ok", f"{settings.scheduler} is running."


def _diarization(settings: Settings) -> Verdict:
    if not find_spec("senko"):
        return "note", f"Audio will fail, as senko is not installed. Install it, or {WITHOUT_DIARIZING}."
    if not files_named(SEGMENTATION, settings).is_cached():
        return "note", f"{SEGMENTATION} is not cached; `podcast models --download` fetches it ahead."
    return "ok", SEGMENTATION
