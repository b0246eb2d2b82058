"""Look around the graph of all episodes. It is brought up to date first."""

from collections.abc import Sequence

from duckdb import DuckDBPyConnection as Connection
from msgspec.structs import replace

from podcast_assets.errors import PodcastError
from podcast_assets.graph.updating import join_episodes
from podcast_assets.records.analysis import Span
from podcast_assets.records.graph import Neighbourhood, Node, Overview, Tie
from podcast_assets.records.search import Source
from podcast_assets.search.terms import split_terms
from podcast_assets.store import graphs
from podcast_assets.store.database import Database
from podcast_assets.store.recordings import read_recordings

_EVIDENCE_A_TIE = 2
_CHOICES_SHOWN = 5


def overview(database: Database, limit: int = 10) -> Overview:
    """The most central entities and topics, and the largest communities."""
    join_episodes(database)
    with database.visit() as connection:
        _nodes(connection)
        return Overview(
            tuple(graphs.read_central(connection, limit)), tuple(graphs.read_communities(connection, limit))
        )


def neighbours(database: Database, name: str, limit: int = 20) -> Neighbourhood:
    """What a person, organization, product, place or topic is tied to, with the words that show each tie."""
    join_episodes(database)
    with database.visit() as connection:
        nodes = _nodes(connection)
        node = _find(name, nodes, graphs.read_merged_ids(connection))
        ties = _shown(connection, graphs.read_neighbours(connection, node.node_id, limit), nodes)
        return Neighbourhood(node, *graphs.read_standing(connection, node.node_id), tuple(ties))


def path(database: Database, start: str, end: str) -> list[Tie]:
    """The most telling chain of ties between two things, in order. Empty if nothing joins them."""
    from podcast_assets.graph.network import best_path

    join_episodes(database)
    with database.visit() as connection:
        nodes, merged = _nodes(connection), graphs.read_merged_ids(connection)
        first, last = _find(start, nodes, merged), _find(end, nodes, merged)
        if first == last:
            raise PodcastError(f"Both names are {first.label}. Give one name for its neighbours, or two things.")
        return _shown(
            connection, best_path(graphs.read_ties(connection, merged=True), first.node_id, last.node_id), nodes
        )


def _nodes(connection: Connection) -> dict[str, Node]:
    if not (nodes := graphs.read_nodes(connection)):
        raise PodcastError("The library has no graph yet. Make it with `podcast run SOURCE`.")
    return {node.node_id: node for node in nodes}


def _find(name: str, nodes: dict[str, Node], merged: dict[str, str]) -> Node:
    """By id, else whole name, else words of a name. Entities come before topics, and those before titles."""
    words = split_terms(name)
    terms = {node: split_terms(node.label) for node in nodes.values()}
    fitting = [node for node in terms if node.node_id == name or (words and set(words) <= set(terms[node]))]
    if not fitting:
        raise PodcastError(f'The graph has nothing called "{name}". See `podcast graph`, or try `podcast search`.')

    def distance(node: Node) -> tuple[bool, bool, int]:
        return node.node_id != name, terms[node] != words, {"topic": 1, "show": 2, "episode": 3}.get(node.kind, 0)

    least = min(map(distance, fitting))
    found = sorted({merged.get(node.node_id, node.node_id) for node in fitting if distance(node) == least})
    if len(found) > 1:
        raise PodcastError(
            f'"{name}" fits {len(found)} things, such as {", ".join(found[:_CHOICES_SHOWN])}. Name one by its id.'
        )
    return nodes[found[0]]


def _shown(connection: Connection, ties: Sequence[tuple[str, str, str, int]], nodes: dict[str, Node]) -> list[Tie]:
    spans = [graphs.read_spans(connection, *tie[:3], _EVIDENCE_A_TIE) for tie in ties]
    recordings = read_recordings(connection, {episode_id for found in spans for episode_id, _, _ in found})
    return [
        Tie(
            nodes[source],
            relation,
            nodes[target],
            count,
            tuple(_brief(recordings[key].cite(Span(*ends))) for key, *ends in found),
        )
        for (source, relation, target, count), found in zip(ties, spans, strict=True)
    ]


def _brief(source: Source) -> Source:
    """A whole topic is cited by its place alone."""
    return replace(source, text="", turns=()) if len(source.text) > graphs.MAX_SENTENCE_CHARS else source
