"""`podcast graph`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from podcast_assets.cli.options import library_option, open_database, text_or_json
from podcast_assets.cli.output import count, echo, print_json, print_rows

if TYPE_CHECKING:
    from podcast_assets.records.graph import Neighbourhood, Overview, Tie


@click.command()
@click.argument("name", required=False)
@click.argument("other", required=False)
@click.option("--limit", type=click.IntRange(min=1), default=15, show_default=True, help="The most rows to show.")
@text_or_json
@library_option
def graph(name: str | None, other: str | None, limit: int, form: str) -> None:
    """Show NAME's neighbours, or the path from NAME to OTHER, with the evidence.

    With no name, show the most central entities and the communities.
    """
    from podcast_assets.graph.exploring import neighbours, overview, path

    database, as_json = open_database(), form == "json"
    if name is None:
        (print_json if as_json else _print_overview)(overview(database, limit))
    elif other is None:
        (print_json if as_json else _print_neighbourhood)(neighbours(database, name, limit))
    elif (ties := path(database, name, other)) or as_json:
        (print_json if as_json else _print_ties)(ties)
    else:
        echo("No path joins the two.", err=True)


def _print_overview(found: Overview) -> None:
    print_rows(("most central", "kind"), [(node.label, node.kind) for node in found.central], "table")
    echo("")
    rows = [(each.community, each.size, each.label) for each in found.communities]
    print_rows(("community", "size", "around"), rows, "table")


def _print_neighbourhood(found: Neighbourhood) -> None:
    community = f", in the community around {found.community}" if found.community else ""
    echo(f"{found.node.label} ({found.node.kind}): {count(found.episode_count, 'episode')}{community}\n")
    _print_ties(found.ties)


def _print_ties(ties: Sequence[Tie]) -> None:
    from podcast_assets.cli.citing import place_of, print_source

    for tie in ties:
        times = f" ({tie.count} times)" if tie.count > 1 else ""
        echo(" ".join(f"{tie.source.label} → {tie.relation} → {tie.target.label}{times}".split()))
        if not tie.evidence:
            echo("    From the metadata.\n")
        elif not tie.evidence[0].text:
            echo(f"    Both belong to one topic of {place_of(tie.evidence[0])}\n")
        else:
            print_source("", tie.evidence[0], indent="    ")
