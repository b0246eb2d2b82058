"""`podcast models` and `podcast prompts`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from podcast_assets.cli.options import format_option, library_option, open_database
from podcast_assets.cli.output import echo, print_rows
from podcast_assets.errors import PodcastError

if TYPE_CHECKING:
    from podcast_assets.library import Library
    from podcast_assets.settings import Settings

_BRIEF = ("name", "roles", "in_use", "cached", "memory_gb", "input_tokens", "languages")


@click.command()
@click.argument("names", nargs=-1, metavar="[MODEL]...")
@click.option("--download", is_flag=True, help="Fetch the named models, or all that the library's settings use.")
@format_option
@library_option
def models(names: tuple[str, ...], download: bool, form: str) -> None:
    """List the known models and which are cached, or download ahead. JSON and CSV have every capability."""
    settings = open_database().library.settings()
    if download:
        _download(settings, names)
    elif form == "table":
        print_rows(_BRIEF, [[_for_reading(row[name]) for name in _BRIEF] for row in _rows(settings, names)], form)
    else:
        rows = _rows(settings, names)
        print_rows(list(rows[0]), [list(row.values()) for row in rows], form)


def _download(settings: Settings, names: tuple[str, ...]) -> None:
    from podcast_assets.models.files import files_named, files_of

    failures = 0
    for files in [files_named(name, settings) for name in names] or files_of(settings):
        try:
            echo(f"{files.name}  {files.fetch()}")
        except PodcastError as error:
            echo(f"Error: {error}", err=True)
            failures += 1
    if failures:
        raise SystemExit(1)


def _rows(settings: Settings, names: tuple[str, ...]) -> list[dict[str, object]]:
    from msgspec.structs import asdict

    from podcast_assets.models.files import files_named
    from podcast_assets.models.registry import aliases, look_up

    used = {name: role.model for name, role in settings.roles().items()}
    return [
        {
            "name": name,
            "roles": ", ".join(entry.roles) or None,
            "in_use": ", ".join(role for role, model in used.items() if model == name) or None,
            "cached": files_named(name, settings).is_cached(),
            **asdict(entry),
            "languages": ", ".join(entry.languages or ()) or None,
            "json": entry.json,
        }
        for name in names or dict.fromkeys([*aliases(), *used.values()])
        for entry in [look_up(name)]
    ]


def _for_reading(value: object) -> object:
    return "yes" if value is True else value or ""


@click.command()
@click.option("--copy", "name", metavar="PROMPT", help="Copy a built-in prompt into the library, to edit there.")
@format_option
@library_option
def prompts(name: str | None, form: str) -> None:
    """List the prompts and the assets that use each, or copy one into the library to change it."""
    library = open_database().library
    if name is None:
        _list_prompts(library, form)
    else:
        _copy_prompt(library, name.removesuffix(".jinja"))


def _list_prompts(library: Library, form: str) -> None:
    from podcast_assets.prompting import built_in_prompts, prompt_version
    from podcast_assets.stages import STAGES

    own = library.settings().prompts
    rows = [
        (
            prompt,
            prompt_version(prompt, own).partition("@")[2],
            "library" if prompt in dict(own) else "built in",
            ", ".join(stage.name for stage in STAGES.values() if prompt in stage.prompts),
        )
        for prompt in built_in_prompts()
    ]
    print_rows(("prompt", "version", "source", "assets"), rows, form)


def _copy_prompt(library: Library, name: str) -> None:
    from podcast_assets.prompting import built_in_prompts

    if name not in built_in_prompts():
        raise PodcastError(f'There is no prompt "{name}". Choose from {", ".join(built_in_prompts())}.')
    if (file := library.prompts / f"{name}.jinja").exists():
        raise PodcastError(f"{file} is already there. Edit it, or delete it to copy the built-in prompt again.")
    library.prompts.mkdir(exist_ok=True)
    file.write_text(built_in_prompts()[name], encoding="utf-8")
    echo(str(file))
