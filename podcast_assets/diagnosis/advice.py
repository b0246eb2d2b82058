"""The set-up that suits a machine, as lines for podcast.yaml."""

from collections.abc import Collection
from typing import NamedTuple

from podcast_assets.models.devices import Device
from podcast_assets.models.registry import look_up


class _Tier(NamedTuple):
    device: Device
    least_gb: float  # a little under the size that such hardware is sold with
    reduce: str
    others: tuple[tuple[str, str], ...] = ()


# The first that fits is taken.
_TIERS = (
    _Tier("cuda", 15, "qwen2.5-14b", (("speech", "small"), ("embedding", "mpnet-base"), ("reader", "deberta-squad2"))),
    _Tier("cuda", 7.5, "mistral-7b", (("speech", "small"), ("embedding", "minilm-l12"), ("reader", "deberta-squad2"))),
    _Tier("mps", 15, "qwen2.5-7b"),
    _Tier("cpu", 15, "phi3-mini"),
)
_SMALL_GB = 7.5


class Advice(NamedTuple):
    reason: str
    settings: list[str]
    first: tuple[str, ...] = ()  # what to do beforehand


def advise(device: Device, memory_gb: float, programs: Collection[str], in_use: str = "") -> Advice:
    """`programs` are those of ollama and llama-server that are installed, and `in_use` is today's `reduce.model`."""
    machine = f"{device} with {memory_gb:.0f} GB"
    tier = next((tier for tier in _TIERS if tier.device == device and memory_gb >= tier.least_gb), None)
    if memory_gb < _SMALL_GB:
        return Advice(f"For {machine}, a smaller verifier leaves more room:", ["verifier: {model: flan-t5-base}"])
    if tier is None:
        return Advice(f"The default models suit {machine}.", [])
    if in_use in (tier.reduce, tag := look_up(tier.reduce).ollama):
        return Advice(f"{in_use} suits {machine}.", [])
    # Ollama has kernels for each kind of CPU, which some builds of llama.cpp lack.
    preferred = ("ollama", "llama-server") if device == "cpu" else ("llama-server", "ollama")
    program = next((name for name in preferred if name in programs), preferred[0])
    first = [] if program in programs else [f"install {program}"]
    reduce = f"{{backend: llama_cpp, model: {tier.reduce}}}"
    if program == "ollama":
        reduce, first = f'{{backend: ollama, model: "{tag}"}}', [*first, f"run `ollama pull {tag}`"]
    settings = [f"reduce: {reduce}", *(f"{role}: {{model: {model}}}" for role, model in tier.others)]
    cost = ", though it is slower than the default" if device == "cpu" else ""
    return Advice(f"On {machine}, a larger language model fits{cost}:", settings, tuple(first))
