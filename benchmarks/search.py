"""Score `podcast search` on the specific queries of the corpus's meetings, each within its own meeting.

python -m benchmarks.search --corpus DIR --work DIR

A hit is right if it overlaps a span that QMSum's annotators marked as relevant to the query.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.quality.corpus import MEETING_LIBRARY, meetings, plain_turn
from podcast_assets.library import Library
from podcast_assets.models import Models
from podcast_assets.records.analysis import Span
from podcast_assets.records.search import Filters
from podcast_assets.records.transcript import Transcript
from podcast_assets.search.finding import find
from podcast_assets.search.query import parse_query
from podcast_assets.search.ranking import WEIGHTS, Weights
from podcast_assets.store.catalog import read_episodes
from podcast_assets.store.database import Database
from podcast_assets.store.results import load

TUNING = ("Bed003", "Bmr006", "ES2004a", "ES2004b", "ES2004c", "education_4")
_HEAD, _DRIFT = 60, 250  # letters: enough to know a turn by, and how far from its expected place to look
_FUSED = replace(WEIGHTS, before=(), after=(), speaker=0, crowding=0, reranked=0)
VARIANTS = {
    "words alone": replace(_FUSED, meaning=0),
    "words and meaning": _FUSED,
    "with neighbours and speakers": replace(WEIGHTS, reranked=0),
    "with the reranker (default)": WEIGHTS,
}


@dataclass(frozen=True)
class Case:
    meeting: str
    episode_id: str
    query: str
    relevant: list[Span]


def cases(corpus: Path, database: Database) -> Iterator[Case]:
    for episode in read_episodes(database):
        reference = json.loads((corpus / "meetings" / f"{episode.title}.json").read_bytes())
        turns = [plain_turn(turn["content"]) for turn in reference["meeting_transcripts"]]
        starts = _turn_starts(turns, load(database, episode.episode_id, Transcript).text)
        for each in reference["specific_query_list"]:
            spans = [Span(starts[int(first)], starts[int(last) + 1]) for first, last in each["relevant_text_span"]]
            yield Case(episode.title, episode.episode_id, each["query"], spans)


def _turn_starts(turns: list[str], text: str) -> list[int]:
    """Reading a transcript changes its spacing and tags, so turns are placed by counting letters and digits."""
    places = [place for place, character in enumerate(text) if character.isalnum()]
    letters, starts, cursor = "".join(text[place] for place in places), [], 0
    for turn in ("".join(filter(str.isalnum, turn)) for turn in turns):
        head = turn[:_HEAD]
        found = letters.find(head, max(cursor - _DRIFT, 0), cursor + _DRIFT) if len(head) == _HEAD else -1
        start = cursor if found < 0 else found
        starts.append(places[start] if start < len(places) else len(text))
        cursor = start + len(turn)
    if abs(cursor - len(letters)) > _DRIFT:
        raise SystemExit("A meeting's transcript does not line up with its turns.")
    return [*starts, len(text)]


def first_right(case: Case, database: Database, models: Models, weights: Weights) -> int | None:
    matches, _ = find(database, models, parse_query(case.query), Filters(episode=case.episode_id), 5, weights)
    spans = [Span(match.hit.char_start, match.hit.char_end) for match in matches]
    return next((place for place, span in enumerate(spans, 1) if any(map(span.overlaps, case.relevant))), None)


def report(corpus: Path, database: Database) -> None:
    models, every = Models(database.library.settings()), list(cases(corpus, database))
    for name, weights in VARIANTS.items():
        places = defaultdict(list)
        for case in every:
            place = first_right(case, database, models, weights)
            for part in ("tuning" if case.meeting in TUNING else "held out", "all"):
                places[part].append(place)
        for part, found in sorted(places.items()):
            at_1, at_5 = found.count(1) / len(found), 1 - found.count(None) / len(found)
            print(f"{name:30} {part:9} {len(found):4} queries  hit@1 {at_1:.2f}  hit@5 {at_5:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True, help="A folder for the library, kept between runs.")
    arguments = parser.parse_args()
    meetings(arguments.corpus, arguments.work)
    report(arguments.corpus, Database(Library.open(arguments.work / MEETING_LIBRARY)))


if __name__ == "__main__":
    main()
