"""What the pages of people and topics show, gathered while the episodes pass."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from podcast_assets.exports.people import named_speakers
from podcast_assets.records.dossier import Dossier, Finding, Heading
from podcast_assets.records.findings import Quote
from podcast_assets.records.graph import TYPED_RELATIONS, Node
from podcast_assets.sources.ids import digest

_NAME_CHARS = 40
_ROLES = {"hosts": "Host", "guests_on": "Guest"}


@dataclass
class Appearance:
    episode: Heading
    role: str | None = None
    findings: list[Finding] = field(default_factory=list)
    mentions: list[Quote] = field(default_factory=list)  # those that the findings do not quote


@dataclass
class Entry:
    label: str
    kind: str
    page: str
    appearances: dict[str, Appearance] = field(default_factory=dict)  # by episode
    beside: Counter[str] = field(default_factory=Counter)  # the pages of those that it is named with


@dataclass(frozen=True)
class Relation:
    source: Entry
    words: str
    target: Entry
    episode: Heading
    said: Quote


class Directory:
    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}  # by merged node
        self.relations: dict[str, list[Relation]] = defaultdict(list)  # by page

    def entry(self, dossier: Dossier, node: Node) -> Entry:
        """All the wordings of one thing share a page."""
        placed = dossier.nodes.get(node.node_id)
        key, label = (placed.merged_id, placed.merged_label) if placed else (node.node_id, node.label)
        words = re.findall("[a-z0-9]+", label.lower())
        name = f"{'-'.join(words)[:_NAME_CHARS] or node.kind}-{digest(key)}"
        page = f"{'people' if node.kind == 'person' else 'topics'}/{name}.html"
        return self.entries.setdefault(key, Entry(label, node.kind, page))

    def speakers(self, dossier: Dossier) -> dict[str, Entry]:
        return {name: self.entry(dossier, node) for name, node in named_speakers(dossier).items()}

    def add(self, dossier: Dossier) -> list[Relation]:
        """Take in an episode, and give its typed relations."""
        episode, relations = dossier.episode, []

        def appearance(entry: Entry) -> Appearance:
            return entry.appearances.setdefault(episode.episode_id, Appearance(episode))

        for name, entry in self.speakers(dossier).items():
            appearance(entry).role = "Speaker"
            appearance(entry).findings += [f for f in dossier.findings if any(q.speaker == name for q in f.quotes)]
        for edge in dossier.edges:
            ends = (dossier.nodes[edge.source_id], dossier.nodes[edge.target_id])
            entries = [self.entry(dossier, node) for node in ends if node.kind not in ("show", "episode")]
            appearances = list(map(appearance, entries))
            said = dossier.evidence(edge)
            if edge.relation in _ROLES:
                appearances[0].role = _ROLES[edge.relation]
            elif said and edge.relation in ("mentions", "about"):
                _note(appearances[0], said, dossier)
            elif said and edge.relation in TYPED_RELATIONS:
                relations.append(Relation(entries[0], edge.relation.replace("_", " "), entries[1], episode, said))
            if len(entries) == 2 and entries[0] is not entries[1]:
                entries[0].beside[entries[1].page] += 1
                entries[1].beside[entries[0].page] += 1
        for relation in relations:
            for page in {relation.source.page, relation.target.page}:
                self.relations[page].append(relation)
        return relations


def _note(appearance: Appearance, said: Quote, dossier: Dossier) -> None:
    quoting = [finding for finding in dossier.findings if any(map(said.overlaps, finding.quotes))]
    appearance.findings += [finding for finding in quoting if finding not in appearance.findings]
    if not quoting and said not in appearance.mentions:
        appearance.mentions.append(said)
