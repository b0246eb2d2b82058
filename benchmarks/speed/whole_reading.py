"""The product's language model and engine, reading the whole transcript in chunks, and writing only a summary."""

from typing import Any

import torch
from transformers import AttentionInterface

from benchmarks.speed.measuring import Figures, timed
from podcast_assets.models import Chat, Message
from podcast_assets.models.embedded_writer import EmbeddedWriter
from podcast_assets.models.packed_cache import CPU_ATTENTION, attend
from podcast_assets.models.replies import Line
from podcast_assets.settings import resolve_settings

_CHUNK_WORDS, _NOTE_TOKENS, _SUMMARY_TOKENS = 1900, 200, 400
_TOKENS_A_BLOCK = 128
_MAP = "Summarise this part of a podcast in a few short bullet points."
_REDUCE = "From these notes on a podcast, write an abstract, key takeaways, a topic outline and action items."


def _attend_in_blocks(module: object, query: Any, key: Any, value: Any, mask: Any, **options: Any) -> Any:
    """The engine is made for short prompts. A long one is read as if in short passes, each without the later keys."""
    blocks, tokens = [], query.shape[2]
    for first in range(0, tokens, _TOKENS_A_BLOCK):
        rows, seen = slice(first, first + _TOKENS_A_BLOCK), key.shape[2] - max(tokens - first - _TOKENS_A_BLOCK, 0)
        parts = query[:, :, rows], key[:, :, :seen], value[:, :, :seen], mask[:, :, rows, :seen]
        blocks.append(attend(module, *parts, **options)[0])
    return torch.cat(blocks, 1), None


class _Whole(Line):
    """A reply of any number of lines."""

    def extend(self, logits: torch.Tensor) -> None:
        self.tokens.append(int(logits.argmax()))
        self.is_whole = self.tokens[-1] in self._vocabulary.end_tokens


class _Reader(EmbeddedWriter):
    def answer(self, task: str, texts: list[str], max_tokens: int) -> str:
        chats: list[Chat] = [(Message("system", task), Message("user", text)) for text in texts]
        replies = self._reply(chats, lambda: _Whole(self._vocabulary), max_tokens)
        return "\n".join(self._vocabulary.spell(reply.tokens) for reply in replies)


def measure(text: str) -> Figures:
    words = text.split()
    chunks = [" ".join(words[first : first + _CHUNK_WORDS]) for first in range(0, len(words), _CHUNK_WORDS)]
    AttentionInterface.register(CPU_ATTENTION, _attend_in_blocks)
    reader = _Reader(resolve_settings({"device": "cpu", "reduce": {"batch_size": 128}}).reduce)  # four chunks at once
    reader.answer(_MAP, ["A first call, to warm it."], 2)
    seconds = timed(lambda: reader.answer(_REDUCE, [reader.answer(_MAP, chunks, _NOTE_TOKENS)], _SUMMARY_TOKENS))
    return {"seconds": seconds}
