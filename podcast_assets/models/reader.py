"""Extractive question answering: the span of a passage that answers a question."""

from collections.abc import Sequence

import torch
from transformers import AutoModelForQuestionAnswering

from podcast_assets.errors import PodcastError
from podcast_assets.models import Answer
from podcast_assets.models.inputs import batches_by_length
from podcast_assets.models.loading import load_pretrained
from podcast_assets.models.memory import resident
from podcast_assets.settings import Role

_WINDOW_TOKENS, _OVERLAP_TOKENS = 448, 64
_MAX_QUESTION_TOKENS, _MAX_ANSWER_TOKENS = 256, 80


class SpanReader:
    def __init__(self, role: Role) -> None:
        self._batch_size = role.batch_size
        self._model, self._tokenizer = load_pretrained(AutoModelForQuestionAnswering, role)

    @torch.inference_mode()
    def answer(self, pairs: Sequence[tuple[str, str]]) -> list[Answer]:
        if any(len(self._tokenizer.tokenize(question)) > _MAX_QUESTION_TOKENS for question, _ in pairs):
            raise PodcastError(f"A question takes at most {_MAX_QUESTION_TOKENS} tokens. Ask a shorter one.")
        best = [Answer(0, 0, 0.0)] * len(pairs)
        for batch in batches_by_length([passage for _, passage in pairs], self._batch_size):
            for place, answer in self._read([pairs[index] for index in batch]):
                best[batch[place]] = max(best[batch[place]], answer, key=lambda each: each.score)
        return best

    def _read(self, pairs: list[tuple[str, str]]) -> list[tuple[int, Answer]]:
        """The best span of each window, with the pair that it belongs to."""
        windows = self._tokenizer(
            pairs,
            truncation="only_second",
            max_length=_WINDOW_TOKENS,
            stride=_OVERLAP_TOKENS,
            return_overflowing_tokens=True,
            return_offsets_mapping=True,
            padding=True,
            return_tensors="pt",
        )
        owners, offsets = windows.pop("overflow_to_sample_mapping").tolist(), windows.pop("offset_mapping").tolist()
        output = self._model(**windows.to(self._model.device))
        found = []
        for row, (starts, ends) in enumerate(zip(output.start_logits.cpu(), output.end_logits.cpu(), strict=True)):
            in_passage = torch.tensor([part == 1 for part in windows.sequence_ids(row)])
            allowed = (in_passage[:, None] & in_passage).triu().tril(_MAX_ANSWER_TOKENS)
            odds = (starts[:, None] + ends - starts[0] - ends[0]).float().masked_fill(~allowed, -torch.inf)
            first, last = divmod(int(odds.argmax()), len(odds))
            answer = Answer(offsets[row][first][0], offsets[row][last][1], float(odds.max().sigmoid()))
            found.append((owners[row], answer))
        return found


load_reader = resident(SpanReader)
