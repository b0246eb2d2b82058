"""Gather each episode's published rows into a Dossier."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import TypeVar

from duckdb import DuckDBPyConnection as Connection
from msgspec.structs import replace

from podcast_assets.records.dossier import Dossier, Finding, Heading, Maker, Mark, PlacedNode, Support, Theme
from podcast_assets.records.findings import SummaryItem
from podcast_assets.records.graph import Edge
from podcast_assets.records.subject import Subject
from podcast_assets.records.transcript import Segment, Transcript
from podcast_assets.store.knowledge import fetch

R = TypeVar("R")

_HEADINGS = """SELECT e.*, s.title AS show_title
    FROM episodes e JOIN shows s USING (show_id)
    WHERE episode_id IN $ids ORDER BY published_at DESC NULLS LAST, episode_id"""
_NODES = """SELECT n.*, coalesce(m.label, n.label) AS merged_label
    FROM kg_nodes n LEFT JOIN kg_nodes m ON m.node_id = n.merged_id
    WHERE n.node_id IN (SELECT node_id FROM episode_nodes WHERE episode_id IN $ids)"""
_SUPPORT = "(FROM quotes JOIN insight_quotes USING (episode_id, quote_id))"


def read_dossiers(connection: Connection, episode_ids: Sequence[str]) -> Iterator[Dossier]:
    """Newest first, and one at a time, so that a large library need not fit in memory. Each needs its transcript."""
    nodes = {node.node_id: node for node in fetch(connection, PlacedNode, _NODES, ids=episode_ids)}
    for heading in fetch(connection, Heading, _HEADINGS, ids=episode_ids):
        yield _dossier(connection, heading, nodes)


def published_assets(connection: Connection) -> dict[str, list[str]]:
    """By episode. The private store is ahead of this while a run is working on the episode."""
    return dict(connection.execute("SELECT episode_id, list(asset) FROM provenance GROUP BY episode_id").fetchall())


def why_unready(subject: Subject, needs: Sequence[str], at_hand: Collection[str]) -> str | None:
    episode_id = subject.episode.episode_id
    if not (missing := [asset for asset in needs if asset not in at_hand]):
        return None
    if missing[0] in subject.made:
        return f"A run is still working on {episode_id}. Try again when it has finished."
    return f"{episode_id} has no {missing[0]} yet. Make it with `podcast run {episode_id}`."


def untimed(connection: Connection) -> set[str]:
    query = "SELECT episode_id FROM segments GROUP BY episode_id HAVING count(start_s) = 0"
    return {episode_id for (episode_id,) in connection.execute(query).fetchall()}


def _dossier(connection: Connection, heading: Heading, nodes: dict[str, PlacedNode]) -> Dossier:
    def rows(record: type[R], source: str, order: str = "ALL") -> tuple[R, ...]:
        query = f"FROM {source} WHERE episode_id = $episode_id ORDER BY {order}"
        return tuple(fetch(connection, record, query, episode_id=heading.episode_id))

    (transcript,) = rows(Transcript, "(SELECT *, [] AS segments FROM transcripts)", "episode_id")
    quotes = defaultdict(list)
    for quote in rows(Support, _SUPPORT, "char_start, char_end"):
        quotes[quote.insight_id].append(quote)
    findings = [replace(each, quotes=tuple(quotes[each.insight_id])) for each in rows(Finding, "insights")]
    findings.sort(key=lambda each: each.quotes[0].char_start if each.quotes else len(transcript.text))
    return Dossier(
        episode=heading,
        transcript=replace(transcript, segments=rows(Segment, "segments", "position")),
        summary=rows(SummaryItem, "summary_items"),
        findings=tuple(findings),
        themes=rows(Theme, "episode_topics"),
        chapters=rows(Mark, "chapters", "position"),
        nodes={
            row["node_id"]: nodes[row["node_id"]]
            for row in rows(dict[str, str], "(SELECT episode_id, node_id FROM episode_nodes)")
        },
        edges=rows(Edge, "kg_edges", "char_start NULLS FIRST, relation, source_id, target_id, char_end"),
        makers={maker.asset: maker for maker in rows(Maker, "provenance")},
    )
