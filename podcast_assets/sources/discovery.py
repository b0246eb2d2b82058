"""Finds the shows and episodes of a source. It writes nothing, runs no model and downloads no media."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from podcast_assets.errors import PodcastError
from podcast_assets.records.catalog import Episode
from podcast_assets.sources.documents import Document, read_document
from podcast_assets.sources.folders import read_folder
from podcast_assets.sources.limits import MAX_FEEDS
from podcast_assets.sources.links import read_link
from podcast_assets.sources.local import Recording, Registrar
from podcast_assets.sources.locations import follow, is_url
from podcast_assets.sources.results import Catalog, Found, Refused, Selection
from podcast_assets.sources.roles import role_of

__all__ = ["Catalog", "Found", "Refused", "Selection", "discover", "revisit"]

_APP_SCHEME = re.compile(r"^(?:feed|itpc|pcast|podcast):(?://)?(https?://)?", re.I)
_BARE_ADDRESS = re.compile(r"(?:[^/@]+@)?(?:[\w-]+\.)+[a-z]{2,}(?::\d+)?[/?]", re.I)


def discover(source: str, catalog: Catalog, selection: Selection) -> Iterator[Found | Refused]:
    """One `Found` a show. A bad source raises; a bad part of an OPML file or a folder is `Refused`."""
    location = _locate(source)
    if not is_url(location):
        if os.path.isdir(location):  # noqa: PTH112 - unlike pathlib's, it does not raise on a bad name
            yield from read_folder(Path(location), catalog)
            return
        role = role_of(Path(location), named=True)
        if role != "feed":
            recording = Recording(location, ()) if role == "media" else Recording(None, (location,))
            registrar = Registrar(catalog)
            show, episode = registrar.register(registrar.with_companions(recording))
            yield Found(show, (episode,))
            return
    document = _poll(location, catalog, selection, allow_private=True)
    if isinstance(document, Found):
        yield document
    elif document.kind == "opml":
        yield from _read_opml(document, catalog, selection)
    elif document.kind == "feed":
        yield _read_feed(document, catalog, selection)
    else:
        yield read_link(document)


def revisit(episodes: Iterable[Episode], catalog: Catalog) -> Iterator[Found | Refused]:
    """Those of these episodes that are local files, and whose file or `.episode.yaml` has changed."""
    registrar, feeds = Registrar(catalog), {show.show_id for show in catalog.shows if show.feed}
    for episode in episodes:
        if episode.show_id in feeds or not os.access(episode.source, os.R_OK):
            continue
        try:
            show, current = registrar.register(Recording(episode.media, episode.transcripts))
        except PodcastError as error:
            yield Refused(str(error))
        else:
            if current != episode:
                yield Found(show, (current,))


def _locate(source: str) -> str:
    url = _web_scheme(source.strip())
    if is_url(url):
        return url
    if url.startswith("file://"):
        source = unquote(urlsplit(url).path)
    path = os.path.expanduser(source)  # noqa: PTH111 - unlike pathlib's, it does not raise on `~name`
    # Such a source may hold a token, so it is not repeated.
    if not url or (not os.path.lexists(path) and ("://" in source or _BARE_ADDRESS.match(source))):
        raise PodcastError("The source is neither a file nor a web address. Start an address with https://.")
    # A linked file keeps its own name and folder, as it does when its folder is added.
    folder, name = os.path.split(path)
    return os.path.realpath(path) if os.path.isdir(path) else str(Path(os.path.realpath(folder), name))  # noqa: PTH112


def _web_scheme(address: str) -> str:
    """Subscribe buttons give addresses such as `feed://...`, which are meant for podcast apps."""
    return _APP_SCHEME.sub(lambda match: match[1] or "https://", address)


def _poll(location: str, catalog: Catalog, selection: Selection, *, allow_private: bool) -> Document | Found:
    """Asks with the feed's ETag, unless the selection needs an episode that the library lacks."""
    show = next((show for show in catalog.shows if show.feed == location and show.etag), None)
    if show is None or (selection.public and not show.said_public):
        return read_document(location, allow_private=allow_private)
    registered = {episode.episode_id: episode for episode in catalog.episodes}
    wanted = selection.pick(show.listing)
    etag = show.etag if all(episode_id in registered for episode_id in wanted) else None
    document = read_document(location, allow_private=allow_private, etag=etag)
    if not document.unchanged:
        return document
    return Found(show, tuple(registered[episode_id] for episode_id in wanted), len(show.listing) - len(wanted))


def _read_feed(document: Document, catalog: Catalog, selection: Selection) -> Found:
    from podcast_assets.sources.feeds import read_feed

    return read_feed(document, catalog, selection)


def _read_opml(opml: Document, catalog: Catalog, selection: Selection) -> Iterator[Found | Refused]:
    from podcast_assets.sources.markup import opml_links

    links = opml_links(opml.data, opml.name)
    if not links:
        raise PodcastError(f"{opml.name} lists no feed. Export it again from your podcast app.")
    if len(links) > MAX_FEEDS:
        raise PodcastError(f"{opml.name} lists over {MAX_FEEDS:,} feeds, the limit. Split it.")
    for number, link in enumerate(links, 1):
        try:
            if (location := follow(opml.base, _web_scheme(link))) is None:
                raise PodcastError("its link is not a web address. Correct the list.")
            polled = _poll(location, catalog, selection, allow_private=opml.private)
            found = polled if isinstance(polled, Found) else _read_feed(polled, catalog, selection)
        except PodcastError as error:
            yield Refused(f"Feed {number} of {opml.name}: {error}")
        else:
            catalog = catalog.including(found)
            yield found
