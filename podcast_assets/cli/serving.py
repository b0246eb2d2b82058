"""`podcast ui`."""

from __future__ import annotations

import os
import signal
import socket
import subprocess
import sys
import time
from typing import TYPE_CHECKING

import click

from podcast_assets.cli.options import library_option, open_database
from podcast_assets.cli.output import echo
from podcast_assets.errors import PodcastError

if TYPE_CHECKING:
    from podcast_assets.library import Library

_HOST = "127.0.0.1"  # the UI has no login, and can start runs
_PATIENCE = {"DAGSTER_SENSOR_GRPC_TIMEOUT_SECONDS": "600"}  # for a slow feed, or a large file in the inbox


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=3000, show_default=True)
@click.option("--runs", type=click.IntRange(min=1), metavar="N", help="How many runs go at once, from now on.")
@click.option("--no-worker", is_flag=True, help="Start no worker on this machine.")
@library_option
def ui(port: int, runs: int | None, no_worker: bool) -> None:
    """Start Dagster's web server and daemon, for this machine only, and a worker that keeps the models loaded."""
    from podcast_assets.defs.instance import add_partitions, clear_dead_runs, open_instance
    from podcast_assets.store.catalog import read_episodes
    from podcast_assets.workers.addresses import running_cluster

    database = open_database()
    library = database.library
    settings = library.settings()  # a mistake there is best heard of before the first run
    try:
        socket.create_server((_HOST, port)).close()
    except OSError as error:
        raise PodcastError(
            f"Cannot listen on port {port} ({os.strerror(error.errno or 0)}). Choose another with --port."
        ) from error
    with open_instance(library, runs) as instance:
        add_partitions(instance, (episode.episode_id for episode in read_episodes(database)))
        clear_dead_runs(instance)
    library.inbox.mkdir(exist_ok=True)
    if (settings.scheduler or not no_worker) and not running_cluster(library):
        _start_cluster(library, "scheduler" if no_worker else "worker")
    echo(f"Starting the UI at http://{_HOST}:{port}. Stop it with Ctrl-C.", err=True)
    os.chdir(library.dagster_home)  # Dagster reads .env and imports modules from its working folder
    # A shell starts background jobs with SIGINT ignored, and Dagster would then ignore SIGTERM too.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.execve(
        sys.executable,
        [
            *(sys.executable, "-W", "ignore:Function `dev_command` is superseded"),  # by a tool for dg projects
            *("-m", "dagster", "dev", "--host", _HOST, "--port", str(port)),
            *("--module-name", "podcast_assets.defs.definitions", "--log-level", "warning"),
        ],
        {**_PATIENCE, **os.environ, "DAGSTER_HOME": str(library.dagster_home), "PODCAST_LIBRARY": str(library.root)},
    )


def _start_cluster(library: Library, command: str) -> None:
    """It lives as long as this process, which Dagster takes over, holds the other end of its input."""
    from podcast_assets.models import keeper
    from podcast_assets.workers.addresses import running_cluster

    theirs, ours = os.pipe()
    os.set_inheritable(ours, True)
    podcast = [sys.executable, "-P", "-m", "podcast_assets.cli", "--library", str(library.root), command]
    process = subprocess.Popen([sys.executable, "-P", keeper.__file__, *podcast], stdin=theirs)
    while not running_cluster(library):  # a run that began sooner would load the models itself
        if process.poll() is not None:
            raise SystemExit(1)  # it has said why
        time.sleep(0.1)
