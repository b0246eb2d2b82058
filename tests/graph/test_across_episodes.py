import json

import pytest

from podcast_assets.exports.documents import insights_document
from podcast_assets.exports.site.directory import Directory
from podcast_assets.graph.merging import merge_nodes
from podcast_assets.graph.nodes import person_node
from podcast_assets.graph.updating import is_joined, update_knowledge_graph
from podcast_assets.records.findings import Evidence, Insight, Insights
from podcast_assets.records.graph import Node
from podcast_assets.store.dossiers import read_dossiers
from podcast_assets.store.knowledge import open_knowledge


@pytest.fixture
def joined(shelf):
    one = "Ada Byron: [Grace Hall|person] created [Loomkit|product] for natural dyes.\nAda Byron: Hi, [Tom|person]."
    shelf.build("one", one, phrases=["natural dyes"])
    two = "Bo Li: [Northwind|organization] uses [Loomkit|organization] for a natural dye.\nBo Li: Hi, [Tom|person]."
    shelf.build("two", two, phrases=["natural dye"])
    shelf.build("far", "Cy Young: [Oslo|place] is colder than [Bergen|place].")
    return shelf


def test_nodes_join_across_episodes_and_fall_into_communities(joined):
    assert not is_joined(joined.database)
    update_knowledge_graph(joined.database, joined.models)
    assert is_joined(joined.database)
    rows = joined.cli.rows
    assert rows("SELECT kind, episode_count, centrality FROM kg_nodes WHERE label = 'Loomkit'") == [("product", 2, 1)]
    assert rows("SELECT count(DISTINCT merged_id) FROM kg_nodes WHERE label = 'Tom'") == [(2,)]
    assert rows("SELECT count(*), count(DISTINCT merged_id) FROM kg_nodes WHERE kind = 'topic'") == [(2, 1)]
    community = dict(rows("SELECT label, community FROM kg_nodes"))
    assert community["Oslo"] == community["Bergen"] != community["Loomkit"]
    assert joined.json("graph")["central"][0]["label"] == "Loomkit"
    assert "Bergen, Oslo" in joined.cli("graph").stdout


def test_neighbours_and_paths_show_their_evidence_and_are_never_stale(joined):
    found = joined.json("graph", "loomkit")
    assert [tie["relation"] for tie in found["ties"][:2]] == ["created", "uses"]
    assert found["episode_count"] == 2
    shown = joined.cli("graph", "Hall", "Northwind").stdout
    assert [line for line in shown.splitlines() if "→" in line] == [
        "Grace Hall → created → Loomkit",
        "Northwind → uses → Loomkit",
    ]
    assert "All about two · 00:00:00 (two)\n        Bo Li: Northwind uses Loomkit" in shown
    assert {tie["source"]["label"] for tie in joined.json("graph", "natural dyes")["ties"]} == {
        "All about one",
        "All about two",
    }
    assert [tie["relation"] for tie in joined.json("graph", "Oslo", "Loomkit")][1:3] == ["has_episode"] * 2
    joined.build("two", "Bo Li: Nothing today.")
    assert 'nothing called "Northwind"' in joined.cli.error("graph", "Northwind")


def test_a_whole_topic_is_cited_without_its_words(shelf):
    script = "Bo Li: We spin wool yarn and silk thread.\n" + "Bo Li: And so the long day went on.\n" * 40
    shelf.build("one", script, "abstract", ("wool yarn", "silk thread"))
    cited = {tie["relation"]: tie["evidence"][0] for tie in shelf.json("graph", "wool yarn")["ties"]}
    assert cited["about"]["text"] == "We spin wool yarn and silk thread."
    assert (cited["related_to"]["text"], cited["related_to"]["turns"]) == ("", [])
    assert "Both belong to one topic" in shelf.cli("graph", "wool yarn").stdout


def test_a_named_speaker_is_in_the_graph_without_being_billed_or_mentioned(shelf):
    links = shelf.build("one", "Speaker 2: Hello.\nBo Li: Bees shiver.\nBo Li: All winter.\nad: Buy honey.")
    assert {source for source, relation, _ in links if relation == "spoke_in"} == {"Bo Li"}
    (tie,) = shelf.json("graph", "Bo Li")["ties"]
    assert tie["evidence"][0]["text"] == "Bees shiver."


def test_exports_give_a_speaker_the_id_that_the_graph_does(shelf):
    shelf.build("one", "Ada: Bees shiver.", guests=("Ada Byron",))
    with open_knowledge(shelf.database) as connection:
        (dossier,) = read_dossiers(connection, ["one"])
    nodes = json.loads(insights_document(dossier))["nodes"]
    assert [node["id"] for node in nodes if node["type"] == "Person"] == ["person:ada-byron"]
    (directory := Directory()).add(dossier)
    assert list(directory.entries) == ["person:ada-byron"]


def test_a_persons_name_takes_no_plural(shelf):
    shelf.build("one", "Amy Adams: I met [Tom Adams|person].")
    counts = "SELECT (SELECT count(*) FROM turns_of('{0}')), (SELECT count(*) FROM topic_timeline('{0}'))"
    assert [shelf.cli.rows(counts.format(name)) for name in ("Adam", "Adams")] == [[(0, 0)], [(1, 1)]]


def test_names_that_fit_nothing_or_too_much(shelf):
    assert "no graph yet" in shelf.cli.error("graph")
    shelf.build("one", "Host: [Tom Reed|person] met [Tom Marsh|person].")
    assert "person:tom-marsh, person:tom-reed" in shelf.cli.error("graph", "Tom")
    assert shelf.json("graph", "person:tom-reed")["node"]["label"] == "Tom Reed"
    assert "Both names are Tom Reed" in shelf.cli.error("graph", "Reed", "tom reed")


@pytest.mark.parametrize(
    ("one", "other", "is_one"),
    [
        ("topic:unit tests", "topic:unit testing", True),
        ("topic:library", "topic:libraries", True),
        ("topic:LLMs", "topic:large language model", True),
        ("topic:Loomkit", "product:Loomkit", True),
        ("person:Ada K. Byron", "person:Ada Byron", True),
        ("topic:universe", "topic:university", False),
        ("topic:apple", "organization:Apple", False),
        ("topic:Python 2", "topic:Python 3", False),
        ("person:Ada Byron", "person:Ada King", False),
    ],
)
def test_merging(one, other, is_one):
    nodes = [Node(name, *name.split(":")) for name in (one, other)]
    merged = merge_nodes(nodes, {one: {"episode"}, other: {"episode"}})
    assert (merged[one] == merged[other]) == is_one


def test_namesakes_with_different_initials_stay_apart():
    names = ("Ada Byron", "Ada K. Byron", "Ada M. K. Byron", "Ada M.K. Byron")
    merged = merge_nodes([Node(name, "person", name) for name in names], {name: {"episode"} for name in names})
    assert list(map(merged.get, names)) == [*names[:3], names[2]]


@pytest.mark.parametrize(
    ("language", "full", "partial"),
    [
        ("ja", "山田太郎", "長谷川"),
        ("ja", "山田太郎さん", "山田先生"),
        ("zh", "王小明", "王老师"),
        ("ko", "김민수", "민수씨"),
    ],
)
def test_only_a_full_name_without_spaces_joins_episodes(language, full, partial):
    assert person_node(full, "one", language) == person_node(full, "two", language)
    assert person_node(partial, "one", language) != person_node(partial, "two", language)


def test_insights_that_say_the_same_are_paired_and_a_new_episode_redoes_no_old_pair(shelf, scripted, monkeypatch):
    read = []

    def support(pairs):
        read.extend(pairs)
        return [float(("raises" in said) == ("raises" in claim)) for said, claim in pairs]

    def say(episode_id, text):
        shelf.build(episode_id, f"Ada: {text}")
        insight = Insight(f"i-{episode_id}", text, "claim", 0, 1, 1, (Evidence(0, len(text), 1),))
        shelf.store(episode_id, "insights", Insights((insight,)))
        read.clear()
        update_knowledge_graph(shelf.database, shelf.models)
        return shelf.rows("SELECT insight_id, other_insight_id FROM similar_insights ORDER BY ALL")

    monkeypatch.setattr(scripted, "support", support)
    claim = "Cooler radiator water raises seasonal heat pump efficiency"
    say("a", f"{claim}.")
    assert say("b", f"{claim} markedly.") == [("i-a", "i-b"), ("i-b", "i-a")]
    assert len(say("c", f"{claim.replace('raises', 'lowers')}.")) == 2
    assert read
    assert all("lowers" in said + claimed for said, claimed in read)
    assert say("a", "Bees shiver to keep their hive warm.") == []
