"""Every program in docs/apps.md runs as it is printed, but for the port."""

import re
import subprocess

import pytest
from documented import snippets

CLIENTS = {
    "OpenAI Agents SDK": "agents",
    "LangGraph": "langgraph",
    "Pydantic AI": "pydantic-ai",
    "Vercel AI SDK": "vercel",
    "Pipecat": "pipecat",
}
PROGRAMS = [(CLIENTS[heading], code) for heading, code in snippets("python", "js")]


@pytest.mark.parametrize(("client", "code"), PROGRAMS, ids=[client for client, _ in PROGRAMS])
def test_the_documented_snippet_runs(environment, proxy, watch, client, code):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    pointed = code.replace("http://127.0.0.1:8000", proxy.url)
    with environment(client).start_script(pointed, **pipes) as process:
        try:
            printed, log = process.communicate(timeout=180)
        finally:
            process.kill()
    assert process.returncode == 0, log
    calls = watch.calls
    assert calls[-1].reply in printed
    assert all(call.block for call in calls)
    session = re.search(r'"X-Session-Id": "(.*?)"', code)[1]
    assert proxy.talk(session=session).turns == len(calls)
