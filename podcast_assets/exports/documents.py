"""gi.json and kg.json: an episode's insights, and its graph, as typed nodes and edges."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from podcast_assets.exports.people import named_speakers
from podcast_assets.records.dossier import Dossier
from podcast_assets.records.findings import Quote

SCHEMA_VERSION = "1.0"

Item = dict[str, Any]


def insights_document(dossier: Dossier) -> bytes:
    return _document(dossier, ("insights",), _insight_items(dossier))


def graph_document(dossier: Dossier) -> bytes:
    items = [
        _node(node.node_id, "Podcast" if node.kind == "show" else node.kind.title(), label=node.label)
        for node in dossier.nodes.values()
    ]
    for edge in dossier.edges:
        said = dossier.evidence(edge)
        items.append(_edge(edge.source_id, edge.relation.upper(), edge.target_id, **(_said(said) if said else {})))
    return _document(dossier, ("mentions", "kg_edges"), items)


def _insight_items(dossier: Dossier) -> Iterator[Item]:
    episode = dossier.episode
    show, here = f"show:{episode.show_id}", f"episode:{episode.episode_id}"
    published_at = episode.published_at and f"{episode.published_at.isoformat()}Z"
    yield _node(show, "Podcast", title=episode.show_title)
    yield _node(here, "Episode", title=episode.title, published_at=published_at, duration_s=episode.duration_s)
    yield _edge(show, "HAS_EPISODE", here)
    people = named_speakers(dossier)
    for person in dict.fromkeys(people.values()):
        yield from (_node(person.node_id, "Person", name=person.label), _edge(person.node_id, "SPOKE_IN", here))
    topics = {theme.topic: f"topic:{theme.topic}@{episode.episode_id}" for theme in dossier.themes}
    for theme in dossier.themes:
        span = {"char_start": theme.char_start, "char_end": theme.char_end}
        yield _node(topics[theme.topic], "Topic", label=theme.title, phrases=theme.phrases, **span)
    for quote in {quote.quote_id: quote for finding in dossier.findings for quote in finding.quotes}.values():
        yield _node(f"quote:{quote.quote_id}", "Quote", **_said(quote))
        if quote.speaker in people:
            yield _edge(f"quote:{quote.quote_id}", "SPOKEN_BY", people[quote.speaker].node_id)
    for finding in dossier.findings:
        insight = f"insight:{finding.insight_id}"
        fields = ("text", "kind", "grounded", "confidence", "rejection")
        yield _node(insight, "Insight", **{field: getattr(finding, field) for field in fields})
        yield from (_edge(here, "HAS_INSIGHT", insight), _edge(insight, "ABOUT", topics[finding.topic]))
        yield from (_edge(insight, "SUPPORTED_BY", f"quote:{q.quote_id}", score=q.score) for q in finding.quotes)


def _said(quote: Quote) -> Item:
    return {field: getattr(quote, field) for field in ("text", "char_start", "char_end", "start_s", "end_s", "speaker")}


def _node(node_id: str, node_type: str, **properties: object) -> Item:
    return {"id": node_id, "type": node_type, "properties": properties}


def _edge(source: str, edge_type: str, target: str, **properties: object) -> Item:
    return {"type": edge_type, "from": source, "to": target, **({"properties": properties} if properties else {})}


def _document(dossier: Dossier, assets: tuple[str, ...], items: Iterable[Item]) -> bytes:
    makers, listed = [dossier.makers[asset] for asset in assets if asset in dossier.makers], list(items)
    document = {
        "schema_version": SCHEMA_VERSION,
        "model_version": ", ".join(maker.model for maker in makers if maker.model) or None,
        "prompt_version": ", ".join(maker.prompt_version for maker in makers if maker.prompt_version) or None,
        "episode_id": dossier.episode.episode_id,
        "nodes": list({item["id"]: item for item in listed if "id" in item}.values()),
        "edges": [item for item in listed if "id" not in item],
    }
    return msgspec.json.format(msgspec.json.encode(document), indent=2) + b"\n"
