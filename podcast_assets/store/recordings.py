"""Read several episodes at once, for citing their words."""

from collections.abc import Collection

import msgspec
from duckdb import DuckDBPyConnection as Connection

from podcast_assets.records.recording import Recording
from podcast_assets.records.transcript import Transcript
from podcast_assets.store.database import among


def read_recordings(connection: Connection, episode_ids: Collection[str]) -> dict[str, Recording]:
    rows = connection.execute(
        f"""SELECT episode_id, s.title, e.title, e.published_at, r.record
        FROM private.records r JOIN main.episodes e USING (episode_id) JOIN main.shows s USING (show_id)
        WHERE r.asset = 'transcript' AND {among("r.episode_id", episode_ids)}""",
        list(episode_ids),
    ).fetchall()
    return {
        episode_id: Recording(episode_id, show, title, published_at, msgspec.json.decode(record, type=Transcript))
        for episode_id, show, title, published_at, record in rows
    }
