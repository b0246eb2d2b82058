"""Versioned chat prompts from `prompts/`, or a library's own in their place. A line `### user` starts a message."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from podcast_assets.errors import PodcastError, first_line
from podcast_assets.fingerprint import fingerprint
from podcast_assets.models import Chat, Message

if TYPE_CHECKING:
    from jinja2 import Template

OwnPrompts = tuple[tuple[str, str], ...]  # the name and text of each prompt that a library replaces

_in_use: ContextVar[OwnPrompts] = ContextVar("own_prompts", default=())


@cache
def built_in_prompts() -> dict[str, str]:
    found = sorted(files("podcast_assets.prompts").iterdir(), key=lambda file: file.name)
    return {f.name.removesuffix(".jinja"): f.read_text(encoding="utf-8") for f in found if f.name.endswith(".jinja")}


@cache
def built_in_openings() -> set[Chat]:
    """Each prompt but for its last message. One with variables in it equals no rendered chat's."""
    chats = (split_messages(source)[1] for source in built_in_prompts().values())
    return {tuple(Message(role, text.strip()) for role, text in chat[:-1]) for chat in chats}


def prompt_version(name: str, own: OwnPrompts = ()) -> str:
    """Taken from the text, so that no edit can go unversioned."""
    return f"{name}@{fingerprint(_source(name, own))[:8]}"


@contextmanager
def using_prompts(own: OwnPrompts) -> Iterator[None]:
    """Inside, `render_chat` prefers these. Put it round a stage's work, with `Settings.prompts`."""
    token = _in_use.set(own)
    try:
        yield
    finally:
        _in_use.reset(token)


def render_chat(name: str, /, **values: object) -> Chat:
    from jinja2 import TemplateError

    own = _in_use.get()
    try:
        return tuple(Message(role, template.render(values).strip()) for role, template in _compile(_source(name, own)))
    except (TemplateError, TypeError) as error:
        if name not in dict(own):
            raise
        raise PodcastError(f"The library's prompts/{name}.jinja fails ({first_line(error)}). Correct it.") from error


def split_messages(source: str) -> tuple[str, list[Message]]:
    """What stands before the first message, and the messages, not yet rendered."""
    before, *parts = re.split(r"^###[ \t]*(system|user|assistant)[ \t]*\n", source, flags=re.MULTILINE | re.IGNORECASE)
    return before, [Message(role.lower(), text) for role, text in zip(parts[::2], parts[1::2], strict=True)]


def _source(name: str, own: OwnPrompts) -> str:
    return dict(own).get(name) or built_in_prompts()[name]


@cache
def _compile(source: str) -> list[tuple[str, "Template"]]:
    from jinja2 import StrictUndefined
    from jinja2.sandbox import SandboxedEnvironment  # a library may come from someone else

    environment = SandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True)
    # Split before rendering, so that a transcript cannot start a message of its own.
    return [(role, environment.from_string(text)) for role, text in split_messages(source)[1]]
