"""Models whose answers are kept on disk, so that an evaluation resumes, and a change pays only for what it changed."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from podcast_assets.fingerprint import fingerprint
from podcast_assets.models import Chat, Models
from podcast_assets.prompting import prompt_version

Question = TypeVar("Question")


@cache
def _answers(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path)
    connection.execute("CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, answer TEXT)")
    return connection


@dataclass(frozen=True)
class RememberingModels(Models):
    memory: Path

    def writer(self) -> Any:
        return self

    def verifier(self) -> Any:
        return self

    def write(self, chats: Sequence[Chat], max_tokens: int) -> list[str | None]:
        task = self.settings.reduce.identity(), max_tokens
        return self._recall(task, chats, lambda new: Models.writer(self).write(new, max_tokens))

    def support(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        task = self.settings.verifier.model, prompt_version("verify")
        return self._recall(task, pairs, lambda new: Models.verifier(self).support(new))

    def worth(self, texts: Sequence[str]) -> list[float]:
        task = self.settings.verifier.model, prompt_version("worth")
        return self._recall(task, texts, lambda new: Models.verifier(self).worth(new))

    def _recall(
        self, task: object, questions: Sequence[Question], ask: Callable[[list[Question]], Sequence[object]]
    ) -> list[Any]:
        keys = [fingerprint(task, question) for question in questions]
        with _answers(self.memory) as answers:
            query = "SELECT key, answer FROM answers WHERE key IN (SELECT value FROM json_each(?))"
            known = dict(answers.execute(query, [json.dumps(keys)]))
            if new := {key: question for key, question in zip(keys, questions, strict=True) if key not in known}:
                fresh = dict(zip(new, map(json.dumps, ask(list(new.values()))), strict=True))
                answers.executemany("INSERT OR REPLACE INTO answers VALUES (?, ?)", fresh.items())
                known |= fresh
        return [json.loads(known[key]) for key in keys]
