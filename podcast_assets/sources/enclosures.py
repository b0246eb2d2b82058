"""Chooses among the files that a feed's item offers."""

from podcast_assets.sources.fields import Fields
from podcast_assets.sources.kinds import MEDIA_SUFFIXES, TRANSCRIPT_SUFFIXES
from podcast_assets.sources.locations import file_name, follow
from podcast_assets.sources.values import parse_language

_TRANSCRIPT_TYPES = {"vtt": ".vtt", "srt": ".srt", "subrip": ".srt", "json": ".json", "html": ".html"}
_NOT_MEDIA_SUFFIXES = {".pdf", ".jpg", ".jpeg", ".png", ".gif", ".webp", ".zip", ".epub", ".torrent", ".m3u8"}


def best_media(entry: Fields, base: str) -> str | None:
    """Audio before video, and either before a file whose kind the feed does not say."""
    grouped = Fields(*entry.all["media:group"]).all["media:content"]
    ranked = []
    for element in (*entry.all["enclosure"], *entry.links("enclosure"), *entry.all["media:content"], *grouped):
        if (location := follow(base, element.get("url") or element.get("href", ""))) is None:
            continue
        stated, suffix = element.get("type", "").strip().lower(), file_name(location).suffix.lower()
        family = stated.partition("/")[0] or element.get("medium", "")
        if suffix in _NOT_MEDIA_SUFFIXES:
            continue
        if family == "audio" or (suffix in MEDIA_SUFFIXES and family != "video"):
            ranked.append((0, location))
        elif family == "video":
            ranked.append((1, location))
        elif not family or stated.endswith(("octet-stream", "/ogg", "/mp4")):
            ranked.append((2, location))
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None


def best_transcripts(entry: Fields, base: str, language: str | None, *, has_media: bool) -> tuple[str, ...]:
    """Timed formats first. A translation is not what was said, so it counts only if there is nothing else."""
    ranked = []
    for element in entry.all["podcast:transcript"]:
        if (location := follow(base, element.get("url", ""))) is None:
            continue
        suffix, stated = file_name(location).suffix.lower(), element.get("type", "").lower()
        if suffix not in TRANSCRIPT_SUFFIXES:
            suffix = next((known for part, known in _TRANSCRIPT_TYPES.items() if part in stated), ".txt")
        foreign = bool(language) and parse_language(element.get("language", "")) not in (None, language)
        ranked.append((foreign, TRANSCRIPT_SUFFIXES.index(suffix), location))
    original = [rank for rank in ranked if not rank[0]]
    usable = original if original or has_media else ranked
    return tuple(dict.fromkeys(location for *_, location in sorted(usable, key=lambda rank: rank[1])))
