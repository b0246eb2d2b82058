"""Each command and server that users call, on a library whose episode is done."""

import asyncio
import sys
import time
from pathlib import Path

from mcp import Client, StdioServerParameters

from benchmarks.speed.measuring import PODCAST, Figures, command, median_seconds

_QUERY, _QUESTION = "how people learn", "What did they say about learning?"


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


def other_commands(library: Path, source: Path) -> Figures:
    commands: dict[str, tuple[object, ...]] = {
        "sql, on a view": ("sql", "FROM insight_evidence"),
        "insights": ("insights",),
        "graph": ("graph",),
        "search": ("search", _QUERY),
        "ask --verbatim": ("ask", _QUESTION, "--verbatim"),
        "ask": ("ask", _QUESTION),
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
