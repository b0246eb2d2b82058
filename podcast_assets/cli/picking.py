"""`podcast pick`."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from podcast_assets.cli.options import library_option, open_database
from podcast_assets.cli.output import echo
from podcast_assets.errors import PodcastError
from podcast_assets.plain import printable, typed_text

if TYPE_CHECKING:
    from podcast_assets.publishing.kinds import Kind
    from podcast_assets.records.publishing import Candidate

_NARROWEST_COLUMN = 24


@click.command()
@click.argument("episode")
@click.argument("name", metavar="KIND")
@click.argument("variant", type=click.IntRange(min=1), required=False)
@click.option("--edit", is_flag=True, help="Change it in your editor first.")
@click.option("--text", metavar="TEXT", help='Use these words instead. "-" reads them from standard input.')
@click.option("--clear", is_flag=True, help="Take the pick back. An edit stays as a candidate.")
@library_option
def pick(episode: str, name: str, variant: int | None, edit: bool, text: str | None, clear: bool) -> None:
    """Choose or edit one of an episode's drafts, and print it. Picks and edits last through every rerun.

    Without a VARIANT, show the candidates side by side and ask.
    """
    from podcast_assets.naming import find_episode
    from podcast_assets.publishing.kinds import load_copy_settings
    from podcast_assets.store.catalog import read_subjects
    from podcast_assets.store.picks import read_candidates, save_pick
    from podcast_assets.store.publishing import publish

    if clear and (variant or edit or text is not None):
        raise PodcastError("--clear takes a pick back, and so goes with no variant or text. Give it alone.")
    if variant and text is not None:
        raise PodcastError(f"Variant {variant} and --text contradict each other. Give one, or change it with --edit.")
    database = open_database()
    subject = find_episode(episode, read_subjects(database))
    episode_id, kind = subject.episode.episode_id, load_copy_settings(subject.copy_settings).kind(name)
    candidates = read_candidates(database, episode_id).get(name, [])
    if text is None and not clear:
        if not candidates:
            raise PodcastError(f"{episode_id} has no {name} yet. Draft it with `podcast draft {episode_id}`.")
        if variant is None:
            _show(name, kind, candidates)
            variant, edit = _ask(len(candidates), edit)
        if variant is None:
            echo("Nothing was changed.", err=True)
            return
        if variant > len(candidates):
            raise PodcastError(f"{name} has no variant {variant}. Choose from 1 to {len(candidates)}.")
        text = candidates[variant - 1].text
    elif text == "-":
        text = _decoded(sys.stdin.buffer.read())
    if text is not None:
        text = _edited(text, name, kind) if edit else _checked(text, name, kind)
    save_pick(database, episode_id, name, text)
    publish(database)
    if text is None:
        echo(f"Took back the pick of {name}.", err=True)
    else:
        echo(f"Picked as {name}.", err=True)
        echo(text)


def _show(name: str, kind: Kind, candidates: Sequence[Candidate]) -> None:
    from rich.box import SQUARE
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from podcast_assets.publishing.limits import sizes

    console = Console()
    across = max(console.width // _NARROWEST_COLUMN, 1)
    echo(f"{name}: {kind.about}" if kind.about else name)
    for row in (candidates[first : first + across] for first in range(0, len(candidates), across)):
        columns = [
            Column(f"{each.variant}{' (picked)' * each.picked}", "\n".join(used), overflow="fold", ratio=1)
            for each in row
            for used in [(f"{size:,} of {most:,} {noun}" for size, most, noun in sizes(each.text, kind))]
        ]
        table = Table(*columns, box=SQUARE, expand=True, show_footer=bool(columns[0].footer), footer_style="dim")
        table.add_row(*(Text(printable(each.text)) for each in row))
        console.print(table)


def _ask(count: int, edit: bool) -> tuple[int | None, bool]:
    """The variant, and whether to edit it."""
    answers = {
        f"{prefix}{number}": (number, edit or bool(prefix)) for number in range(1, count + 1) for prefix in ("", "e")
    }
    while True:
        click.echo(f"Pick 1 to {count}, e1 to e{count} to edit first, or Enter to leave: ", nl=False, err=True)
        answer = "".join(sys.stdin.readline().lower().split())  # empty too at the end of a pipe
        if not answer or answer in answers:
            return answers.get(answer, (None, False))


def _edited(text: str, name: str, kind: Kind) -> str:
    """An edit that is refused goes back to the editor, so that it is not lost."""
    while True:
        saved = click.edit(text.encode(), extension=".md" if kind.form == "markdown" else ".txt", require_save=False)
        text = _decoded(saved or b"")
        try:
            return _checked(text, name, kind)
        except PodcastError as error:
            if not (sys.stdin.isatty() and click.confirm(f"{error} Edit it again?", default=True, err=True)):
                echo(text, err=True)
                raise


def _decoded(data: bytes) -> str:
    from podcast_assets.transcripts.decoding import decode
    from podcast_assets.transcripts.faults import UnreadableError

    try:
        return decode(data)
    except UnreadableError as error:
        raise PodcastError("That is not readable text. Save it as UTF-8.") from error


def _checked(text: str, name: str, kind: Kind) -> str:
    from podcast_assets.publishing.limits import platform_fault

    text = typed_text(text)
    if kind.form == "list":
        text = "\n".join(filter(None, map(str.strip, text.splitlines())))
    if fault := platform_fault(text, kind):
        raise PodcastError(f"That cannot be the {name}: {fault}. Change it.")
    return text
