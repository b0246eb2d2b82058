"""Find the episode that a command's argument means."""

from podcast_assets.naming import find_episode, matching

__all__ = ["find_episode", "matching"]
