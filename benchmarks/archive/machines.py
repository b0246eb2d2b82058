"""Two workers in network namespaces of their own, which cannot see the library. One is killed in a step.

unshare -rn python -m benchmarks.archive.machines FOLDER

It needs Linux, `ip` and `nsenter`. Every namespace and link ends with the command. Models are scripted.
"""

import argparse
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from distributed import Client

from benchmarks.archive import scripted
from benchmarks.archive.trial import Report, Trial, is_greeted, kill, until
from podcast_assets.workers.certificate import make_certificate, security

EPISODES = 6
HOST = "10.77.0.1"
ADDRESS = f"{HOST}:8786"


@contextmanager
def machine(number: int, hidden: Path) -> Iterator[list[str]]:
    """Gives the words that start a command on it. An empty file system covers `hidden`."""
    script = 'mount -t tmpfs tmpfs "$0" && echo && exec cat'
    with subprocess.Popen(
        ["unshare", "-nm", "sh", "-c", script, hidden], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as holder:
        assert holder.stdout and holder.stdout.readline()
        inside = ["nsenter", "-t", str(holder.pid), "-n", "-m"]
        _ip(f"link add near{number} type veth peer name far netns {holder.pid}", f"link set near{number} master hub up")
        _ip(f"address add 10.77.0.{number}/24 dev far", "link set far up", "link set lo up", inside=inside)
        yield inside


def _ip(*commands: str, inside: list[str] | None = None) -> None:
    for command in commands:
        subprocess.run([*(inside or ()), "ip", *command.split()], check=True)


def strangers(trial: Trial, folder: Path, inside: list[str], report: Report) -> None:
    make_certificate(other := folder / "other.pem")
    with trial.started("worker", ADDRESS, "--certificate", other, log="stranger", inside=inside) as stranger:
        report(stranger.wait() == 1, f"a worker with another certificate: {trial.log('stranger').read_text().strip()}")
    own = folder / "cluster.pem"
    report(not is_greeted(ADDRESS, own, None), "a client with no certificate is refused")
    report(not is_greeted(ADDRESS, own, other), "a client with another certificate is refused")
    report(is_greeted(ADDRESS, own, own), "a client with the library's certificate is greeted")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new folder, for the libraries and the logs")
    folder = parser.parse_args().folder.resolve()
    if subprocess.check_output(["ip", "link", "show", "up"]):  # a new namespace has no link that is up
        raise SystemExit("Start this with `unshare -rn`, so that it leaves the machine's own network alone.")
    _ip("link set lo up", "link add hub type bridge", f"address add {HOST}/24 dev hub", "link set hub up")
    local, trial = Trial(folder / "home" / "local"), Trial(folder / "home" / "shared")
    for number in range(EPISODES):  # one episode a show, as what a show's others teach depends on which are done
        (source := folder / "home" / "sources" / f"show-{number}").mkdir(parents=True)
        name, data = (
            ("talk.wav", scripted.recording(number)) if number % 2 else ("talk.txt", scripted.talk(number).encode())
        )
        (source / name).write_bytes(data)
    local.podcast("run", folder / "home" / "sources")
    trial.configure(f"scheduler: {ADDRESS}")
    with Report() as report, ExitStack() as stack:
        stack.enter_context(trial.started("scheduler", log="scheduler"))
        until(lambda: "Workers can join" in trial.log("scheduler").read_text())
        certificate = Path(shutil.copy(trial.library / "private" / "cluster.pem", folder))
        machines = [stack.enter_context(machine(number, folder / "home")) for number in (2, 3)]
        joining = ("worker", ADDRESS, "--certificate", certificate)
        doomed, _ = (stack.enter_context(trial.started(*joining, log="workers", inside=each)) for each in machines)
        client = stack.enter_context(Client(f"tls://{ADDRESS}", security=security(certificate), timeout=60))
        until(lambda: trial.log("workers").read_text().count("has joined") == 2)
        with trial.started("run", folder / "home" / "sources", log="run") as run:
            until(lambda: " done in " in trial.log("run").read_text())
            until(
                lambda: any(tasks and "10.77.0.2:" in worker for worker, tasks in client.processing().items()),
                every_s=0.01,
            )
            kill(doomed)
            done = trial.log("run").read_text().count(" done in ")
            report(run.wait() == 0 and done < EPISODES, f"a busy worker was killed after {done} of {EPISODES} episodes")
        report.compare(trial, local, "the run ended with a local run's {count:,} rows")
        strangers(trial, folder, machines[0], report)


if __name__ == "__main__":
    main()
