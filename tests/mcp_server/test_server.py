"""`podcast mcp`, through the SDK's client."""

import asyncio
import json
import re
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters

from podcast_assets.library import Library
from podcast_assets.mcp_server import serving
from podcast_assets.store.claims import claiming
from podcast_assets.store.database import Database
from tests.stocked import SAID, SECRET, SHUT, WARM


def converse(server, talk):
    """Runs `talk` with the client and a function that calls a tool and gives its text."""

    async def session():
        async with Client(server) as client:

            async def call(tool, is_error=False, **arguments):
                result = await client.call_tool(tool, arguments)
                (content,) = result.content
                assert bool(result.is_error) == is_error, content.text
                assert SECRET not in content.text
                return content.text

            await talk(client, call)

    asyncio.run(session())


def in_process(cli):
    return serving.make_server(Database(Library.open(cli.library)))


def test_over_stdio_it_lists_its_tools_reads_and_refuses_to_write(stocked):
    async def talk(client, call):
        tools = (await client.list_tools()).tools
        page = (Path(__file__).parents[2] / "docs/mcp.md").read_text(encoding="utf-8")
        documented = re.findall(r"`(\w+)`", "".join(re.findall(r"^\| `.*?\|", page, re.MULTILINE)))
        assert sorted(tool.name for tool in tools) == sorted(documented)
        assert all(tool.description and tool.annotations.read_only_hint for tool in tools)
        assert "read-only" in await call("sql", query="DELETE FROM quotes", is_error=True)
        private = stocked.library / "private" / "store.duckdb"
        await call("sql", query=f"FROM read_blob($${private}$$)", is_error=True)
        counted, listed = await asyncio.gather(call("sql", query="SELECT count(*) AS n FROM quotes"), call("insights"))
        assert json.loads(counted) == {"columns": ["n"], "rows": [[12]], "truncated": False}
        assert json.loads(listed) == json.loads(stocked("insights", "--format", "json").stdout)

    command = str(Path(sys.executable).with_name("podcast"))
    converse(StdioServerParameters(command=command, args=["mcp", "--library", str(stocked.library)]), talk)


def test_episodes_are_listed_and_read_a_page_at_a_time(stocked, monkeypatch):
    async def talk(_, call):
        (episode,) = json.loads(await call("list_episodes", title_contains="members", limit=1, offset=1))
        assert episode["episode_id"] == stocked.ids["bees"]
        assert "## Key takeaways" in await call("get_episode", episode="private talk")
        assert SAID[WARM][2] in await call("get_insight", insight_id=f"warm-{stocked.ids['bees']}")
        assert "### insight_evidence" in await call("schema")
        pages, start = [], 0
        while start is not None:
            page = json.loads(await call("read_transcript", episode="untimed", char_start=start, length=2000))
            pages, start = [*pages, page["text"]], page["next_char_start"]
        assert [SAID[SHUT][2] in page for page in pages] == [False, True]
        assert " ".join(" ".join(pages).split()).count("Really.") == 30
        assert "podcast run" in await call("get_episode", episode="not yet", is_error=True)
        assert "limit" in await call("insights", limit=0, is_error=True)
        monkeypatch.setattr(serving, "MAX_REPLY_CHARS", 100)
        assert "Ask for less" in await call("insights", is_error=True)

    converse(in_process(stocked), talk)


def test_search_answers_and_the_graph_match_the_commands_as_the_library_grows(shelf):
    async def talk(_, call):
        async def result(tool, **arguments):
            return json.loads(await call(tool, **arguments))

        assert await result("list_episodes") == []
        shelf.build("one", "Ada Byron: [Grace Hall|person] created [Loomkit|product] for natural dyes.")
        shelf.build("two", "Bo Li: [Northwind|organization] uses [Loomkit|product] every day.")
        assert await result("search", query="Loomkit") == shelf.json("search", "Loomkit")
        assert [hit["episode_id"] for hit in await result("search", query="Loomkit", speaker="Bo Li")] == ["two"]
        assert "Grace Hall created" in (await result("ask", question="Who created Loomkit?"))["answer"]
        assert not (await result("ask", question="Who painted the Sistine Chapel?"))["answered"]
        assert await result("graph_neighbours", name="Loomkit") == shelf.json("graph", "Loomkit")
        ties = await result("graph_path", start="Hall", end="Northwind")
        assert [tie["relation"] for tie in ties] == ["created", "uses"]
        assert (await result("graph_overview"))["central"][0]["label"] == "Loomkit"

    converse(in_process(shelf.cli), talk)


def test_a_new_episode_that_a_run_holds_is_not_ready_to_read_or_export(shelf, tmp_path):
    async def talk(_, call):
        assert "still working on new" in await call("read_transcript", episode="new", is_error=True)

    shelf.add("old", "Bo Li: Bees shiver.", embed=False)
    with claiming(shelf.database.library, "new"):
        shelf.add("new", "Bo Li: Bread rises.", embed=False)
        assert "left out 1 episode" in shelf.cli("export", "--format", "site", "--out", tmp_path / "site").stderr
        converse(in_process(shelf.cli), talk)
