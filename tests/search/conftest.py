"""Episodes that are stored as a run would store them, without the seconds that Dagster takes."""

import json
from datetime import UTC, datetime

import duckdb
import pytest

from podcast_assets.annotation.embeddings import embed_segments
from podcast_assets.library import Library
from podcast_assets.models import Models
from podcast_assets.records.catalog import Episode, Show
from podcast_assets.records.transcript import RawTranscript, Segment, Transcript
from podcast_assets.stages import STAGES
from podcast_assets.store.catalog import read_subject, register
from podcast_assets.store.database import CONNECTION_CONFIG, Database
from podcast_assets.store.results import Made, save

BEES = """
Ada Byron: Bees keep the middle of their hive warm all winter by shivering together in a tight ball.
Bo Li: I lost two colonies in 2019 because the hive was damp, and none at all in 2021.
ad: Try Lanternfish Backup today, the backup for people with a hive.
Ada Byron: My hive scale runs Python 3.12.1 and posts its weight every hour.
"""
BREAD = """
Cy Young: A sourdough starter needs flour, water and about a week of patience.
Cy Young: My oven log runs Python 3.9 on a small computer, since 2018.
Ada Byron: Honey from a hive makes the crust of a loaf darker and softer.
"""


def transcript_of(script, language="en"):
    """One segment a line, ten seconds each. The speaker `ad` marks an ad."""
    said, segments, start = [], [], 0
    for position, line in enumerate(script.strip().splitlines()):
        speaker, _, words = line.partition(": ")
        kind = "ad" if speaker == "ad" else "content"
        segments.append(Segment(start, start + len(words), speaker, 10 * position, 10 * position + 9, kind))
        said.append(words)
        start += len(words) + 1
    return Transcript(" ".join(said), tuple(segments), "file", language)


class Shelf:
    def __init__(self, cli):
        self.cli, self.database = cli, Database(Library.open(cli.library))
        self.models = Models(self.database.library.settings())
        # While one connection stays open, each visit is spared opening and checkpointing the file.
        self.connection = duckdb.connect(self.database.library.store_file, config={**CONNECTION_CONFIG})

    def store(self, episode_id, name, record):
        stage, subject = STAGES[name], read_subject(self.database, episode_id)
        save(self.database, subject, Made(stage, record, 0, stage.metadata(subject)), self.models.settings)

    def add(self, episode_id, script, show="Garden", day=None, language="en", *, embed=True):
        published_at = day and datetime.fromisoformat(day).replace(tzinfo=UTC)
        episode = Episode(episode_id, show.lower(), f"All about {episode_id}", "https://example.com/a", published_at)
        register(self.database, Show(show.lower(), show), [episode])
        transcript = transcript_of(script, language)
        self.store(episode_id, "raw_transcript", RawTranscript((), "file", language))
        self.store(episode_id, "transcript", transcript)
        if embed:
            self.store(episode_id, "embeddings", embed_segments(transcript, self.models))
        return transcript

    def rows(self, query):
        return self.connection.execute(query).fetchall()

    def json(self, *arguments):
        return json.loads(self.cli(*arguments, "--format", "json").stdout)

    def texts(self, *arguments):
        return [hit["text"] for hit in self.json("search", *arguments)]


@pytest.fixture
def shelf(cli, scripted):
    shelf = Shelf(cli)
    with shelf.connection:
        yield shelf


@pytest.fixture
def stocked(shelf):
    shelf.add("bees", BEES, day="2024-03-01T23:30")
    shelf.add("bread", BREAD, show="Kitchen", day="2025-06-01")
    return shelf


@pytest.fixture(scope="session")
def make_transcript():
    return transcript_of
