"""What the commands print, and how they refuse."""

import csv
import io
import json
import socket

import pytest

from podcast_assets.progress import notify


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "missing.txt"), (b"", "empty"), (b"ID3" + bytes(range(256)) * 9, "missing")]
)
def test_a_bad_file_gives_one_line(cli, tmp_path, content, cause):
    path = tmp_path / "missing.txt"
    if content is not None:
        path.write_bytes(content)
    assert cause in cli.error("run", path)


def test_an_empty_library_says_what_to_do(cli):
    assert "podcast run SOURCE" in cli.error("run")
    assert cli.rows("FROM episodes") == []


def test_a_library_that_cannot_be_made_gives_one_line(cli):
    cli.library.write_text("a file")
    assert str(cli.library) in cli.error("list")


def test_the_library_option_works_after_the_command(cli, talk, tmp_path):
    cli("add", talk, "--library", tmp_path / "other")
    assert cli.status() == []
    assert "heat-pumps" in cli("list", "--library", tmp_path / "other").stdout


def test_since_and_all_choose_a_feeds_episodes(cli, demo_folder):
    feed = demo_folder / "feed.xml"
    assert "bread" in cli("add", feed, "--since", "2026-01-10").stdout
    assert cli.rows("SELECT published_at FROM episodes") == [("2026-01-13T08:00:00",)]
    assert "added 1 episode, 1 already" in cli("add", feed, "--all").stderr
    assert "YYYY-MM-DD" in cli.error("add", feed, "--since", "01/02/2026")
    assert "contradict" in cli.error("add", feed, "--all", "--latest", 2)


def test_an_episode_is_named_by_id_prefix_or_title(cli, scripted, talk, demo_folder):
    episode_id = cli("run", talk).stdout.split()[0]
    shown = cli("show", episode_id).stdout
    assert all(heading in shown for heading in ("## Key takeaways", "## Topic outline", "## Action items", "\n> "))
    assert cli("show", episode_id[:4]).stdout == cli("show", "PUMPS").stdout == shown
    assert "[00:00:17] Priya Raman" in cli("show", "pumps", "--transcript").stdout
    cli("add", demo_folder / "feed.xml")
    assert "matches 2 episodes" in cli.error("show", "pump")
    assert "podcast list" in cli.error("show", "zebra")
    assert "podcast run" in cli.error("show", "bread")


def test_sql_formats(cli):
    query = "SELECT 1.5 AS n, NULL AS n, '=1+1' AS text, -2 AS minus, 'a' || chr(27) || '[2J' AS escape, [1] AS list"
    assert json.loads(cli("sql", query, "--format", "json").stdout) == [
        {"n": 1.5, "n_1": None, "text": "=1+1", "minus": -2, "escape": "a\x1b[2J", "list": [1]}
    ]
    _, row = csv.reader(io.StringIO(cli("sql", query, "--format", "csv").stdout))
    assert row[:4] == ["1.5", "", "'=1+1", "-2"]
    assert "a[2J" in cli("sql", query).stdout


@pytest.mark.parametrize(
    ("query", "cause"),
    [("FROM quote", "quotes"), ("DELETE FROM quotes", "read-only"), ("", "empty"), ("/* a */", "empty")],
)
def test_a_bad_query_gives_one_line(cli, query, cause):
    assert cause in cli.error("sql", query)


def test_the_ui_refuses_a_port_in_use(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in cli.error("ui", "--port", taken.getsockname()[1])


def test_notices_and_errors_hold_no_terminal_escape(cli, capsys):
    title = "a\x1b]0;owned\x07b"
    notify(title)
    assert capsys.readouterr().err == "a]0;ownedb\n"
    assert '"a]0;ownedb"' in cli.error("show", title)
