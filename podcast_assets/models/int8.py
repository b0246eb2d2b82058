"""Linear layers in int8 on x86 CPUs, through the oneDNN and FBGEMM kernels that ship inside torch.

Language models have a few huge activations that would swamp an 8-bit scale. Turning inputs and weights by
the same Hadamard rotation leaves their product unchanged and spreads those outliers, with no calibration.
"""

import math
import warnings
from collections.abc import Callable
from functools import cache

import torch
from torch import Tensor, nn
from torch.utils.weak import WeakTensorKeyDictionary

from podcast_assets.models.precision import has_vnni

Product = Callable[[Tensor, torch.dtype], Tensor]

_BLOCK = 64

# Queries, keys and values are made from one input, as are a gate and what it opens. It is rounded once for them all.
_rounded_inputs = WeakTensorKeyDictionary()

# The pinned torch still has the tensors that FBGEMM takes.
warnings.filterwarnings("ignore", "torch.quantize_per_tensor|TypedStorage is deprecated", UserWarning)


@cache
def _rotation(dtype: torch.dtype) -> Tensor:
    matrix = torch.ones(1, 1)
    while len(matrix) < _BLOCK:
        matrix = torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]), matrix)
    return (matrix / math.sqrt(_BLOCK)).to(dtype)


def _rotate_and_round(rows: Tensor, levels: int) -> tuple[Tensor, Tensor]:
    """The rotated rows as whole numbers up to `levels`, and what each row was multiplied by."""
    rotated = (rows.reshape(-1, _BLOCK) @ _rotation(rows.dtype)).view(-1, rows.shape[-1])
    factor = levels / rotated.abs().amax(1, keepdim=True).clamp_(min=1e-12)
    return rotated.mul_(factor).round_(), factor


def can_quantize(layer: nn.Module) -> bool:
    return isinstance(layer, nn.Linear) and layer.in_features % _BLOCK == 0 and layer.out_features >= _BLOCK


def quantize(weight: Tensor) -> tuple[Tensor, Tensor]:
    """A weight matrix as rotated rows of the type that this CPU's kernel takes, and each row's scale."""
    rounded, factor = _rotate_and_round(weight.float(), 127)
    rows = rounded.to(torch.int8) if has_vnni() else torch.quantize_per_tensor(rounded, 1.0, 0, torch.qint8)
    return rows, factor.reciprocal().flatten()


def _onednn_product(weight: Tensor, scale: Tensor) -> Product:
    packed, zero_points = torch.ops.onednn.qlinear_prepack(weight, None), torch.zeros(len(scale), dtype=torch.int64)
    return lambda rows, dtype: torch.ops.onednn.qlinear_pointwise(
        rows, 1.0, 128, packed, scale, zero_points, None, 1.0, 0, dtype, "none", [], ""
    )


def _fbgemm_product(weight: Tensor, scale: Tensor) -> Product:
    """Without VNNI, oneDNN lays the weights out again at each call, which makes decoding three times slower."""
    packed = torch.ops.quantized.linear_prepack(weight, None)
    multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32
    return lambda rows, dtype: multiply(rows, 1.0, 64, packed).mul_(scale).to(dtype)


def _for_kernel(inputs: Tensor) -> tuple[Tensor, Tensor]:
    # Without VNNI the kernel adds pairs of products in 16 bits, which only 7-bit inputs cannot overflow.
    # One level is spare, because bf16 can round a level too far.
    rounded, factor = _rotate_and_round(inputs, 126 if has_vnni() else 62)
    return rounded.add_(128).to(torch.uint8) if has_vnni() else rounded.float(), factor


class Int8Linear(nn.Module):
    def __init__(self, weight: Tensor, scale: Tensor, bias: Tensor | None) -> None:
        super().__init__()
        self._product = (_onednn_product if has_vnni() else _fbgemm_product)(weight, scale.clone())
        self.weight = torch.empty(0, dtype=torch.int8)  # T5 looks at its type
        self.offset = None if bias is None else nn.Parameter(bias.detach().clone())

    def forward(self, inputs: Tensor) -> Tensor:
        if (known := _rounded_inputs.get(inputs)) is None:
            known = _rounded_inputs[inputs] = _for_kernel(inputs)
        rounded, factor = known
        outputs = self._product(rounded, inputs.dtype).div_(factor)
        if self.offset is not None:
            outputs.add_(self.offset)
        return outputs.view(*inputs.shape[:-1], outputs.shape[-1])
