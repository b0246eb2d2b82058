"""Whisper's encoder, and the attention that it shares with the decoder."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import gelu, scaled_dot_product_attention

_QUERIES_A_BLOCK = 250


def split_heads(states: Tensor, heads: int) -> Tensor:
    return states.view(*states.shape[:2], heads, -1).transpose(1, 2)


def attend(queries: Tensor, keys: Tensor, values: Tensor, is_causal: bool = False) -> Tensor:
    """From split heads to joined ones."""
    if is_causal or not (queries.is_cpu and queries.dtype == torch.bfloat16):
        mixed = scaled_dot_product_attention(queries, keys, values, is_causal=is_causal)
        return mixed.transpose(1, 2).flatten(2)
    # For bf16 on a CPU, plain products in blocks that fit the cache beat the fused kernel two to five times.
    queries = queries.mul(queries.shape[-1] ** -0.5)
    if queries.shape[2] <= _QUERIES_A_BLOCK:
        return queries.matmul(keys.mT).softmax(-1).matmul(values).transpose(1, 2).flatten(2)
    mixed = torch.empty_like(queries)
    by_head = (each.split(torch.get_num_threads(), 1) for each in (queries, keys, values, mixed))  # a head a thread
    for head_queries, head_keys, head_values, head_mixed in zip(*by_head, strict=True):
        by_column, by_row = head_keys.mT.contiguous(), head_values.contiguous()
        for first in range(0, queries.shape[2], _QUERIES_A_BLOCK):
            block = slice(first, first + _QUERIES_A_BLOCK)
            head_mixed[:, :, block] = (head_queries[:, :, block] @ by_column).softmax(-1) @ by_row
    return mixed.transpose(1, 2).flatten(2)


def feed_forward(layer: Any, states: Tensor) -> Tensor:
    result: Tensor = states + layer.fc2(layer.activation_fn(layer.fc1(layer.final_layer_norm(states))))
    return result


def encode(encoder: Any, mel: Tensor) -> Tensor:
    states: Tensor = gelu(encoder.conv2(gelu(encoder.conv1(mel)))).mT.contiguous()
    states += encoder.embed_positions.weight
    for layer in encoder.layers:
        own, normed = layer.self_attn, layer.self_attn_layer_norm(states)
        queries, keys, values = (
            split_heads(project(normed), own.num_heads) for project in (own.q_proj, own.k_proj, own.v_proj)
        )
        states = feed_forward(layer, states + own.out_proj(attend(queries, keys, values)))
    encoded: Tensor = encoder.layer_norm(states)
    return encoded
