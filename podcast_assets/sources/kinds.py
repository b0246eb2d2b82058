"""Tells what a file is from its content."""

import json
import re
from typing import Literal

import msgspec

Kind = Literal["media", "feed", "opml", "html", "json", "cues", "text", "binary", "other", "empty"]

MAY_BE_MEDIA: tuple[Kind, ...] = ("media", "binary")
NOT_READ: tuple[Kind, ...] = (*MAY_BE_MEDIA, "other")  # no reader of ours takes these as text

HEAD_BYTES = 32_768
MEDIA_SUFFIXES = {
    ".mp3", ".m4a", ".m4b", ".aac", ".opus", ".ogg", ".oga", ".flac", ".wav", ".aif", ".aiff", ".wma",
    ".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".ogv",
}  # fmt: skip
TRANSCRIPT_SUFFIXES = (".vtt", ".srt", ".json", ".html", ".htm", ".md", ".txt")  # best first

_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
# A doctype's own declarations are skipped one by one, like any other `<!...>`.
_PROLOG = re.compile(r"(?:[\s\ufeff\]>]++|<!--.*?-->|<\?[^>]*+>|<!(?!--)[^<>]*+)*+", re.S)
_TAG = re.compile(r"<(?:\w+:)?(\w+)[\s>/]")
_HTML_ROOTS = {"html", "head", "body", "title", "meta", "div", "p", "h1", "h2", "cite", "time", "article"}
_CUE_TIMES = re.compile(r"\d:\d\d[.,]?\d{0,3} {0,3}--> {0,3}\d")
_JSON_START = re.compile(r'\{\s*["}]|\[\s*[{\]]')
_SPEECH_KEYS = {
    "segments", "utterances", "words", "results", "transcription", "transcript", "chunks",
    "text", "body", "word",
}  # fmt: skip
_TURN = re.compile(r"<cite\b|(?:^|>)\s{0,9}(?:[\[(]?\d\d?:\d\d|\w[\w .'-]{1,30}:[\s<])", re.M)


def kind_of(head: bytes) -> Kind:
    """`binary` is a format that we do not know, which a decoder may; `other` is one that we cannot use."""
    import filetype

    known = filetype.guess_mime(head) or ""
    if known.startswith(("audio/", "video/")):
        return "media"
    if known in ("application/pdf", "application/rtf", "application/postscript"):
        return "other"
    if _CONTROL.search(head[:1024]) and not head.startswith((b"\xff\xfe", b"\xfe\xff")):
        return "other" if known else "binary"
    return _text_kind(rough_text(head).strip())


def rough_text(data: bytes) -> str:
    """Good enough to see a file's shape, not to read it."""
    return data.decode(json.detect_encoding(data), errors="replace")


def root_start(text: str) -> int:
    """Where the first element of an XML document is. Some servers print their warnings before it."""
    prolog = _PROLOG.match(text, max(text.find("<?xml ", 0, 2000), 0))
    return prolog.end() if prolog else 0


def is_speech_json(data: bytes) -> bool:
    """Whether it has a transcript's outline. Broken JSON counts, so that its fault gets reported."""
    try:
        value = msgspec.json.decode(rough_text(data))
    except (msgspec.DecodeError, RecursionError):
        return True
    first = value[0] if isinstance(value, list) and value else value
    return isinstance(first, dict) and not _SPEECH_KEYS.isdisjoint(first)


def has_turns(data: bytes) -> bool:
    """Whether speakers or times recur in it, as they do not in an error page."""
    text = rough_text(data)
    return "<cite" in text or len(_TURN.findall(text)) >= 6


def is_prose(head: bytes) -> bool:
    """Tells talk from code, tables and logs."""
    tokens = rough_text(head).split()
    words = sum(re.sub("['’-]", "", token.strip('.,:;!?"“”*')).isalpha() for token in tokens)
    return len(tokens) >= 30 and words >= 0.8 * len(tokens)


def _text_kind(text: str) -> Kind:
    if not text:
        return "empty"
    if tag := _TAG.match(text, root_start(text)):
        root = tag[1].lower()
        if root in ("rss", "feed", "rdf"):
            return "feed"
        if root == "opml":
            return "opml"
        if root in _HTML_ROOTS or text[:14].lower() == "<!doctype html":
            return "html"
        if text.startswith("<?xml") or root in ("error", "svg"):
            return "other"
    if text.startswith(("#EXTM3U", "[playlist]")):
        return "other"
    if _JSON_START.match(text):
        return "json"
    return "cues" if text.startswith("WEBVTT") or _CUE_TIMES.search(text) else "text"
