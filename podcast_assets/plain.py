"""Keep users' text as text in a terminal, in XML and in a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Sequence
from typing import TextIO

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_FORMULA = re.compile(r"\t|\s*[=+\-@]")


def printable(text: str) -> str:
    """Without what a terminal would obey or an XML parser would refuse. Tabs and line feeds stay."""
    return _UNPRINTABLE.sub("", text)


def typed_text(text: str) -> str:
    """What a user typed, fit to store. A terminal can send bytes that are no text."""
    return printable(text.encode(errors="replace").decode()).strip()


def write_csv(file: TextIO, rows: Iterable[Sequence[object]]) -> None:
    csv.writer(file, lineterminator="\n").writerows(map(_cell, row) for row in rows)


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if _FORMULA.match(text) else text
