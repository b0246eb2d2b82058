"""REDUCE on any server that speaks OpenAI's chat API: llama-server, vLLM, LM Studio, or a cloud service."""

from typing import Any

import httpx
import msgspec

from podcast_assets.models import Chat
from podcast_assets.models.json_schema import JsonSchema
from podcast_assets.models.server_client import RefusedError, client_options, without_login
from podcast_assets.models.server_writer import Reply, ServerWriter
from podcast_assets.settings import Reduce

# What some servers refuse by name, and can be done without.
_OPTIONAL = ("chat_template_kwargs", "max_tokens", "temperature", "seed", "response_format")
_ENDINGS = {"eos": "stop", "eos_token": "stop", "stop_sequence": "stop"}


class _Message(msgspec.Struct):
    content: str | None = None
    reasoning_content: str | None = None
    reasoning: str | None = None


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(msgspec.Struct):
    choices: tuple[_Choice]
    usage: dict[str, Any] | None = None


class OpenAiWriter(ServerWriter):
    def __init__(self, role: Reduce) -> None:
        url = httpx.URL(without_login(role.url or ""))
        cure = "or correct `reduce` in podcast.yaml."
        super().__init__(role, f"the server at {url.netloc.decode()}", f"Start it, {cure}", f"Load the model, {cure}")
        path = url.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
        self._url = url.copy_with(path=f"{path}/chat/completions")
        self._client = httpx.Client(**client_options(role.url or "", role.timeout_s))
        self._refused: set[str] = set()

    def _request(self, chat: Chat, schema: JsonSchema | None, max_tokens: int) -> Reply:
        body: dict[str, Any] = {
            "model": self._role.model,
            "messages": [message._asdict() for message in chat],
            "max_tokens": max_tokens,
            "temperature": 0,
            "seed": 0,
            "chat_template_kwargs": {"enable_thinking": False},
        }
        if schema:
            body["response_format"] = {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}
        response = self._post_without(body, frozenset(self._refused))
        completion = msgspec.json.decode(response.content, type=_Completion)
        (choice,) = completion.choices
        unshown = ((completion.usage or {}).get("completion_tokens_details") or {}).get("reasoning_tokens")
        has_thought = bool(choice.message.reasoning_content or choice.message.reasoning or unshown)
        ending = choice.finish_reason or "no reason given"
        return Reply(choice.message.content or "", _ENDINGS.get(ending, ending), has_thought)

    def _post_without(self, body: dict[str, Any], refused: frozenset[str]) -> httpx.Response:
        """An error may name a parameter by chance, so one counts as refused only if leaving it out helps."""
        sent = {name: value for name, value in body.items() if name not in refused}
        if "max_tokens" in refused:
            sent["max_completion_tokens"] = body["max_tokens"]
        try:
            response = self._post(sent)
        except RefusedError as error:
            named = [name for name in _OPTIONAL if name in sent and name in error.body]
            if error.status not in (400, 422) or not named or "context" in error.reason:
                raise
            return self._post_without(body, refused | {named[0]})
        self._refused |= refused
        return response

    def _post(self, body: dict[str, Any]) -> httpx.Response:
        return self._client.post(self._url, json=body)
