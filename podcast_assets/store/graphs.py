"""Read and write the graph of all episodes."""

from collections.abc import Collection, Mapping, Sequence

from duckdb import DuckDBPyConnection as Connection
from msgspec.structs import asdict

from podcast_assets.records.graph import TYPED_RELATIONS, Community, Echo, Node, Standing
from podcast_assets.store.database import Database, insert

MAX_SENTENCE_CHARS = 800  # a longer span is a whole topic

_MERGED_EDGES = """
    SELECT coalesce(s.merged_id, source_id) AS source, relation, coalesce(t.merged_id, target_id) AS target,
        episode_id, char_start, char_end
    FROM kg_edges LEFT JOIN kg_analysis s ON s.node_id = source_id LEFT JOIN kg_analysis t ON t.node_id = target_id"""


def unjoined(connection: Connection, asset: str) -> dict[str, str | None]:
    """The episodes whose `asset` has changed since it was joined with the others, each with its version now."""
    query = """SELECT episode_id, data_version
        FROM (FROM provenance WHERE asset = $asset)
        FULL JOIN (FROM private.joined WHERE part = $asset) USING (episode_id)
        WHERE data_version IS DISTINCT FROM version ORDER BY episode_id"""
    return dict(connection.execute(query, {"asset": asset}).fetchall())


def read_nodes(connection: Connection) -> list[Node]:
    return [Node(*row) for row in connection.execute("SELECT node_id, kind, label FROM kg_nodes ORDER BY 1").fetchall()]


def read_uses(connection: Connection) -> list[tuple[str, str]]:
    return connection.execute("SELECT node_id, episode_id FROM episode_nodes").fetchall()


def read_ties(connection: Connection, *, merged: bool) -> list[tuple[str, str, str, int]]:
    edges = _MERGED_EDGES if merged else "SELECT source_id AS source, relation, target_id AS target FROM kg_edges"
    return connection.execute(
        f"SELECT source, relation, target, count(*) FROM ({edges}) GROUP BY ALL ORDER BY ALL"
    ).fetchall()


def save_analysis(
    database: Database, versions: Mapping[str, str | None], nodes: Sequence[Standing], communities: Sequence[Community]
) -> None:
    with database.transaction() as connection:
        for table, records in (("kg_analysis", nodes), ("kg_communities", communities)):
            connection.execute(f"DELETE FROM {table}")
            insert(connection, table, [asdict(record) for record in records])
        _mark_joined(connection, "kg_edges", versions)


def forget_echoes(database: Database, episode_ids: Collection[str]) -> None:
    with database.transaction() as connection:
        query = "DELETE FROM similar_insights WHERE episode_id IN $ids OR other_episode_id IN $ids"
        connection.execute(query, {"ids": list(episode_ids)})
        _mark_joined(connection, "insights", dict.fromkeys(episode_ids))


def save_echoes(database: Database, episode_id: str, version: str | None, echoes: Sequence[Echo]) -> None:
    with database.transaction() as connection:
        connection.execute("DELETE FROM similar_insights WHERE ? IN (episode_id, other_episode_id)", [episode_id])
        insert(connection, "similar_insights", [asdict(echo) for echo in echoes])
        _mark_joined(connection, "insights", {episode_id: version})


def _mark_joined(connection: Connection, asset: str, versions: Mapping[str, str | None]) -> None:
    connection.execute("DELETE FROM private.joined WHERE part = ? AND episode_id IN ?", [asset, list(versions)])
    rows = [{"part": asset, "episode_id": key, "version": version} for key, version in versions.items() if version]
    insert(connection, "private.joined", rows)


def read_merged_ids(connection: Connection) -> dict[str, str]:
    return dict(connection.execute("SELECT node_id, merged_id FROM kg_analysis").fetchall())


def read_standing(connection: Connection, node_id: str) -> tuple[int, str | None]:
    """How many episodes have any wording of the node, and the label of its community."""
    query = """SELECT count(DISTINCT episode_id), any_value(c.label)
        FROM episode_nodes LEFT JOIN kg_analysis USING (node_id) LEFT JOIN kg_communities c USING (community)
        WHERE coalesce(merged_id, node_id) = ?"""
    ((count, community),) = connection.execute(query, [node_id]).fetchall()
    return count, community


def read_neighbours(connection: Connection, node_id: str, limit: int) -> list[tuple[str, str, str, int]]:
    """Stated relations first. Then the strongest of each other relation, then the second strongest, and so on."""
    query = f"""SELECT source, relation, target, count(*) AS edges FROM ({_MERGED_EDGES})
        WHERE $node IN (source, target) AND source <> target GROUP BY source, relation, target
        ORDER BY relation NOT IN $typed,
            row_number() OVER (PARTITION BY relation ORDER BY edges DESC, source, target), relation
        LIMIT $limit"""
    return connection.execute(query, {"node": node_id, "typed": list(TYPED_RELATIONS), "limit": limit}).fetchall()


def read_spans(
    connection: Connection, source: str, relation: str, target: str, limit: int
) -> list[tuple[str, int, int]]:
    """Where a tie is shown. Sentences come before whole topics, and each episode's best before any second."""
    query = f"""SELECT episode_id, char_start, char_end FROM ({_MERGED_EDGES})
        WHERE source = ? AND relation = ? AND target = ? AND char_start IS NOT NULL GROUP BY 1, 2, 3
        ORDER BY char_end - char_start > {MAX_SENTENCE_CHARS},
            row_number() OVER (PARTITION BY episode_id ORDER BY abs(char_end - char_start - 150), char_start),
            episode_id
        LIMIT ?"""
    return connection.execute(query, [source, relation, target, limit]).fetchall()


def read_central(connection: Connection, limit: int) -> list[Node]:
    query = """SELECT node_id, kind, label FROM kg_nodes WHERE node_id = merged_id AND centrality IS NOT NULL
        ORDER BY centrality DESC, node_id LIMIT ?"""
    return [Node(*row) for row in connection.execute(query, [limit]).fetchall()]


def read_communities(connection: Connection, limit: int) -> list[Community]:
    rows = connection.execute("FROM kg_communities ORDER BY community LIMIT ?", [limit]).fetchall()
    return [Community(*row) for row in rows]
