"""`podcast search` and `podcast ask`."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from typing import TYPE_CHECKING, Any

import click

from podcast_assets.cli.options import format_option, library_option, open_database, text_or_json
from podcast_assets.cli.output import echo, print_json, print_rows

if TYPE_CHECKING:
    from podcast_assets.records.search import Filters

_DAY = click.DateTime(["%Y-%m-%d"])
_COLUMNS = ("episode_id", "char_start", "char_end", "show", "episode", "published_at", "speaker", "start_s", "text")


def _filter_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in (
        click.option("--until", type=_DAY, metavar="DATE", help="Only episodes published on or before this day."),
        click.option("--since", type=_DAY, metavar="DATE", help="Only episodes published on or after this day."),
        click.option("--speaker", metavar="NAME", help="Only what this person says."),
        click.option("--show", metavar="SHOW", help="Only this show: its id, or part of its title."),
        click.option("--episode", metavar="EPISODE", help="Only this episode: its id, or part of its title."),
    ):
        command = option(command)
    return command


def _filters(since: datetime | None, until: datetime | None, **names: str | None) -> Filters:
    from podcast_assets.records.search import Filters

    return Filters(**names, since=since.date() if since else None, until=until.date() if until else None)


@click.command()
@click.argument("words", nargs=-1, required=True)
@_filter_options
@click.option("--limit", type=click.IntRange(min=1), default=10, show_default=True, help="The most hits to show.")
@format_option
@library_option
def search(words: tuple[str, ...], limit: int, form: str, **filters: Any) -> None:
    """Find passages and insights by their words and their meaning.

    A phrase in double quotes must be there as it is, as in '"heat pump" winter'.
    """
    from podcast_assets.cli.citing import print_source
    from podcast_assets.search import finding

    hits = finding.search(open_database(), " ".join(words), _filters(**filters), limit)
    if form == "json":
        print_json(hits)
    elif form == "csv":
        columns = (*_COLUMNS, "insight")
        print_rows(columns, [[getattr(hit, column) for column in columns] for hit in hits], form)
    elif not hits:
        echo("Nothing matches. Try other words, or fewer filters.", err=True)
    else:
        for number, hit in enumerate(hits, 1):
            print_source(f"{number}.", hit, hit.insight)


@click.command()
@click.argument("question", nargs=-1, required=True)
@_filter_options
@click.option("--limit", type=click.IntRange(min=1), default=3, show_default=True, help="The most sentences to give.")
@click.option("--verbatim", is_flag=True, help="Answer in the speakers' own words. It loads no language model.")
@text_or_json
@library_option
def ask(question: tuple[str, ...], limit: int, verbatim: bool, form: str, **filters: Any) -> None:
    """Answer a question with verified, cited sentences, or say that the library does not hold the answer."""
    from podcast_assets.cli.citing import print_source, print_wrapped
    from podcast_assets.search import asking

    reply = asking.ask(open_database(), " ".join(question), _filters(**filters), limit, verbatim=verbatim)
    if form == "json":
        print_json(reply)
        return
    print_wrapped(reply.answer)
    if reply.citations:
        echo("")
    for citation in reply.citations:
        print_source(f"[{citation.number}]", citation)
