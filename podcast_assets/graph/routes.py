"""How each route makes its graph: one row of parameters over the one builder."""

from dataclasses import dataclass
from typing import Literal

from podcast_assets.records.analysis import RouteName


@dataclass(frozen=True)
class GraphRoute:
    min_mentions: int = 1  # before a name enters the graph
    phrases: int = 2  # topic nodes for each of the episode's topics
    checks_an_hour: int = 45  # proposed relations that the verifier reads
    # What each named speaker `discusses`: nothing, the entities that they name, or the topics that they have a say in.
    speakers: Literal["unlinked", "entities", "topics"] = "unlinked"
    # What is `related_to` besides the entities of one sentence: nothing, or each topic's first phrase to its other
    # phrases, or to those and to the entities that are named in it more than once.
    within_topic: Literal["nothing", "phrases", "everything"] = "nothing"


GRAPH_ROUTES: dict[RouteName, GraphRoute] = {
    "short_monologue": GraphRoute(phrases=1, checks_an_hour=20),
    "short_dialogue": GraphRoute(speakers="entities"),
    "technical": GraphRoute(phrases=1, checks_an_hour=90, speakers="entities"),
    "abstract": GraphRoute(min_mentions=2, phrases=4, checks_an_hour=10, within_topic="phrases"),
    "long_monologue": GraphRoute(within_topic="everything"),
    "long_dialogue": GraphRoute(speakers="topics", within_topic="everything"),
    "standard": GraphRoute(),
}
