"""Run a library's scheduler, and workers that join one."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

import dask
from distributed import Nanny, Scheduler, rpc
from distributed.comm.addressing import get_address_host
from distributed.comm.core import FatalCommClosedError
from distributed.utils import get_ip

from podcast_assets.errors import PodcastError, first_line
from podcast_assets.library import Library
from podcast_assets.progress import notify
from podcast_assets.workers.addresses import Cluster, sole_scheduler
from podcast_assets.workers.certificate import make_certificate, security
from podcast_assets.workers.tasks import DEVICE_VARIABLE

_ANY_LOCAL_PORT = "127.0.0.1:0"
_RETRY_S = 5
_CONFIG = {
    # Dask always opens an HTTP port, which has no login. It gets no pages, and stays on loopback.
    "distributed.scheduler.http.routes": [],
    "distributed.worker.http.routes": [],
    "distributed.nanny.pre-spawn-environ": {},  # it would hold the models to one core
    "distributed.worker.daemon": False,  # a stage may start processes
    "distributed.worker.profile.enabled": False,
    "distributed.admin.tick.interval": "1s",
    "distributed.admin.tick.limit": "10m",  # loading a model holds the event loop up, and that is no fault
    "distributed.admin.system-monitor.interval": "5s",
    "distributed.admin.system-monitor.gil.enabled": False,
    "distributed.scheduler.work-stealing-interval": "1s",
    "distributed.scheduler.allowed-failures": 2,
}


def run_until_stopped(service: Coroutine[Any, Any, None]) -> None:
    """Ctrl-C and SIGTERM both close it in good order."""

    async def run() -> None:
        task = asyncio.create_task(service)
        for ending in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(ending, lambda: task.cancelling() or task.cancel())
        with suppress(asyncio.CancelledError):
            await task

    logging.getLogger("distributed").setLevel(logging.ERROR)
    with dask.config.set(_CONFIG):
        asyncio.run(run())


@asynccontextmanager
async def hosting(library: Library) -> AsyncIterator[None]:
    """The library's scheduler: where its settings say, else on loopback."""
    address = library.settings().scheduler or _ANY_LOCAL_PORT
    with sole_scheduler(library) as address_file:
        make_certificate(library.certificate_file)
        tls = security(library.certificate_file)
        scheduler = Scheduler(host=f"tls://{address}", security=tls, dashboard=False, dashboard_address=_ANY_LOCAL_PORT)
        try:
            await scheduler
        except (OSError, RuntimeError) as error:
            raise PodcastError(
                f"The scheduler cannot listen at {address} ({first_line(error.__cause__ or error)}). "
                "Set `scheduler` in podcast.yaml to an address of this machine and a free port."
            ) from error
        async with scheduler:
            cluster = Cluster(scheduler.address.removeprefix("tls://"), library.certificate_file)
            address_file.write_text(cluster.address)
            if address != _ANY_LOCAL_PORT:
                notify(
                    f"Workers can join. Copy {cluster.certificate} to each machine, and there run "
                    f"`podcast worker {cluster.address} --certificate cluster.pem`."
                )
            yield


async def work(locate: Callable[[], Cluster | None], device: str | None, port: int | None) -> None:
    """Keep one worker joined: a new one after a crash, and again when a stopped scheduler is back."""
    is_waiting = False
    while True:
        if (cluster := locate()) and await _answers(cluster):
            is_waiting = False
            async with _nanny(cluster, device, port) as nanny:
                notify(f"A worker has joined the scheduler at {cluster.address}.")
                await nanny.finished()
        elif not is_waiting:
            notify(f"Waiting for the scheduler{f' at {cluster.address}' if cluster else ''}. Stop with Ctrl-C.")
            is_waiting = True
        await asyncio.sleep(_RETRY_S)


def _nanny(cluster: Cluster, device: str | None, port: int | None) -> Nanny:
    return Nanny(
        cluster.url,
        security=security(cluster.certificate),
        host=get_ip(get_address_host(cluster.url)),  # the one address that leads to the scheduler, and not all
        worker_port=port,
        nthreads=1,  # one step at a time: the models use all the cores
        memory_limit=0,  # `models.memory` makes room; Dask would pause or kill a worker for holding its models
        dashboard=False,
        dashboard_address=_ANY_LOCAL_PORT,
        silence_logs=logging.ERROR,
        env={DEVICE_VARIABLE: device or ""},
    )


async def _answers(cluster: Cluster) -> bool:
    tls = security(cluster.certificate).get_connection_args("worker")
    try:
        async with rpc(cluster.url, connection_args=tls, timeout=_RETRY_S) as scheduler:
            await scheduler.identity()
    except FatalCommClosedError as error:
        raise PodcastError(
            f"The scheduler at {cluster.address} does not share the certificate {cluster.certificate}. "
            "Copy private/cluster.pem from its library again."
        ) from error
    except OSError:
        return False
    return True
