"""`podcast insights`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

import click

from podcast_assets.cli.options import library_option, open_database
from podcast_assets.cli.output import echo, print_json, print_rows
from podcast_assets.errors import PodcastError
from podcast_assets.transcripts.stamps import clock

if TYPE_CHECKING:
    from podcast_assets.records.cited import CitedInsight, CitedQuote, InsightDetail, Sentence

_ROW = ("insight_id", "show", "episode", "published_at", "kind", "text", "rejection")
_QUOTE_ROW = ("speaker", "start_s", "text", "link")


@click.command()
@click.argument("insight_id", required=False)
@click.option("--topic", metavar="WORDS", help="Words of the insight, its quotes or its topic.")
@click.option("--speaker", metavar="NAME", help="Who is quoted: a name, or whole words of one.")
@click.option("--episode", metavar="EPISODE", help="An id, an id prefix or part of a title.")
@click.option("--show", metavar="SHOW", help="An id, or part of a title.")
@click.option("--kind", type=click.Choice(["claim", "recommendation", "observation", "question"]))
@click.option("--ungrounded", is_flag=True, help="List those that no quote supports instead, with the reason.")
@click.option("--limit", type=click.IntRange(1, 10**9), default=20, show_default=True, metavar="N")
@click.option("--format", "form", type=click.Choice(["text", "csv", "json"]), default="text", show_default=True)
@library_option
def insights(
    insight_id: str | None, episode: str | None, ungrounded: bool, limit: int, form: str, **filters: Any
) -> None:
    """List insights with their quotes, or show the one with this id among the words around it."""
    from podcast_assets.naming import find_episode
    from podcast_assets.store.catalog import read_subjects
    from podcast_assets.store.cited_insights import find_insights, read_insight
    from podcast_assets.store.knowledge import open_knowledge

    if insight_id is not None and (episode or ungrounded or any(filters.values())):
        raise PodcastError("An insight's id and a filter contradict each other. Give one or the other.")
    database = open_database()
    episode_id = None if episode is None else find_episode(episode, read_subjects(database)).episode.episode_id
    with open_knowledge(database) as connection:
        if insight_id is not None:
            _print_one(read_insight(connection, insight_id), form)
            return
        found = find_insights(connection, episode_id=episode_id, grounded=not ungrounded, limit=limit + 1, **filters)
    _print_many(found[:limit], form)
    if len(found) > limit:
        echo(f"There are more than {limit}. Narrow them, or raise --limit.", err=True)
    elif not found:
        echo("No insight matches. `podcast search` also finds what is worded otherwise.", err=True)


def _print_many(found: Sequence[CitedInsight], form: str) -> None:
    if form == "json":
        print_json(found)
    elif form == "csv":
        rows = [
            [getattr(insight, name) for name in _ROW] + [getattr(quote, name, None) for name in _QUOTE_ROW]
            for insight in found
            for quote in insight.quotes or [None]
        ]
        print_rows((*_ROW, "speaker", "start_s", "quote", "link"), rows, form)
    else:
        for heading, together in groupby(found, _heading):
            _print_lines([heading, "", *(line for insight in together for line in _lines(insight))])


def _print_one(insight: InsightDetail, form: str) -> None:
    if form == "json":
        print_json(insight)
    elif form == "csv":
        _print_many([insight], form)
    else:
        _print_lines(_details(insight))


def _details(insight: InsightDetail) -> list[str]:
    facts = [insight.kind, f"confidence {insight.confidence:.2f}", insight.topic and f"topic: {insight.topic}"]
    lines = [_heading(insight), ", ".join(filter(None, facts)), "", *_lines(insight)]
    if insight.context:
        lines += ["In context:", *(f"  {'>' if each.quoted else ' '} {_said(each)}" for each in insight.context), ""]
    if insight.similar:
        lines += [
            "Also said in:",
            *(f"    {_heading(each)}: [{each.insight_id}] {each.text}" for each in insight.similar),
        ]
    return lines


def _heading(insight: CitedInsight) -> str:
    day = str(insight.published_at.date()) if insight.published_at else None
    return " · ".join(filter(None, [insight.show, insight.episode, day]))


def _lines(insight: CitedInsight) -> Iterator[str]:
    yield f"[{insight.insight_id}] {insight.text}"
    if not insight.grounded:
        yield f"    Not grounded: {insight.rejection}"
    for quote in insight.quotes:
        yield from (f"    {line}" for line in (_said(quote), quote.link) if line)
    yield ""


def _said(words: CitedQuote | Sentence) -> str:
    source = " ".join(filter(None, [None if words.start_s is None else clock(words.start_s), words.speaker]))
    return f"{source}: “{words.text}”" if source else f"“{words.text}”"


def _print_lines(lines: Sequence[str]) -> None:
    echo("\n".join(line.replace("\n", " ") for line in lines))
