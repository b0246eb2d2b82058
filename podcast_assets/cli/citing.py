"""Print a transcript's words with where to hear them, for `search`, `ask` and `graph`."""

import shutil
import textwrap

from podcast_assets.cli.output import echo
from podcast_assets.records.search import Source
from podcast_assets.transcripts.stamps import clock


def place_of(source: Source) -> str:
    """One line that says where to hear it."""
    day = str(source.published_at.date()) if source.published_at else None
    moment = None if source.start_s is None else clock(source.start_s)
    return " ".join(
        f"{' · '.join(filter(None, [source.show, source.episode, day, moment]))} ({source.episode_id})".split()
    )


def print_source(mark: str, source: Source, insight: str | None = None, indent: str = "") -> None:
    echo(indent + f"{mark} {place_of(source)}".lstrip())
    lines = [f"{turn.speaker}: {turn.text}" if turn.speaker else turn.text for turn in source.turns]
    for line in [f"Insight: {insight}", *lines] if insight else lines:
        print_wrapped(line, indent + "    ")
    echo("")


def print_wrapped(text: str, indent: str = "") -> None:
    width = min(shutil.get_terminal_size().columns, 100)
    echo(textwrap.fill(text, width, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False))
