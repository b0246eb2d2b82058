"""Windows of speech in, words out. A window that goes wrong is heard again in halves."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from podcast_assets.errors import PodcastError
from podcast_assets.models.whisper import Heard, load_whisper
from podcast_assets.progress import notify, progress_bar
from podcast_assets.settings import Speech
from podcast_assets.speech.audio import Recording
from podcast_assets.speech.windows import Window
from podcast_assets.speech.words import Word, join_tokens, longest_unheard_s, place

if TYPE_CHECKING:
    from torch import Tensor

_LANGUAGE_WINDOWS = 5
_WHISPER_CODES = {"jv": "jw", "nb": "no", "iw": "he", "in": "id", "fil": "tl"}
_ISO_CODES = {"jw": "jv", "yue": "zh"}
_HINT_TOKENS = 200
_UNHEARD_S = 2.5
_SHORTEST_SPLIT_S = 6.0
# Whisper's own rule for silence needs both.
_NO_SPEECH_PROBABILITY, _UNSURE_LOG_PROBABILITY = 0.6, -1.0


class Recognizer:
    """One recording's words. `language` is the stated one, else what windows from all over it sound like."""

    def __init__(self, recording: Recording, windows: list[Window], role: Speech, stated: str | None) -> None:
        self._recording, self._windows, self._role = recording, windows, role
        self._whisper = load_whisper(role)
        self._sampled: dict[Window, Tensor] = {}  # encoded to find the language, and not yet decoded
        self._language = self._known(stated) or self._detect_language()
        self.language = _ISO_CODES.get(self._language, self._language)

    def recognize(self, vocabulary: Sequence[str]) -> list[Word]:
        hint, batches = self._hint(vocabulary), math.ceil(len(self._windows) / self._role.batch_size)
        size = math.ceil(len(self._windows) / batches)
        terms = {word for term in vocabulary for word in _bare_words(term)}
        words: list[Word] = []
        with progress_bar("Transcribing", len(self._windows), "window") as bar:
            for first in range(0, len(self._windows), size):
                batch = self._windows[first : first + size]
                words += self._hear(batch, hint, terms)
                bar.update(len(batch))
        return words

    def _hear(self, windows: Sequence[Window], hint: list[int], terms: set[str]) -> Iterator[Word]:
        encoded = [self._sampled.pop(each) if each in self._sampled else self._encode(each) for each in windows]
        results = self._whisper.decode(encoded, [each.duration_s for each in windows], self._language, hint)
        for window, heard in zip(windows, results, strict=True):
            words = join_tokens(heard.tokens, heard.starts_s, self._whisper.spell, self._language)
            is_whole = heard.is_finished and longest_unheard_s(words, window) < _UNHEARD_S
            if hint and (not is_whole or _is_unsure(heard) or _is_echo(words, terms)):
                yield from self._hear([window], [], terms)
            elif _is_unsure(heard) and heard.no_speech_probability > _NO_SPEECH_PROBABILITY:
                continue
            elif not is_whole and window.duration_s >= _SHORTEST_SPLIT_S:
                yield from self._hear(window.halves(), [], terms)
            else:
                yield from (place(word, window) for word in words)

    def _encode(self, window: Window) -> "Tensor":
        return self._whisper.encode(window.read(self._recording))

    def _known(self, stated: str | None) -> str | None:
        if not stated:
            return None
        code = re.split("[-_]", stated.strip().lower())[0]
        if (code := _WHISPER_CODES.get(code, code)) in self._whisper.languages:
            return code
        if self._whisper.languages == ["en"]:
            raise PodcastError(
                f"The episode's language is {stated}, and {self._role.model} knows only English. "
                "Name a multilingual model, such as base, as `speech.model` in podcast.yaml."
            )
        notify(f"Whisper has no language {stated!r}, so the language is taken from the sound.")
        return None

    def _detect_language(self) -> str:
        if len(self._whisper.languages) == 1:
            return self._whisper.languages[0]
        # The middle of each fifth: an intro or an inserted ad may be in another language.
        middles = (np.arange(_LANGUAGE_WINDOWS) + 0.5) * len(self._windows) / _LANGUAGE_WINDOWS
        sample = dict.fromkeys(self._windows[int(middle)] for middle in middles)
        votes, to_come = np.zeros(len(self._whisper.languages)), sum(window.duration_s for window in sample)
        for window in sample:
            self._sampled[window] = self._encode(window)
            votes += self._whisper.language_probabilities(self._sampled[window]) * window.duration_s
            to_come -= window.duration_s
            if votes.max() - np.sort(votes)[-2] > to_come:
                break
        return self._whisper.languages[int(votes.argmax())]

    def _hint(self, vocabulary: Sequence[str]) -> list[int]:
        terms = [term for term in dict.fromkeys(" ".join(term.split()) for term in vocabulary) if term]
        hint: list[int] = []
        left_out = []
        for term in terms:
            tokens = self._whisper.tokenize(f"{',' if hint else ''} {term.rstrip('.,')}")
            if len(hint) + len(tokens) <= _HINT_TOKENS:
                hint += tokens
            else:
                left_out.append(term)
        if left_out:
            notify(f"Whisper has no room for {len(left_out)} terms, from {left_out[0][:40]!r} on.")
        return [*hint, *self._whisper.tokenize(".")] if hint else []


def _bare_words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _is_unsure(heard: Heard) -> bool:
    return heard.log_probability < _UNSURE_LOG_PROBABILITY


def _is_echo(words: Sequence[Word], terms: set[str]) -> bool:
    """Over unclear sound, Whisper reads its hint back."""
    said = [bare for word in words for bare in _bare_words(word.text)]
    return 2 * sum(word in terms for word in said) > len(said)
