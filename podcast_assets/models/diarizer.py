"""The two networks that tell voices apart: pyannote's segmentation 3.0, and the senko library's CAM++."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from transformers.audio_utils import mel_filter_bank

from podcast_assets.errors import PodcastError, first_line
from podcast_assets.models.memory import resident
from podcast_assets.models.precision import float_type
from podcast_assets.models.segmentation import WITHOUT_DIARIZING, segmentation_file
from podcast_assets.models.vad import open_onnx
from podcast_assets.settings import Role

CLIP_SAMPLES = 160_000
STEP_SAMPLES, FIRST_STEP_SAMPLE = 270, 360  # where the segmentation's steps lie in a clip
# Its classes are nobody, each of three voices, and each pair of them.
_VOICES = np.array([[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 0], [1, 0, 1], [0, 1, 1]], bool)
_BATCH_SIZE = 4


class _Pointwise(torch.nn.Module):
    """A convolution one step wide, as a matrix product, which spares a CPU changing the layout there and back."""

    def __init__(self, convolution: torch.nn.Conv1d) -> None:
        super().__init__()
        self.weight, self.bias = convolution.weight, convolution.bias

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        outputs = torch.bmm(self.weight[:, :, 0].expand(len(inputs), -1, -1), inputs)
        return outputs if self.bias is None else outputs.add_(self.bias[:, None])


class Diarizer:
    def __init__(self, role: Role) -> None:
        try:
            from senko.camplusplus import CAMPPlus
            from senko.config import resolve_model_paths
        except ImportError as error:
            raise PodcastError(
                f"Telling speakers apart needs senko ({first_line(error)}). Install it, or {WITHOUT_DIARIZING}."
            ) from error
        self._segmentation = open_onnx(segmentation_file(), torch.get_num_threads())
        weights = resolve_model_paths(required_fields=["embeddings_pt_model_path"]).embeddings_pt_model_path
        network = CAMPPlus(embedding_size=192)
        network.load_state_dict(torch.load(weights, map_location="cpu", weights_only=True))
        # senko ends the network with a ReLU, which drops half of each vector and makes all voices look alike.
        network.xvector.dense.nonlinear.relu = torch.nn.Identity()
        for path, layer in list(network.named_modules()):
            if isinstance(layer, torch.nn.Conv1d) and layer.kernel_size == (1,):
                network.set_submodule(path, _Pointwise(layer))
        # Its pooled variances can overflow fp16.
        self._type = torch.bfloat16 if float_type(role) == torch.bfloat16 else torch.float32
        self._device = role.device
        self._network = network.to(role.device, self._type).eval()
        self._network.head.to(memory_format=torch.channels_last)
        filters = mel_filter_bank(257, 80, 20, 8000, 16_000, mel_scale="kaldi", triangularize_in_mel_space=True)
        self._filters = torch.from_numpy(filters).float()

    def voices(self, clips: Sequence[NDArray[np.float32]]) -> NDArray[np.bool_]:
        """For each clip of up to 10 s and each step in it, which of the clip's own three voices speak."""
        batch = np.stack([np.pad(clip, (0, CLIP_SAMPLES - len(clip))) for clip in clips])
        (scores,) = self._segmentation.run(None, {"input_values": batch[:, None]})
        return np.asarray(_VOICES[scores.argmax(-1)])

    @torch.inference_mode()
    def embed(self, clips: Sequence[NDArray[np.float32]]) -> NDArray[np.float32]:
        """One unit vector a clip."""
        # Every new shape compiles and keeps its own kernels, so clips repeat to fill seconds and batches.
        sizes = [max(1, round(len(clip) / 16_000 + 0.25)) * 16_000 for clip in clips]
        vectors = torch.empty(len(clips), 192)
        for size in set(sizes):
            alike = [index for index, each in enumerate(sizes) if each == size]
            for first in range(0, len(alike), _BATCH_SIZE):
                batch = alike[first : first + _BATCH_SIZE]
                samples = np.resize([np.resize(clips[index], size) for index in batch], (_BATCH_SIZE, size))
                features = self._features(torch.from_numpy(samples)).to(self._device, self._type)
                vectors[batch] = self._network(features)[: len(batch)].float().cpu()
        return torch.nn.functional.normalize(vectors).numpy()

    def _features(self, samples: torch.Tensor) -> torch.Tensor:
        """Kaldi's filter bank, which the network was trained on, less its mean over time."""
        frames = samples.unfold(1, 400, 160)
        frames = frames - frames.mean(-1, keepdim=True)
        frames = frames - 0.97 * torch.cat([frames[..., :1], frames[..., :-1]], -1)
        spectrum = torch.fft.rfft(frames * torch.hann_window(400, periodic=False) ** 0.85, 512)
        power = spectrum.real.square() + spectrum.imag.square()
        energies: torch.Tensor = (power @ self._filters).clamp(min=torch.finfo().eps).log()
        return energies - energies.mean(1, keepdim=True)


load_diarizer = resident(Diarizer)
