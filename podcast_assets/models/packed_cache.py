"""An attention cache that holds a shared prefix once, followed by the tokens of a whole batch of prompts.

A padded batch would copy the prefix for each prompt, and read every copy at each step. Here the batch is one
sequence, and a mask lets a token see only the prefix and its own prompt.
"""

from collections.abc import Iterable
from itertools import accumulate
from typing import Any

import torch
from torch import Tensor
from transformers import AttentionInterface, DynamicCache

LayerStates = dict[int, tuple[Tensor, Tensor]]
Place = tuple[int, int]  # a token's prompt, and its position after the prefix


class PackedCache(DynamicCache):
    """Each prompt has a stretch of its own, so a wrongly guessed token is simply written over."""

    def __init__(self, prefix: LayerStates, sizes: Iterable[int], device: torch.device) -> None:
        super().__init__()
        self._prefix = prefix
        self.prefix_length = prefix[0][0].shape[2] if prefix else 0
        *self._starts, end = accumulate(sizes, initial=self.prefix_length)
        self._slots = self._new = torch.arange(end, device=device)
        self._skips_earlier_prompts = False
        self.states: LayerStates = {}

    def admit(self, places: list[Place], *, are_new_prompts: bool) -> Tensor:
        """Say where the next tokens go. The result is what each may see."""
        starts, offsets = self._slots.new_tensor([(self._starts[row], offset) for row, offset in places]).T
        self._new, self._skips_earlier_prompts = starts + offsets, are_new_prompts
        seen = torch.cat([self._slots[: self.prefix_length], self._new]) if are_new_prompts else self._slots
        is_own: Tensor = (seen >= starts[:, None]) & (seen <= self._new[:, None])
        return is_own.logical_or(seen < self.prefix_length)

    def update(
        self, key_states: Tensor, value_states: Tensor, layer_idx: int, *args: Any, **kwargs: Any
    ) -> tuple[Tensor, Tensor]:
        if layer_idx not in self.states:
            self.states[layer_idx] = self._buffer(layer_idx, 0, key_states), self._buffer(layer_idx, 1, value_states)
        keys, values = self.states[layer_idx]
        return self._append(keys, key_states), self._append(values, value_states)

    def _buffer(self, layer: int, part: int, like: Tensor) -> Tensor:
        buffer = like.new_zeros(1, like.shape[1], len(self._slots), like.shape[3])
        if self._prefix:
            buffer[:, :, : self.prefix_length] = self._prefix[layer][part]
        return buffer

    def _append(self, buffer: Tensor, states: Tensor) -> Tensor:
        buffer.index_copy_(2, self._new, states)
        if self._skips_earlier_prompts:
            return torch.cat([buffer[:, :, : self.prefix_length], states], dim=2)
        return buffer  # whole, because a slice of it would be copied before each product


def attend(
    module: object, query: Tensor, key: Tensor, value: Tensor, mask: Tensor, scaling: float, **_: Any
) -> tuple[Tensor, None]:
    """Attention for one short sequence as two matrix products, which a CPU does faster than the fused kernel."""
    _batch, heads, tokens, width = query.shape
    queries = query.reshape(key.shape[1], -1, width)  # heads that share keys are read together
    scores = torch.baddbmm(mask[0].repeat(1, heads // key.shape[1], 1), queries, key[0].mT, alpha=scaling)
    return (scores.softmax(-1) @ value[0]).view(1, heads, tokens, -1).transpose(1, 2).contiguous(), None


CPU_ATTENTION = "packed"
AttentionInterface.register(CPU_ATTENTION, attend)
