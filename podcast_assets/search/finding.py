"""Search a library. The index is brought up to date first, so no result is ever stale."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict, replace

from podcast_assets.errors import PodcastError
from podcast_assets.models import Models
from podcast_assets.models.registry import look_up
from podcast_assets.records.recording import Recording, segments_in
from podcast_assets.records.search import Entry, Filters, Hit
from podcast_assets.records.transcript import Transcript
from podcast_assets.search.index import Index
from podcast_assets.search.query import Query, parse_query
from podcast_assets.search.ranking import WEIGHTS, Ranking, Weights, rank
from podcast_assets.search.scope import in_scope
from podcast_assets.search.script import as_script
from podcast_assets.search.speakers import bears_name
from podcast_assets.search.updating import index_episodes, index_method
from podcast_assets.store.database import Database
from podcast_assets.store.recordings import read_recordings
from podcast_assets.store.search_index import Listed, list_transcribed, read_indexes
from podcast_assets.wording import fluent

EVERYTHING = Filters()
_NEAR_CHARS = 700

_loaded: dict[tuple[Path, tuple[Listed, ...]], Index] = {}  # the last one, for a process that searches again


class Match(NamedTuple):
    hit: Hit
    recording: Recording
    relevance: float | None  # the reranker's log odds, if it read the hit


def search(database: Database, query: str, filters: Filters = EVERYTHING, limit: int = 10) -> list[Hit]:
    """The passages and insights that best fit the query. No two overlap."""
    matches, _ = find(database, Models(database.library.settings()), parse_query(query), filters, limit)
    return [match.hit for match in matches]


def find(
    database: Database, models: Models, query: Query, filters: Filters, limit: int, weights: Weights = WEIGHTS
) -> tuple[list[Match], dict[str, float]]:
    """The matches, best first, and how rare each of the query's terms is."""
    if limit < 1:
        raise PodcastError(f"The limit is {limit}. Ask for 1 or more.")
    while True:  # again if a run changes one of the episodes meanwhile
        index, episodes = _current_index(database, models, filters)
        if index is None or not index.size:
            return [], {}
        if filters.speaker is not None and not any(bears_name(name, filters.speaker) for name in set(index.speakers)):
            raise PodcastError(f'Nobody called "{filters.speaker}" speaks in these episodes. Check the name.')
        vectors = {each: models.quick_embedder(each).embed([query.subject])[0] for each in index.languages}
        ranking = rank(index, query, vectors, filters.speaker, max(weights.reranked, 2 * limit), weights)
        needed = {entry.episode_id for entry in ranking.entries}
        with database.visit() as connection:
            recordings = read_recordings(connection, needed)
            unchanged = set(episodes).intersection(list_transcribed(connection, index_method(models)))
        if needed <= {episode.episode_id for episode in unchanged}:
            matches = _reranked(query, ranking, recordings, models, weights)
            return _spread(matches, limit, weights.crowding), ranking.rarity


def _current_index(database: Database, models: Models, filters: Filters) -> tuple[Index | None, list[Listed]]:
    while True:
        with database.visit() as connection:
            episodes = in_scope(list_transcribed(connection, index_method(models)), filters)
            if not episodes:
                return None, []
            if all(episode.indexed == episode.version for episode in episodes):
                key = (database.library.root, tuple(episodes))
                if (index := _loaded.get(key)) is None:
                    _loaded.clear()
                    index = _loaded[key] = Index(read_indexes(connection, [each.episode_id for each in episodes]))
                return index, episodes
        index_episodes(database, models, episodes, may_embed=True)


def _reranked(
    query: Query, ranking: Ranking, recordings: dict[str, Recording], models: Models, weights: Weights
) -> list[Match]:
    """The reranker reads the best entries in the languages that it knows. The rest of the best count as average."""
    reranker = look_up(models.settings.reranker.model)
    transcripts = {entry: recordings[entry.episode_id].transcript for entry in ranking.entries}
    read = [entry for entry in ranking.entries[: weights.reranked] if reranker.speaks(transcripts[entry].language)]
    pairs = [(query.text, _as_read(entry, transcripts[entry], ranking.names_speaker)) for entry in read]
    relevance: dict[Entry, float] = dict(zip(read, models.reranker().relevance(pairs), strict=True)) if read else {}
    odds = list(relevance.values()) or [0.0]
    matches = []
    for place, (entry, score) in enumerate(zip(ranking.entries, ranking.scores, strict=True)):
        assumed = sum(odds) / len(odds) if place < weights.reranked else min(odds)
        score += weights.reranker * (relevance.get(entry, assumed) - min(odds))
        recording = recordings[entry.episode_id]
        hit = Hit(**asdict(recording.cite(entry)), score=score, insight_id=entry.insight_id, insight=entry.insight)
        matches.append(Match(hit, recording, relevance.get(entry)))
    return matches


def _as_read(entry: Entry, transcript: Transcript, with_speakers: bool) -> str:
    if entry.insight or not with_speakers:
        return entry.insight or fluent(entry.of(transcript.text))
    return "".join(as_script(transcript, segments_in(transcript, entry))).strip()


def _spread(matches: list[Match], limit: int, crowding: float) -> list[Match]:
    """Best first. A hit removes those that overlap it, as an insight does its passage, and lowers those near it."""
    scores, kept = dict(enumerate(match.hit.score for match in matches)), list[Match]()
    while scores and len(kept) < limit:
        place = max(scores, key=scores.__getitem__)
        best = replace(matches[place].hit, score=round(scores.pop(place), 3))
        kept.append(matches[place]._replace(hit=best))
        for other in [other for other in scores if matches[other].hit.episode_id == best.episode_id]:
            gap = max(best.char_start - matches[other].hit.char_end, matches[other].hit.char_start - best.char_end)
            if gap < 0:
                del scores[other]
            elif gap < _NEAR_CHARS:
                scores[other] -= crowding
    return kept
