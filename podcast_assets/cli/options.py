"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from podcast_assets.store.database import Database


def _remember_library(context: click.Context, _: click.Parameter, folder: Path | None) -> None:
    if folder:
        context.meta["library"] = folder


# On the group and on each command, so that it can stand on either side of the command's name.
library_option = click.option(
    "--library",
    type=click.Path(path_type=Path),
    metavar="FOLDER",
    expose_value=False,
    callback=_remember_library,
    help="The library to use. Default: $PODCAST_LIBRARY, else your data folder.",
)

format_option = click.option(
    "--format", "form", type=click.Choice(["table", "csv", "json"]), default="table", show_default=True
)
text_or_json = click.option(
    "--format", "form", type=click.Choice(["table", "json"]), default="table", show_default=True
)


def selection_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in (
        click.option("--dry-run", is_flag=True, help="Say what would be done, and change nothing."),
        click.option("--since", metavar="DATE", help="Only episodes published on or after this day (YYYY-MM-DD, UTC)."),
        click.option("--all", "everything", is_flag=True, help="Every episode of a feed."),
        click.option(
            "--latest", type=click.IntRange(min=1), metavar="N", help="A feed's newest N episodes. Default: 3."
        ),
    ):
        command = option(command)
    return command


def open_database() -> "Database":
    from podcast_assets.library import Library
    from podcast_assets.store.database import Database

    return Database(Library.open(click.get_current_context().meta.get("library")))
