"""Nodes and edges from the metadata, the mentions and the topics. It never needs the language model."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations

from podcast_assets.graph.entities import Entities, resolve_entities
from podcast_assets.graph.nodes import name_key, speaker_node, topic_node
from podcast_assets.graph.relations import Named, confirm, propose
from podcast_assets.graph.routes import GRAPH_ROUTES, GraphRoute
from podcast_assets.intake.corrections import corrected_name
from podcast_assets.models import Models
from podcast_assets.records.analysis import Mentions, Notes, Profile, Span, Topic
from podcast_assets.records.graph import Edge, Graph, Node
from podcast_assets.records.recording import segments_in
from podcast_assets.records.subject import Subject
from podcast_assets.records.transcript import Segment, Transcript
from podcast_assets.speakers.labels import is_anonymous

_MAX_RELATED_A_SENTENCE = 4  # more is a list, whose items need have nothing to do with each other

Link = tuple[Node, str, Node, Span | Segment | None]


def build_graph(
    subject: Subject, transcript: Transcript, mentions: Mentions, profile: Profile, notes: Notes, models: Models
) -> Graph:
    episode, show, route = subject.episode, subject.show, GRAPH_ROUTES[profile.route]
    here = Node(f"episode:{episode.episode_id}", "episode", episode.title)
    labels = dict.fromkeys(s.speaker for s in transcript.segments if s.speaker and not is_anonymous(s.speaker))
    hosts, guests = (
        [corrected_name(name, labels, subject.corrections) for name in billed]
        for billed in (episode.hosts or show.hosts, episode.guests)
    )
    people = {
        name: speaker_node(name, [*hosts, *guests], episode.episode_id, transcript.language)
        for name in (*hosts, *guests, *labels)
    }
    known = [node.label for node in people.values()]
    names, doubtful = resolve_entities(mentions.items, known, episode.episode_id, transcript, models)
    checks = math.ceil(route.checks_an_hour * profile.duration_minutes / 60) if transcript.language == "en" else 0
    stated = confirm(propose(transcript, _by_sentence(names, transcript), people)[:checks], models) if checks else []
    related = {node for each in stated for node in (each.source, each.target)}
    entities: Entities = defaultdict(list)
    for node, found in names.items():
        if node in related:
            entities[node] += found
        elif len(found) >= route.min_mentions and (kept := doubtful.get(node, node)):
            entities[kept] += found
    named = _by_sentence(entities, transcript)
    links: list[Link] = [(Node(f"show:{show.show_id}", "show", show.title), "has_episode", here, None)]
    links += [(people[name], "hosts", here, None) for name in hosts]
    links += [(people[name], "guests_on", here, None) for name in guests]
    first_words = {s.speaker: s for s in reversed(transcript.segments) if s.kind == "content"}
    links += [(people[name], "spoke_in", here, first_words[name]) for name in labels if name in first_words]
    links += _entity_links(here, named, people if route.speakers == "entities" else {})
    by_name = {name_key(mention.text): node for node, found in entities.items() for mention in found}
    for topic in notes.topics:
        themes = {
            by_name.get(name_key(phrase.text)) or topic_node(phrase.text): segments_in(transcript, phrase)[0]
            for phrase in topic.phrases[: route.phrases]
        }
        links += [(here, "about", node, sentence) for node, sentence in themes.items()]
        links += _topic_links(topic, list(themes), entities, people, route)
    links += [(each.source, each.relation, each.target, each.span) for each in stated]
    nodes = {node.node_id: node for source, _, target, _ in links for node in (source, target)}
    return Graph(tuple(nodes.values()), tuple(dict.fromkeys(map(_edge, links))))


def _by_sentence(entities: Entities, transcript: Transcript) -> dict[Segment, Named]:
    named: dict[Segment, list[tuple[Span, Node]]] = defaultdict(list)
    uses = [(mention, node) for node, found in entities.items() for mention in found]
    for mention, node in sorted(uses, key=lambda use: use[0].char_start):
        sentence, *more = segments_in(transcript, mention)
        if not more:  # a name that runs on into the next sentence is two that the tagger joined
            named[sentence].append((mention, node))
    return dict(named)


def _entity_links(here: Node, named: Mapping[Segment, Named], speakers: Mapping[str, Node]) -> Iterator[Link]:
    for sentence, found in named.items():
        nodes = sorted({node.node_id: node for _, node in found}.values(), key=lambda node: node.node_id)
        yield from ((here, "mentions", node, sentence) for node in nodes)
        if speaker := speakers.get(sentence.speaker or ""):  # to name someone who is there is mostly to address them
            yield from ((speaker, "discusses", node, sentence) for node in nodes if node not in speakers.values())
        if len(nodes) <= _MAX_RELATED_A_SENTENCE:
            yield from ((one, "related_to", other, sentence) for one, other in combinations(nodes, 2))


def _topic_links(
    topic: Topic, themes: list[Node], entities: Entities, people: Mapping[str, Node], route: GraphRoute
) -> Iterator[Link]:
    """What the route ties to the first of a topic's themes."""
    if not themes:
        return
    lead = themes[0]
    others = [*themes] if route.within_topic != "nothing" else []
    if route.within_topic == "everything":
        uses = Counter(node for node, found in entities.items() for mention in found if mention.overlaps(topic))
        others += [node for node, count in uses.items() if count > 1 and node not in people.values()]
    for other in (other for other in others if other.node_id != lead.node_id):
        one, two = sorted((lead, other), key=lambda node: node.node_id)
        yield one, "related_to", two, topic
    if route.speakers == "topics":
        best = {passage.speaker: passage for passage in reversed(topic.key_points) if passage.speaker}
        yield from ((people[name], "discusses", lead, best[name]) for name in best if people.get(name, lead) != lead)


def _edge(link: Link) -> Edge:
    source, relation, target, span = link
    return Edge(source.node_id, relation, target.node_id, *((span.char_start, span.char_end) if span else ()))
