"""Finding, listing and releasing models, and `podcast doctor`. The hub is a stand-in."""

import json
from types import SimpleNamespace

import httpx2
import pytest
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError, OfflineModeIsEnabled

from podcast_assets.diagnosis.advice import advise
from podcast_assets.errors import PassingError, PodcastError
from podcast_assets.models import gguf, hub, memory
from podcast_assets.models.llama_cpp import lacks_avx2
from podcast_assets.models.registry import aliases
from podcast_assets.settings import Role, load_settings, resolve_settings

PARTS = ["m-q4_k_m-00001-of-00002.gguf", "m-q4_k_m-00002-of-00002.gguf"]
REPOSITORIES = {
    "Qwen/Qwen2.5-7B-Instruct-GGUF": ["README.md", "m-q8_0.gguf", "mmproj-q4_k_m.gguf", *PARTS],
    "one/file-GGUF": ["only.f16.gguf"],
}


@pytest.fixture
def offline(tmp_path, monkeypatch):
    """Empty caches, and no hub."""
    monkeypatch.setenv("PODCAST_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)


@pytest.fixture
def fetched(offline, tmp_path, monkeypatch):
    names = []

    def download(repository, file):
        names.append(file)
        (tmp_path / file).write_bytes(b"GGUF")
        return tmp_path / file

    monkeypatch.setattr(gguf, "list_repo_files", REPOSITORIES.__getitem__)
    monkeypatch.setattr(gguf, "hf_hub_download", download)
    return names


@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("qwen2.5-7b", PARTS),
        ("Qwen/Qwen2.5-7B-Instruct-GGUF:Q8_0", ["m-q8_0.gguf"]),
        (f"Qwen/Qwen2.5-7B-Instruct-GGUF/{PARTS[0]}", PARTS),
        ("one/file-GGUF", ["only.f16.gguf"]),
    ],
)
def test_a_gguf_is_fetched_once_by_its_hub_name(fetched, monkeypatch, name, files):
    assert gguf.gguf_file(name).name == files[0]
    monkeypatch.setattr(gguf, "list_repo_files", None)
    assert (gguf.gguf_file(name).name, fetched) == (files[0], files)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("one/file-GGUF:Q2_K", r"has only\.f16\.gguf"),
        ("models/absent.gguf", "There is no file"),
        ("/absent/models/m.gguf", "There is no file"),
        (__file__, "not a GGUF file"),
    ],
)
def test_a_gguf_that_is_not_there_is_named(fetched, name, cause):
    with pytest.raises(PodcastError, match=cause):
        gguf.gguf_file(name)


def test_only_a_download_that_may_go_better_later_is_a_passing_fault():
    def refusal(status):
        return HfHubHTTPError("No.", response=httpx2.Response(status, request=httpx2.Request("GET", "/")))

    passing = [httpx2.ConnectError("No route."), refusal(429), refusal(503)]
    for fault in (*passing, refusal(404), OfflineModeIsEnabled(), OSError("No space left on device")):
        wrapped = LocalEntryNotFoundError("Not in the cache.")
        wrapped.__cause__ = fault
        for raised in (fault, wrapped):
            with pytest.raises(PodcastError, match="Cannot download") as error, hub.downloading("some/model"):
                raise raised
            assert isinstance(error.value, PassingError) == (fault in passing)


def put_in_the_hubs_cache(folder, *files):
    (snapshot := folder / "hub/models--facebook--bart-base/snapshots/abc").mkdir(parents=True, exist_ok=True)
    (snapshot.parent.parent / "refs").mkdir(exist_ok=True)
    (snapshot.parent.parent / "refs" / "main").write_text("abc")
    for file in files:
        (snapshot / file).write_text("{}")
    return snapshot


def test_a_model_that_is_whole_in_the_hubs_cache_works_offline(offline, tmp_path, cli):
    def is_listed_as_cached():
        return json.loads(cli("models", "bart-small", "--format", "json").stdout)[0]["cached"]

    put_in_the_hubs_cache(tmp_path, "config.json", "vocab.json", "model-00001-of-00002.safetensors")
    assert not is_listed_as_cached()
    assert "Cannot download the model facebook/bart-base" in cli.error("models", "bart-small", "--download")
    snapshot = put_in_the_hubs_cache(tmp_path, "model-00002-of-00002.safetensors")
    assert is_listed_as_cached()
    assert hub.model_folder("bart-small") == snapshot


def test_the_list_shows_what_is_in_use_and_downloads_it(fetched, cli):
    cli.configure("reduce: {backend: llama_cpp, model: qwen2.5-7b}")
    failed = cli("models", "--download", status=1)  # the others are not on the stand-in
    assert (fetched, "whisper" in failed.stderr) == (PARTS, True)
    rows = {row["name"]: row for row in json.loads(cli("models", "--format", "json").stdout)}
    assert set(rows) == set(aliases())
    assert {"in_use": "reduce", "cached": True, "json": "constrained"}.items() <= rows["qwen2.5-7b"].items()
    assert {"in_use": None, "cached": False, "chunk_tokens": 600}.items() <= rows["bart-large"].items()
    assert "led-base" in cli("models").stdout


def test_the_doctor_names_each_problem_and_changes_nothing(offline, cli, mock, monkeypatch):
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)
    mock.script = [(404, {"error": "no such model"})]
    settings = {"device": "cpu", "reduce": mock.reduce(), "speech": {"device": "cuda"}, "scheduler": "127.0.0.1:8786"}
    cli.configure(text := json.dumps(settings))
    found = {row["subject"]: row for row in json.loads(cli("doctor", "--format", "json", status=1).stdout)}
    causes = {"reduce": "no such model", "speech": "no cuda", "verifier": "Cannot download", "scheduler": "not running"}
    for subject, cause in causes.items():
        assert (found[subject]["status"], cause in found[subject]["detail"]) == ("problem", True)
    assert (found["map"]["status"], (cli.library / "podcast.yaml").read_text()) == ("ok", text)


def test_the_doctor_sees_a_model_that_is_too_large(offline, cli, monkeypatch):
    monkeypatch.setattr("podcast_assets.diagnosis.capacity.memory_gb", lambda device: (10, 16))
    cli.configure("device: cpu\nreduce: {model: qwen2.5-14b, precision: fp32}")
    assert "a smaller model than qwen2.5-14b" in cli("doctor", status=1).stdout


@pytest.mark.parametrize("programs", [[], ["ollama"], ["llama-server"]])
@pytest.mark.parametrize(
    ("device", "size_gb", "named"),
    [("cuda", 24, "14b"), ("cuda", 8.5, "mistral"), ("mps", 17, "qwen2.5"), ("cpu", 16, "phi3"), ("cpu", 4, "t5-base")],
)
def test_the_doctors_advice_is_valid_as_settings(tmp_path, device, size_gb, named, programs):
    text = "\n".join(advise(device, size_gb, programs).settings)
    (tmp_path / "podcast.yaml").write_text(text)
    assert named in text
    assert ("speech: {model: small}" in text) == (device == "cuda")
    assert named == "t5-base" or not programs or ("ollama" in text) == ("ollama" in programs)
    assert (advised := load_settings(tmp_path / "podcast.yaml")) != resolve_settings({})
    assert "reduce" not in "".join(advise(device, size_gb, programs, advised.reduce.model).settings)


@pytest.mark.parametrize(
    ("features", "is_slow"), [("SSE3 = 1", True), ("SSE3 = 1 | AVX2 = 1", False), ("NEON = 1", False)]
)
def test_a_slow_build_of_llama_cpp_is_known_by_its_log(features, is_slow):
    assert lacks_avx2(f"system_info: n_threads = 1 / 2 | CPU : {features} | REPACK = 1 |") == is_slow


@pytest.fixture
def load(monkeypatch):
    """Loads models of 2 GB into 8 GB."""
    monkeypatch.setattr(memory, "_loaded", {})
    monkeypatch.setattr(memory, "memory_gb", lambda device: (8 - 2 * len(memory._loaded), 8))
    monkeypatch.setattr(memory, "gc", SimpleNamespace(collect=lambda: None))

    @memory.resident
    def load(role):
        memory.make_room(role, 2)
        return object()

    return load


def test_the_longest_unused_model_goes_when_memory_is_short(load, capsys):
    a, b, c, d = (Role(model=name, device="cpu") for name in "abcd")
    first = {role: load(role) for role in (a, b, c, a)}
    load(d)
    assert (load(a), load(c)) == (first[a], first[c])
    assert "b is released" in capsys.readouterr().err
    assert load(b) is not first[b]


@pytest.mark.parametrize(
    ("name", "before", "change", "is_kept"),
    [
        ("verifier", {}, {"threshold": 0.5}, True),
        ("reduce", {}, {"timeout_s": 5}, True),
        ("reduce", {"backend": "llama_cpp", "model": "phi3-mini"}, {"timeout_s": 5}, False),
        ("verifier", {}, {"batch_size": 1}, False),
    ],
)
def test_a_changed_setting_leaves_one_copy_of_a_model(load, name, before, change, is_kept):
    first, second = (load(resolve_settings({name: role}).roles()[name]) for role in (before, before | change))
    assert (first is second, len(memory._loaded)) == (is_kept, 1)


@pytest.mark.parametrize(("device", "take_turns"), [("mps", True), ("cpu", False)])
def test_on_apple_silicon_speech_and_writing_take_turns(load, device, take_turns):
    settings = resolve_settings({"device": device})
    first = {role: load(role) for role in (settings.embedding, settings.speech, settings.reduce)}
    assert [load(role) is not engine for role, engine in first.items()] == [False, take_turns, take_turns]


def test_a_containers_limit_counts(tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "_CONTAINER", tmp_path)
    (tmp_path / "memory.max").write_text("100000000\n")
    (tmp_path / "memory.stat").write_text("anon 75000000\nfile 20000000\n")
    assert memory.memory_gb("cpu") == (0.025, 0.1)
