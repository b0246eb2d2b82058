"""The embedded REDUCE: a chat model inside this process, decoding a batch of prompts as one packed sequence."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, count, groupby
from os.path import commonprefix

import torch

from podcast_assets.models import Chat
from podcast_assets.models.chat_writer import ChatWriter
from podcast_assets.models.guessing import guess_tokens
from podcast_assets.models.packed_cache import CPU_ATTENTION, LayerStates, PackedCache, Place
from podcast_assets.models.prefixes import KeptPrefixes
from podcast_assets.models.replies import Line
from podcast_assets.prompting import built_in_openings
from podcast_assets.settings import Role

_TOKENS_A_PROMPT = 128  # with the batch size, this bounds the cache's memory
_TOKENS_A_PASS = 256  # enough to keep the matrix kernels busy
_TOKENS_A_STEP, _MOST_GUESSES = 16, 6  # up to so many, a step mostly waits for the weights to come from memory
_REMEMBERED_PREFIXES = 4

Job = tuple[list[int], Line]  # a prompt without its shared opening, and its reply


class EmbeddedWriter(ChatWriter):
    def __init__(self, role: Role) -> None:
        super().__init__(role)
        if role.device == "cpu":
            self._model.set_attn_implementation(CPU_ATTENTION)
        self._kept = KeptPrefixes(role)
        self._prefix_states = lru_cache(_REMEMBERED_PREFIXES)(self._read_prefix)

    def _decode(self, chats: Sequence[Chat], prompts: list[list[int]], replies: list[Line], max_tokens: int) -> None:
        # Instructions and examples are the same for a whole task, and are read once.
        for opening, group in groupby(range(len(chats)), key=lambda index: chats[index][:-1]):
            indices = list(group)
            opening_tokens = self._tokens(opening, add_generation_prompt=False) if opening else []
            shared = len(commonprefix([opening_tokens, *(prompts[i] for i in indices)]))  # noqa: RUF071 - tokens
            jobs = [(prompts[index][shared:], replies[index]) for index in indices]
            prefix = tuple(opening_tokens[:shared])
            # Any other opening may hold users' words, which must not outlive their episode.
            states = self._prefix_states(prefix, opening in built_in_openings()) if prefix else {}
            for batch in _groups(jobs, max_tokens, self._role.batch_size * _TOKENS_A_PROMPT):
                self._continue(prefix, states, batch, max_tokens)

    def _read_prefix(self, prefix: tuple[int, ...], may_keep: bool) -> LayerStates:
        def read() -> LayerStates:
            cache = PackedCache({}, [len(prefix)], self._model.device)
            self._read(cache, {0: list(prefix)})
            return cache.states

        return self._kept.get(prefix, read) if may_keep else read()

    def _continue(self, prefix: tuple[int, ...], states: LayerStates, jobs: list[Job], max_tokens: int) -> None:
        cache = PackedCache(states, [len(prompt) + max_tokens for prompt, _ in jobs], self._model.device)
        rows = count()
        for group in _groups(jobs, 0, _TOKENS_A_PASS):
            predicted = self._read(cache, {next(rows): prompt for prompt, _ in group})
            for (_, reply), logits in zip(group, predicted, strict=True):
                reply.extend(logits)
        while active := {row: job for row, job in enumerate(jobs) if _goes_on(job[1], max_tokens)}:
            self._step(cache, prefix, active, max_tokens)

    def _read(self, cache: PackedCache, prompts: dict[int, list[int]]) -> torch.Tensor:
        """Read some prompts in one pass, and return the logits that follow each."""
        tokens = {(row, offset): token for row, prompt in prompts.items() for offset, token in enumerate(prompt)}
        return self._predict(cache, tokens, [end - 1 for end in accumulate(map(len, prompts.values()))])

    def _step(self, cache: PackedCache, prefix: tuple[int, ...], jobs: dict[int, Job], max_tokens: int) -> None:
        """Each reply gains a token, and one more for each guessed token that the model would have chosen."""
        most_guesses = min(_MOST_GUESSES, max(_TOKENS_A_STEP // len(jobs) - 1, 0))
        tokens: dict[Place, int] = {}
        for row, (prompt, reply) in jobs.items():
            room = min(most_guesses, max_tokens - len(reply.tokens) - 1)
            run = [reply.tokens[-1], *guess_tokens([*prefix, *prompt, *reply.tokens], room)]
            tokens |= {(row, offset): token for offset, token in enumerate(run, len(prompt) + len(reply.tokens) - 1)}
        for ((row, offset), token), logits in zip(tokens.items(), self._predict(cache, tokens), strict=True):
            prompt, reply = jobs[row]
            if not reply.is_whole and reply.tokens[offset - len(prompt) :] == [token]:
                reply.extend(logits)

    def _predict(self, cache: PackedCache, tokens: dict[Place, int], prompt_ends: Sequence[int] = ()) -> torch.Tensor:
        """The logits after each token, or for new prompts after their ends alone."""
        positions = [cache.prefix_length + offset for _, offset in tokens]
        ids, position_ids = torch.tensor([[list(tokens.values())], [positions]], device=self._model.device)
        mask = cache.admit(list(tokens), are_new_prompts=bool(prompt_ends)).to(self._model.dtype).log()[None, None]
        keep = ids.new_tensor(prompt_ends or range(len(tokens)))
        output = self._model(ids, position_ids=position_ids, attention_mask=mask, cache=cache, logits_to_keep=keep)
        logits: torch.Tensor = output.logits[0]
        return logits


def _goes_on(reply: Line, max_tokens: int) -> bool:
    return not reply.is_whole and len(reply.tokens) < max_tokens


def _groups(jobs: list[Job], extra_tokens: int, budget: int) -> Iterator[list[Job]]:
    """Consecutive prompts that fit a budget of tokens together. One that is larger goes alone."""
    group: list[Job] = []
    for job in jobs:
        if group and sum(len(prompt) + extra_tokens for prompt, _ in [*group, job]) > budget:
            yield group
            group = []
        group.append(job)
    yield group
