"""Each public method is a tool. Its docstring and its parameters are what the client's model reads."""

from datetime import date
from typing import Annotated, Any

from msgspec.structs import replace
from pydantic import Field

from podcast_assets.errors import PodcastError
from podcast_assets.exports.notes import note
from podcast_assets.graph import exploring
from podcast_assets.naming import find_episode
from podcast_assets.records.dossier import Dossier
from podcast_assets.records.findings import InsightKind
from podcast_assets.records.search import Filters
from podcast_assets.search import asking, finding
from podcast_assets.store.catalog import read_subjects
from podcast_assets.store.cited_insights import find_insights, read_insight
from podcast_assets.store.database import Database
from podcast_assets.store.dossiers import published_assets, read_dossiers, why_unready
from podcast_assets.store.knowledge import fetch, open_knowledge
from podcast_assets.store.queries import run_fenced
from podcast_assets.store.reference import reference
from podcast_assets.transcripts.screenplay import screenplay

Limit = Annotated[int, Field(ge=1, le=50)]
Offset = Annotated[int, Field(ge=0, le=10**9)]
Name = Annotated[str, Field(description="An id, or part of a title.")]
Speaker = Annotated[str, Field(description="A name, or whole words of one.")]

_EPISODES = """FROM episode_overview WHERE contains(lower(show_title || ' ' || episode_title), lower($words))
    ORDER BY published_at DESC NULLS LAST, episode_id LIMIT $limit OFFSET $offset"""


class Tools:
    def __init__(self, database: Database) -> None:
        self._database = database

    def search(
        self,
        query: str,
        show: Name | None = None,
        episode: Name | None = None,
        speaker: Speaker | None = None,
        since: date | None = None,
        until: date | None = None,
        limit: Limit = 10,
    ) -> object:
        """Find passages and insights by words and meaning, best first. Ads are left out."""
        return finding.search(self._database, query, Filters(episode, show, speaker, since, until), limit)

    def ask(self, question: str, show: Name | None = None, episode: Name | None = None) -> object:
        """Answer in the speakers' own sentences, with citations. `answered` is false if the library holds none."""
        return asking.ask(self._database, question, Filters(episode, show), verbatim=True)

    def list_episodes(self, title_contains: str = "", limit: Limit = 20, offset: Offset = 0) -> object:
        """Episodes with their abstracts, newest first. `title_contains` looks in the show's and the episode's title."""
        with open_knowledge(self._database) as connection:
            return fetch(connection, dict[str, Any], _EPISODES, words=title_contains, limit=limit, offset=offset)

    def get_episode(self, episode: Name) -> object:
        """One episode's summary, chapters, and insights with their quotes, as Markdown."""
        return note(self._dossier(episode, "summary"))

    def read_transcript(
        self, episode: Name, char_start: Offset = 0, length: Annotated[int, Field(ge=1, le=30_000)] = 8000
    ) -> object:
        """Whole sentences from an offset on, with speakers and times. `next_char_start` is null at the end."""
        transcript = self._dossier(episode, "transcript").transcript
        rest = [segment for segment in transcript.segments if segment.char_end > char_start]
        shown = tuple(segment for segment in rest if segment.char_start < char_start + length) or tuple(rest[:1])
        following = rest[len(shown)].char_start if len(rest) > len(shown) else None
        return {"text": screenplay(replace(transcript, segments=shown)), "next_char_start": following}

    def insights(
        self,
        topic: str | None = None,
        speaker: Speaker | None = None,
        episode: Name | None = None,
        show: Name | None = None,
        kind: InsightKind | None = None,
        limit: Limit = 20,
    ) -> object:
        """Grounded insights with their verbatim quotes, newest episode first. `topic` is matched as whole words."""
        chosen = None if episode is None else find_episode(episode, read_subjects(self._database)).episode.episode_id
        with open_knowledge(self._database) as connection:
            return find_insights(
                connection, topic=topic, speaker=speaker, episode_id=chosen, show=show, kind=kind, limit=limit
            )

    def get_insight(self, insight_id: str) -> object:
        """One insight with its quotes, the sentences around them, and other episodes' insights that say the same."""
        with open_knowledge(self._database) as connection:
            return read_insight(connection, insight_id)

    def graph_neighbours(self, name: str, limit: Limit = 20) -> object:
        """What a person, organization, product, place or topic is tied to, with the words that show each tie.

        Where a whole topic shows it, `text` is empty: give its `char_start` to `read_transcript`.
        """
        return exploring.neighbours(self._database, name, limit)

    def graph_path(self, start: str, end: str) -> object:
        """The ties that lead from one name to another, with their evidence. Empty if there is no path."""
        return exploring.path(self._database, start, end)

    def graph_overview(self, limit: Limit = 10) -> object:
        """The most central entities, and the groups of things that are talked about together."""
        return exploring.overview(self._database, limit)

    def schema(self) -> object:
        """The tables, views and macros that `sql` can read, with each column's meaning."""
        with open_knowledge(self._database) as connection:
            return reference(connection)

    def sql(self, query: str) -> object:
        """Run one DuckDB SELECT on the store. Read `schema` first. `truncated` is true if rows were left off."""
        with open_knowledge(self._database) as connection:
            return run_fenced(connection, query)

    def _dossier(self, episode: str, need: str) -> Dossier:
        subject = find_episode(episode, read_subjects(self._database))
        episode_id = subject.episode.episode_id
        with open_knowledge(self._database) as connection:
            if reason := why_unready(subject, [need], published_assets(connection).get(episode_id, ())):
                raise PodcastError(reason)
            return next(read_dossiers(connection, [episode_id]))
