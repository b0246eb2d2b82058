"""Who speaks in an episode, under the same ids in every export."""

from podcast_assets.graph.nodes import person_node
from podcast_assets.records.dossier import Dossier
from podcast_assets.records.graph import Node
from podcast_assets.speakers.labels import is_anonymous


def named_speakers(dossier: Dossier) -> dict[str, Node]:
    """By label. The graph knows that "Ada" is the guest Ada Byron; until it is made, the label alone counts."""
    said = ((dossier.evidence(edge), edge.source_id) for edge in dossier.edges if edge.relation == "spoke_in")
    in_graph = {words.speaker: dossier.nodes[node_id] for words, node_id in said if words}
    return {
        name: in_graph.get(name) or person_node(name, dossier.episode.episode_id, dossier.transcript.language)
        for name in dossier.speakers()
        if not is_anonymous(name)
    }
