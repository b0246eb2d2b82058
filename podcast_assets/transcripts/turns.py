"""Give each line its speaker, and take the labels out of the speech."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from podcast_assets.records.transcript import Cue
from podcast_assets.speakers.labels import is_anonymous
from podcast_assets.transcripts.line_heads import Label, Line, find_label, is_name_shaped
from podcast_assets.transcripts.speaker_labels import NOBODY, speaker_labels
from podcast_assets.transcripts.words import join_words

_NEW_VOICE = re.compile(r"(?:^|(?<=[.!?] ))>>+ ?")
_DIALOGUE_DASH = re.compile(r"^[-–—] ")
_INNER_LABEL = re.compile(r"(?<=[.!?…]) (?=(\w[\w'’-]{0,29}(?: [\w'’-]{1,30}){0,2})(?: [(\[][\d:.]{4,12}[)\]])?: )")
_RUN_TOGETHER_LINES = 3


def attribute(lines: Sequence[Line]) -> list[Line]:
    """A speaker goes on until the next label, or until ">>" says that someone else has started."""
    pieces = list(_one_turn_each(lines))
    labels = speaker_labels([line for line, _ in pieces])
    spelt_out = dict(pair for label in labels if label and (pair := _short_and_full(label)))
    speaker, attributed = None, []
    for (line, is_new_voice), label in zip(pieces, labels, strict=True):
        if label is None:
            speaker = line.speaker or (None if is_new_voice else speaker)
        elif not NOBODY.fullmatch(label.name):
            speaker = spelt_out.get(label.name) or _without_role(label.name)
        elif label.rest.text:
            speaker = None
        said = replace(label.rest, opens_paragraph=True, block="paragraph") if label else line
        attributed.append(replace(said, speaker=speaker))
    return attributed


def attributed_cues(lines: Sequence[Line]) -> list[Cue]:
    """For formats that time every line. Rows that share their times and speaker are one cue."""
    captions = groupby(attribute(lines), lambda line: (line.start_s, line.end_s, line.speaker))
    return [Cue(join_words(row.text for row in rows), *caption) for caption, rows in captions]


def _one_turn_each(lines: Sequence[Line]) -> Iterator[tuple[Line, bool]]:
    """Cut lines where another turn starts inside them, and say which pieces followed ">>"."""
    lines = [replace(line, text=line.text[2:]) if _DIALOGUE_DASH.match(line.text) else line for line in lines]
    names = {label.name for line in lines if (label := find_label(line)) and label.form != "alone"}
    if names and len(lines) <= _RUN_TOGETHER_LINES:
        inner = Counter(name for line in lines for name in _INNER_LABEL.findall(line.text))
        names |= {name for name, count in inner.items() if count > 1 and is_name_shaped(name)}
    for line in lines:
        marks = {found.end(): True for found in _NEW_VOICE.finditer(line.text)}
        for found in _INNER_LABEL.finditer(line.text):
            if found[1] in names or (len(found[1]) > 1 and is_anonymous(found[1]) and found[1][-1].isdigit()):
                marks[found.end()] = False
        for start, end in pairwise([0, *sorted(marks), len(line.text)]):
            said = line.text[start:end].strip()
            said = said.rstrip("> ") if marks.get(end) and start < end else said
            if said or start or not marks:
                yield _piece(line, said, is_first=not line.text[: min(start, 8)].strip("> ")), marks.get(start, False)


def _piece(line: Line, text: str, is_first: bool) -> Line:
    if is_first:
        return replace(line, text=text)
    # A stamp without an end times only the turn that it stands before.
    start_s = None if line.end_s is None else line.start_s
    return replace(line, text=text, start_s=start_s, speaker=None, opens_paragraph=True)


def _short_and_full(label: Label) -> tuple[str, str] | None:
    """From "Ana Roth (AR):" and "Host (Ana Roth):", a label that stands for the name from then on."""
    if label.aside is None or not is_name_shaped(label.aside):
        return None
    if is_anonymous(label.name):
        is_name = label.aside.istitle() and not is_anonymous(label.aside)
        return (label.name, label.aside) if is_name else None
    return (label.aside, label.name) if label.aside[0] == label.name[0] else None


def _without_role(label: str) -> str:
    """Radio scripts write "ANA ROTH, HOST" once, and then "ROTH"."""
    name, _, role = label.rpartition(", ")
    return name if name and len(role) > 3 and (is_anonymous(role) or role == "BYLINE") else label
