"""Find each ad from one telling sentence, follow it to both its ends, and then judge it as a whole."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from podcast_assets.cleaning.ad_extent import Extents
from podcast_assets.cleaning.brands import Brand, Brands
from podcast_assets.cleaning.clues import SENTENCE_WORDS, Clues, direction
from podcast_assets.cleaning.cues import AD_CUES
from podcast_assets.cleaning.script import Flags

_SEED_POINTS = 1.5
_AD_POINTS = 9.0  # only a sponsor's announcement reaches this alone
_STRONGER_TWICE = ("offer", "legal", "appeal", "promotion")


def find_ads(clues: Clues, brands: Brands, is_frame: Flags) -> Iterator[tuple[range, str]]:
    """Each ad's segments and the reason, the plainest first. `is_frame` marks intro, outro and credits."""
    is_frame = is_frame & ~clues.cues.any("sponsor", "thanks", "offer", "legal", "appeal")
    # Ads recur too, so recurring is no reason to hold a segment back from one.
    is_frame &= ~clues.recurs | clues.cues.any("greeting", "farewell", "credits")
    extents = Extents(clues, brands, is_frame)
    strength = np.where(is_frame, 0, clues.cues.points + extents.selling + 3 * extents.in_break)
    is_tried, is_ad = np.zeros_like(is_frame), np.zeros_like(is_frame)
    sold: list[Brand] = []
    for seed in np.argsort(-strength, kind="stable")[: np.count_nonzero(strength >= _SEED_POINTS)].tolist():
        if is_tried[seed]:
            continue
        span, brand = extents.around(seed, is_ad)
        is_tried[span] = True
        evidence = _wording(clues, span) | _naming(clues, brand, span) | _setting(clues, span)
        evidence |= _manner(clues, span)
        evidence["fills a break"] = 3.5 * extents.in_break[span].any()
        evidence["adjoins an ad"] = 2.0 * is_ad[clues.script.around(span, 12)].any()
        if sum(evidence.values()) >= _AD_POINTS:
            is_ad[span] = True
            yield span, "; ".join(why for why, points in evidence.items() if points >= 1.5)
            sold += [brand] if brand else []
    for brand in sold:
        yield from gaps_in_reads(brand, brands, is_ad, is_frame)


def gaps_in_reads(brand: Brand, brands: Brands, is_ad: Flags, is_frame: Flags) -> Iterator[tuple[range, str]]:
    """The middle of a read can sound like talk, as a film's plot does. It names what both ends of the read sell."""
    is_joined = brands.between_mentions(brand)
    for before, after in pairwise([index for index in brand.mentions if is_ad[index]]):
        if is_joined[before:after].all() and not is_frame[before:after].any():
            gap = [index for index in range(before, after) if not is_ad[index]]
            if gap and len(gap) == gap[-1] - gap[0] + 1 and sum(index in gap for index in brand.mentions) >= 2:
                is_ad[gap] = True
                yield range(gap[0], gap[-1] + 1), f'lies inside a read; keeps naming "{brand.name}"'


def _wording(clues: Clues, span: range) -> dict[str, float]:
    evidence = {}
    for kind, (points, why) in AD_CUES.items():
        count = clues.cues.count(kind, span)
        evidence[why] = points * min(count, 1.5 if kind in _STRONGER_TWICE else 1)
    # Only the three most telling segments count, so that neither banter nor mere length decides.
    sentences = np.minimum(clues.script.sizes[span] / SENTENCE_WORDS, 2.2)
    selling = np.sort(sentences * np.clip(clues.ad_odds[span] + 1.8, 0, 6))[-3:]
    evidence["sounds like selling"] = min(0.75 * selling.sum(), 6)
    # Any long stretch of talk gathers a few cues by chance, and a long read has plenty to spare.
    evidence["runs long"] = -float(np.interp(clues.script.sizes[span].sum(), [130, 250], [0, 3]))
    evidence["talks about advertising"] = -3.0 * min(clues.cues.count("reported", span), 2)
    return evidence


def _manner(clues: Clues, span: range) -> dict[str, float]:
    """Copy written elsewhere differs from the talk around it, even where it has no set phrase."""
    sizes = clues.script.sizes[span]
    shares = sizes / max(sizes.sum(), 30)  # a few words prove little
    keenness = shares @ (clues.ad_odds[span] - np.median(clues.ad_odds))
    return {
        "uses words heard nowhere else": float(np.clip(16 * shares @ clues.novelty[span], 0, 3)),
        "sells harder than the rest": clues.context * float(np.clip(keenness - 3.5, -1.5, 1.5)),
    }


def _naming(clues: Clues, brand: Brand | None, span: range) -> dict[str, float]:
    if brand is None:
        return {}
    is_repeated = sum(index in span for index in brand.mentions) >= 2
    return {
        f'keeps naming "{brand.name}"': is_repeated * 1.5 * (clues.context + brand.is_site),
        "names a sponsor from the show notes": 3.0 * brand.is_in_notes,
    }


def _setting(clues: Clues, span: range) -> dict[str, float]:
    script = clues.script
    subject = clues.subjects[span].sum(axis=0)
    talk = clues.subjects[script.around(span, 300)].sum(axis=0) - subject
    return {
        "is off the subject": -8 * clues.context * float(direction(subject) @ direction(talk)),
        "recurs in other episodes": 3.0 * (script.sizes[span] @ clues.recurs[span] >= 20),
        "opens or ends the episode": 1.5 * clues.context * (span.start == 0 or span.stop == len(script)),
        "comes at a break": 2.5 * clues.cues.any("leaving", "returning")[script.around(span, 25)].any(),
        "has a voice heard nowhere else": 2.0 * (clues.is_visitor[span].mean() > 0.5),
    }
