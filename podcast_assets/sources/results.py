"""What discovery is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from podcast_assets.records.catalog import Episode, Listed, Show


@dataclass(frozen=True)
class Selection:
    """Which of a feed's episodes to register. Files and folders are always taken whole."""

    latest: int | None = 3  # None means all
    since: datetime | None = None  # timezone-aware; leaves out episodes without a date
    public: bool = False  # the user says that the ids in the feed's address are no secret

    def pick(self, listing: Sequence[Listed]) -> list[str]:
        """The ids of the selected items, from a listing that has the newest first."""
        return [
            item.episode_id
            for item in listing
            if self.since is None or (item.published_at is not None and item.published_at >= self.since)
        ][: self.latest]


@dataclass(frozen=True)
class Catalog:
    """What the library already holds."""

    shows: Sequence[Show] = ()
    episodes: Sequence[Episode] = ()

    def including(self, found: "Found") -> "Catalog":
        """The catalog as it will be once `found` is saved."""
        shows = {show.show_id: show for show in (*self.shows, found.show)}
        episodes = {e.episode_id: e for e in (*self.episodes, *found.episodes, *found.refreshed)}
        return Catalog(tuple(shows.values()), tuple(episodes.values()))


@dataclass(frozen=True)
class Found:
    show: Show
    episodes: tuple[Episode, ...]  # the selected ones, new or known
    left: int = 0  # how many the selection left out
    warnings: tuple[str, ...] = ()
    refreshed: tuple[Episode, ...] = ()  # registered, not selected, and changed in the feed


@dataclass(frozen=True)
class Refused:
    """A feed of an OPML file, or a file of a folder, that failed while the others go on."""

    message: str
