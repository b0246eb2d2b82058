"""Who paid to be named: from the ads in the talk and the sponsors' lines in the show notes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from podcast_assets.cleaning.cues import cue_patterns
from podcast_assets.cleaning.script import bare_words
from podcast_assets.publishing.forms import URL
from podcast_assets.records.transcript import Transcript
from podcast_assets.wording import content_words, stop_words

_FIRST_WORD = r"(?:(?:[A-Z0-9]|[a-z]+[A-Z])[\w&'’-]*(?:\.[a-z]{2,4}\b)?|[a-z][\w-]+\.[a-z]{2,4}\b)"  # also eBay, fly.io
_NAME = rf"{_FIRST_WORD}(?: [A-Z][\w&'’-]*){{0,3}}"
# A comma may also start a new clause, so a list must end in "and" or with its sentence.
_NAMES = rf"{_NAME}(?:(?:, {_NAME})*,? (?:and|&|und|y) (?:by )?{_NAME}|(?:, {_NAME})+(?=[.!]|\n|$))?"
_LINK_MARKUP = re.compile(rf" ?\({URL.pattern}\)|[*\[\]]")
_ANNOUNCED = re.compile(
    r"(?i:(?:sponsored|supported|presented|powered|brought to you|made possible)(?: \w+){0,3}? by|comes from|"
    r"sponsors?(?: \w+){0,2}?(?: is| are|[:,])|(?:friends|partners)(?: over)? at|patrocinado por|präsentiert von)"
    rf"[\s:*\[]+(?:the |our \w+ at )?({_NAMES})"
    rf"|(?i:thanks?(?: you)?(?: again)?,?(?: to)?) ({_NAMES}),? for (?:sponsor|support)"
)
_PAID_WORDS = re.compile(r"sponsor|patrocin|werbepartner|werbung|affiliate|advertis|brought to you", re.IGNORECASE)
_ALSO_SUBJECTS = re.compile(r"(?:advertis|affiliate|werbung|sponsorship)\w*", re.IGNORECASE)
_HEADING_FILLERS = ("episode", "week", "podcast", "link", "code", "partner", "disclos", "offer")
_HEADING = re.compile(r"^(?:#|\*\*)|:$|\b(?:links|notes|resources|featuring|guests?|hosts?|mentioned)\b", re.IGNORECASE)
_HEADING_WORDS = 6
_SUBJECT_MENTIONS = 10


def split_notes(notes: str, language: str) -> tuple[list[str], list[str]]:
    """The lines of the notes that are the show's own, and those that are a sponsor's."""
    own: list[str] = []
    paid: list[str] = []
    cues = [cue_patterns(language)[kind] for kind in ("sponsor", "thanks", "offer")]
    is_under_heading = was_paid = False
    for line in filter(str.strip, notes.splitlines()):
        words = bare_words(URL.sub("", line))
        has_paid_word = bool(_PAID_WORDS.search(line)) and not _is_subject(line, language)
        is_paid = has_paid_word or any(cue.search(f" {' '.join(words)} ") for cue in cues)
        if not URL.search(line) and (len(words) <= _HEADING_WORDS or line.rstrip("* ").endswith(":")):
            # A short line under the sponsors' heading may be a sponsor's name, so only a clear heading ends them.
            is_under_heading = (
                not _ANNOUNCED.search(line) if is_paid else is_under_heading and not _HEADING.search(line)
            )
        was_paid = is_paid or is_under_heading or (was_paid and not words)
        (paid if was_paid else own).append(line)
    return own, paid


def _is_subject(line: str, language: str) -> bool:
    """As "Advertising and the brain" is, and "Advertisers this week" is not."""
    rest = _ALSO_SUBJECTS.sub("", line)
    if URL.search(line) or _PAID_WORDS.search(rest):
        return False
    return not all(word.startswith(_HEADING_FILLERS) for word in content_words(rest, language))


def sponsor_names(transcript: Transcript, notes: str) -> set[str]:
    """Those announced as sponsors, and the names that ads repeat and the talk hardly has."""
    ads, talk = (" ".join(transcript.said(s) for s in transcript.segments if s.kind == k) for k in ("ad", "content"))
    paid = split_notes(notes, transcript.language)[1]
    lists = _ANNOUNCED.findall(_LINK_MARKUP.sub("", "\n".join([ads, *paid])))
    announced = {name for found in lists for name in re.findall(_NAME, "".join(found))}
    listed = {found[1] for line in paid if URL.search(line) and (found := re.match(rf"\W*({_NAME})", line))}
    stop = stop_words(transcript.language)
    said = Counter(re.findall(rf"(?<=\w,| \w|\w\w) ({_NAME})", ads))
    # An address that an ad only repeats may be the show's own.
    repeated = {name for name, times in said.items() if not name.islower() and times > 1 and times > _count(name, talk)}
    return {
        name
        for name in _with_short_forms(announced | listed | repeated, ads, talk)
        if not name.isdigit()
        and not stop.issuperset(bare_words(name))
        and not _PAID_WORDS.search(name)
        # An episode may well be about a company that also pays for it.
        and _count(name, talk) < max(_SUBJECT_MENTIONS, 3 * _count(name, ads))
    }


def _with_short_forms(names: Iterable[str], ads: str, talk: str) -> Iterator[str]:
    """Acme Boots is also Acme, unless the talk uses that word more than the ads do."""
    for name in (re.sub(r"['’]\w+", "", name) for name in names):
        yield name
        first_words = re.split("[ .]", name)
        short_forms = (" ".join(first_words[:length]) for length in range(1, len(first_words)))
        yield from (short for short in short_forms if len(short) > 3 and _count(short, ads) > _count(short, talk))


def _count(name: str, text: str) -> int:
    return len(naming([name]).findall(text))


def naming(names: Iterable[str]) -> re.Pattern[str]:
    """Finds any of them in any case, and with or without spaces: Sun Box, Sunbox, sun-box."""
    spelt = (r"[\s.-]?".join(filter(str.isalnum, name)) for name in sorted(names))
    return re.compile(rf"(?<![^\W_])(?:{'|'.join(filter(None, spelt)) or '(?!)'})s?(?![^\W_])", re.IGNORECASE)
