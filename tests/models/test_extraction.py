"""Structured extraction, with a writer that replies as it is told."""

from dataclasses import dataclass
from types import SimpleNamespace
from typing import Literal, TypedDict

import msgspec
import pydantic
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from podcast_assets.errors import PodcastError
from podcast_assets.extraction import ExtractionError, extract, extract_each
from podcast_assets.extraction.parsing import read_number
from podcast_assets.extraction.subjects import find_subjects
from podcast_assets.models import Message, Models
from podcast_assets.models.json_schema import for_decoding
from podcast_assets.settings import resolve_settings


class Move(msgspec.Struct):
    city: str
    team_size: int
    by: Literal["train", "car"]
    is_done: bool
    people: list[str]
    year: int | None = None


MOVE = Move("Lisbon", 1200, "train", True, ["Ada", "Bo"])


def replying(*replies, **reduce):
    asked = []

    def fill(chats, schema, max_tokens):
        asked.append(SimpleNamespace(chats=chats, schema=schema))
        return list(replies)

    writer = SimpleNamespace(fill=fill)
    return SimpleNamespace(settings=resolve_settings({"reduce": reduce}), writer=lambda: writer, asked=asked)


@pytest.mark.parametrize(
    "reply",
    [
        msgspec.json.encode(MOVE).decode(),
        "So:\n```json\n{city: 'Lisbon', team_size: 1200, by: 'train', is_done: True, people: ['Ada', 'Bo',],}\n```",
        '{"City": "Lisbon", "team_size": "1,200 people", "by": "Train", "is_done": "yes", "people": "Ada, and Bo"}',
        "- City: Lisbon\n- **Team size:** about 1.2 thousand\nby = train\nis_done: Yes.\npeople: Ada, Bo\nyear: N/A",
    ],
)
def test_json_is_parsed_then_repaired_then_read_as_lines(reply):
    assert extract("...", Move, replying(reply)) == MOVE


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        (None, "did not end in time"),
        ("I cannot tell.", "none of the fields"),
        ('{"city": "Lisbon"}', "team_size"),
        (msgspec.json.encode(MOVE).decode().replace("train", "boat"), "boat"),
        (msgspec.json.encode(MOVE).decode().replace("1200", '"12 or 15"'), "team_size"),
    ],
)
def test_nothing_is_invented_to_make_a_reply_fit(reply, fault):
    with pytest.raises(ExtractionError, match=fault):
        extract("...", Move, replying(reply))


def test_the_success_rate_counts_valid_objects():
    good = msgspec.json.encode(MOVE).decode()
    extracted = extract_each(["a", "b", "c", "d"], Move, replying(good, None, good, good))
    assert (extracted.values, extracted.success_rate) == ([MOVE, None, MOVE, MOVE], 0.75)
    assert extract_each([], Move, replying()).success_rate is None


@dataclass
class Plain:
    size: int


class Typed(TypedDict):
    size: int


class Checked(pydantic.BaseModel):
    size: int


STATED = {"properties": {"size": {"type": "integer"}}, "required": ["size"]}


@pytest.mark.parametrize(
    ("schema", "expected"), [(Plain, Plain(3)), (Typed, {"size": 3}), (Checked, Checked(size=3)), (STATED, {"size": 3})]
)
def test_each_way_to_state_a_schema(schema, expected):
    assert extract_each(["a", "b"], schema, replying("size: three", '{"size": "big"}')).values == [expected, None]


def test_a_field_may_be_named_definitions():
    terms = {"type": "array", "items": {"type": "string"}}
    schema = {"properties": {"definitions": {"$ref": "#/definitions/terms"}}, "definitions": {"terms": terms}}
    assert for_decoding(schema) == {"properties": {"definitions": terms}}


def test_the_model_sees_the_fields_and_the_decoder_a_closed_schema():
    class Trip(msgspec.Struct):
        """Take the longest trip."""

        moves: list[Move]

    models = replying('{"moves": []}')
    extract("### system\nObey.", Trip, models)
    ((*opening, text),), schema = models.asked[0].chats, models.asked[0].schema
    instructions = "\n".join(message.content for message in opening)
    assert "Take the longest trip." in instructions
    assert '  - by ("car" or "train")' in instructions
    assert text.content == "### system\nObey."
    assert schema["properties"]["moves"]["items"]["additionalProperties"] is False
    assert "$ref" not in str(schema)


class Tree(msgspec.Struct):
    branches: list["Tree"]


@pytest.mark.parametrize(
    "schema", [Tree, int, {"type": "array"}, {"type": "object", "properties": {"a": {"type": "x"}}}]
)
def test_a_schema_that_cannot_be_filled_is_named(schema):
    with pytest.raises(PodcastError, match="The schema"):
        extract("...", schema, replying("{}"))


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[("$3.5 million", 3_500_000), ("a hundred", 100), ("twenty-five", 25), ("-4 degrees", -4), ("20%", 20)],
        *[("5k", 5000), ("10 to 20", None), ("3,5", None), ("$5m", None), ("half a million", None), ("many", None)],
    ],
)
def test_a_number_is_read_only_if_it_is_plain(text, number):
    assert read_number(text) == number


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from([*'{}[]":,\n -', "city", "people", "year", "null", "7", "NaN", "é"])).map("".join))
def test_any_reply_gives_an_object_or_a_reason(reply):
    extracted = extract_each(["..."], Move, replying(reply))
    assert isinstance(extracted.values[0], Move) != bool(extracted.faults[0])


def test_a_subject_is_kept_only_in_the_sentences_own_words():
    sentences, replies = (
        ["A Heat pump moves heat."] * 3,
        ['{"subject": "the heat pump"}', '{"subject": "boilers"}', None],
    )
    assert find_subjects(sentences, replying(*replies, backend="transformers")) == (["Heat pump", None, None], 2 / 3)
    default = replying(*replies)
    assert (find_subjects(sentences, default), default.asked) == (([None] * 3, None), [])


@pytest.mark.models
def test_flan_t5_answers_field_by_field_and_writes_from_a_chat():
    class Trip(msgspec.Struct):
        city: str
        year: int
        vehicle: Literal["train", "bicycle"]

    models = Models(resolve_settings({"device": "cpu", "reduce": {"model": "flan-t5-base"}}))
    assert extract("In 2019 we took the train to Oslo.", Trip, models) == Trip("Oslo", 2019, "train")
    long_example = Message("user", "word " * 600), Message("assistant", "Words.")
    question = Message("user", "Translate to German: The house is small.")
    assert "haus" in models.writer().write([(*long_example, question)], 20)[0].lower()
    with pytest.raises(PodcastError, match="takes 512"):
        models.writer().write([long_example[:1]], 10)
