"""CSV, TSV and Markdown tables with a heading row."""

import csv
import io
import re
from typing import Literal

from podcast_assets.records.transcript import Cue
from podcast_assets.transcripts.faults import UnreadableError
from podcast_assets.transcripts.json_items import Item, segment_cues
from podcast_assets.transcripts.words import ends_sentence

_COLUMNS = {
    **dict.fromkeys(["text", "transcript", "body", "dialogue", "content", "speech"], "text"),
    **dict.fromkeys(["start", "starttime", "time", "timestamp", "timecode"], "start"),
    **dict.fromkeys(["end", "endtime"], "end"),
    **dict.fromkeys(["speaker", "speakername", "name"], "speaker"),
}


def _heading(text: str) -> tuple[int, str, list[str | None]] | None:
    """The heading's line, its delimiter and its columns. A title may stand above it."""
    for number, row in enumerate(text[:2000].split("\n")[:5]):
        for delimiter in "\t,;|":
            columns = [_COLUMNS.get(re.sub(r"[\W_]", "", cell).lower()) for cell in row.split(delimiter)]
            if len(set(columns) - {None}) > max(len(columns) // 4, 1) and not ends_sentence(row):
                return number, delimiter, columns
    return None


def is_table(text: str) -> bool:
    return _heading(text) is not None


def read_table(text: str) -> list[Cue]:
    number, delimiter, columns = _heading(text) or (0, ",", [])
    if "text" not in columns:
        raise UnreadableError("is a table without a column of speech. Head that column `text`.")
    # Whisper's TSV and Markdown leave quotation marks as they are.
    quoting: Literal[0, 3] = csv.QUOTE_NONE if delimiter in "\t|" else csv.QUOTE_MINIMAL
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=delimiter, quoting=quoting))[number + 1 :]
    except csv.Error as error:
        raise UnreadableError(f"is a broken table ({error}). Export it again.") from error
    items, last = [], len(columns) - 1
    for row in rows:
        cells = dict(zip(columns, [*row[:last], delimiter.join(row[last:])], strict=False))
        if (said := cells.get("text", "")).strip(" :-"):
            start, end = (cells.get(column, "").strip() for column in ("start", "end"))
            items.append(Item(text=said, start=start, end=end, speaker=cells.get("speaker")))
    return segment_cues(items)
