"""Run a client from its own environment, with everything that calls home switched off."""

import json
import os
import select
import subprocess
from pathlib import Path

import pytest

from harness.proxy import ROOT
from harness.upstream import Upstream, Wire

PROGRAMS = Path(__file__).parent / "programs"
HOMES = ROOT / ".venv-clients"

QUIET = {
    "DO_NOT_TRACK": "1",
    "ANONYMIZED_TELEMETRY": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_OFFLINE": "1",
    "LANGSMITH_TRACING": "false",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "OTEL_SDK_DISABLED": "true",
    "PIPECAT_HUB_CHECK": "0",
    "PYDANTIC_AI_NO_BANNER": "1",
    "PYDANTIC_AI_NO_VERSION_CHECK": "1",
    "SCARF_NO_ANALYTICS": "true",
}


class _Refusing(Wire):
    do_CONNECT = Wire.handle_one


class Outside(Upstream):
    """The clients' HTTP proxy for every host but this one. It notes each request and refuses it."""

    def __init__(self):
        super().__init__(lambda wire: wire.reply({}, 403))
        self.RequestHandlerClass = _Refusing


class Environment:
    """It inherits no variable but PATH, so no real key or tracing setting reaches a client."""

    def __init__(self, name, folder, outside):
        self.name, self.home, self.folder = name, HOMES / name, folder
        if not (self.home / ".installed").exists():
            pytest.skip(f"{name} is not installed: run scripts/test-clients {name}")
        self.is_node = (self.home / "node_modules").exists()
        if self.is_node:
            (folder / "node_modules").symlink_to(self.home / "node_modules")
        self.variables = {
            **QUIET,
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "OPENAI_API_KEY": "sk-test",
            "OPENAI_BASE_URL": f"{outside.origin}/default-base-url",
            "http_proxy": outside.origin,
            "https_proxy": outside.origin,
            "no_proxy": "127.0.0.1",
        }

    def start(self, *command, variables=None, **options):
        env = self.variables | (variables or {})
        return subprocess.Popen(command, cwd=self.folder, env=env, text=True, **options)

    def start_script(self, code, **options):
        file = self.folder / ("script.mjs" if self.is_node else "script.py")
        file.write_text(code, encoding="utf-8")
        interpreter = "node" if self.is_node else self.home / "bin" / "python"
        return self.start(interpreter, file, variables={"PYTHONPATH": str(PROGRAMS)}, **options)


class Program:
    """One of the chats in programs/. A method call here is made on the chat over there."""

    def __init__(self, environment):
        [file] = PROGRAMS.glob(f"{environment.name.replace('-', '_')}_chat.*")
        self._log = environment.folder / "log"
        with self._log.open("w") as log:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": log}
            self.process = environment.start_script(file.read_text(encoding="utf-8"), **pipes)

    def __getattr__(self, method):
        def call(*arguments):
            print(json.dumps([method, *arguments]), file=self.process.stdin, flush=True)
            answered = select.select([self.process.stdout], [], [], 90)[0]
            if not (line := answered and self.process.stdout.readline()):
                self.stop()
                pytest.fail(f"`{method}` got no answer:\n{self._log.read_text()[-4000:]}")
            return json.loads(line)

        return call

    def stop(self):
        self.process.kill()
        self.process.wait()
