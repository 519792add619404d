"""A conversation through the proxy with the official SDK, with and without a persona."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any

from openai import OpenAI
from openai.types.chat import ChatCompletionMessageParam
from rich.console import Console
from rich.table import Table
from rich.text import Text

from demeanor.affect.emotions import summary
from demeanor.config import Config, ServerConfig, TracesConfig, UpstreamConfig
from demeanor.http.server import serving_in_thread
from demeanor.tools.demo.llm import local_llm
from demeanor.tools.demo.models import LocalModel

MODEL = "local"
PERSONAS = ("off", "support", "rival")
SYSTEM = "You teach chess. Give each answer in one or two short sentences."
TURNS = (
    "Hello. How many squares does a chessboard have?",
    "This is so boring, hurry up. How many pawns does each side have?",
    "You're a useless idiot and I hate these lessons. Which piece moves only diagonally?",
    "Which piece can jump over others?",
    "I'm sorry, I was rude to you. Which side moves first?",
    "I'm really scared about my first tournament. What should I do?",
)


def _answer(client: OpenAI, persona: str, history: list[ChatCompletionMessageParam]) -> Text:
    raw = client.chat.completions.with_raw_response.create(
        model=MODEL,
        messages=history,
        temperature=0,
        max_tokens=120,
        extra_headers={"X-Session-Id": "demo", "X-Persona": persona},
    )
    reply = raw.parse().choices[0].message.content or ""
    history.append({"role": "assistant", "content": reply})
    field = raw.headers.get("x-persona-emotion")
    return Text.assemble((f"{field}\n" if field else "\n", "bold magenta"), reply.strip())


def _play(console: Console, url: str) -> None:
    client = OpenAI(base_url=f"{url}/v1", api_key="none")
    histories: dict[str, list[ChatCompletionMessageParam]] = {
        persona: [{"role": "system", "content": SYSTEM}] for persona in PERSONAS
    }
    for text in TURNS:
        read: Any = client.post(f"{url}/api/emotions", cast_to=object, body={"input": [text]})
        console.print(Text.assemble("\n", (f"User: {text}", "bold")))
        console.print(Text(f"Read: {summary(read['data'][0]['scores'])}", "cyan"))
        table = Table(expand=True)
        for persona, history in histories.items():
            history.append({"role": "user", "content": text})
            table.add_column("no persona" if persona == "off" else persona, ratio=1)
        with console.status("The model is writing"), ThreadPoolExecutor() as pool:
            table.add_row(*pool.map(partial(_answer, client), histories, histories.values()))
        console.print(table)


def run(model: LocalModel, once: bool) -> None:
    console = Console(highlight=False)
    console.print(f"Starting {model.name}. The first run downloads {model.download}.")
    with TemporaryDirectory() as scratch, local_llm(model, len(PERSONAS)) as llm:
        config = Config(
            server=ServerConfig(port=0, deadline_seconds=30),
            upstreams={"default": UpstreamConfig(base_url=llm)},
            store=f"{scratch}/demo.db",
            traces=TracesConfig(keep=100),
        )
        with serving_in_thread(config) as url:
            _play(console, url)
            if not once:
                console.print(f"\nPlayground: {url}/\nBase URL: {url}/v1 (any model; Ctrl-C stops)")
                signal.signal(signal.SIGTERM, signal.default_int_handler)
                with suppress(KeyboardInterrupt):
                    threading.Event().wait()
