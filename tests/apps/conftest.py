import json
import os
import re
from pathlib import Path

import pytest
from provider import Provider
from running import Environment, Outside, Program
from watching import Watch

TRACED = {"traces": {"keep": 1000}}


def pytest_collection_modifyitems(items):
    """Keep the tests of the clients that scripts/test-clients was asked for."""
    if chosen := os.environ.get("DEMEANOR_CLIENTS", "").split():
        items[:] = [item for item in items if _client_of(item) in chosen]


def _client_of(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return parameters.get("client") or getattr(item.module, "CLIENT", None)


@pytest.fixture(scope="session")
def outside():
    with Outside() as server:
        yield server


@pytest.fixture(autouse=True)
def nobody_calls_home(outside):
    yield
    asked, outside.received = outside.received, []
    assert [request.path for request in asked] == []


@pytest.fixture(scope="session")
def environment(outside, tmp_path_factory):
    return lambda name: Environment(name, tmp_path_factory.mktemp(name), outside)


@pytest.fixture(scope="session")
def program(environment):
    """Gives a client's running program. It is started once, because imports are slow."""
    running = {}

    def get(name):
        if name not in running or running[name].process.poll() is not None:
            running[name] = Program(environment(name))
        return running[name]

    yield get
    for started in running.values():
        started.stop()


@pytest.fixture(scope="session")
def proxies(launch):
    """A proxy for each value of `personas.stored_chains`."""
    with (
        launch(personas={"default": "rival", "list_as_models": True}, **TRACED) as skip,
        launch(personas={"default": "rival", "stored_chains": "instructions"}, **TRACED) as other,
    ):
        yield {"skip": skip, "instructions": other}


@pytest.fixture
def stored_chains():
    return "skip"


@pytest.fixture
def proxy(proxies, stored_chains):
    return proxies[stored_chains]


@pytest.fixture
def watch(proxy, upstream, request):
    """With CAPTURE set to a folder, each test saves its client's requests there."""
    upstream.script = Provider()
    yield (watching := Watch(proxy, upstream.script))
    if folder := os.environ.get("CAPTURE"):
        captured = [
            {
                "path": call.received.path,
                "headers": call.received.headers,
                "body": call.received.json,
                **{key: call.trace.get(key) for key in ("session", "turn", "replay", "skipped")},
                **{key: call.trace.get(key) for key in ("read", "set_aside", "omitted", "hidden")},
            }
            for call in watching.calls
        ]
        name = re.sub(r"\W+", "-", request.node.name).strip("-")
        Path(folder, f"{name}.json").write_text(json.dumps(captured, indent=1))


@pytest.fixture
def talk(proxy):
    return proxy.talk()


@pytest.fixture
def chat(program, proxy, watch, talk, client, mode):
    """A new conversation in the client, under `talk`'s session."""
    running = program(client)
    running.open(mode, f"{proxy.url}/v1", {"X-Session-Id": talk.session})
    return running
