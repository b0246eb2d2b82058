"""Recognises shows and episodes after their addresses, GUIDs or titles have changed."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from urllib.parse import urlsplit

from podcast_assets.records.catalog import Episode, Show
from podcast_assets.sources.ids import digest
from podcast_assets.sources.kinds import MEDIA_SUFFIXES
from podcast_assets.sources.locations import file_name, is_url

Facts = dict[str, object]

# Strongest first. Each must be unique in the feed, since GUIDs, titles and file names all get repeated.
_EVIDENCE = (
    ("guid_or_none", "title", "date_or_none", "url"),
    ("guid", "title", "date_or_none", "file"),
    ("guid", "date_or_none"),
    ("guid", "title"),
    ("title", "date_or_none", "file"),
    ("title", "date_or_none"),
    ("file", "date"),
)
# These tell an episode apart only where other items show that the feed does not repeat them.
# A news feed of one item may keep its GUID, its title or its file from hour to hour.
_AMONG_OTHERS = (("guid",), ("guid_or_none", "url"), ("title", "day"))


def facts_of(title: str, guid_hash: str | None, date: datetime | None, url: str) -> Facts:
    name = file_name(url)
    # A name such as `play` says nothing without its query.
    query = urlsplit(url).query if is_url(url) and name.suffix.lower() not in MEDIA_SUFFIXES else ""
    return {
        "guid": guid_hash,
        "guid_or_none": guid_hash or "",
        "title": title.casefold(),
        "date": date,
        "date_or_none": date or "",
        "day": date and date.date(),
        "url": url,
        "file": f"{name}?{query}",
    }


def marks_of(facts: Facts) -> tuple[str, ...]:
    """Hashes that an item keeps through a move, and that items of other shows lack."""
    when = facts["day"] or facts["file"]
    return tuple(digest(facts[name], when)[:12] for name in ("title", "guid") if facts[name])


def match_episodes(items: Sequence[Facts], known: Sequence[Episode]) -> dict[int, Episode]:
    """The registered episode for each item that has one, by the item's position."""
    earlier = [facts_of(e.title, e.guid_hash, e.published_at, e.media or e.transcripts[0]) for e in known]
    matched: dict[int, int] = {}
    for names in (*_EVIDENCE, *(_AMONG_OTHERS if len(items) > 1 else ())):
        taken = set(matched.values())
        if len(taken) == len(known):
            break
        old = _unique(earlier, names)
        for key, position in _unique(items, names).items():
            if position not in matched and key in old and old[key] not in taken:
                matched[position] = old[key]
    return {position: known[index] for position, index in matched.items()}


def match_show(show: Show, marks: Sequence[tuple[str, ...]], known: Sequence[Show]) -> Show | None:
    """The registered show that a feed continues: at the same address, or with the same episodes."""
    if same_address := next((other for other in known if other.feed == show.feed), None):
        return same_address
    present = {mark for item in marks for mark in item}
    for other in (other for other in known if other.feed):
        shared = sum(not present.isdisjoint(item.marks) for item in other.listing)
        if other.title.casefold() == show.title.casefold():
            same_blurb = show.description and (other.author, other.description) == (show.author, show.description)
            if shared or same_blurb:
                return other
        # Renamed too. Most items must be shared both ways, as a network's feed repeats those of its shows.
        elif shared >= 2 and shared > 0.6 * max(len(marks), len(other.listing)):
            return other
    return None


def _unique(rows: Sequence[Facts], names: tuple[str, ...]) -> dict[tuple[object, ...], int]:
    keys = [tuple(row[name] for name in names) for row in rows]
    counts = Counter(keys)
    return {key: position for position, key in enumerate(keys) if counts[key] == 1 and None not in key}
