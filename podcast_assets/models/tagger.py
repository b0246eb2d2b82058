"""Named entities behind spaCy's `Doc`: from a hub tagger, or from a trained spaCy pipeline by setting."""

from collections.abc import Iterator, Sequence

import spacy
import torch
from spacy.tokens import Doc, Span
from spacy.util import filter_spans
from transformers import AutoModelForTokenClassification

from podcast_assets.errors import PodcastError, first_line
from podcast_assets.models import Tagger
from podcast_assets.models.inputs import batches_by_length
from podcast_assets.models.loading import load_pretrained
from podcast_assets.models.memory import resident
from podcast_assets.models.registry import is_spacy
from podcast_assets.settings import Role

_KINDS = {
    **dict.fromkeys(("PER", "PERSON"), "person"),
    **dict.fromkeys(("ORG",), "organization"),
    **dict.fromkeys(("LOC", "GPE", "FAC"), "place"),
    **dict.fromkeys(("MISC", "PRODUCT", "WORK_OF_ART"), "product"),
}
_WINDOW_TOKENS = 256
_MIN_PROBABILITY = 0.5


class HubTagger:
    def __init__(self, role: Role) -> None:
        self._model, self._tokenizer = load_pretrained(AutoModelForTokenClassification, role)
        self._batch_size = role.batch_size
        self._nlp = spacy.blank("en")

    def tag(self, texts: Sequence[str]) -> list[Doc]:
        docs = list(self._nlp.pipe(texts))
        found: list[list[Span]] = [[] for _ in docs]
        for index, start, end, kind in self._entities(list(texts)) if texts else ():
            if span := docs[index].char_span(start, end, kind, alignment_mode="expand"):
                found[index].append(span)
        for doc, spans in zip(docs, found, strict=True):
            doc.set_ents(filter_spans(spans))
        return docs

    def _entities(self, texts: list[str]) -> Iterator[tuple[int, int, int, str]]:
        """Text index, offsets and kind. A long text is read in overlapping windows."""
        windows = self._tokenizer(
            texts, truncation=True, max_length=_WINDOW_TOKENS, stride=16, return_overflowing_tokens=True
        )
        for batch in batches_by_length(windows.input_ids, self._batch_size):
            inputs = self._tokenizer.pad({"input_ids": [windows.input_ids[w] for w in batch]}, return_tensors="pt")
            with torch.inference_mode():
                best = self._model(**inputs.to(self._model.device)).logits.float().softmax(-1).max(-1)
            labels = best.indices.masked_fill(best.values < _MIN_PROBABILITY, -1).tolist()
            for window, row in zip(batch, labels, strict=True):
                encoding = windows.encodings[window]
                tags = [self._model.config.id2label.get(label, "O") for label in row]
                for start, end, kind in _join_tags(tags, encoding.word_ids, encoding.offsets):
                    yield windows["overflow_to_sample_mapping"][window], start, end, kind


def _join_tags(
    tags: list[str], word_ids: list[int | None], offsets: list[tuple[int, int]]
) -> list[tuple[int, int, str]]:
    """Join B- and I- tags into entities. A word takes the tag of its first piece."""
    entities: list[tuple[int, int, str]] = []
    previous_word, open_kind = None, None
    for tag, word, (start, end) in zip(tags, word_ids, offsets, strict=False):
        if word is None:
            continue
        kind = open_kind if word == previous_word else _KINDS.get(tag[2:])
        if kind and kind == open_kind and (word == previous_word or tag.startswith("I")):
            start = entities.pop()[0]
        if kind:
            entities.append((start, end, kind))
        previous_word, open_kind = word, kind
    return entities


class SpacyTagger:
    def __init__(self, name: str) -> None:
        try:
            self._nlp = spacy.load(name, exclude=["parser", "lemmatizer"])
        except OSError as error:
            raise PodcastError(
                f"Cannot load the spaCy pipeline {name} ({first_line(error)}). "
                f"Install it with `python -m spacy download {name}`."
            ) from error

    def tag(self, texts: Sequence[str]) -> list[Doc]:
        docs = list(self._nlp.pipe(texts))
        for doc in docs:
            doc.set_ents([Span(doc, e.start, e.end, _KINDS[e.label_]) for e in doc.ents if e.label_ in _KINDS])
        return docs


@resident
def load_tagger(role: Role) -> Tagger:
    return SpacyTagger(role.model) if is_spacy(role.model) else HubTagger(role)
