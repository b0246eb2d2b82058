"""A temporary library, the real command line, and scripted models that make logic quick to test."""

import json
import re
import shutil
import zlib
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from podcast_assets.cli import podcast
from podcast_assets.models import Models
from podcast_assets.wording import stems, words

DEMO = Path(__file__).parent.parent / "demo"


class ScriptedModels:
    """Stands in for every model. Tests change `replies`, by task, and read `calls`."""

    def __init__(self):
        self.calls = Counter()
        self.chats = []
        self.replies = {
            "claim": self.longest_sentence,
            "rewrite": self.longest_sentence,
            "title": lambda prompt: "It is about " + prompt.splitlines()[-2].partition(": ")[2],
            "confirm": lambda prompt: "Yes.",
        }

    @staticmethod
    def longest_sentence(prompt):
        return max(re.split(r"(?<=[.?!]) ", prompt.splitlines()[0].strip('"')), key=len)

    def write(self, chats, max_tokens):
        self.chats += chats
        tasks = {"Key ": "claim", "Restate": "rewrite", "What ": "title", "Does the passage": "confirm"}
        asked = [chat[-1].content for chat in chats]
        task = next(task for sign, task in tasks.items() if asked[0].splitlines()[-1].startswith(sign))
        self.calls[task] += 1
        return [self.replies[task](prompt) for prompt in asked]

    def support(self, pairs):
        self.calls["verify"] += 1
        return [len(stems(claim, "en") & stems(said, "en")) / max(len(stems(claim, "en")), 1) for said, claim in pairs]

    def worth(self, texts):
        return [min(len(stems(text, "en")) / 20, 1) for text in texts]

    def relevance(self, pairs):
        return [16 * share - 10 for share in map(self.share, *zip(*pairs, strict=True))]

    def answer(self, pairs):
        from podcast_assets.models import Answer

        answers = []
        for question, passage in pairs:
            best = max(re.finditer(r"[^.?!\s][^.?!\n]*", passage), key=lambda each: self.share(question, each[0]))
            answers.append(Answer(best.end() - 1, best.end(), self.share(question, best[0])))
        return answers

    @staticmethod
    def share(query, text):
        return len(stems(query, "en") & stems(text, "en")) / max(len(stems(query, "en")), 1)

    def embed(self, texts):
        self.calls["embed"] += 1
        vectors = np.zeros((len(texts), 512), dtype=np.float32)
        vectors[:, 0] = 0.1
        for vector, text in zip(vectors, texts, strict=True):
            for stem in stems(text, "en") or words(text):
                vector[1 + zlib.crc32(stem.encode()) % 511] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def tag(self, texts):
        import spacy

        self.calls["tag"] += 1
        docs = list(spacy.blank("en").pipe(texts))
        for doc in docs:
            names = re.finditer(r"(?<=[a-z,] )[A-Z][a-z]+( [A-Z][a-z]+)?\b", doc.text)
            spans = [doc.char_span(*name.span(), "person" if name[1] else "place") for name in names]
            doc.set_ents([span for span in spans if span])
        return docs


@pytest.fixture
def scripted(monkeypatch):
    models = ScriptedModels()
    for role in ("embedder", "quick_embedder", "reranker", "reader", "tagger", "writer", "verifier"):
        monkeypatch.setattr(Models, role, lambda *_: models)
    return models


class Cli:
    def __init__(self, library):
        self.library = library

    def __call__(self, *arguments, status=0):
        arguments = ["--library", str(self.library), *map(str, arguments)]
        result = CliRunner().invoke(podcast, arguments, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def error(self, *arguments):
        """The one line that a failing command gives."""
        result = self(*arguments, status=1)
        (line,) = [line for line in result.stderr.splitlines() if line.startswith("Error: ")]
        assert "Traceback" not in result.output
        return line

    def rows(self, query):
        return [tuple(row.values()) for row in json.loads(self("sql", query, "--format", "json").stdout)]

    def value(self, query):
        ((value,),) = self.rows(query)
        return value

    def configure(self, text):
        self.library.mkdir(exist_ok=True)
        (self.library / "podcast.yaml").write_text(text)

    def status(self):
        return [row["status"] for row in json.loads(self("list", "--format", "json").stdout)]


@pytest.fixture
def cli(tmp_path):
    return Cli(tmp_path / "the user's library")


@pytest.fixture(scope="session")
def demo_folder():
    return DEMO


@pytest.fixture
def talk(tmp_path):
    """The demo's transcript, as a file that a test may change."""
    (tmp_path / "show").mkdir()
    return Path(shutil.copy(DEMO / "heat-pumps.vtt", tmp_path / "show"))


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    """`podcast run` tries again after a passing fault, but at once."""
    monkeypatch.setattr("podcast_assets.errors.COMMAND_WAITS_S", (0, 0))
