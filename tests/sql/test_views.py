"""The views and macros, in this DuckDB and in the oldest."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.stocked import SAID, SHIVER, SPEAKER, WARM

ROOT = Path(__file__).parents[2]
OLD_DUCKDB = ROOT / ".tools" / "duckdb1"
# Nothing of ours is imported.
READER = """
import duckdb, json, sys
store = duckdb.connect(sys.argv[1], read_only=True, config={"autoinstall_known_extensions": False})
rows = [sorted(map(str, store.execute(query).fetchall())) for query in json.load(sys.stdin)]
print(json.dumps([duckdb.__version__, rows]))
"""


def test_an_insight_has_its_quotes_speaker_and_link(stocked):
    rows = stocked.rows(
        f"SELECT quote, speaker, link FROM said_about('degrees') WHERE episode_id = '{stocked.ids['bees']}'"
    )
    audio = f"file://{stocked.library.parent}/hive%20%231.wav"
    assert rows == [(SAID[index][2], SPEAKER, f"{audio}#t={2 * index}") for index in (WARM, SHIVER)]
    silent = {episode_id for (episode_id,) in stocked.rows("SELECT episode_id FROM episodes WHERE audio ISNULL")}
    assert silent == {stocked.ids["private"], stocked.ids["untimed"]}  # a hidden address, and a transcript
    assert stocked.rows("SELECT DISTINCT episode_id FROM insight_evidence WHERE link NOTNULL") == [
        (stocked.ids["bees"],)
    ]


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("moment_link('https://example.com/a.MP3', 61.9)", "https://example.com/a.MP3#t=61"),
        ("moment_link(NULL, 1)", None),
        ("moment_link('file:///talks/a.mp3', NULL)", None),
        ("clock(3725.9)", "01:02:05"),
        ("has_words('Two Heat Pumps.', 'heat pump')", True),
        ("has_words('It is going well', 'go')", False),
        ("[has_words('I use C++ (a lot)', words) FOR words IN ['c++', 'c', '(a', '.*']]", [True, False, True, False]),
        (
            "[has_words('Jones goes for boxes, heroes', w) FOR w IN ['Jon', 'Go', 'box', 'hero']]",
            [False, False, True, True],
        ),
        ("[has_name('Amy Adams', name) FOR name IN ['Adam', 'adams']]", [False, True]),
        ("has_words('Zürich', 'rich')", False),
        ("has_words('我们喜欢蜜蜂的声音', '蜜蜂')", True),
    ],
)
def test_the_small_macros(stocked, expression, value):
    assert stocked.value(f"SELECT {expression}") == value


def test_a_topic_across_shows_and_over_time(stocked):
    assert stocked.rows("SELECT shows, episodes, mentions FROM topics WHERE label = 'hive'") == [(2, 3, 6)]
    timeline = stocked.rows("SELECT month, episodes, mentions FROM topic_timeline('HIVE')")
    assert timeline == [("2026-01-01", 1, 2), ("2026-02-01", 1, 2), (None, 1, 2)]


def test_what_was_said_by_whom(stocked):
    here = f"WHERE episode_id = '{stocked.ids['bees']}'"
    assert stocked.rows(f"SELECT quote FROM said_about('winter') {here}") == [(SAID[WARM][2],), (SAID[SHIVER][2],)]
    assert stocked.rows(f"SELECT kind FROM said_by('pike') {here}") == [("recommendation",)]
    turns = [words for speaker, kind, words in SAID if (speaker, kind) == ("Rob Pike", "content")]
    assert stocked.rows(f"SELECT said FROM turns_of('Rob') {here}") == [(words,) for words in turns]
    assert stocked.value(f"SELECT count(*) FROM turns_of('Speaker 3') {here}") == 1


def test_numbers_quality_and_failures(stocked):
    numbers = "SELECT DISTINCT value, unit, speaker, start_s FROM cited_numbers WHERE link NOTNULL"
    assert stocked.rows(numbers) == [(35, "degrees", SPEAKER, 2 * WARM)]
    assert stocked.rows("FROM route_quality") == [("standard", 3, 1.5, 12, 0.75, 6, 0.95, 7)]
    assert stocked.rows("SELECT episode_title, asset FROM failed_episodes") == [("Not yet run", "raw_transcript")]
    assert stocked.rows("SELECT grounded_insights FROM episode_overview ORDER BY 1") == [(0,), (3,), (3,), (3,)]


def test_the_schema_reference_is_current_and_complete(stocked):
    reference = stocked("schema").stdout
    assert reference == (ROOT / "docs/schema.md").read_text(encoding="utf-8"), "Run `make schema`."
    assert "|  |" not in reference
    assert "\n\n\n" not in reference


def test_duckdb_1_gives_the_same_rows(stocked):
    if not OLD_DUCKDB.exists():
        advice = f"Run `pip install --no-deps --target {OLD_DUCKDB} duckdb==1.0.0`."
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(advice)
    macros = stocked.rows(
        "SELECT function_name FROM duckdb_functions() WHERE function_type = 'table_macro' AND NOT internal"
    )
    queries = [
        *(f"FROM {name}" for (name,) in stocked.rows("SHOW TABLES")),
        *(f"FROM {name}('{words}')" for (name,) in macros for words in ("hive", "Rob Pike")),
        *re.findall(r"```sql\n(.*?)```", (ROOT / "docs/store.md").read_text(encoding="utf-8"), re.DOTALL),
        *(file.read_text() for file in ROOT.glob("sql/examples/*.sql")),
    ]

    def read(path):
        command = [sys.executable, "-c", READER, stocked.library / "knowledge.duckdb"]
        env = {**os.environ, "PYTHONPATH": str(path)}
        return json.loads(subprocess.check_output(command, input=json.dumps(queries), env=env, text=True))

    (old_version, old), (new_version, new) = read(OLD_DUCKDB), read("")
    assert macros and old_version.startswith("1.") and new_version.startswith("2.")
    assert dict(zip(queries, old, strict=True)) == dict(zip(queries, new, strict=True))
