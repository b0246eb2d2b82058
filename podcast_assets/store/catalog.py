"""Registered shows and episodes, and users' corrections."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import UTC
from typing import Any
from uuid import uuid4

import msgspec
from duckdb import DuckDBPyConnection as Connection
from msgspec.structs import asdict

from podcast_assets.errors import PodcastError
from podcast_assets.records.catalog import Episode, Show
from podcast_assets.records.corrections import Correction
from podcast_assets.records.publishing import Wishes
from podcast_assets.records.subject import COPY_FILE, Subject, Versions
from podcast_assets.sources.locations import is_url
from podcast_assets.store.database import Database, among, insert


def read_catalog(database: Database) -> tuple[list[Show], list[Episode]]:
    with database.visit() as connection:
        return _shows(connection), _episodes(connection)


def read_shows(database: Database) -> list[Show]:
    with database.visit() as connection:
        return _shows(connection)


def read_episodes(database: Database) -> list[Episode]:
    with database.visit() as connection:
        return _episodes(connection)


def read_subjects(database: Database, episode_id: str | None = None) -> list[Subject]:
    """One episode or all, oldest first within each show."""
    made: dict[str, dict[str, Versions]] = defaultdict(dict)
    failures: dict[str, dict[str, str]] = defaultdict(dict)
    corrections: dict[str, list[tuple[int, Correction]]] = defaultdict(list)
    only, named = ("WHERE episode_id = ?", [episode_id]) if episode_id else ("", [])
    with database.visit() as connection:
        episodes = _episodes(connection, episode_id)
        shows = {show.show_id: show for show in _shows(connection, {episode.show_id for episode in episodes})}
        query = f"SELECT episode_id, asset, fingerprint, data_version, model FROM provenance {only}"
        for owner, asset, *versions in _rows(connection, query, *named):
            made[owner][asset] = Versions(*versions)
        for owner, asset, message in _rows(connection, f"FROM failures {only}", *named):
            failures[owner][asset] = message
        for scope, position, *fields in _rows(connection, "FROM corrections"):
            corrections[scope].append((position, Correction(*fields)))
        wishes = dict(_rows(connection, f"FROM private.wishes {only}", *named))
    copy_settings = read_copy_file(database)
    return [
        Subject(
            episode,
            shows[episode.show_id],
            tuple(each for _, each in sorted(corrections[episode.show_id] + corrections[episode.episode_id])),
            made[episode.episode_id],
            failures[episode.episode_id],
            msgspec.json.decode(wishes.get(episode.episode_id, "{}"), type=Wishes),
            copy_settings,
        )
        for episode in episodes
    ]


def read_copy_file(database: Database) -> bytes:
    path = database.library.root / COPY_FILE
    return path.read_bytes() if path.is_file() else b""


def read_subject(database: Database, episode_id: str) -> Subject:
    if not (subjects := read_subjects(database, episode_id)):
        raise PodcastError(f"The library has no episode {episode_id}. Register it with `podcast add`.")
    return subjects[0]


def register(database: Database, show: Show, episodes: Sequence[Episode], arrivals: Collection[str] = ()) -> None:
    """Add a show and these episodes, or update them. What has been made from them stays. `arrivals` are owed a run."""
    ids = msgspec.json.encode([episode.episode_id for episode in episodes]).decode()
    with database.transaction() as connection:
        query = "SELECT DISTINCT show_id FROM main.episodes WHERE episode_id IN ?::JSON::VARCHAR[] AND show_id <> ?"
        former_shows = [show_id for (show_id,) in _rows(connection, query, ids, show.show_id)]
        for schema in ("private", "main"):
            connection.execute(f"DELETE FROM {schema}.shows WHERE show_id = ?", [show.show_id])
            connection.execute(f"DELETE FROM {schema}.episodes WHERE episode_id IN ?::JSON::VARCHAR[]", [ids])
        for table, records in (("shows", [show]), ("episodes", episodes)):
            rows = [{**asdict(record), "record": msgspec.json.encode(record).decode()} for record in records]
            insert(connection, f"private.{table}", rows)
        insert(connection, "main.shows", [asdict(show)])
        insert(connection, "main.episodes", [_episode_row(episode) for episode in episodes])
        complete_episodes(connection, [episode.episode_id for episode in episodes])
        if arrivals:
            insert(connection, "private.arrivals", [{"episode_id": key, "run_key": uuid4().hex} for key in arrivals])
        for former in former_shows:
            _follow_episodes(connection, former, show.show_id)


def _follow_episodes(connection: Connection, former: str, show_id: str) -> None:
    """A moved folder is another show. Its spellings go along, and a show that is left empty goes away."""
    connection.execute(
        """INSERT INTO corrections SELECT * REPLACE ($show_id AS scope_id) FROM corrections WHERE scope_id = $former
        AND position NOT IN (SELECT position FROM corrections WHERE scope_id = $show_id)""",
        {"former": former, "show_id": show_id},
    )
    if not _rows(connection, "FROM main.episodes WHERE show_id = ?", former):
        for table, column in (("private.shows", "show_id"), ("main.shows", "show_id"), ("corrections", "scope_id")):
            connection.execute(f"DELETE FROM {table} WHERE {column} = ?", [former])


def complete_episodes(connection: Connection, episode_ids: Sequence[str]) -> None:
    """Fill in what only the transcript knows. A feed's stated duration beats a transcript's last time."""
    connection.execute(
        f"""UPDATE main.episodes e
        SET language = t.language,
            duration_s = if(t.origin = 'speech', t.duration_s,
                coalesce((p.record ->> 'duration_s')::DOUBLE, t.duration_s))
        FROM transcripts t JOIN private.episodes p USING (episode_id)
        WHERE e.episode_id = t.episode_id AND {among("t.episode_id", episode_ids)}""",
        episode_ids,
    )


def _episode_row(episode: Episode) -> dict[str, object]:
    published_at = episode.published_at and episode.published_at.astimezone(UTC).replace(tzinfo=None)
    return {**asdict(episode), "published_at": published_at, "audio": audio_address(episode)}


def audio_address(episode: Episode) -> str | None:
    """What redaction has changed is no working link, so it is the whole address or none."""
    if episode.media is None:
        return None
    if not is_url(episode.media):
        return f"file://{_escaped(episode.media, '% #?')}"
    is_shown = episode.media_is_public or episode.media == episode.source
    return _escaped(episode.media.partition("#")[0], " ") if is_shown else None


def _escaped(text: str, marks: str) -> str:
    return text.translate({ord(mark): f"%{ord(mark):02X}" for mark in marks})


def _shows(connection: Connection, show_ids: Collection[str] | None = None) -> list[Show]:
    query = f"SELECT record FROM private.shows WHERE {'true' if show_ids is None else among('show_id', show_ids)}"
    return [msgspec.json.decode(record, type=Show) for (record,) in _rows(connection, query, *show_ids or ())]


def _episodes(connection: Connection, episode_id: str | None = None) -> list[Episode]:
    if episode_id:
        rows = _rows(connection, "SELECT record FROM private.episodes WHERE episode_id = ?", episode_id)
    else:
        query = """SELECT p.record FROM private.episodes p JOIN main.episodes e USING (episode_id)
            ORDER BY e.show_id, e.published_at, episode_id"""
        rows = _rows(connection, query)
    return [msgspec.json.decode(record, type=Episode) for (record,) in rows]


def _rows(connection: Connection, query: str, *parameters: object) -> list[tuple[Any, ...]]:
    return connection.execute(query, parameters).fetchall()
