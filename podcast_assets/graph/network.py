"""The graph of all episodes, in networkx: its communities, its central nodes, and paths through it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

import networkx as nx

from podcast_assets.graph.merging import merge_nodes
from podcast_assets.records.graph import TYPED_RELATIONS, Community, Node, Standing

Counted = tuple[str, str, str, int]  # source, relation, target, and how many edges say so

# What a step costs on a path. A stated relation says more than being named in one episode.
_STEP_COSTS = {
    **dict.fromkeys(TYPED_RELATIONS, 1.0),
    "related_to": 2.5,
    "discusses": 2.5,
    "hosts": 2.0,
    "guests_on": 2.0,
    "spoke_in": 2.0,
}
_OTHER_STEP_COST = 3.0
_TYPED_WEIGHT = 3.0
_NAMES_A_LABEL = 3


def analyse(
    nodes: Sequence[Node], uses: Iterable[tuple[str, str]], ties: Iterable[Counted]
) -> tuple[list[Standing], list[Community]]:
    """`uses` pairs each node with each episode that has it. Episodes are nodes too, and hold communities together."""
    things = {node.node_id: node for node in nodes if node.kind not in ("show", "episode")}
    if not things:
        return [], []
    episodes = defaultdict(set)
    for node_id, episode_id in uses:
        episodes[node_id].add(episode_id)
    merged = merge_nodes(list(things.values()), episodes)
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(sorted(set(merged.values())))
    for source, relation, target, count in ties:
        one, other = merged.get(source, source), merged.get(target, target)
        if one != other and relation != "has_episode":
            weight = math.log2(1 + count) * (_TYPED_WEIGHT if relation in TYPED_RELATIONS else 1)
            graph.add_edge(one, other, weight=weight + graph.get_edge_data(one, other, {"weight": 0})["weight"])
    rank = {node_id: value for node_id, value in nx.pagerank(graph).items() if node_id in things}
    found = nx.community.louvain_communities(graph, threshold=1e-3, seed=0)
    groups = [sorted(group & rank.keys(), key=lambda node_id: (-rank[node_id], node_id)) for group in found]
    groups = sorted(filter(None, groups), key=lambda group: (-len(group), group))
    community = {node_id: number for number, group in enumerate(groups, 1) for node_id in group}
    top = max(rank.values())
    return (
        [Standing(node_id, to, community[to], round(rank[to] / top, 4)) for node_id, to in sorted(merged.items())],
        [
            Community(number, ", ".join(things[node_id].label for node_id in group[:_NAMES_A_LABEL]), len(group))
            for number, group in enumerate(groups, 1)
        ],
    )


def best_path(ties: Iterable[Counted], start: str, end: str) -> list[Counted]:
    """The most telling chain of ties from one node to the other, whichever way each points. Empty if there is none."""
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from((start, end))
    for tie in ties:
        source, relation, target, count = tie
        cost = _STEP_COSTS.get(relation, _OTHER_STEP_COST) + 0.2 / count
        if cost < graph.get_edge_data(source, target, {"cost": math.inf})["cost"]:
            graph.add_edge(source, target, cost=cost, tie=tie)
    if not nx.has_path(graph, start, end):
        return []
    return [graph.edges[step]["tie"] for step in pairwise(nx.shortest_path(graph, start, end, "cost"))]
