"""Greedy, batched generation with an encoder-decoder model: FLAN-T5, BART, LED, LongT5 or Pegasus."""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

import msgspec
import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForSeq2SeqLM
from transformers.modeling_outputs import BaseModelOutput

from podcast_assets.errors import PodcastError
from podcast_assets.models.hub import model_config
from podcast_assets.models.inputs import as_plain_text, batches_by_length, check_length
from podcast_assets.models.loading import enough_memory, load_pretrained
from podcast_assets.models.precision import choose_precision
from podcast_assets.models.registry import look_up
from podcast_assets.settings import Role

_LIMIT_NAMES = ("max_encoder_position_embeddings", "max_position_embeddings", "n_positions")
_USUAL_LIMIT = 512
_OVERFLOW_IN_FP16 = ("pegasus", "longt5")
_TOKENS_AN_INPUT = 640  # with the batch size, this bounds the memory of the inputs' keys and values


class Output(NamedTuple):
    text: str
    is_whole: bool


class Seq2Seq:
    def __init__(self, role: Role) -> None:
        self.config = model_config(role.model)
        if not self.config.get("is_encoder_decoder"):
            raise PodcastError(f"{role.model} is no summariser. Name one, such as bart-large, in podcast.yaml.")
        if (
            role.precision == "auto"
            and choose_precision(role) == "fp16"
            and self.config["model_type"] in _OVERFLOW_IN_FP16
        ):
            role = msgspec.structs.replace(role, precision="fp32")
        self._role = role
        self._model, self.tokenizer = load_pretrained(AutoModelForSeq2SeqLM, role)
        if role.device == "cpu" and self._model.dtype == torch.bfloat16:
            self._model.set_attn_implementation("eager")  # the fused kernel is slower for bf16
        stated = (self.config[name] for name in _LIMIT_NAMES if name in self.config)
        self.input_tokens: int = look_up(role.model).input_tokens or next(stated, _USUAL_LIMIT)

    def count(self, texts: Sequence[str]) -> list[int]:
        """The tokens of each text, as an input of its own."""
        return list(map(len, self._encode(texts)))

    def generate(self, texts: Sequence[str], max_tokens: int, **options: Any) -> list[Output]:
        inputs = self._encode(texts)
        longest = max(map(len, inputs), default=1)
        check_length(self._role, longest, self.input_tokens)
        size = max(1, self._role.batch_size * _TOKENS_AN_INPUT // max(longest, _TOKENS_AN_INPUT))
        outputs: dict[int, Output] = {}
        for batch in batches_by_length(inputs, size):
            outputs.update(zip(batch, self._generate([inputs[i] for i in batch], max_tokens, options), strict=True))
        return [outputs[index] for index in range(len(inputs))]

    def _encode(self, texts: Sequence[str]) -> list[list[int]]:
        return [self.tokenizer.encode(as_plain_text(text, self.tokenizer)) for text in texts]

    def _generate(self, inputs: list[list[int]], max_tokens: int, options: dict[str, Any]) -> list[Output]:
        # A model's own settings ask for beams, and for an end token at the limit, which would hide a cut.
        options = {"do_sample": False, "num_beams": 1, "min_length": 0, "forced_eos_token_id": None, **options}
        with torch.inference_mode(), enough_memory(self._role):
            states = [self._read(tokens) for tokens in inputs]
            written = self._model.generate(
                encoder_outputs=BaseModelOutput(cast(torch.FloatTensor, pad_sequence(states, batch_first=True))),
                attention_mask=pad_sequence([each.new_ones(len(each)).long() for each in states], batch_first=True),
                max_new_tokens=max_tokens,
                **options,
            )
        texts = self.tokenizer.batch_decode(rows := written[:, 1:].tolist(), skip_special_tokens=True)
        return [Output(text.strip(), self.tokenizer.eos_token_id in row) for text, row in zip(texts, rows, strict=True)]

    def _read(self, tokens: list[int]) -> torch.Tensor:
        """One input at a time, which needs no padding and fits a CPU's cache."""
        ids, marks = torch.tensor([tokens], device=self._model.device), {}
        if self.config["model_type"] == "led":  # it sees the whole text only through tokens that are marked
            marks["global_attention_mask"] = (torch.arange(len(tokens), device=ids.device) == 0)[None].long()
        states: torch.Tensor = self._model.get_encoder()(input_ids=ids, **marks).last_hidden_state[0]
        return states
