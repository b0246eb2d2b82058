"""Ask Dagster's web server for what its pages ask."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import httpx

from benchmarks.archive.trial import Trial, free_port, until

_FINISHED = ("SUCCESS", "FAILURE", "CANCELED")


class Ui:
    def __init__(self, port: int) -> None:
        self._client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=600, trust_env=False)
        self.pid = 0

    def ask(self, query: str, **variables: object) -> Any:
        reply = self._client.post("/graphql", json={"query": query, "variables": variables}).json()
        if "errors" in reply:
            raise SystemExit(reply["errors"])
        (answer,) = reply["data"].values()
        return answer

    def repository(self) -> dict[str, str] | None:
        query = "{ repositoriesOrError { ... on RepositoryConnection { nodes { name location { name } } } } }"
        try:
            nodes = self.ask(query).get("nodes")
        except httpx.ConnectError:
            return None
        return nodes and {"repositoryName": nodes[0]["name"], "repositoryLocationName": nodes[0]["location"]["name"]}

    def backfill(self, episode_ids: Sequence[str]) -> None:
        query = """mutation($it: LaunchBackfillParams!) { launchPartitionBackfill(backfillParams: $it) {
            ... on LaunchBackfillSuccess { backfillId } ... on Error { message } } }"""
        selector = {"partitionSetName": "process_episode_partition_set", "repositorySelector": self.repository()}
        reply = self.ask(query, it={"selector": selector, "partitionNames": episode_ids})
        if "backfillId" not in reply:
            raise SystemExit(f"The backfill did not start: {reply}")

    def reexecute_from_failure(self, run_id: str) -> str:
        query = """mutation($it: ReexecutionParams!) { launchRunReexecution(reexecutionParams: $it) {
            ... on LaunchRunSuccess { run { runId } } ... on Error { message } } }"""
        return str(self.ask(query, it={"parentRunId": run_id, "strategy": "FROM_FAILURE"})["run"]["runId"])

    def runs(self, **wanted: object) -> list[dict[str, Any]]:
        query = """query($it: RunsFilter) { runsOrError(filter: $it) {
            ... on Runs { results { runId status tags { key value } } } } }"""
        runs = self.ask(query, it=wanted)["results"]
        return [{**run, "tags": {tag["key"]: tag["value"] for tag in run["tags"]}} for run in runs]

    def finished(self, **wanted: object) -> int:
        query = "query($it: RunsFilter) { runsOrError(filter: $it) { ... on Runs { count } } }"
        return int(self.ask(query, it={**wanted, "statuses": _FINISHED})["count"])

    def causes(self, run_id: str) -> str:
        query = """query($id: ID!) { logsForRun(runId: $id) { ... on EventConnection { events {
            __typename ... on ExecutionStepFailureEvent { error { message } } } } } }"""
        events = self.ask(query, id=run_id)["events"]
        return " ".join(event["error"]["message"] for event in events if event.get("error"))


@contextmanager
def serving(trial: Trial, *options: object) -> Iterator[Ui]:
    ui = Ui(port := free_port())
    with trial.started("ui", "--port", port, *options, log="ui") as process:
        ui.pid = process.pid
        until(lambda: process.poll() is not None or ui.repository(), every_s=1)
        if process.poll() is not None:
            raise SystemExit(trial.log("ui").read_text())
        yield ui
