"""Each command and server that users call, on a library whose episode is done."""

import asyncio
import json
import subprocess
import sys
import time
from pathlib import Path

import duckdb
from mcp import Client, StdioServerParameters

from benchmarks.speed.measuring import PODCAST, Figures, command, median_seconds

_QUERY = "how people learn"


def quick_commands(library: Path, source: Path) -> Figures:
    commands: dict[str, tuple[object, ...]] = {
        "--help": ("--help",),
        "list": ("list",),
        "show": ("show", source.stem),
        "sql": ("sql", "FROM insights"),
        "run": ("run",),
        "run FILE": ("run", source),
    }
    floor = median_seconds(sys.executable, "-c", "import duckdb")
    return {name: median_seconds(PODCAST, "--library", library, *words) / floor for name, words in commands.items()}


def _answerable_question(library: Path) -> str:
    """A question that is declined never reaches the language model."""
    with duckdb.connect(library / "knowledge.duckdb", read_only=True) as store:
        claims = store.execute("SELECT text FROM insights WHERE grounded ORDER BY confidence DESC, text").fetchall()
    for (claim,) in claims:
        question = f"Is it true that {claim.rstrip('.')}?"
        reply = subprocess.check_output(
            [PODCAST, "--library", library, "ask", question, "--verbatim", "--format", "json"]
        )
        if json.loads(reply)["answered"]:
            return question
    raise SystemExit(f"{library} answers no question.")


def other_commands(library: Path, source: Path) -> Figures:
    question = _answerable_question(library)
    commands: dict[str, tuple[object, ...]] = {
        "sql, on a view": ("sql", "FROM insight_evidence"),
        "insights": ("insights",),
        "graph": ("graph",),
        "search": ("search", _QUERY),
        "ask --verbatim": ("ask", question, "--verbatim"),
        "ask": ("ask", question),
        **{f"export {f}": ("export", "--format", f, "--out", library / f) for f in ("markdown", "site", "parquet")},
        "draft": ("draft", source),
    }
    figures = {name: command(PODCAST, "--library", library, *words)["seconds"] for name, words in commands.items()}
    return figures | asyncio.run(_mcp(library))


async def _mcp(library: Path) -> Figures:
    figures, started = {}, time.perf_counter()
    async with Client(StdioServerParameters(command=PODCAST, args=["--library", str(library), "mcp"])) as client:
        for name, query in (("mcp, its start and a search", _QUERY), ("mcp, another search", "what changes")):
            if (await client.call_tool("search", {"query": query})).is_error:
                raise SystemExit("The MCP server's search failed.")
            figures[name], started = time.perf_counter() - started, time.perf_counter()
    return figures
