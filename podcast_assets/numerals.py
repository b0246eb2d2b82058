"""Numbers as they are said and written, for the notes and for the checks."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from podcast_assets.wording import NUMBER

_ONES = """zero one two three four five six seven eight nine
    ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL = {
    **{word: value for value, word in enumerate(_ONES.split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}

_UNDER_100 = rf"(?:(?:{'|'.join(_TENS.split())})[ -](?:{'|'.join(_ONES.split()[1:10])})|{'|'.join(_SMALL)})\b"
_SCALE = rf"(?:{'|'.join(_SCALES)})\b"
_NUMERAL = re.compile(
    rf"(?:{NUMBER.pattern}(?: {_SCALE})*"
    rf"|\b(?:{_UNDER_100}[ -])?{_SCALE}(?: (?:and )?{_UNDER_100}| {_SCALE})*|\b{_UNDER_100})"
    rf"(?: point {_UNDER_100})?",
    re.IGNORECASE,
)


class Numeral(NamedTuple):
    start: int
    end: int
    digits: str  # the same however it is written; a version such as 3.10.2 stays as it is


def find_numerals(text: str) -> Iterator[Numeral]:
    for match in _NUMERAL.finditer(text):
        whole, _, fraction = match[0].lower().partition(" point ")
        yield Numeral(*match.span(), f"{_digits(whole)}.{_digits(fraction)}" if fraction else _digits(whole))


def _digits(numeral: str) -> str:
    first, *rest = parts = re.sub(r",(?=\d{3}\b)", "", numeral).replace("-", " ").replace(" and ", " ").split()
    if first[0].isdigit() and not (rest and re.fullmatch(r"\d+(?:\.\d+)?", first)):
        return " ".join(parts)
    total = group = 0.0
    for part in parts:
        if part not in _SCALES:
            group += _SMALL[part] if part in _SMALL else float(part)
        elif _SCALES[part] > 100:
            total, group = total + (group or 1) * _SCALES[part], 0
        else:
            group = (group or 1) * _SCALES[part]
    return f"{total + group:.0f}"
