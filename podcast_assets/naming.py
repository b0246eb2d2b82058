"""Find the episode or show that a user means."""

from collections.abc import Mapping, Sequence

from podcast_assets.errors import PodcastError
from podcast_assets.records.subject import Subject

_CHOICES_SHOWN = 5


def best_named(name: str, titles: Mapping[str, str]) -> set[str]:
    """The ids that fit best: by id, else whole title, else id prefix, else part of the title."""
    folded = name.casefold()
    ways = (
        {name} & titles.keys(),
        {key for key, title in titles.items() if title.casefold() == folded},
        {key for key in titles if key.startswith(folded)},
        {key for key, title in titles.items() if folded in title.casefold()},
    )
    return next((found for found in ways if found and name.strip()), set())


def matching(name: str, subjects: Sequence[Subject]) -> list[Subject]:
    found = best_named(name, {subject.episode.episode_id: subject.episode.title for subject in subjects})
    return [subject for subject in subjects if subject.episode.episode_id in found]


def find_episode(name: str, subjects: Sequence[Subject]) -> Subject:
    found = matching(name, subjects)
    if not found and "://" in name:  # it may hold a secret, so it is not repeated
        raise PodcastError("An episode is not named by its address. See the ids and titles with `podcast list`.")
    if not found:
        raise PodcastError(f'No episode matches "{name}". See the ids and titles with `podcast list`.')
    if len(found) > 1:
        choices = ", ".join(subject.episode.episode_id for subject in found[:_CHOICES_SHOWN])
        raise PodcastError(f'"{name}" matches {len(found)} episodes, such as {choices}. Name one by its id.')
    return found[0]
