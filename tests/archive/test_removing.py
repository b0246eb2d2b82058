"""`podcast remove`, and `keep_media_days`."""

import os
import time

import dagster as dg
import pytest

from benchmarks.archive import scripted as script
from benchmarks.archive.servers import serving_files
from podcast_assets.intake import words
from podcast_assets.library import Library
from podcast_assets.records.catalog import Mark
from podcast_assets.store import removal
from podcast_assets.store.claims import claiming
from podcast_assets.store.database import Database


def tables_with(cli, text):
    with Database(Library(cli.library)).visit() as connection:
        tables = connection.execute("SELECT schema_name || '.' || table_name FROM duckdb_tables()").fetchall()
        query = "FROM {} t WHERE contains(t::VARCHAR, ?) LIMIT 1"
        return {name for (name,) in tables if connection.execute(query.format(name), [text]).fetchall()}


def test_an_episode_leaves_every_table_and_index_and_the_other_stays(cli, done, daemon):
    gone, kept = (key for (key,) in cli.rows("SELECT episode_id FROM episodes ORDER BY title"))
    cli(
        "fix",
        "speaker",
        gone,
        cli.value(f"SELECT min(speaker) FROM segments WHERE episode_id = '{gone}'"),
        "Zed Ash",
        "--no-run",
    )
    assert {"private.records", "private.search_index", "main.kg_edges", "main.corrections"} < tables_with(cli, gone)
    others = tables_with(cli, kept) - {"main.similar_insights"}
    assert "Would remove 1 episode" in cli("remove", "boilers", "--dry-run").stderr
    assert len(cli.status()) == 2

    assert gone in cli("remove", "boilers").stdout
    assert tables_with(cli, gone) == set()
    assert tables_with(cli, kept) == others
    assert gone.encode() not in (cli.library / "knowledge.duckdb").read_bytes()
    assert not cli.rows("FROM kg_analysis ANTI JOIN episode_nodes USING (node_id)")
    assert gone not in cli("search", "good years", "--format", "json").stdout
    instance = daemon().instance
    assert instance.get_dynamic_partitions("episodes") == [kept]
    assert {run.tags.get("dagster/partition") for run in instance.get_runs()} == {kept, None}
    assert instance.get_latest_materialization_event(dg.AssetKey("summary")).asset_materialization.partition == kept
    assert done[0].exists()


def test_a_show_goes_whole(cli, done, daemon):
    show_id = cli.value("SELECT show_id FROM shows")
    assert "Removed 1 show and 2 episodes" in cli("remove", "works").stderr
    assert tables_with(cli, show_id[:5]) == set()
    assert not cli.rows("FROM kg_communities")
    assert daemon().instance.get_latest_materialization_event(dg.AssetKey("transcript")) is None


def test_nothing_goes_if_a_name_is_unclear_or_a_run_is_at_work(cli, done):
    assert "No episode matches" in cli.error("remove", "boilers", "chimneys")
    assert "matches 2 episodes" in cli.error("remove", "works-")
    with claiming(Library(cli.library), cli.value("SELECT min(episode_id) FROM episodes")):
        assert "A run is working on" in cli.error("remove", "Works")
    assert cli.status() == ["done", "done"]


def test_a_run_stores_nothing_for_an_episode_that_was_removed_meanwhile(cli, talk, monkeypatch):
    def remove_and_fetch(episode, location, fetch=words.fetch_transcript):
        removal.remove(Database(Library(cli.library)), [episode], [])
        return fetch(episode, location)

    monkeypatch.setattr(words, "fetch_transcript", remove_and_fetch)
    assert "was removed during its run" in cli.error("run", talk, "--select", "raw_transcript")
    assert tables_with(cli, "raw_transcript") == set()


@pytest.fixture
def downloads(cli, scripted, tmp_path, monkeypatch):
    """Of one episode that was heard, and one that failed."""
    monkeypatch.setattr("podcast_assets.speech.transcription.transcribe", script.transcribe)
    with serving_files(
        files := {"/0.wav": script.recording(0), "/1.wav": script.recording(1)[:30] + b"\1" * 9000}
    ) as address:
        (tmp_path / "feed.xml").write_text(script.feed("Works", [address + name for name in files]))
        cli("run", tmp_path / "feed.xml", "--select", "raw_transcript", status=1)
    return sorted((cli.library / "media").iterdir())


def test_old_downloads_go_once_they_are_heard_and_their_chapters_stay(cli, downloads, monkeypatch):
    heard, failed = downloads
    monkeypatch.setattr("podcast_assets.sources.downloads.media_marks", lambda _: (Mark(0, "Tagged"), Mark(50, "Too")))
    cli.configure("keep_media_days: 2")
    cli("run", "Episode 0", "--select", "raw_transcript")
    assert heard.exists()
    for download in downloads:
        os.utime(download, (time.time() - 3 * 86_400,) * 2)
    cli("run", "Episode 0")
    assert (heard.exists(), failed.exists()) == (False, True)
    assert cli.rows("SELECT title, origin FROM chapters") == [("Tagged", "media"), ("Too", "media")]
    cli("remove", "Works")
    assert not [path for path in (cli.library / "media").rglob("*") if path.is_file()]
