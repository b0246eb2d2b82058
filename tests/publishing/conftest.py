"""One small episode with all its records written out, so that copy is tested as plain functions."""

from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

from podcast_assets.chapters.generating import generate_chapters
from podcast_assets.publishing.drafting import draft_copy
from podcast_assets.publishing.gathering import Findings
from podcast_assets.publishing.lines import write_lines
from podcast_assets.records.analysis import Mention, Mentions, Phrase, Topic
from podcast_assets.records.catalog import Episode, Show
from podcast_assets.records.findings import (
    Evidence,
    Insight,
    Insights,
    Quote,
    QuoteLink,
    Quotes,
    Summary,
    SummaryItem,
)
from podcast_assets.records.publishing import CopyLines, Line, Wishes
from podcast_assets.records.subject import Subject
from podcast_assets.records.transcript import Segment, Transcript

# A topic's title, its key phrase, what was said, and the claim drawn from that.
TOPICS = [
    ("How otters mark a river", "otters",
     "Otters leave droppings on stones along the Tay to tell other otters who lives there.",
     "Otters mark their stretch of the Tay with droppings."),
    ("Why eels matter", "eels",
     "Eels are the fattest prey that otters catch, so a river without eels feeds fewer cubs.",
     "A river without eels feeds fewer otter cubs."),
    ("Roads and culverts", "culverts",
     "Dry ledges in culverts cut road deaths on the Tay, as flooded culverts push otters up.",
     "Dry ledges in culverts cut the road deaths of otters."),
    ("What to wear on a survey", "waders",
     "I wear Acme waders on a survey, since waders keep you warm in a winter river.",
     "Acme waders keep a surveyor warm in winter."),
]  # fmt: skip
AD = "This episode is sponsored by Acme Boots. Try Acme today at www.acmeboots.com for 20 percent off."
LINES = (
    Line("episode_title", "How otters live on the Tay", "", 0.9),
    Line("headline", "Why a river needs eels", TOPICS[1][3], 0.9),
    Line("headline", "How dry ledges cut road deaths", TOPICS[2][3], 0.9),
    Line("question", "Why do otter cubs need eels?", TOPICS[1][3], 0.9),
    Line("question", "What cuts road deaths?", TOPICS[2][3], 0.9),
)


@dataclass(frozen=True)
class Found(Findings):
    """With what only `write_lines` reads."""

    mentions: Mentions
    notes: object


def transcript_of(said, language="en", step_s=60):
    """From sentences, or pairs of a sentence and its kind. Two speakers take turns."""
    text, segments = "", []
    for place, each in enumerate(said):
        words, kind = each if isinstance(each, tuple) else (each, "content")
        times = (place * step_s, (place + 1) * step_s) if step_s else (None, None)
        segments.append(Segment(len(text), len(text) + len(words), ("Ida Berg", "Bo Lund")[place % 2], *times, kind))
        text += f"{words} "
    return Transcript(text.rstrip(), tuple(segments), "file", language, step_s and len(said) * step_s)


def findings_of(topics=TOPICS, language="en", step_s=60, lines=LINES):
    said = [("Welcome to River Watch.", "intro"), *(topic[2] for topic in topics), (AD, "ad")]
    transcript, is_verbatim = transcript_of(said, language, step_s), language != "en"
    notes, insights, quotes, items = [], [], [], []
    for n, ((title, phrase, words, claim), segment) in enumerate(zip(topics, transcript.segments[1:], strict=False)):
        span, text = (segment.char_start, segment.char_end), words if is_verbatim else claim
        notes.append(Topic(*span, (Phrase(*span, phrase),), ()))
        insights.append(Insight(f"i{n}", text, "claim", n, 0.95, 0.9 - n / 10, (Evidence(*span, 0.9),)))
        quotes.append(Quote(*span, f"q{n}", words, segment.start_s, segment.end_s, segment.speaker))
        items += [SummaryItem(*span, "takeaway", text, f"i{n}"), SummaryItem(*span, "outline", title)]
    abstract = topics[0][2] if is_verbatim else "Ida Berg and Bo Lund talk about otters, eels and culverts."
    summary = Summary(abstract, abstract, (SummaryItem(0, len(transcript.text), "abstract", abstract), *items))
    mentions = [Mention(0, 1, "organization", name) for name in ("Tay", "Acme") if name in transcript.text] * 2
    return Found(
        transcript,
        Insights(tuple(insights), is_verbatim),
        Quotes(tuple(quotes), tuple(QuoteLink(f"i{n}", f"q{n}", 0.9) for n in range(len(quotes)))),
        summary,
        generate_chapters(transcript, summary),
        CopyLines(() if is_verbatim else lines),
        Mentions(tuple(mentions), True),
        SimpleNamespace(topics=notes),
    )


def subject_of(settings="", wishes=None, source="/nowhere/take3.wav", feed=None, **details):
    episode = Episode("e", "s", details.pop("title", "take3"), str(source), **details)
    return Subject(episode, Show("s", "River Watch", feed=feed), (), {}, {}, wishes or Wishes(), settings.encode())


@pytest.fixture(scope="session")
def make():
    def copy(found=None, **details):
        subject, found, drafts = subject_of(**details), found or findings_of(), {}
        analysis = found.transcript, found.mentions, found.notes, found.insights, found.summary
        tags = write_lines(subject, *analysis, SimpleNamespace(can_write=lambda language: False)).tags
        for each in draft_copy(subject, replace(found, lines=CopyLines(found.lines.items, tags))).items:
            drafts.setdefault(each.kind, []).append(each.text)
        return drafts

    return SimpleNamespace(transcript=transcript_of, findings=findings_of, subject=subject_of, copy=copy)
