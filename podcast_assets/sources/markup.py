"""XML as publishers really write it, and the HTML inside it."""

import re
from html import unescape
from html.entities import html5
from typing import TypeAlias

from bs4.dammit import UnicodeDammit
from lxml import etree

from podcast_assets.errors import PodcastError
from podcast_assets.sources.kinds import root_start

Element: TypeAlias = etree._Element

# Each runs to the end if it is never closed, so that no text is scanned twice.
_VERBATIM = r"<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)"
_REFERENCE = re.compile(r"&(?:#\d{1,7};|#[xX][0-9a-fA-F]{1,6};|\w{1,32};)?")
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_TEXT_FIELD = r"title|description|content:encoded|itunes:summary|itunes:subtitle"
_FAULT = re.compile(
    rf"(?P<verbatim>{_VERBATIM})"
    rf"|<(?P<tag>{_TEXT_FIELD})>(?P<body>(?:[^<]++|<(?!!\[CDATA\[|/?(?:(?P=tag)|item)>))*+)</(?P=tag)>"
    rf"|{_REFERENCE.pattern}|<(?![\w/!?])",
    re.S,
)
_FEED_URL = re.compile(rf"""{_VERBATIM}|\sxmlUrl\s*+=\s*+(?:"([^"]*+)"|'([^']*+)')""", re.S | re.I)
_ITEM = re.compile(rf"{_VERBATIM}|<(item|entry)[\s>]", re.S)
_HTML_TAG = re.compile(r"</\w+>|<(?:br|p|hr|img|li)\b", re.I)
_BLOCKS = {"p", "div", "br", "li", "ul", "ol", "tr", "hr", "blockquote", "pre", *(f"h{n}" for n in range(1, 7))}


def parse_xml(data: bytes, name: str) -> tuple[Element, bool]:
    """The root, and whether it needed repair. Document types and their entities are never read."""
    text = _root_text(data, name)
    root, faults = _parse(text, name)
    if not faults and root is not None:
        return root, False
    text = _FAULT.sub(_repair, _FORBIDDEN.sub("", text))
    root, faults = _parse(text, name)
    items = sum(map(bool, _ITEM.findall(text)))
    swallowed = text.rfind("<![CDATA[") > text.rfind("]]>")
    if root is None or swallowed or sum(1 for _ in root.iter("{*}item", "{*}entry")) < items:
        raise PodcastError(f"{name} is too damaged to read all its episodes. Tell its publisher.")
    return root, True


def opml_links(data: bytes, name: str) -> list[str]:
    """Read by pattern: exporters leave quotes and tags in descriptions, so XML parsers drop feeds."""
    links = (double or single for double, single in _FEED_URL.findall(_root_text(data, name)))
    return list(dict.fromkeys(decode_references(link).strip() for link in links if link.strip()))


def decode_references(text: str) -> str:
    """Unlike `html.unescape`, leaves the `&copy=2` of a URL alone."""
    return _REFERENCE.sub(lambda m: unescape(m[0]) if "#" in m[0] else html5.get(m[0][1:], m[0]), text)


def plain_text(markup: str) -> str:
    """Notes as lines of text, with each link's target after its words."""
    text = _html_text(markup) if _HTML_TAG.search(markup) else decode_references(markup)
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


def _html_text(markup: str) -> str:
    root = etree.fromstring(markup.encode(), etree.HTMLParser(encoding="utf-8", remove_comments=True))
    if root is None:
        return ""
    etree.strip_elements(root, "script", "style", with_tail=False)
    pieces = []
    for event, element in etree.iterwalk(root, events=("start", "end")):
        if element.tag in _BLOCKS:
            pieces.append("\n")
        if event == "start":
            pieces.append(element.text or "")
            continue
        target = element.get("href", "").strip()
        if target.lower().startswith("http") and target != "".join(element.itertext()).strip():
            pieces.append(f" ({target})")
        pieces.append(element.tail or "")
    return "".join(pieces)


def _root_text(data: bytes, name: str) -> str:
    text = UnicodeDammit(data, user_encodings=["utf-8"]).unicode_markup or ""
    text = text[root_start(text) :]
    tag = re.match(r"<([\w:]+)", text)
    end = text.rfind(f"</{tag[1]}") if tag else -1
    if tag is None or end < 0:
        raise PodcastError(f"{name} is cut off before its end. Fetch it again, or tell its publisher.")
    return f"{text[:end]}</{tag[1]}>"


def _parse(text: str, name: str) -> tuple[Element | None, bool]:
    # Recovery also accepts the undeclared prefixes that many feeds use; those are not fatal errors.
    parser = etree.XMLParser(recover=True, resolve_entities=False, remove_comments=True, remove_pis=True)
    root = etree.fromstring(text.encode(errors="replace"), parser)
    faults = parser.error_log.filter_from_fatals()
    if any("depth" in fault.message or fault.type_name == "ERR_RESOURCE_LIMIT" for fault in faults):
        raise PodcastError(f"{name} nests over 256 elements deep or has a field over 10 MB. Tell its publisher.")
    return root, bool(faults)


def _repair(match: re.Match[str]) -> str:
    if match["verbatim"]:
        return match[0]
    if tag := match["tag"]:
        return f"<{tag}>{_escape(decode_references(match['body']))}</{tag}>"
    return _escape(decode_references(match[0]))


def _escape(text: str) -> str:
    return re.sub("[&<>\"']", lambda match: f"&#{ord(match[0])};", _FORBIDDEN.sub("", text))
