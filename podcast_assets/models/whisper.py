"""Whisper on torch, for every device: batched decoding that also gives each token's time."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModelForSpeechSeq2Seq, WhisperFeatureExtractor

from podcast_assets.errors import PodcastError
from podcast_assets.models.loading import load_pretrained
from podcast_assets.models.memory import resident
from podcast_assets.models.precision import float_type
from podcast_assets.models.whisper_decoder import Decoder
from podcast_assets.models.whisper_layers import encode
from podcast_assets.models.whisper_search import BEAMS, Guess, close_gaps, extend, repeated_tokens
from podcast_assets.models.whisper_timing import SECONDS_A_FRAME, token_starts_s
from podcast_assets.settings import Role

Clip = NDArray[np.float32]  # up to 30 s at 16 kHz

# Whisper is so narrow that int8 beats bf16 only where one rounded input gives many outputs.
_WIDENING = r"encoder\.layers.*([qkv]_proj|fc1)|encoder_attn\.[kv]_proj|proj_out"


@dataclass(frozen=True)
class Heard:
    tokens: list[int]
    starts_s: list[float]  # one more than the tokens: the last is where they end
    log_probability: float  # the mean over tokens
    no_speech_probability: float
    is_finished: bool  # false after a loop, which is cut to one round, or when tokens ran out


class Whisper:
    def __init__(self, role: Role) -> None:
        int8_layers = _WIDENING if role.precision == "auto" and float_type(role) == torch.bfloat16 else ""
        self._model, self._tokenizer = load_pretrained(AutoModelForSpeechSeq2Seq, role, int8_layers)
        config, self._generation = self._model.config, self._model.generation_config
        if config.model_type != "whisper" or not getattr(self._generation, "alignment_heads", None):
            raise PodcastError(
                f"{role.model} is not a Whisper model with `alignment_heads` for word times. "
                "Name one, such as base, as `speech.model` in podcast.yaml."
            )
        self._features = WhisperFeatureExtractor(feature_size=config.num_mel_bins)
        self._start, self._end = self._generation.decoder_start_token_id, self._tokenizer.eos_token_id
        self._language_tokens: dict[str, int] = {
            name.strip("<|>"): token for name, token in getattr(self._generation, "lang_to_id", {}).items()
        }
        self.languages = list(self._language_tokens) or ["en"]
        self._banned = torch.zeros(config.vocab_size, device=role.device)
        self._banned[self._generation.suppress_tokens or []] = -torch.inf
        self._banned[self._end + 1 :] = -torch.inf  # control tokens and timestamps

    def tokenize(self, text: str) -> list[int]:
        """As plain text, even where it spells out a control token."""
        return list(self._tokenizer.encode(text.replace("<|", "< |"), add_special_tokens=False))

    def spell(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.backend_tokenizer.decode(tokens))

    @torch.inference_mode()
    def encode(self, clip: Clip) -> torch.Tensor:
        """One clip at a time, which fits a CPU's cache and keeps memory small."""
        features = self._features(clip, sampling_rate=self._features.sampling_rate, return_tensors="pt")
        mel = features.input_features.to(self._model.device, self._model.dtype)
        return encode(self._model.model.encoder, mel)

    @torch.inference_mode()
    def language_probabilities(self, encoded: torch.Tensor) -> NDArray[np.float32]:
        """In the order of `languages`."""
        decoder = Decoder(self._model, [encoded], 1)
        logits = decoder.logits(decoder.read(self._tensor([[self._start]])))[0, 0]
        return logits[list(self._language_tokens.values())].softmax(-1).cpu().numpy()

    @torch.inference_mode()
    def decode(
        self, encoded: Sequence[torch.Tensor], durations_s: Sequence[float], language: str, hint: list[int]
    ) -> list[Heard]:
        """`hint` is shown as the text that came before, which sways spelling."""
        prompt = self._prompt(language, hint)
        decoder = Decoder(self._model, encoded, BEAMS)
        states = decoder.read(self._tensor([prompt] * len(encoded)))
        at_start = decoder.logits(states[:, prompt.index(self._start)]).softmax(-1)
        no_speech = at_start[:, self._generation.no_timestamps_token_id - 1].tolist()
        logits = decoder.logits(states[:, -1])
        logits[:, self._generation.begin_suppress_tokens or []] = -torch.inf
        room = self._model.config.max_target_positions - len(prompt)
        windows = list(range(len(encoded)))  # by slot
        beams = [[Guess(0.0, [], row)] for row in windows]
        heard: dict[int, Heard] = {}
        while True:
            beams = extend(beams, logits + self._banned)
            for slot, (window, (best, *_)) in enumerate(zip(windows, beams, strict=True)):
                repeated, is_finished = repeated_tokens(best.tokens), best.tokens[-1] == self._end
                if is_finished or repeated or len(best.tokens) >= room:
                    tokens = best.tokens[: -(repeated or 1)]
                    frames = max(1, int(durations_s[window] / SECONDS_A_FRAME))
                    attention = decoder.timing_attention(slot, best.row, len(prompt) - 1, frames)
                    starts_s = token_starts_s(attention[:, : len(tokens) + 1])
                    mean = best.log_probability / len(best.tokens)
                    heard[window] = Heard(tokens, starts_s, mean, no_speech[window], is_finished)
            if not (slots := close_gaps([slot for slot, each in enumerate(windows) if each not in heard])):
                return [heard[window] for window in range(len(encoded))]
            windows = [windows[slot] for slot in slots]
            # Only the leader may end a window: sums of log probabilities favour whoever stops early.
            beams = [[each for each in beams[slot] if each.tokens[-1] != self._end][:BEAMS] for slot in slots]
            guesses = [guess for beam in beams for guess in beam]
            decoder.keep(slots, [guess.row for guess in guesses])
            logits = decoder.logits(decoder.read(self._tensor([guess.tokens[-1:] for guess in guesses])))[:, 0]

    def _prompt(self, language: str, hint: list[int]) -> list[int]:
        prompt = [self._tokenizer.convert_tokens_to_ids("<|startofprev|>"), *hint] if hint else []
        prompt.append(self._start)
        if self._language_tokens:
            prompt += [self._language_tokens[language], self._generation.task_to_id["transcribe"]]
        return [*prompt, self._generation.no_timestamps_token_id]

    def _tensor(self, tokens: list[list[int]]) -> torch.Tensor:
        return torch.tensor(tokens, device=self._model.device)


load_whisper = resident(Whisper)
