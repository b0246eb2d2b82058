"""A small library that is built once, and Dagster's sensors as its daemon calls them."""

import shutil
from contextlib import ExitStack

import dagster as dg
import pytest

from benchmarks.archive.scripted import talk
from podcast_assets.defs.building import build_definitions
from podcast_assets.defs.instance import open_instance
from podcast_assets.library import Library


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    return tmp_path_factory.mktemp("built")


@pytest.fixture
def done(cli, scripted, built):
    """The transcripts of two finished episodes of the show "Works", in a library that the test may change."""
    sources = [built / "Works" / f"{name}.txt" for name in ("boilers", "gardens")]
    shutil.rmtree(built / "Works", ignore_errors=True)
    (built / "Works").mkdir()
    for seed, source in enumerate(sources):
        source.write_text(talk(seed))
    if (built / "library").exists():
        shutil.copytree(built / "library", cli.library)
    else:
        cli("run", built / "Works")
        shutil.copytree(cli.library, built / "library")
    scripted.calls.clear()
    scripted.chats.clear()
    return sources


class Daemon:
    def __init__(self, library, instance):
        self.instance, self.cursors = instance, {}
        self.definitions = build_definitions(library, retry_waits_s=(0, 0))

    def tick(self, name):
        context = dg.build_sensor_context(
            self.instance,
            self.cursors.get(name),
            definitions=self.definitions,
            resources=self.definitions.resources,
            instance_ref=self.instance.get_ref(),
        )
        with context:
            result = self.definitions.resolve_sensor_def(name).evaluate_tick(context)
        self.cursors[name] = result.cursor
        return result

    def run(self, request):
        return self.definitions.resolve_job_def(request.job_name or "process_episode").execute_in_process(
            instance=self.instance,
            partition_key=request.partition_key,
            asset_selection=request.asset_selection,
            raise_on_error=False,
        )


@pytest.fixture
def daemon(cli):
    """Call it once the library is there."""
    with ExitStack() as stack:
        yield lambda: Daemon(library := Library.open(cli.library), stack.enter_context(open_instance(library)))
