"""Turns a feed into a show and its selected episodes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from podcast_assets.errors import PodcastError
from podcast_assets.records.catalog import Episode, Listed, Mark, Show
from podcast_assets.sources.documents import Document
from podcast_assets.sources.echoes import Secrets
from podcast_assets.sources.ids import digest, new_episode_id, new_show_id
from podcast_assets.sources.locations import file_name, is_url, is_web_link, split_url
from podcast_assets.sources.markup import plain_text
from podcast_assets.sources.matching import Facts, facts_of, marks_of, match_episodes, match_show
from podcast_assets.sources.pages import Item, Page
from podcast_assets.sources.paging import read_pages
from podcast_assets.sources.redaction import has_credentials, public_title, says_private
from podcast_assets.sources.results import Catalog, Found, Selection
from podcast_assets.sources.stamps import stamp_files


@dataclass(frozen=True)
class _Entry:
    item: Item
    secrets: Secrets
    title: str  # without secrets
    guid_hash: str | None
    facts: Facts


def read_feed(document: Document, catalog: Catalog, selection: Selection) -> Found:
    pages, broken = read_pages(document)
    addresses = {address for page in (pages[0], pages[-1]) for address in page.addresses}
    secrets = Secrets.of_feed(addresses, pages[0].title + pages[0].author, unlisted=pages[0].unlisted)
    entries = _entries(pages, secrets)
    if not entries:
        raise PodcastError(
            f"{document.name} lists no episode with audio, video or a transcript that it may link to. "
            "Check that it is a podcast's feed."
        )
    marks = [marks_of(entry.facts) for entry in entries]
    show = _show(document, pages[0], entries[0].secrets)
    earlier = match_show(show, marks, catalog.shows)
    taken_shows = {other.show_id for other in catalog.shows}
    show_id = earlier.show_id if earlier else new_show_id(show.title, (show.title, show.author), taken_shows)
    registered = [episode for episode in catalog.episodes if episode.show_id == show_id]
    known = match_episodes([entry.facts for entry in entries], registered)
    ids = list(_ids(show_id, show.title, entries, known, catalog))
    listing = tuple(map(Listed, ids, (entry.item.published_at for entry in entries), marks))

    said_public = selection.public or bool(earlier and earlier.said_public and earlier.feed == show.feed)
    is_public = _is_public(document, pages[0], secrets, said_public)
    chosen = set(selection.pick(listing))
    warnings = _warnings(pages, entries, secrets)
    if selection.public and not is_public:
        warnings.append("it has a credential or asks not to be listed, so it stays private despite --public.")
    if broken:
        problem = f"Page {len(pages) + 1} of {document.name} cannot be read: {broken}"
        if len(chosen) == len(entries) and len(chosen) != selection.latest:  # the rest was asked for too
            raise PodcastError(f"{problem} Meanwhile, --latest {len(entries)} takes the pages before it.")
        warnings.append(problem)
    episodes = {
        position: _episode(ids[position], show_id, entry, known.get(position), is_public)
        for position, entry in enumerate(entries)
        if ids[position] in chosen or position in known
    }
    # The first page's ETag speaks for the whole feed only if new episodes appear on that page.
    etag = document.etag if not broken and entries[0].item in pages[0].items else None
    return Found(
        show=replace(show, show_id=show_id, etag=etag, listing=listing, said_public=said_public),
        episodes=tuple(episode for episode in episodes.values() if episode.episode_id in chosen),
        left=len(entries) - len(chosen),
        warnings=tuple(f"{show.title}: {warning}" for warning in warnings),
        refreshed=tuple(e for at, e in episodes.items() if e.episode_id not in chosen and e != known[at]),
    )


def _is_public(document: Document, page: Page, secrets: Secrets, said_public: bool) -> bool:
    """An opaque id in its address may be a token, and a saved file may be anyone's feed. Only the user can tell."""
    if page.unlisted or any(has_credentials(each) for each in page.addresses if is_url(each) and split_url(each)):
        return False
    return said_public or (is_url(document.location) and not secrets.private and not says_private(page.title))


def _entries(pages: Sequence[Page], feed_secrets: Secrets) -> list[_Entry]:
    """Each episode once, newest first; those without a date last, in the feed's order."""
    entries: list[_Entry] = []
    seen: set[tuple[object, ...]] = set()
    for item in (item for page in pages for item in page.items):
        secrets = feed_secrets.with_item([item.location, *item.transcripts, item.chapters_file or ""], item.guid)
        title = secrets.scrub(item.title) or public_title(secrets.source(item.location))
        guid_hash = digest(item.guid) if item.guid else None
        facts = facts_of(title, guid_hash, item.published_at, item.location)
        keys = {
            (title, item.published_at, item.location),
            (title, item.published_at, item.guid or item.location, facts["file"]),
        }
        if seen.isdisjoint(keys):
            entries.append(_Entry(item, secrets, title, guid_hash, facts))
        seen |= keys
    return sorted(entries, key=lambda e: -e.item.published_at.timestamp() if e.item.published_at else float("inf"))


def _show(document: Document, page: Page, secrets: Secrets) -> Show:
    untitled = document.name.split("/")[2] if is_url(document.location) else file_name(document.location).stem
    return Show(
        show_id="",
        title=secrets.scrub(page.title) or untitled,
        author=secrets.scrub(page.author) or None,
        description=secrets.scrub(page.description),
        hosts=page.hosts,
        feed=document.location,
    )


def _ids(
    show_id: str, show_title: str, entries: Sequence[_Entry], known: dict[int, Episode], catalog: Catalog
) -> Iterator[str]:
    taken = {episode.episode_id for episode in catalog.episodes}
    for position, entry in enumerate(entries):
        if position in known:
            yield known[position].episode_id
            continue
        key: tuple[object, ...] = (show_id, entry.title, entry.item.published_at)
        if new_episode_id(show_title, entry.title, key, ()) in taken:
            key += (entry.item.location,)  # many items may share a title and a date
        taken.add(episode_id := new_episode_id(show_title, entry.title, key, taken))
        yield episode_id


def _episode(episode_id: str, show_id: str, entry: _Entry, earlier: Episode | None, is_public: bool) -> Episode:
    item, secrets = entry.item, entry.secrets
    # A new host that drops the transcripts is no reason to replace them with recognised speech.
    transcripts = item.transcripts or (earlier.transcripts if earlier else ())
    return Episode(
        episode_id=episode_id,
        show_id=show_id,
        title=entry.title,
        source=secrets.source(item.location),
        published_at=item.published_at,
        duration_s=item.duration_s,
        language=item.language,
        notes=secrets.scrub(plain_text(item.notes)),
        hosts=item.hosts,
        guests=item.guests,
        media=item.media,
        transcripts=transcripts,
        allow_private=item.allow_private,
        guid_hash=entry.guid_hash,
        files=stamp_files((item.media, *transcripts), earlier.files if earlier else ()),
        link=item.link if is_web_link(item.link) and secrets.scrub(item.link) == item.link else None,
        chapters=tuple(Mark(mark.start_s, secrets.scrub(mark.title)) for mark in item.chapters),
        chapters_file=item.chapters_file,
        media_is_public=is_public and is_url(item.location) and not has_credentials(item.location),
    )


def _warnings(pages: Sequence[Page], entries: Sequence[_Entry], secrets: Secrets) -> list[str]:
    warnings = []
    if any(page.repaired for page in pages):
        warnings.append("the feed is not well-formed XML, and was repaired.")
    guids = [entry.guid_hash for entry in entries if entry.guid_hash]
    if len(set(guids)) < len(guids):
        warnings.append("several episodes share a GUID, and are told apart by title, date and file.")
    if skipped := [title for page in pages for title in page.skipped]:
        examples = secrets.scrub(", ".join(f"“{title}”" for title in skipped[:3]))
        warnings.append(f"skipped {len(skipped)} with no audio, video or transcript to fetch, such as {examples}.")
    return warnings
