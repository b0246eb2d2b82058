"""The `podcast` command. Each command imports what it needs when it runs, so that the quick ones start quickly."""

import os
import sys

import click

from podcast_assets.cli.adding import add
from podcast_assets.cli.browsing import insights
from podcast_assets.cli.doctor import doctor
from podcast_assets.cli.drafting import draft
from podcast_assets.cli.exporting import export
from podcast_assets.cli.fixing import fix
from podcast_assets.cli.graphing import graph
from podcast_assets.cli.mcp_serving import mcp
from podcast_assets.cli.models import models, prompts
from podcast_assets.cli.options import library_option
from podcast_assets.cli.picking import pick
from podcast_assets.cli.querying import schema, sql
from podcast_assets.cli.reading import list_episodes, show
from podcast_assets.cli.removing import remove
from podcast_assets.cli.running import run
from podcast_assets.cli.searching import ask, search
from podcast_assets.cli.serving import ui
from podcast_assets.cli.working import scheduler, worker
from podcast_assets.errors import PodcastError
from podcast_assets.plain import printable


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except PodcastError as error:
            raise click.ClickException(printable(str(error))) from error
        except BrokenPipeError:
            raise  # click ends quietly when a reader such as `head` has had enough
        except OSError as error:
            place = f" ({error.filename})" if error.filename else ""
            message = f"{error.strerror or error}{place}. Check the path, its permissions and the disk's free space."
            raise click.ClickException(printable(message)) from error


@click.group(
    cls=_Commands,
    commands=[
        add,
        run,
        list_episodes,
        show,
        search,
        ask,
        graph,
        insights,
        sql,
        schema,
        export,
        draft,
        pick,
        mcp,
        fix,
        remove,
        ui,
        worker,
        scheduler,
        models,
        prompts,
        doctor,
    ],
)
@click.version_option(package_name="podcast-assets")
@library_option
def podcast() -> None:
    """Turn podcasts into a local knowledge store in which every statement points at its words."""


def main() -> None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    if not sys.stderr.isatty():
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    podcast()
