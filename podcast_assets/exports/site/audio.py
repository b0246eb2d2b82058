"""What each episode's page plays."""

import errno
import shutil
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from podcast_assets.errors import PodcastError
from podcast_assets.exports.folder import Folder
from podcast_assets.progress import notify
from podcast_assets.records.catalog import Episode
from podcast_assets.sources.fetching import fetch_media, media_at_hand, media_name
from podcast_assets.sources.locations import is_url

AudioChoice = Literal["copy", "download", "link"]

_CANNOT_LINK = (errno.EXDEV, errno.EPERM, errno.EMLINK, errno.ENOTSUP, errno.EOPNOTSUPP)


class Recordings:
    """The one part of an export that sees private addresses. It gives out files and public addresses only."""

    def __init__(self, episodes: list[Episode], downloads: Path, folder: Folder, choice: AudioChoice) -> None:
        self._episodes = {episode.episode_id: episode for episode in episodes}
        self._downloads, self._folder, self._choice = downloads, folder, choice
        self.withheld: list[str] = []  # episodes whose audio is only at an address that may be secret
        self.failed: list[str] = []

    def address(self, episode_id: str, public: str | None) -> str | None:
        """As an episode's page names it. A file comes first: inserted ads differ by download, and move the times."""
        episode = self._episodes[episode_id]
        if self._choice != "link" and (file := self._file(episode)):
            return f"../audio/{quote(file.name)}"
        if public is None and episode.media and is_url(episode.media):
            self.withheld.append(episode_id)
        return public

    def _file(self, episode: Episode) -> Path | None:
        if episode.media is None:
            return None
        if file := media_at_hand(episode, self._downloads):
            name = f"audio/{media_name(episode, file.suffix)}"
            return self._folder.place(name, lambda draft: _link_or_copy(file, draft))
        if not is_url(episode.media):
            notify(f"Warning: {episode.media} is gone, so its page cannot play it. Add the file from where it is now.")
            return None
        if self._choice != "download":
            return next(self._folder.root.glob(f"audio/{episode.episode_id}.*"), None)  # from an earlier download
        try:
            return fetch_media(episode, self._folder.subfolder("audio"))
        except PodcastError as error:
            notify(f"Warning: {episode.episode_id} has no audio in the site: {error}")
            self.failed.append(episode.episode_id)
            return None


def _link_or_copy(file: Path, draft: Path) -> None:
    """A hard link takes no space, where the file system allows one."""
    try:
        draft.hardlink_to(file.resolve())
    except OSError as error:
        if error.errno not in _CANNOT_LINK:
            raise
        shutil.copyfile(file, draft)
