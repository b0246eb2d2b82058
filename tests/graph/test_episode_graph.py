from typing import get_args

import pytest

from podcast_assets.graph import entities
from podcast_assets.graph.kinds import judge_kinds
from podcast_assets.graph.names import find_names
from podcast_assets.graph.nodes import name_key
from podcast_assets.graph.routes import GRAPH_ROUTES
from podcast_assets.graph.wordings import relations
from podcast_assets.models import Models
from podcast_assets.records.analysis import Mention, RouteName
from podcast_assets.records.graph import TYPED_RELATIONS
from podcast_assets.settings import resolve_settings
from tests.graph.conftest import odds_of
from tests.search.conftest import transcript_of

STATED = """
Ada Byron: I work at [Northwind|organization].
Ada Byron: [Loomkit|product] was created by [Grace Hall|person].
Ada Byron: It is written in [Zig|product].
Bo Li: I've been working on [Spindle|product] for years.
Bo Li: [Spindle|product] is a drop-in replacement for [Bobbin|product].
Bo Li: [Northwind|organization] acquired [Tapestry|organization].
Bo Li: [Bobbin|product] supports [Quill|product].
Bo Li: I studied at [Marlow College|organization].
Ada Byron: I really like [Quill|product].
Bo Li: [Tapestry|organization] is based in [Leeds|place].
"""
NOT_STATED = """
Ada Byron: I don't use [Loomkit|product].
Ada Byron: If I used [Loomkit|product], the cloth would tear.
Ada Byron: Does [Northwind|organization] use [Zig|product]?
Ada Byron: I think people use [Spindle|product].
Ada Byron: My boss works at [Northwind|organization].
Ada Byron: I wrote a [Zig|product] compiler.
Ada Byron: I built a loader for [Zig|product].
Ada Byron: Let's say that one fine day in the spring I use [Spindle|product].
Speaker 2: I created [Bobbin|product].
"""


def typed(links):
    return {link for link in links if link[1] in TYPED_RELATIONS}


def test_each_typed_relation_is_found_with_its_span(shelf):
    found = typed(shelf.build("looms", STATED))
    assert found == {
        ("Ada Byron", "works_at", "Northwind"),
        ("Grace Hall", "created", "Loomkit"),
        ("Loomkit", "uses", "Zig"),
        ("Bo Li", "works_on", "Spindle"),
        ("Spindle", "alternative_to", "Bobbin"),
        ("Tapestry", "part_of", "Northwind"),
        ("Bobbin", "works_with", "Quill"),
        ("Tapestry", "located_in", "Leeds"),
        ("Bo Li", "studied_at", "Marlow College"),
        ("Ada Byron", "likes", "Quill"),
    }
    assert {relation for _, relation, _ in found} == set(TYPED_RELATIONS) == set(relations())
    span = "SELECT text[char_start + 1 : char_end] FROM kg_edges, transcripts WHERE relation = 'uses'"
    assert shelf.rows(span) == [("Loomkit was created by Grace Hall. It is written in Zig.",)]


def test_what_is_denied_supposed_asked_or_said_by_nobody_known_is_no_relation(shelf):
    assert typed(shelf.build("looms", NOT_STATED)) == set()


def test_the_verifier_has_the_last_word_and_is_told_who_speaks(shelf, scripted, monkeypatch):
    monkeypatch.setattr(
        scripted, "support", lambda pairs: [float(said.startswith('Ada Byron said: "I work')) for said, _ in pairs]
    )
    assert typed(shelf.build("looms", STATED)) == {("Ada Byron", "works_at", "Northwind")}


def test_a_pronoun_stands_for_the_subject_of_its_own_sentence(shelf):
    script = "Bo Li: [Loomkit|product] took off because it was written in [Zig|product]."
    assert typed(shelf.build("looms", script)) == {("Loomkit", "uses", "Zig")}


def test_a_name_of_doubtful_kind_needs_a_relation_and_is_else_a_topic_if_it_recurs(shelf, monkeypatch):
    odds = odds_of("product", 0.6)
    monkeypatch.setattr(entities, "judge_kinds", lambda names, *_: dict.fromkeys(names, odds))
    script = """Ada Byron: I use [Loomkit|product].
Ada Byron: There is [Spindlo|product], and [Bobbix|product], yes, [Bobbix|product]."""
    shelf.build("looms", script)
    named = "SELECT DISTINCT label, kind FROM kg_nodes JOIN kg_edges ON node_id = target_id AND relation = 'mentions'"
    assert sorted(shelf.rows(named)) == [("Bobbix", "topic"), ("Loomkit", "product")]


def test_names_are_made_whole_and_missed_ones_are_found():
    transcript = transcript_of(
        """Ada: We saw Loomkit Studio on Monday, and Northwind Friday.
Ada: Then came Quill, and I think that weftlib is quick, as weftlib is small.
ad: Try it with Lanternfish today."""
    )
    text = transcript.text
    tagged = [Mention(text.index(n), text.index(n) + len(n), "product", n) for n in ("Loomkit", "Northwind")]
    names = find_names(tagged, transcript)
    assert {"Loomkit Studio", "Northwind", "Quill", "weftlib"} <= names.keys()
    assert names.keys().isdisjoint({"Loomkit", "Lanternfish", "Then", "I"})
    assert all(mention.of(text) == mention.text for found in names.values() for mention in found)


def test_one_node_for_one_thing_within_an_episode(shelf):
    links = shelf.build(
        "names",
        """Host: [Grace Hall|person] is here, with [Tom Reed|person] and [Tom Marsh|person].
Host: [Grace|person] likes [LoomKit|product], and [Hall|person] has [Loomkit 2.1|product].
Host: So does [Tom|person], whose [Work|product] is good work.""",
    )
    mentioned = {target for _, relation, target in links if relation == "mentions"}
    assert mentioned == {"Grace Hall", "Tom Reed", "Tom Marsh", "LoomKit"}
    assert len({name_key(name) for name in ("C", "C++", "C#")}) == 3
    assert name_key("José-María") == name_key("jose maria")


def test_each_route_makes_its_own_graph(shelf):
    script = """Ada Byron: I use [Loomkit|product] for wool yarn, silk thread and flax fibre.
Bo Li: [Spindle|product] is good, yes, [Spindle|product]."""
    made = {
        route: shelf.build("looms", script, route, ("wool yarn", "silk thread", "flax fibre"))
        for route in get_args(RouteName)
    }
    assert made.keys() == GRAPH_ROUTES.keys()

    def routes_with(*link):
        return {route for route, links in made.items() if link in links}

    assert routes_with("Ada Byron", "uses", "Loomkit") == made.keys()
    assert routes_with("Bo Li", "discusses", "Spindle") == {"short_dialogue", "technical"}
    assert routes_with("All about looms", "about", "flax fibre") == {"abstract"}
    assert routes_with("Spindle", "related_to", "wool yarn") == {"long_monologue", "long_dialogue"}


@pytest.mark.models
def test_the_name_and_its_context_correct_the_tagger():
    text = "We run Postgres 16.2 in Hungary, which my Hungarian friend Peter Novak set up."
    tagged = {"Postgres": "organization", "Hungary": "place", "Hungarian": "product", "Peter Novak": "person"}
    names = {n: [Mention(text.index(n), text.index(n) + len(n), kind, n)] for n, kind in tagged.items()}
    judged = judge_kinds(names, text, Models(resolve_settings({"device": "cpu"})).quick_embedder("en"))
    assert [max(odds, key=odds.get) for odds in judged.values()] == ["product", "place", "none", "person"]


@pytest.mark.parametrize(("lead", "kind"), [("an app called", "product"), ("a startup named", "organization")])
def test_a_speaker_who_says_what_a_thing_is_settles_its_kind(scripted, lead, kind):
    text = f"It is {lead} Acme Research."
    mention = Mention(text.index("Acme"), len(text) - 1, "organization", "Acme Research")
    (odds,) = judge_kinds({mention.text: [mention]}, text, scripted).values()
    assert max(odds, key=odds.get) == kind
