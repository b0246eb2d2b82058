"""A cross-encoder that reads a query and a passage together: in numpy where it is a plain BERT, else through torch."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from podcast_assets.errors import PodcastError
from podcast_assets.models import Reranker
from podcast_assets.models.hub import model_config, model_folder
from podcast_assets.models.small_bert import SmallBert, is_small_bert
from podcast_assets.settings import Role


class BertReranker:
    def __init__(self, folder: Path) -> None:
        self._model = SmallBert(folder)

    def relevance(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        pooled = (np.tanh(self._model.linear("pooler.dense", states[:1])) for states in self._model.encode(pairs))
        return [self._model.linear("classifier", each).item() for each in pooled]


class TorchReranker:
    def __init__(self, role: Role) -> None:
        from transformers import AutoModelForSequenceClassification

        from podcast_assets.models.loading import load_pretrained

        self._model, self._tokenizer = load_pretrained(AutoModelForSequenceClassification, role)

    def relevance(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        inputs = (self._tokenizer(*pair, truncation=True, return_tensors="pt") for pair in pairs)
        return [self._model(**each.to(self._model.device)).logits.item() for each in inputs]


@cache
def load_reranker(role: Role) -> Reranker:
    folder = model_folder(role.model)
    if len(model_config(role.model).get("id2label", ())) != 1:
        raise PodcastError(f"{role.model} cannot rerank. Name a cross-encoder with one output as `reranker.model`.")
    return BertReranker(folder) if is_small_bert(folder) else TorchReranker(role)
