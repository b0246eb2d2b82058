"""Up to three candidates of each kind. One that is too long loses whole items, and is never cut."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from podcast_assets.progress import notify
from podcast_assets.publishing.brief import read_brief, variables
from podcast_assets.publishing.gathering import Findings, gather
from podcast_assets.publishing.kinds import Kind
from podcast_assets.publishing.limits import fault, sizes
from podcast_assets.publishing.material import Material
from podcast_assets.publishing.phrasing import Phrasing
from podcast_assets.publishing.templates import LacksMaterial, Templates
from podcast_assets.records.publishing import Candidate, CopyDrafts
from podcast_assets.records.subject import Subject
from podcast_assets.wording import stems

_MOST = 3
_MAX_SHARED = 0.75  # of the words in two candidates' openings
# What gives way first, and how many of its items it keeps at that step.
_GIVING_WAY = (
    ("links", 3), ("quotes", 1), ("actions", 0), ("hashtags", 2), ("points", 3), ("points_in_order", 3), ("links", 0),
    ("tags", 1), ("topics", 0), ("contents", 0), ("points", 1), ("hashtags", 1), ("show_links", 0),
)  # fmt: skip


def draft_copy(subject: Subject, found: Findings) -> CopyDrafts:
    brief = read_brief(subject)
    material = _without(brief.note.without, gather(subject, brief, found))
    drafted = {name: draft_kind(name, kind, material) for name, kind in brief.kinds.items()}
    return CopyDrafts(
        tuple(
            Candidate(name, variant, brief.note.tidy(text))
            for name, texts in drafted.items()
            for variant, text in enumerate(texts, 1)
        )
    )


def _without(parts: Collection[str], material: Material) -> Material:
    if "hashtag" in parts:
        material = replace(material, hashtags=[])
    if "link" in parts:
        material = replace(material, links=[], show_links=[], link="")
    return replace(material, quotes=[], pull_quotes=[]) if "quote" in parts else material


def draft_kind(name: str, kind: Kind, material: Material) -> list[str]:
    templates = Templates(name, kind, Phrasing(material.language, material.known_names, material.words))
    numbers = range(len(kind.templates))
    if kind.each:
        attempts = [(numbers, item) for item in getattr(material, kind.each)]
    else:
        attempts = [(range(number, number + 1), None) for number in numbers]
    texts: list[str] = []
    reasons = [f"{kind.each} is empty"]
    for alternatives, item in attempts:
        for number in alternatives:
            text, reason = _fit(templates, number, kind, material, item)
            if reason is None:
                if all(_differs(text, other, material) for other in texts):
                    texts.append(text)
                break
            reasons.append(reason)
        if len(texts) == _MOST:
            break
    if not texts and material.note and (texts := draft_kind(name, kind, replace(material, note=""))):
        notify(f"{material.title}: the note is too long for {name}, and is left out of it.")
    elif not texts and not material.note:
        notify(f"{material.title}: no {name} could be drafted ({reasons[-1]}). Give one with `podcast pick --text`.")
    return texts


def _fit(templates: Templates, number: int, kind: Kind, material: Material, item: object) -> tuple[str, str | None]:
    """The text, and what is wrong with it."""
    text = ""
    for shorter in _ever_shorter(material, variables(kind, [kind.templates[number]])):
        try:
            text = templates.fill(number, shorter, item)
        except LacksMaterial as lack:
            return "", str(lack)
        if all(size <= most for size, most, _ in sizes(text, kind)):
            break
    return text, fault(text, kind, material.language)


def _ever_shorter(material: Material, used: set[str]) -> Iterator[Material]:
    yield material
    for name, kept in _GIVING_WAY:
        while name in used and len(items := getattr(material, name)) > kept:
            yield (material := replace(material, **{name: items[:-1]}))
    # A part of the chapters would mislead, so they go together.
    yield (material := replace(material, chapters=[]))
    yield replace(material, footer="")


def _differs(one: str, other: str, material: Material) -> bool:
    """Judged by their openings: long kinds share their chapters and links."""
    openings = [text.partition("\n\n")[0].replace("-", " ") for text in (one, other)]
    first, second = (stems(opening, material.language) or {opening} for opening in openings)
    return len(first & second) <= _MAX_SHARED * min(len(first), len(second))
