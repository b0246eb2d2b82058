"""Time search in generated libraries of 200 and of 2,000 one-hour episodes, in CPU seconds.

python -m benchmarks.search_scale

The models and the index are real. The words and vectors are random, and 20 episodes stand for all the others.
"""

import resource
import statistics
import subprocess
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import numpy as np
from wordfreq import top_n_list

from benchmarks.speed.measuring import PODCAST
from podcast_assets.annotation.embeddings import unit
from podcast_assets.library import Library
from podcast_assets.models import Models
from podcast_assets.records.catalog import Episode, Show
from podcast_assets.records.transcript import Segment, Transcript
from podcast_assets.search.finding import EVERYTHING, find
from podcast_assets.search.indexing import index_episode
from podcast_assets.search.query import parse_query
from podcast_assets.search.ranking import WEIGHTS, Weights
from podcast_assets.search.updating import index_method
from podcast_assets.store.catalog import register
from podcast_assets.store.database import Database

SIZES, DISTINCT = (200, 2000), 20
QUERIES = ("water", "history of the police", "why does the price of energy change", "music school", "big city life")
_COPIES = """
    CREATE TEMP TABLE copies AS FROM (FROM main.episodes ANTI JOIN provenance USING (episode_id))
        JOIN originals ON hash(episode_id) % {distinct} = number;
    INSERT INTO private.records SELECT episode_id, 'transcript', transcript FROM copies;
    INSERT INTO private.search_index SELECT episode_id, '{method}' || episode_id, index FROM copies;
    INSERT INTO provenance SELECT episode_id, 'transcript', '', episode_id, NULL, NULL, 0, now() FROM copies"""


def random_episode(random: np.random.Generator) -> tuple[str, bytes]:
    """600 sentences of 15 words by Zipf's law, as a stored transcript and its index."""
    words = np.array(top_n_list("en", 10_000))[(10_000 ** random.random((600, 15))).astype(int) - 1]
    sentences, segments, start = [" ".join(row) + "." for row in words], [], 0
    for position, sentence in enumerate(sentences):
        speaker = f"Speaker {position // 5 % 2}"
        segments.append(Segment(start, start + len(sentence), speaker, position * 6, position * 6 + 5))
        start += len(sentence) + 1
    transcript = Transcript(" ".join(sentences), tuple(segments), "feed", "en")
    vectors = unit(random.standard_normal((600, 384), np.float32))
    index = index_episode(transcript, vectors, [], vectors[:0])
    return msgspec.json.encode(transcript).decode(), msgspec.msgpack.encode(index)


def grow(database: Database, models: Models, size: int) -> None:
    random = np.random.default_rng(0)
    episodes = [Episode(f"episode-{number:05}", "show", f"Episode {number}", "generated") for number in range(size)]
    register(database, Show("show", "Show"), episodes)
    with database.transaction() as connection:
        connection.execute("CREATE TEMP TABLE originals (number INTEGER, transcript VARCHAR, index BLOB)")
        connection.executemany(
            "INSERT INTO originals VALUES (?, ?, ?)", [(n, *random_episode(random)) for n in range(DISTINCT)]
        )
        connection.execute(_COPIES.format(distinct=DISTINCT, method=index_method(models)))


def warm_seconds(database: Database, models: Models, weights: Weights) -> float:
    times = []
    for query in (QUERIES[0], *QUERIES):
        started = time.process_time()
        if len(find(database, models, parse_query(query), EVERYTHING, 10, weights)[0]) < 10:
            raise SystemExit(f'"{query}" found too little to time.')
        times.append(time.process_time() - started)
    return statistics.median(times[1:])


def command_seconds(library: Library) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([PODCAST, "--library", library.root, "search", QUERIES[2]], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    with TemporaryDirectory() as folder:
        database = Database(Library.open(Path(folder)))
        models = Models(database.library.settings())
        for size in SIZES:
            grow(database, models, size)
            whole, bare = (warm_seconds(database, models, w) for w in (WEIGHTS, replace(WEIGHTS, reranked=0)))
            command = command_seconds(database.library)
            print(f"{size:5} episodes: warm {whole:.2f} s, without the reranker {bare:.2f} s, command {command:.2f} s")


if __name__ == "__main__":
    main()
