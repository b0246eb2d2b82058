"""The episodes that a search's filters leave."""

from collections.abc import Mapping, Sequence

from podcast_assets.errors import PodcastError
from podcast_assets.naming import best_named
from podcast_assets.records.search import Filters
from podcast_assets.store.search_index import Listed


def in_scope(episodes: Sequence[Listed], filters: Filters) -> list[Listed]:
    """A name that fits several shows or episodes takes them all. An episode without a date fails a date filter."""
    if not episodes:
        raise PodcastError("The library has no transcripts yet. Make some with `podcast run SOURCE`.")
    if filters.since and filters.until and filters.since > filters.until:
        raise PodcastError(f"No day is both since {filters.since} and until {filters.until}. Swap the dates.")
    if filters.show is not None:
        shows = _named("show", filters.show, {episode.show_id: episode.show for episode in episodes})
        episodes = [episode for episode in episodes if episode.show_id in shows]
    if filters.episode is not None:
        chosen = _named("episode", filters.episode, {episode.episode_id: episode.title for episode in episodes})
        episodes = [episode for episode in episodes if episode.episode_id in chosen]
    if filters.since:
        episodes = [episode for episode in episodes if episode.published and episode.published >= filters.since]
    if filters.until:
        episodes = [episode for episode in episodes if episode.published and episode.published <= filters.until]
    return list(episodes)


def _named(kind: str, name: str, titles: Mapping[str, str]) -> set[str]:
    if found := best_named(name, titles):
        return found
    shown = "that address" if "://" in name else f'"{name}"'  # it may hold a secret
    raise PodcastError(f"No transcribed {kind} matches {shown}. See the titles with `podcast list`.")
