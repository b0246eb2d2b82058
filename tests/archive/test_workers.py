"""A real scheduler and worker, with TLS. The worker's models are scripted."""

import pickle
import socket
import stat

import cloudpickle
import psutil
import pytest

from benchmarks.archive import scripted as script
from benchmarks.archive.servers import serving_files
from benchmarks.archive.trial import Trial, is_greeted, until
from podcast_assets.errors import ClusterError, PassingError
from podcast_assets.library import Library
from podcast_assets.models import Models
from podcast_assets.settings import resolve_settings
from podcast_assets.workers import files, tasks
from podcast_assets.workers.addresses import running_cluster
from podcast_assets.workers.calling import Workers
from podcast_assets.workers.certificate import make_certificate

MODELS = Models(resolve_settings({"device": "cpu"}))


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    trial = Trial(tmp_path_factory.mktemp("served") / "library")
    with trial.started("worker", log="worker") as process:
        until(lambda: process.poll() is not None or "has joined" in trial.log("worker").read_text())
        trial.pid, trial.workers = process.pid, Workers(MODELS, running_cluster(Library(trial.library)))
        yield trial
        from podcast_assets.workers.client import _clients

        while _clients:
            _clients.popitem()[1].close()


def test_a_run_uses_the_worker_and_sends_it_no_secret(served, cli, monkeypatch):
    """This process has no scripted models and may load no real ones, so only the worker can have done the work."""
    sent, seal = [], tasks.Sealed.__init__
    monkeypatch.setattr(tasks.Sealed, "__init__", lambda self, call: sent.append(call) or seal(self, call))
    monkeypatch.setattr("podcast_assets.workers.calling.perform", None)
    cli.library = served.library
    feed = script.feed("Works", ["0.wav?token=x7FAKESECRET9", "1.txt?token=x7FAKESECRET9"]).encode()
    with serving_files({"/feed": feed, "/0.wav": script.recording(0), "/1.txt": b"WEBVTT\n"}) as address:
        said = cli("run", f"{address}/feed?token=x7FAKESECRET9", status=1).output
    assert cli.status() == ["done", "failed"]
    assert cli.value("SELECT message FROM failures") in said
    records = [file.read_bytes() for file in (served.library / "dagster").rglob("*") if file.is_file()]
    assert len(sent) > 10
    assert not any(
        b"FAKESECRET" in data for data in (*sent, *records, served.log("worker").read_bytes(), said.encode())
    )


def test_errors_and_notices_come_back(served, capsys):
    def fail(_, error):
        from podcast_assets.progress import notify

        notify("Nearly there.")
        raise error

    with pytest.raises(PassingError, match="Busy"):
        served.workers.call(fail, PassingError("Busy."))
    with pytest.raises(tasks.WorkerError, match="KeyError: 'PRIVATE WORDS'"):
        served.workers.call(fail, KeyError("PRIVATE WORDS"))
    assert capsys.readouterr().err == "Nearly there.\n" * 2
    assert "PRIVATE WORDS" not in served.log("worker").read_text()


def test_a_worker_that_dies_is_replaced_and_its_task_done_again(served, tmp_path):
    def die_once(_, mark):
        import os

        if not mark.exists():
            mark.write_text(str(os.getpid()))
            os.kill(os.getpid(), 9)
        return str(os.getpid())

    assert served.workers.call(die_once, tmp_path / "died") != (tmp_path / "died").read_text()


def test_only_the_librarys_certificate_gets_in(served, cli, tmp_path):
    cluster = served.workers.cluster
    make_certificate(other := tmp_path / "other.pem")
    greeted = [is_greeted(cluster.address, cluster.certificate, shown) for shown in (None, other, cluster.certificate)]
    assert greeted == [False, False, True]
    assert "does not share the certificate" in cli.error("worker", cluster.address, "--certificate", other)
    assert not cli.library.exists()
    assert stat.S_IMODE(cluster.certificate.stat().st_mode) == 0o600


def test_by_default_every_port_is_on_loopback(served):
    processes = (psutil.Process(served.pid), *psutil.Process(served.pid).children(recursive=True))
    listening = [
        each.laddr.ip for process in processes for each in process.net_connections() if each.status == "LISTEN"
    ]
    assert set(listening) == {"127.0.0.1"}


def test_a_library_has_one_scheduler(served, cli):
    cli.library = served.library
    assert "already running" in cli.error("scheduler")


def test_mistakes_are_named(cli, talk):
    assert "go together" in cli.error("worker", "127.0.0.1:8786")
    assert "is not HOST:PORT" in cli.error("worker", "library-host", "--certificate", talk)
    assert "is not a cluster's certificate" in cli.error("worker", "127.0.0.1:8786", "--certificate", talk)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        cli.configure(f"scheduler: 127.0.0.1:{taken.getsockname()[1]}")
        assert "it is not running" in cli.error("run", talk)
        assert "cannot listen" in cli.error("scheduler")


def test_a_worker_of_another_release_refuses():
    sealed = tasks.Sealed(cloudpickle.dumps((lambda _: 1, MODELS, (), {})))
    assert pickle.loads(tasks.answer(sealed)).value == 1
    sealed.release = "0.0.1"
    assert isinstance(pickle.loads(tasks.answer(sealed)).error, ClusterError)


def test_a_file_is_copied_only_to_a_worker_that_cannot_see_it(talk, monkeypatch):
    def read(_, path):
        return path == talk, path.name, path.read_text()

    assert files.call_with_file(Workers(MODELS), read, talk) == (True, talk.name, talk.read_text())
    stamps = iter([(1, 1), None])
    monkeypatch.setattr(files, "_stamp", lambda _: next(stamps))
    assert files.call_with_file(Workers(MODELS), read, talk) == (False, talk.name, talk.read_text())


def test_a_worker_runs_the_librarys_models_on_its_own_device():
    moved = tasks.on_device(MODELS.settings, "cuda")
    assert {role.device for role in moved.roles().values()} == {"cuda"}
    assert [role.identity() for role in moved.roles().values()] == [
        r.identity() for r in MODELS.settings.roles().values()
    ]
    kept = tasks.on_device(resolve_settings({"device": "mps", "entities": {"device": "cpu"}}), "cuda")
    assert (kept.entities.device, kept.reduce.device) == ("cpu", "cuda")
