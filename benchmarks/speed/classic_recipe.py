"""The classic recipe on plain transformers, in fp32: BART's MAP, FLAN-T5's REDUCE, and QA and NLI for each claim."""

import re
import time
from typing import Any

import torch
import transformers as hf

from benchmarks.speed.measuring import Figures, timed
from podcast_assets.models.hub import model_folder

_CHUNK_TOKENS, _CLAIMS = 824, 10
_REDUCE_TOKENS = 500  # FLAN-T5 takes 512, with the instruction
_WINDOW_TOKENS, _WINDOW_OVERLAP = 448, 64


class Model:
    def __init__(self, kind: Any, name: str) -> None:
        self.tokenizer = hf.AutoTokenizer.from_pretrained(model_folder(name))
        self.network = kind.from_pretrained(model_folder(name), dtype=torch.float32)

    def chunks(self, text: str, size: int) -> list[str]:
        tokens = self.tokenizer.encode(text, add_special_tokens=False)
        return [str(self.tokenizer.decode(tokens[first : first + size])) for first in range(0, len(tokens), size)]

    def generate(self, text: str, **options: int) -> str:
        output = self.network.generate(**self.tokenizer(text, return_tensors="pt"), **options)
        return str(self.tokenizer.decode(output[0], skip_special_tokens=True))


def reduce(flan: Model, notes: str) -> str:
    """In rounds, until one input holds all that is left."""
    parts = flan.chunks(notes, _REDUCE_TOKENS)
    summary = " ".join(flan.generate(f"Summarize: {part}", num_beams=4, max_new_tokens=200) for part in parts)
    return reduce(flan, summary) if len(parts) > 1 else summary


def ground(claim: str, text: str, reader: Model, judge: Model) -> float:
    """The best answer in any window, and how likely it entails the claim."""
    windows = reader.tokenizer(
        claim,
        text,
        truncation="only_second",
        max_length=_WINDOW_TOKENS,
        stride=_WINDOW_OVERLAP,
        return_overflowing_tokens=True,
    )
    answers = []
    for tokens in windows.input_ids:
        output = reader.network(torch.tensor([tokens]))
        score, start = output.start_logits[0, 1:].max(0)
        end = start + output.end_logits[0, start + 1 :].argmax()
        answers.append((float(score), reader.tokenizer.decode(tokens[start + 1 : end + 2])))
    logits = judge.network(**judge.tokenizer(max(answers)[1], claim, return_tensors="pt")).logits
    return float(logits.softmax(-1)[0, judge.network.config.label2id["entailment"]])


@torch.inference_mode()
def measure(text: str) -> Figures:
    """Loading is left out, as it is for the product."""
    hf.logging.set_verbosity_error()
    bart, flan = (Model(hf.AutoModelForSeq2SeqLM, name) for name in ("bart-large", "flan-t5-base"))
    reader = Model(hf.AutoModelForQuestionAnswering, "roberta-squad2")
    judge = Model(hf.AutoModelForSequenceClassification, "nli-deberta-base")
    started = time.perf_counter()
    chunks = bart.chunks(text, _CHUNK_TOKENS)
    notes = " ".join(bart.generate(chunk, num_beams=6, min_new_tokens=120, max_new_tokens=200) for chunk in chunks)
    map_s, reduce_s = time.perf_counter() - started, timed(lambda: reduce(flan, notes))
    sentences = re.split(r"(?<=[.?!]) ", notes)
    claims = sentences[:: max(len(sentences) // _CLAIMS, 1)][:_CLAIMS]
    ground_s = timed(lambda: [ground(claim, text, reader, judge) for claim in claims])
    return {"seconds": map_s + reduce_s + ground_s, "map_s": map_s, "reduce_s": reduce_s, "ground_s": ground_s}
