"""Fit a recogniser's timed words to the segment that holds them."""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from podcast_assets.records.transcript import Cue
from podcast_assets.transcripts.words import UNSPACED, ends_sentence

_TOKEN = re.compile(rf"[{UNSPACED}][^\w\s]*|[^\s{UNSPACED}]+")


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def spell_as(text: str, words: list[Cue]) -> list[Cue]:
    """The tokens of `text`, timed by the words that spell them. Empty if someone has corrected the text."""
    if not words or _letters(text) != "".join(_letters(word.text) for word in words):
        return []
    owners = [word for word in words for _ in _letters(word.text)]
    tokens, position = [], 0
    for token in _TOKEN.findall(text):
        spelt = owners[position : position + len(_letters(token))]
        position += len(spelt)
        tokens.append(replace(spelt[0], text=token, end_s=spelt[-1].end_s) if spelt else Cue(token))
    return tokens


def within(whole: Cue, words: list[Cue]) -> list[Cue]:
    """Aligners leave numerals without a time or a speaker. Their neighbours and segment give both."""
    filled = list(_by_sentence(words, whole.speaker) if whole.speaker else _by_word(words))
    if filled[0].start_s is None:
        filled[0] = replace(filled[0], start_s=whole.start_s)
    if filled[-1].end_s is None:
        filled[-1] = replace(filled[-1], end_s=whole.end_s)
    return filled


def _by_word(words: list[Cue]) -> Iterator[Cue]:
    speaker = next((word.speaker for word in words if word.speaker), None)
    for word in words:
        speaker = word.speaker or speaker
        yield replace(word, speaker=speaker)


def _by_sentence(words: list[Cue], speaker: str) -> Iterator[Cue]:
    """Single words flicker between voices, so each sentence goes to the one that has most of it."""
    first = 0
    # A segment's speaker that none of its words has was renamed by hand.
    is_renamed = all(word.speaker != speaker for word in words)
    for end, word in enumerate(words, start=1):
        if end == len(words) or ends_sentence(word.text):
            votes = Counter([speaker, *(w.speaker for w in words[first:end] if w.speaker and not is_renamed)])
            votes[speaker] -= 1
            [(winner, _)] = votes.most_common(1)
            yield from (replace(w, speaker=winner) for w in words[first:end])
            first = end
