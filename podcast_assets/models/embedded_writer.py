"""The embedded REDUCE: a chat model inside this process, decoding a batch of prompts as one packed sequence."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain, groupby
from os.path import commonprefix

import torch

from podcast_assets.models import Chat
from podcast_assets.models.chat_writer import ChatWriter
from podcast_assets.models.packed_cache import CPU_ATTENTION, SHARED, LayerStates, PackedCache
from podcast_assets.models.prefixes import kept_prefix
from podcast_assets.models.replies import Line
from podcast_assets.settings import Role

_TOKENS_A_PROMPT = 256  # with the batch size, this bounds the cache's memory
_TOKENS_A_PASS = 256  # enough to keep the matrix kernels busy
_REMEMBERED_PREFIXES = 4

Job = tuple[list[int], Line]  # a prompt without its shared opening, and its reply


class EmbeddedWriter(ChatWriter):
    def __init__(self, role: Role) -> None:
        super().__init__(role)
        if role.device == "cpu":
            self._model.set_attn_implementation(CPU_ATTENTION)
        self._prefix_states = lru_cache(_REMEMBERED_PREFIXES)(self._read_prefix)

    def _decode(self, chats: Sequence[Chat], prompts: list[list[int]], replies: list[Line], max_tokens: int) -> None:
        # Instructions and examples are the same for a whole task, and are read once.
        for opening, group in groupby(range(len(chats)), key=lambda index: chats[index][:-1]):
            indices = list(group)
            opening_tokens = self._tokens(opening, add_generation_prompt=False) if opening else []
            shared = len(commonprefix([opening_tokens, *(prompts[i] for i in indices)]))  # noqa: RUF071 - tokens
            jobs = [(prompts[index][shared:], replies[index]) for index in indices]
            for batch in _groups(jobs, max_tokens, self._role.batch_size * _TOKENS_A_PROMPT):
                self._continue(tuple(opening_tokens[:shared]), batch, max_tokens)

    def _read_prefix(self, prefix: tuple[int, ...]) -> LayerStates:
        def read() -> LayerStates:
            cache = PackedCache({}, len(prefix), self._model.device)
            self._read(cache, {SHARED: list(prefix)}, 0)
            return cache.states

        return kept_prefix(self._role, prefix, read) if prefix else {}

    def _read(self, cache: PackedCache, prompts: dict[int, list[int]], first_position: int) -> torch.Tensor:
        """Read some prompts in one pass, and return the logits that follow each."""
        visible = cache.admit([row for row, prompt in prompts.items() for _ in prompt], are_new_prompts=True)
        positions = [first_position + place for prompt in prompts.values() for place in range(len(prompt))]
        lasts = [end - 1 for end in accumulate(map(len, prompts.values()))]
        return self._predict(cache, list(chain(*prompts.values())), positions, visible, lasts)

    def _continue(self, prefix: tuple[int, ...], jobs: list[Job], max_tokens: int) -> None:
        prompts, replies = zip(*jobs, strict=True)
        capacity = sum(len(prompt) + max_tokens for prompt in prompts)
        cache = PackedCache(self._prefix_states(prefix), capacity, self._model.device)
        active: list[int] = []
        for group in _groups(jobs, 0, _TOKENS_A_PASS):
            rows = range(len(active), len(active) + len(group))
            active += rows
            for row, logits in zip(rows, self._read(cache, {r: prompts[r] for r in rows}, len(prefix)), strict=True):
                replies[row].extend(logits)
        for written in range(1, max_tokens):
            if not (active := [row for row in active if not replies[row].is_whole]):
                break
            tokens = [replies[row].tokens[-1] for row in active]
            positions = [len(prefix) + len(prompts[row]) + written - 1 for row in active]
            visible = cache.admit(active, are_new_prompts=False)
            predicted = self._predict(cache, tokens, positions, visible, range(len(active)))
            for row, logits in zip(active, predicted, strict=True):
                replies[row].extend(logits)

    def _predict(
        self, cache: PackedCache, tokens: list[int], positions: list[int], visible: torch.Tensor, wanted: Sequence[int]
    ) -> torch.Tensor:
        ids, position_ids = torch.tensor([[tokens], [positions]], device=self._model.device)
        mask = visible.to(self._model.dtype).log()[None, None]
        keep = ids.new_tensor(wanted)
        output = self._model(ids, position_ids=position_ids, attention_mask=mask, cache=cache, logits_to_keep=keep)
        logits: torch.Tensor = output.logits[0]
        return logits


def _groups(jobs: list[Job], extra_tokens: int, budget: int) -> Iterator[list[Job]]:
    """Consecutive prompts that fit a budget of tokens together. One that is larger goes alone."""
    group: list[Job] = []
    for job in jobs:
        if group and sum(len(prompt) + extra_tokens for prompt, _ in [*group, job]) > budget:
            yield group
            group = []
        group.append(job)
    yield group
