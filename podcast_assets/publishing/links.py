"""The links that the show notes or the talk gave, without the sponsors'."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from podcast_assets.publishing.forms import URL
from podcast_assets.publishing.sponsors import split_notes
from podcast_assets.records.transcript import Transcript
from podcast_assets.sources.locations import is_web_link
from podcast_assets.sources.redaction import HIDDEN

# Transcribers guess at the spelling of a name such as example.com, so only an address written out in full is taken.
_WRITTEN_OUT = re.compile(r"(?<![\w./])(?=www\.)")
_MARKDOWN_LABEL = re.compile(r"(?P<image>!?)\[(?P<label>[^\[\]]*)\]\(<?$")
_MAX_LABEL_WORDS = 14
_TRIMMED = " \t*_`-–—•·|:,;/([<>)]"


@dataclass(frozen=True)
class Link:
    url: str
    label: str = ""


def find_links(notes: str, transcript: Transcript, unwanted: re.Pattern[str]) -> list[Link]:
    own, paid = split_notes(notes, transcript.language)
    found = [link for line in own for link in _in_line(line)]
    if transcript.origin != "speech":
        said = (transcript.said(s) for s in transcript.segments if s.kind in ("content", "intro", "outro"))
        found += [Link(url) for each in said for url in URL.findall(_WRITTEN_OUT.sub("https://", each))]
    seen = {_address(url) for line in paid for url in URL.findall(line)}
    links = []
    for link in found:
        is_usable = is_web_link(link.url) and HIDDEN not in link.url
        if is_usable and _address(link.url) not in seen and not unwanted.search(f"{link.label} {link.url}"):
            seen.add(_address(link.url))
            links.append(link)
    return sorted(links, key=lambda link: link.label.startswith("@"))  # people's accounts last


def _address(url: str) -> str:
    return url.partition("://")[2].removeprefix("www.").rstrip("/").lower()


def _in_line(line: str) -> Iterator[Link]:
    for place, (before, url) in enumerate(zip(URL.split(line), URL.findall(line), strict=False)):
        if marked := _MARKDOWN_LABEL.search(before):
            if not marked["image"]:
                yield Link(url, marked["label"].replace("**", "").strip(" *_`"))
            continue
        label = before.strip(_TRIMMED)
        # In running text nothing shows where the link's own words begin.
        is_label = place == 0 and len(label.split()) <= _MAX_LABEL_WORDS and ". " not in label
        yield Link(url, label if is_label else "")
