"""Registers a URL that leads straight to media or a transcript."""

from urllib.parse import urlsplit

from podcast_assets.records.catalog import Episode, Show
from podcast_assets.sources.documents import Document
from podcast_assets.sources.ids import new_episode_id, new_show_id
from podcast_assets.sources.kinds import (
    HEAD_BYTES,
    MAY_BE_MEDIA,
    TRANSCRIPT_SUFFIXES,
    has_turns,
    is_prose,
    is_speech_json,
)
from podcast_assets.sources.locations import file_name
from podcast_assets.sources.redaction import public_title, public_url, without_credentials
from podcast_assets.sources.results import Found
from podcast_assets.sources.roles import unusable


def read_link(document: Document) -> Found:
    """Its show is its host. A renewed signature or password gives the same episode."""
    url, is_media = document.location, document.kind in MAY_BE_MEDIA
    if not is_media and not _is_transcript(document):
        raise unusable(document.name, document.kind)
    host, title = urlsplit(url).hostname or "", public_title(url)
    show = Show(new_show_id(host, host, ()), host)
    episode = Episode(
        episode_id=new_episode_id("", title, without_credentials(url), ()),
        show_id=show.show_id,
        title=title,
        source=public_url(url, private=False),
        media=url if is_media else None,
        transcripts=() if is_media else (url,),
        allow_private=document.private,
    )
    return Found(show, (episode,))


def _is_transcript(document: Document) -> bool:
    if document.kind == "json":
        return is_speech_json(document.data)
    if document.kind == "text":
        named_so = file_name(document.location).suffix.lower() in TRANSCRIPT_SUFFIXES
        return named_so or has_turns(document.data) or is_prose(document.data[:HEAD_BYTES])
    return document.kind == "cues" or (document.kind == "html" and has_turns(document.data))
