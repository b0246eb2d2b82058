"""What an episode's copy is to be: its kinds, its show's voice and the user's note. Quick to import."""

import re
from collections.abc import Iterable

from podcast_assets.publishing.kinds import Kind, Voice, load_copy_settings
from podcast_assets.publishing.note import Note, read_note
from podcast_assets.records import Record
from podcast_assets.records.subject import Subject

# Each task of the model, and the template variables that need it.
TASKS = {
    "episode_title": ("titles", "long_titles", "slugs", "billing", "overview", "one_liners"),
    "headline": ("titles", "long_titles", "slugs", "teaser", "one_liners", "questions"),
    "question": ("questions",),
}


class Brief(Record, frozen=True):
    kinds: dict[str, Kind]
    voice: Voice
    note: Note

    def tasks(self) -> list[str]:
        used = set().union(*(variables(kind, kind.templates) for kind in self.kinds.values()))
        return [task for task, needing in TASKS.items() if used.intersection(needing)]

    def tone(self) -> str:
        return "; ".join(filter(None, [self.voice.tone, *self.note.tone]))


def read_brief(subject: Subject) -> Brief:
    settings, wishes = load_copy_settings(subject.copy_settings), subject.wishes
    kinds = {name: kind for name, kind in settings.kinds.items() if name in wishes.kinds or not wishes.kinds}
    return Brief(kinds, settings.voice(subject.show), read_note(wishes.note))


def variables(kind: Kind, templates: Iterable[str]) -> set[str]:
    """Every name that these templates of the kind may use."""
    tags = re.findall(r"\{[{%].*?[}%]\}", " ".join([*templates, *kind.parts.values()]), flags=re.DOTALL)
    return {kind.each or "", *re.findall(r"(?<![\w.])\w+", " ".join(tags))}


def lines_stamp(subject: Subject) -> object:
    """What the model's lines depend on. An announcement, a link or a template's wording is not among it."""
    brief, episode = read_brief(subject), subject.episode
    billing = episode.title, episode.hosts, episode.guests, subject.show.title, subject.show.hosts
    return brief.tasks(), brief.tone(), brief.note.focus, brief.note.avoid, billing, episode.notes


def drafts_stamp(subject: Subject) -> object:
    episode, show = subject.episode, subject.show
    billing = episode.title, episode.hosts, episode.guests, show.title, show.hosts, subject.corrections
    return read_brief(subject), billing, episode.notes, episode.link, episode.duration_s
