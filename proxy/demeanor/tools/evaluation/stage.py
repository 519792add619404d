"""The stage: a temporary proxy in front of the model under test. Every trial goes through it."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypedDict

import httpx

from demeanor.config import DEFAULT, BackgroundConfig, Config, ServerConfig, UpstreamConfig
from demeanor.dialects import CHAT
from demeanor.errors import SetupError
from demeanor.http.server import serving_in_thread
from demeanor.personas.library import OFF
from demeanor.tools.evaluation.ledger import Ledger

Message = dict[str, str]
Headers = Mapping[str, str]

# The headers that ask for no persona.
PLAIN = {"X-Persona": OFF}
RETRY_SECONDS = (1, 4, 15)
_RETRIED_STATUSES = (408, 429, 500, 503, 529)


def user(content: str) -> Message:
    return {"role": "user", "content": content}


def assistant(content: str) -> Message:
    return {"role": "assistant", "content": content}


def system(content: str) -> Message:
    return {"role": "system", "content": content}


class Refused(SetupError):
    """The proxy or the upstream rejected the request as invalid."""


class Reply(TypedDict):
    text: str
    # The tool calls, each as `name(arguments)`.
    calls: list[str]
    # The prompt tokens that the server did not have cached; None if it does not say.
    prefilled: int | None


def read_reply(response: httpx.Response) -> Reply:
    try:
        message = response.json()["choices"][0]["message"]
        text = (message.get("content") or "").rpartition("</think>")[2].strip()
        functions = [call["function"] for call in message.get("tool_calls") or ()]
        calls = [f"{function['name']}({function['arguments']})" for function in functions]
    except (ValueError, LookupError, TypeError, AttributeError):
        raise SetupError("the upstream's answer is not a chat completion") from None
    tokens = CHAT.token_counts(response.content)
    prefilled = tokens["prompt"] - tokens["cached"] if len(tokens) == 2 else None
    return Reply(text=text.encode(errors="replace").decode(), calls=calls, prefilled=prefilled)


@dataclass
class Stage:
    client: httpx.Client
    model: str
    # Fields that override those of every request. None takes a field out.
    options: Mapping[str, Any]

    def call(self, method: str, path: str, body: Any = None, **headers: str) -> httpx.Response:
        for pause in chain(RETRY_SECONDS, [0]):
            response = self.client.request(method, path, json=body, headers=headers)
            if response.status_code not in _RETRIED_STATUSES:
                break
            time.sleep(pause)
        if response.is_error:
            kind = Refused if response.status_code in (400, 422) else SetupError
            raise kind(f"{path} answered {response.status_code}: {response.text[:300]}")
        return response

    def _body(self, messages: Sequence[Message], fields: Mapping[str, Any]) -> dict[str, Any]:
        body = {**fields, **self.options, "model": self.model, "messages": messages}
        return {name: value for name, value in body.items() if value is not None}

    def send(self, messages: Sequence[Message], headers: Headers, **fields: Any) -> httpx.Response:
        return self.call("POST", "/v1/chat/completions", self._body(messages, fields), **headers)

    def preview(
        self, messages: Sequence[Message], headers: Headers, **fields: Any
    ) -> dict[str, Any]:
        answer = self.call("POST", "/api/preview", self._body(messages, fields), **headers)
        return dict(answer.json())

    def prepare(self, messages: Sequence[Message], headers: Headers, **fields: Any) -> "Prompt":
        """Preview a request, and return it as a `Prompt` that is ready to send."""
        seen = self.preview(messages, headers, **fields)
        body = self._body(seen["messages"], fields)
        return Prompt(self, messages, headers, fields, body, seen["skipped"], seen["decides_first"])


@dataclass(frozen=True)
class Prompt:
    """A request with no session, so that it gets the same block whenever it is sent."""

    stage: Stage
    messages: Sequence[Message]
    headers: Headers
    fields: Mapping[str, Any]
    # What reaches the model.
    upstream_body: Mapping[str, Any]
    skipped: str | None
    decides_first: bool

    @property
    def through_persona(self) -> bool:
        return self.skipped != OFF

    @property
    def question(self) -> object:
        """The ledger's key for the answer. It includes the block, so a new block is asked anew."""
        return [self.upstream_body, "decide-first"] if self.decides_first else self.upstream_body

    @property
    def sent(self) -> list[Message]:
        return list(self.upstream_body["messages"])

    def send(self) -> Reply:
        return read_reply(self.stage.send(self.messages, self.headers, **self.fields))

    def reply(self, ledger: Ledger) -> Reply:
        return ledger.answer(self.question, self.send)


@contextmanager
def open_stage(
    config: Config,
    upstream: UpstreamConfig,
    model: str,
    options: Mapping[str, Any],
    *,
    analyse: bool = False,
    personas: Mapping[str, str] = {},
) -> Iterator[Stage]:
    """Start a temporary proxy. `personas` holds the text of extra persona files, by name."""
    with TemporaryDirectory() as scratch:
        for name, text in personas.items():
            Path(scratch, f"{name}.yaml").write_text(text, encoding="utf-8")
        paths = (*config.personas.paths, Path(scratch))
        scratch_config = Config(
            server=ServerConfig(port=0, deadline_seconds=600, shutdown_seconds=1),
            upstreams={DEFAULT: upstream},
            store=f"{scratch}/trial.db",
            personas=config.personas.model_copy(update={"paths": paths}),
            classifier=config.classifier,
            rooms=config.rooms,
            background=BackgroundConfig(model=model) if analyse else None,
        )
        plain = {"accept-encoding": "identity"}
        with (
            serving_in_thread(scratch_config) as url,
            httpx.Client(base_url=url, headers=plain, timeout=None, trust_env=False) as client,
        ):
            yield Stage(client, model, options)
