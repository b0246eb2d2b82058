"""The installed command in a process of its own, with small real models."""

import os
import signal
import subprocess
import sys
import threading
import tomllib
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import psutil
import pytest

from benchmarks.archive.trial import free_port, until

PODCAST = str(Path(sys.executable).with_name("podcast"))
ROOT = Path(__file__).parents[2]
SMALL_MODELS = """
speech: {model: tiny}
reduce: {model: smollm2-135m}
verifier: {model: flan-t5-base, threshold: 0.5}
"""


@pytest.fixture
def feed_url(demo_folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=demo_folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/feed.xml?token=FAKESECRET"
        server.shutdown()


@pytest.mark.models
def test_from_a_private_feeds_audio_to_sql(cli, feed_url):
    cli.configure(SMALL_MODELS)
    done = subprocess.run([PODCAST, "--library", cli.library, "run", feed_url], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "Warning" not in done.stderr
    assert cli.rows("SELECT origin FROM transcripts ORDER BY 1") == [("feed",), ("speech",)]
    heard = "JOIN transcripts t USING (episode_id) WHERE origin = 'speech'"
    assert "flour" in cli.value("SELECT text FROM transcripts WHERE origin = 'speech'")
    assert cli.rows(f"SELECT DISTINCT speaker FROM segments {heard} ORDER BY 1") == [
        ("Martin Hale",),
        ("Nora Bennett",),
    ]
    assert cli.value(f"SELECT count(*) FROM segments {heard} AND kind = 'ad'") > 0
    assert cli.value(f"SELECT bool_and(0 < start_s AND end_s < 260 AND contains(t.text, q.text)) FROM quotes q {heard}")
    assert cli.value("SELECT count(DISTINCT episode_id) FROM summary_items WHERE section = 'takeaway'") == 2
    assert "FAKESECRET" not in done.stdout + done.stderr
    for file in cli.library.rglob("*"):
        if file.is_file() and file.parent.name != "private":
            assert b"FAKESECRET" not in file.read_bytes() + os.fsencode(file.name), file


def test_the_ui_runs_an_episode_on_loopback_and_publishes_it(cli, talk):
    episode_id, port = cli("add", talk).stdout.split()[0], free_port()
    server = psutil.Popen([PODCAST, "--library", cli.library, "ui", "--port", str(port)])

    def ask(query):
        return httpx.post(
            f"http://127.0.0.1:{port}/graphql", json={"query": query}, timeout=60, trust_env=False
        ).json()["data"]

    def listening():
        found = set()
        for process in (server, *server.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                found |= {c.laddr for c in process.net_connections() if c.status == "LISTEN"}
        return found

    try:
        until(lambda: port in {address.port for address in listening()}, 120, every_s=0.5)
        assert {address.ip for address in listening()} == {"127.0.0.1"}
        (asset,) = ask('{assetNodes(assetKeys: [{path: ["summary"]}]) {partitionKeys}}')["assetNodes"]
        assert asset["partitionKeys"] == [episode_id]
        ask(
            'mutation {launchPartitionBackfill(backfillParams: {assetSelection: [{path: ["raw_transcript"]}],'
            f' partitionNames: ["{episode_id}"]}}) {{__typename}}}}'
        )
        assert until(lambda: cli.rows("SELECT asset FROM provenance"), 120, every_s=0.5) == [("raw_transcript",)]
    finally:
        server.send_signal(signal.SIGINT)
        server.wait(60)
    assert "enabled: false" in (cli.library / "dagster" / "dagster.yaml").read_text()
    assert not (cli.library / "dagster" / "logs" / "event.log").exists()


def test_the_wheel_lists_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {".".join(file.parent.relative_to(ROOT).parts) for file in ROOT.glob("podcast_assets/**/*.py")}
    assert found <= set(listed)
