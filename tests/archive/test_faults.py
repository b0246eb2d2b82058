"""Retries, killed runs, a full disk, and what readers see meanwhile. `benchmarks/archive` has them at scale."""

import subprocess
import sys
import threading
from types import SimpleNamespace

import dagster as dg
import pytest

from podcast_assets.errors import PassingError, PodcastError
from podcast_assets.intake import words
from podcast_assets.library import Library
from podcast_assets.progress import interrupted
from podcast_assets.store.claims import claimed, claiming
from podcast_assets.store.database import Database
from podcast_assets.store.publishing import is_published, publish
from podcast_assets.workers.sharing import share_out


def failing(monkeypatch, *faults):
    """Reading a transcript raises these in turn, and then works. Gives the list of tries."""
    fetch, tries = words.fetch_transcript, []

    def fetch_or_fail(*arguments):
        tries.append(arguments)
        if len(tries) <= len(faults):
            raise faults[len(tries) - 1]
        return fetch(*arguments)

    monkeypatch.setattr(words, "fetch_transcript", fetch_or_fail)
    return tries


@pytest.mark.parametrize(
    ("faults", "tries", "status"),
    [
        ([PassingError("Busy.")] * 2, 3, "partial"),
        ([PassingError("Busy.")] * 3, 3, "failed"),
        ([PodcastError("Gone.")], 1, "failed"),
    ],
)
def test_only_a_passing_fault_is_tried_again(cli, talk, monkeypatch, faults, tries, status):
    made = failing(monkeypatch, *faults)
    said = cli("run", talk, "--select", "raw_transcript", status=int(status == "failed")).stderr
    assert (len(made), said.count("Trying again"), cli.status()) == (tries, tries - 1, [status])
    assert cli.rows("SELECT message FROM failures") == [(str(faults[0]),)] * (status == "failed")


def test_a_killed_run_is_recorded_as_a_failure_until_the_next(cli, done, daemon):
    episode_id = cli.value("SELECT min(episode_id) FROM episodes")
    script = """
import os, pathlib, sys
from podcast_assets.store.claims import Library, claiming, note_stage
with claiming(library := Library(pathlib.Path(sys.argv[1])), sys.argv[2]):
    note_stage(library, sys.argv[2], "chapters")
    os.kill(os.getpid(), 9)"""
    assert subprocess.run([sys.executable, "-c", script, cli.library, episode_id]).returncode == -9
    assert not claimed(Library(cli.library))
    daemon().tick("follow_library")
    assert "chapters has failed since: Its run was killed" in cli("show", episode_id).stderr
    cli("run")
    assert cli.status() == ["done", "done"]


def test_a_run_that_never_began_is_cleared_in_time(cli, daemon, monkeypatch):
    ui = daemon()
    for status in ("STARTING", "CANCELING"):
        ui.instance.add_run(dg.DagsterRun("job", status, status=dg.DagsterRunStatus[status]))
    assert "in progress" in ui.tick("follow_library").skip_message
    monkeypatch.setattr("podcast_assets.defs.instance._LONGEST_START_S", -1)
    assert ui.tick("follow_library").run_requests
    assert {run.run_id: run.status.value for run in ui.instance.get_runs()} == {
        "STARTING": "FAILURE",
        "CANCELING": "CANCELED",
    }


def test_a_full_disk_stops_the_command_at_once(cli, talk, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=1_000_000))
    assert "is full (1 MB free)" in cli.error("run", talk)
    assert cli.status() == ["new"]


def test_an_episode_is_published_as_it_was_until_its_run_ends(cli, done):
    database, (busy, _) = Database(Library(cli.library)), cli.rows("SELECT episode_id FROM episodes")
    with claiming(database.library, busy[0]):
        with database.transaction() as connection:
            connection.execute("DELETE FROM summaries")
        publish(database)
        assert cli.rows("SELECT episode_id FROM summaries") == [busy]
        assert not is_published(database)
        database.library.knowledge_file.unlink()
        assert busy not in cli.rows("SELECT episode_id FROM transcripts")
    publish(database)
    assert (cli.rows("FROM summaries"), cli.value("SELECT count(*) FROM transcripts")) == ([], 2)


def test_an_episode_that_another_run_has_is_left_for_last(tmp_path):
    library = Library.open(tmp_path)
    with claiming(library, "a"):
        outcomes = share_out(library, {"a": [], "b": []}, lambda key, _: key, 1)
        assert next(outcomes) == ("b", "b")
    assert list(outcomes) == [("a", "a")]


def test_workers_take_episodes_at_once_and_all_stop_when_one_raises(tmp_path):
    both = threading.Barrier(2, timeout=20)

    def run(key, _):
        both.wait()
        if key == "a":
            raise PodcastError("The disk is full.")
        stopped.append(interrupted.wait(20))

    stopped = []
    with pytest.raises(PodcastError):
        list(share_out(Library.open(tmp_path), dict.fromkeys("abc", ()), run, 2))
    assert (stopped, interrupted.is_set()) == ([True], False)


def test_a_search_index_that_fails_is_reported(cli, talk, monkeypatch):
    def fail(*_):
        raise PodcastError("The index is broken.")

    monkeypatch.setattr("podcast_assets.search.updating.update_search_index", fail)
    assert "next search: The index is broken." in cli("run", talk, "--select", "raw_transcript").stderr
