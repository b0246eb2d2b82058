"""Reduces a URL to what may be shown or published.

A token cannot be told from a harmless id, so a part of a URL is shown only if it reads as plain words.
"""

import re
from urllib.parse import SplitResult, parse_qsl, unquote, urlencode, urlsplit

from podcast_assets.sources.kinds import MEDIA_SUFFIXES, TRANSCRIPT_SUFFIXES
from podcast_assets.sources.locations import file_name, is_url, split_url

HIDDEN = "…"
_MIN_SECRET_CHARS = 8
_LOWER = "a-zß-ÿ"
_PLAIN_WORD = re.compile(
    rf"[{_LOWER}]{{1,14}}|[A-Z][{_LOWER}]{{1,13}}|(?:[A-Z][a-z]{{2,13}}){{2,5}}|[A-Z]{{1,4}}|\d{{1,8}}"
    r"|(?i:(?:ep|episode|part|[ev]|s\d\d?e)\d{1,4}|mp[34]|m4[abv])"
)
FEED_WORD = re.compile(r"(?:feed|rss|atom|index|podcast|episode|channel|program|playlist|public)s?", re.I)
_PRIVATE_WORD = re.compile(r"private|member|premium|patr[eo]|subscriber|secret|token|auth(?!or)", re.I)
CREDENTIAL_KEY = re.compile(r"token|auth(?!or)|key$|secret|pass|^sig|signature|credential|jwt|session", re.I)
_EXPIRY_KEY = re.compile(r"^(?:exp|expires|policy|key-pair-id)$|^x-(?:amz|goog)-|^utm_", re.I)


def public_url(url: str, *, private: bool = True) -> str:
    """Without user info, query and any part that may be a token; if `private`, without any folder."""
    parts = split_url(url)
    if parts is None:
        return "a malformed URL"
    *folders, name = parts.path.removeprefix("/").split("/")
    private = private or looks_private(parts)
    shown = [folder if is_plain(folder) and not private else HIDDEN for folder in folders]
    # In a private address, a last part that is no file name may well be the token.
    shown.append(name if is_plain(name) and ("." in name or not name or not private) else HIDDEN)
    path = re.sub(f"{HIDDEN}(/{HIDDEN})+", HIDDEN, "/".join(shown))
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}/{path}"


def without_credentials(url: str) -> str:
    """What stays the same when a link is signed anew. It may hold a token, so it is only for hashing."""
    parts = urlsplit(url)
    pairs = parse_qsl(parts.query, keep_blank_values=True)
    kept = [pair for pair in pairs if not CREDENTIAL_KEY.search(pair[0]) and not _EXPIRY_KEY.search(pair[0])]
    return f"{parts.netloc.rpartition('@')[2]}{parts.path}?{urlencode(kept)}"


def display_name(location: str) -> str:
    """For messages. A feed's own file name may be its token, so only a common one is shown."""
    if not is_url(location):
        return location
    shown = public_url(location)
    name = file_name(shown)
    if not name.suffix or name.suffix.lower() in (*MEDIA_SUFFIXES, *TRANSCRIPT_SUFFIXES):
        return shown
    return shown if FEED_WORD.fullmatch(name.stem) else f"{shown.rpartition('/')[0]}/{HIDDEN}{name.suffix}"


def public_title(location: str) -> str:
    """A title for a file that has none."""
    stem = file_name(display_name(location)).stem
    return "Untitled" if stem in ("", HIDDEN) else stem


def is_plain(part: str) -> bool:
    words = re.findall(r"[^-_.+\s,'()]+", unquote(part))
    return sum(map(str.isdigit, "".join(words))) <= 11 and all(map(_PLAIN_WORD.fullmatch, words))


def says_private(title: str) -> bool:
    return bool(_PRIVATE_WORD.search(title))


def looks_private(url: SplitResult) -> bool:
    return bool(url.username or _PRIVATE_WORD.search(f"{url.hostname}{url.path}"))


def has_credentials(url: str) -> bool:
    """A login, a signature or a word such as "members". An opaque id alone is none."""
    parts = urlsplit(url)
    keys = [key for key, _ in parse_qsl(f"{parts.query}&{parts.fragment}", keep_blank_values=True)]
    is_signed = any(CREDENTIAL_KEY.search(key) or _EXPIRY_KEY.search(key) for key in keys if not key.startswith("utm_"))
    return is_signed or "@" in parts.netloc or looks_private(parts)


def repeats_secret(text: bytes, url: str) -> bool:
    """Whether a reply holds a part of its own address that is not plain words, as an error message may."""
    parts = urlsplit(url)
    pieces = [*parts.path.split("/")[:-1], *(value for _, value in parse_qsl(parts.query)), parts.password or ""]
    return any(len(piece) >= _MIN_SECRET_CHARS and not is_plain(piece) and piece.encode() in text for piece in pieces)
