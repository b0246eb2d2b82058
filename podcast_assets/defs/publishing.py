"""The assets across episodes."""

import time

import dagster as dg
from duckdb import DuckDBPyConnection as Connection

from podcast_assets.defs.checks import check_results, check_specs
from podcast_assets.defs.resources import StoreResource, WorkerResource
from podcast_assets.markdown import escape
from podcast_assets.store.checks import run_checks
from podcast_assets.store.graphs import read_communities
from podcast_assets.store.publishing import publish
from podcast_assets.workers.lending import borrow

_COMMUNITIES_SHOWN = 30


@dg.asset(deps=["transcript", "embeddings", "insights"], group_name="podcast", kinds={"duckdb"})
def search_index(store: StoreResource, workers: WorkerResource) -> dg.MaterializeResult:  # type: ignore[type-arg]
    """One private row an episode: the words and vectors of its passages and insights. Only changed ones are redone."""
    from podcast_assets.search.updating import update_search_index

    started = time.perf_counter()
    indexed = update_search_index(store.open(), borrow(workers.open()))
    return dg.MaterializeResult(metadata={"indexed": indexed, "seconds": _seconds_since(started)})


@dg.asset(deps=["kg_edges", search_index], group_name="podcast", kinds={"duckdb"})
def knowledge_graph(store: StoreResource, workers: WorkerResource) -> dg.MaterializeResult:  # type: ignore[type-arg]
    """Across episodes: merged nodes, communities, central entities, and insights that say the same thing."""
    from podcast_assets.graph.updating import update_knowledge_graph

    started, database = time.perf_counter(), store.open()
    update_knowledge_graph(database, borrow(workers.open()))
    with database.visit() as connection:
        counts = _counts(connection, "kg_nodes", "kg_communities", "similar_insights")
        communities = read_communities(connection, _COMMUNITIES_SHOWN)
    preview = dg.MetadataValue.md("\n".join(f"- {escape(each.label)} ({each.size})" for each in communities))
    return dg.MaterializeResult(metadata={**counts, "preview": preview, "seconds": _seconds_since(started)})


@dg.asset(
    deps=["summary", knowledge_graph],
    group_name="podcast",
    kinds={"duckdb"},
    check_specs=check_specs("knowledge_store"),
)
def knowledge_store(store: StoreResource) -> dg.MaterializeResult:  # type: ignore[type-arg]
    """knowledge.duckdb, the read-only copy that users query. Runs publish it themselves, so this is rarely needed."""
    started, database = time.perf_counter(), store.open()
    publish(database)
    with database.visit() as connection:
        broken_rows = run_checks(connection, "knowledge_store")
        counts = _counts(connection, "episodes", "summaries", "insights", "quotes", "kg_edges", "failures")
    path = dg.MetadataValue.path(database.library.knowledge_file)
    seconds, checks = _seconds_since(started), check_results(broken_rows)
    return dg.MaterializeResult(metadata={**counts, "path": path, "seconds": seconds}, check_results=checks)


def _seconds_since(started: float) -> float:
    return round(time.perf_counter() - started, 2)


def _counts(connection: Connection, *tables: str) -> dict[str, int]:
    return {table: connection.execute(f"SELECT count(*) FROM {table}").fetchall()[0][0] for table in tables}


LIBRARY_ASSETS = [search_index, knowledge_graph, knowledge_store]
LIBRARY_JOB = dg.define_asset_job("update_library", LIBRARY_ASSETS, description="Index, join and publish all episodes.")
