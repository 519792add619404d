"""The processes under test, each started as its users would start it."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from demeanor.errors import SetupError

START_SECONDS = 180
# Made anew for each run. The servers listen on loopback, where other users can reach them too.
KEY, NOISY_KEY, OPERATOR_KEY = (f"sk-{secrets.token_hex(16)}" for _ in range(3))

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass(frozen=True, slots=True)
class Server:
    url: str
    process: psutil.Process
    start_seconds: float

    @property
    def _family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def megabytes(self) -> float:
        return sum(process.memory_info().rss for process in self._family) / 1e6

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self._family)

    def call(self, method: str, path: str, body: Any = None, key: str = KEY) -> str:
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {key}"}
        with _DIRECT.open(
            urllib.request.Request(self.url + path, data, headers, method=method), timeout=600
        ) as reply:
            return str(reply.read().decode())


@contextmanager
def _running(
    command: Callable[[str], Sequence[str]],
    ready: str,
    log: Path,
    variables: Mapping[str, str] | None = None,
) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url, line = f"http://127.0.0.1:{port}", command(str(port))
    environment = {
        k: v for k, v in os.environ.items() if not k.startswith(("DEMEANOR_", "DATABASE_URL"))
    }
    environment |= {"NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1", **(variables or {})}
    started = time.perf_counter()
    with log.open("w") as file:
        process = subprocess.Popen(line, stdout=file, stderr=file, env=environment, cwd=log.parent)
    try:
        while True:
            with suppress(OSError), _DIRECT.open(url + ready, timeout=START_SECONDS):
                break
            if process.poll() is not None or time.perf_counter() - started > START_SECONDS:
                raise SetupError(f"{log.stem} did not start:\n{log.read_text()[-2000:]}")
            time.sleep(0.02)
        yield Server(url, psutil.Process(process.pid), time.perf_counter() - started)
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(30)
        process.kill()


def instant_upstream(folder: Path) -> AbstractContextManager[Server]:
    line = [sys.executable, "-m", "demeanor.tools.bench.upstream"]
    return _running(lambda port: [*line, port], "/", folder / "upstream.log")


@contextmanager
def demeanor(
    folder: Path, upstream: str, store: str, workers: int, noisy_upstream: str | None = None
) -> Iterator[Server]:
    """Under tenants of its own, so that a real database is left as it was found."""
    tenant, file = f"bench-{secrets.token_hex(4)}", folder / "demeanor.yaml"
    tenants = {tenant: {"keys": [KEY], "upstreams": ["default"]}}
    settings: dict[str, Any] = {"operator_key": OPERATOR_KEY, "tenants": tenants}
    if noisy_upstream:
        tenants[f"{tenant}-noisy"] = {"keys": [NOISY_KEY], "upstreams": ["noisy"]}
        urls = {"noisy": noisy_upstream, "default": upstream}
        settings["upstreams"] = {name: {"base_url": f"{url}/v1"} for name, url in urls.items()}
    # It must not expire the sessions of whoever else uses that database.
    file.write_text(json.dumps({**settings, "sessions": {"idle_days": 10**6}}))
    line = [sys.executable, "-m", "demeanor", "serve", "--config", str(file)]
    line += ["--upstream", f"{upstream}/v1", "--workers", str(workers), "--port"]
    log = folder / "demeanor.log"
    with _running(lambda port: [*line, port], "/readyz", log, {"DEMEANOR_STORE": store}) as server:
        try:
            yield server
        finally:
            for name in () if Path(store).is_relative_to(folder) else tenants:
                server.call("DELETE", f"/api/tenants/{name}", key=OPERATOR_KEY)


def litellm(folder: Path, upstream: str, program: Path) -> AbstractContextManager[Server]:
    route = {"model": "openai/bench", "api_base": f"{upstream}/v1", "api_key": "none"}
    file = folder / "litellm.yaml"
    file.write_text(json.dumps({"model_list": [{"model_name": "bench", "litellm_params": route}]}))
    line = [str(program.absolute()), "--config", str(file), "--host", "127.0.0.1", "--port"]
    # Its best case: no price list to fetch, no database, and little logging.
    variables = {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "LITELLM_LOG": "ERROR"}
    variables |= {"LITELLM_MODE": "PRODUCTION", "LITELLM_MASTER_KEY": KEY}
    return _running(
        lambda port: [*line, port], "/health/readiness", folder / "litellm.log", variables
    )
