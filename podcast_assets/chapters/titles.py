"""Shorten a line of the outline to a chapter's title, by whole clauses only."""

import re

from wordfreq import zipf_frequency

from podcast_assets.wording import capitalize, words

_GOOD_CHARS = 40
_ENOUGH_WORDS, _MAX_ZIPF_OF_A_TERM = 3, 3.5  # a term is used less than three times in a million words
_MIN_ZIPF_OF_GRAMMAR = 5.7  # "the", "how" and "between". A list of stop words would cost a run spaCy's import.
_FULL_STOP = re.compile(r"(?<=[^\s.]{2})[.。]$")  # not that of "U.S."
_FRAME = re.compile(
    r"^(?:The (?:(?:connection|link|relationship)s? between|(?:importance|concept|idea|topic|process) of)"
    r"|An? (?:discussion|conversation|overview) (?:of|on|about)) "
)
# Each runs to the end of the line, and what stands before it is whole.
_AFTERTHOUGHT = re.compile(
    r"(?:, (?:which|who|where|whether)|,? (?:because|and (?:how|why|what))) [^,]+$"
    r"|, (?:including|such as|especially|particularly|specifically) [^,]+$"
)
_NEEDS_ITS_END = re.compile(r"\b(?:between|both|not|no|never)\b|n['’]t\b")


def title_forms(line: str, language: str) -> list[str]:
    """The whole line, and then each shorter form that still names its subject."""
    whole = _FULL_STOP.sub("", line)
    if language != "en":
        return [whole]
    unframed = capitalize(_FRAME.sub("", whole))
    head = _AFTERTHOUGHT.sub("", unframed)
    return [whole, *filter(_is_specific, [unframed] if _NEEDS_ITS_END.search(head) else [unframed, head])]


def chapter_titles(lines: list[str], language: str) -> list[str]:
    """The longest form that fits, else the shortest. Topics that would then read the same stay whole."""
    forms = [title_forms(line, language) for line in lines]
    titles = [next((form for form in each if len(form) <= _GOOD_CHARS), each[-1]) for each in forms]
    return [title if titles.count(title) == 1 else each[0] for title, each in zip(titles, forms, strict=True)]


def _is_specific(title: str) -> bool:
    telling = [zipf for word in words(title) if (zipf := zipf_frequency(word, "en")) < _MIN_ZIPF_OF_GRAMMAR]
    return len(telling) >= _ENOUGH_WORDS or any(zipf < _MAX_ZIPF_OF_A_TERM for zipf in telling)
