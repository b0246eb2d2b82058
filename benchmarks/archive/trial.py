"""A library, the real commands as processes, and ways to look at what they did."""

import os
import signal
import socket
import ssl
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import duckdb
import psutil

from benchmarks.archive import scripted

T = TypeVar("T")
Rows = dict[str, list[tuple[Any, ...]]]

ROOT = Path(__file__).parents[2]
_TIMES = {"provenance": "EXCLUDE (seconds, made_at)"}


class Trial:
    def __init__(self, library: Path, loads: Path | None = None) -> None:
        """With `loads`, the models are real, and each load is noted in that file."""
        self.library, self.logs = library, library.parent
        self.env = {**os.environ, "PYTHONPATH": f"{Path(__file__).with_name('site')}{os.pathsep}{ROOT}"}
        self.env |= {"PODCAST_LIBRARY": str(library), **({"TRIAL_LOADS": str(loads)} if loads else {})}
        library.mkdir(parents=True, exist_ok=True)

    def configure(self, settings: str) -> None:
        (self.library / "podcast.yaml").write_text(settings)

    def podcast(self, *arguments: object) -> None:
        done = subprocess.run(_command(arguments), env=self.env, capture_output=True, text=True, check=False)
        if done.returncode:
            raise SystemExit(f"podcast {arguments[0]} exited {done.returncode}:\n{done.stderr}")

    @contextmanager
    def started(self, *arguments: object, log: str, inside: Sequence[str] = ()) -> Iterator[subprocess.Popen[bytes]]:
        """In a process group of its own, which is ended afterwards. `inside` goes before the command."""
        with self.log(log).open("a") as file:
            process = subprocess.Popen(
                [*inside, *_command(arguments)],
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                start_new_session=True,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
            )
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(60)
            kill(process)

    def log(self, name: str) -> Path:
        return self.logs / f"{self.library.name}-{name}.log"

    @contextmanager
    def reading(self) -> Iterator[duckdb.DuckDBPyConnection]:
        with duckdb.connect(config={"threads": 1}) as connection:
            quoted = str(self.library / "knowledge.duckdb").replace("'", "''")
            yield connection.execute(f"ATTACH '{quoted}' AS knowledge (READ_ONLY); USE knowledge")

    def query(self, query: str) -> list[tuple[Any, ...]]:
        with self.reading() as connection:
            return connection.execute(query).fetchall()

    def rows(self) -> Rows:
        """Every published table, but for when and how quickly its rows were made."""
        tables = [name for (name,) in self.query("SELECT table_name FROM duckdb_tables()")]
        return {name: self.query(f"SELECT * {_TIMES.get(name, '')} FROM {name} ORDER BY ALL") for name in tables}


def write_feeds(folder: Path, shows: int, episodes: int, corrupt: Sequence[bytes] = ()) -> list[Path]:
    """Local feeds of transcripts, with the `corrupt` ones spread among them."""
    folder.mkdir(parents=True, exist_ok=True)
    spoilt = {1 + place * episodes // len(corrupt): data for place, data in enumerate(corrupt)}
    for number in range(episodes):
        (folder / f"{number}.txt").write_bytes(spoilt.get(number, scripted.talk(number).encode()))
    for show in range(shows):
        links = [f"{number}.txt" for number in range(show, episodes, shows)]
        (folder / f"{show}.xml").write_text(scripted.feed(f"Show {show}", links))
    return [folder / f"{show}.xml" for show in range(shows)]


def until(found: Callable[[], T | None], limit_s: float = 600, every_s: float = 0.2) -> T:
    deadline = time.monotonic() + limit_s
    while not (value := found()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {limit_s:g} s.")
        time.sleep(every_s)
    return value


def kill(process: subprocess.Popen[bytes]) -> None:
    """`kill -9`, for it and for all that it started."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def cpu_seconds(pid: int) -> float:
    """Of a process and all below it, living or waited for."""
    total = 0.0
    for process in (psutil.Process(pid), *psutil.Process(pid).children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def is_greeted(address: str, trusted: Path, shown: Path | None) -> bool:
    """Whether the scheduler speaks to a client that shows this certificate. A refusal can only be the scheduler's."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.load_verify_locations(trusted)
    if shown:
        context.load_cert_chain(shown)
    host, _, port = address.rpartition(":")
    try:
        with context.wrap_socket(socket.create_connection((host, int(port)), timeout=30)) as connection:
            return bool(connection.recv(1))
    except (ssl.SSLError, ConnectionError):
        return False


class Report:
    """Prints each finding as it is made. As a context, it exits 1 if any missed."""

    def __init__(self) -> None:
        self.missed = 0

    def __call__(self, is_met: object, finding: str) -> None:
        print(f"{'ok  ' if is_met else 'MISS'}  {finding}", flush=True)
        self.missed += not is_met

    def compare(self, trial: Trial, expected: Trial, finding: str) -> None:
        """Whether both published the same rows. `finding` may hold `{count}`, for how many that should be."""
        ours, theirs = trial.rows(), expected.rows()
        different = [name for name in theirs | ours if theirs.get(name) != ours.get(name)]
        self(not different, f"{finding.format(count=sum(map(len, theirs.values())))}; tables that differ: {different}")

    def __enter__(self) -> "Report":
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        if self.missed and not kind:
            raise SystemExit(1)


def _command(arguments: Sequence[object]) -> list[str]:
    return [sys.executable, "-m", "podcast_assets.cli", *map(str, arguments)]
