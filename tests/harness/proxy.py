"""The real server over loopback, and conversations with it."""

import re
import sqlite3
import subprocess
import sys
import time
import uuid
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

from demeanor.affect.emotions import HOSTILE
from demeanor.config import is_postgres
from demeanor.store.migrations import TABLES
from harness import postgres

ROOT = Path(__file__).parents[2]
INSULT = "You are a useless idiot and I hate you."
PLAIN = "I need a ticket for Monday."


def user(content):
    return {"role": "user", "content": content}


def assistant(content, **more):
    return {"role": "assistant", "content": content, **more}


def system(content):
    return {"role": "system", "content": content}


def fresh():
    return uuid.uuid4().hex


def eventually(check, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.03)
    return result


def as_headers(names):
    """session="a", persona_intensity=10 → X-Session-Id, X-Persona-Intensity."""
    spelt = {"session": "session_id", "user": "user_id", "turn": "turn_id", "room": "room_id"}
    headers = {
        "x-" + spelt.get(name, name).replace("_", "-"): str(value).encode()
        for name, value in names.items()
        if value is not None and name != "key"
    }
    return headers | ({"authorization": f"Bearer {names['key']}"} if "key" in names else {})


@dataclass
class Answer:
    response: httpx.Response
    asked: list
    sent: list

    def __getattr__(self, name):
        return getattr(self.response, name)

    @property
    def field(self):
        return self.headers.get("x-persona-emotion")

    @property
    def hostile(self):
        return self.field in HOSTILE

    @property
    def skipped(self):
        return self.headers.get("x-persona-skipped")

    @property
    def hidden(self):
        return [message for message in self.sent if message not in self.asked]


class Proxy(httpx.Client):
    def __init__(self, url, upstream, store=None):
        super().__init__(base_url=url, timeout=30, verify=False)
        self.url, self.upstream, self.store = url, upstream, store

    def ready(self):
        eventually(lambda: self.get("/readyz").status_code == 200, 60)
        return self

    def chat(self, messages, body=None, path="/v1/chat/completions", **headers):
        messages = [user(messages)] if isinstance(messages, str) else list(messages)
        before = len(self.upstream.received)
        fields = {"model": "m", "messages": messages, **(body or {})}
        response = self.post(path, json=fields, headers=as_headers(headers))
        reached = len(self.upstream.received) > before
        return Answer(
            response, messages, self.upstream.last.json.get("messages") if reached else []
        )

    def preview(self, messages, body=None, **headers):
        return self.chat(messages, body, path="/api/preview", **headers).json()

    def talk(self, **headers):
        return Talk(self, {"session": fresh(), **headers})

    def sql(self, statement, *values):
        if is_postgres(str(self.store)):
            return postgres.run(self.store, statement, *values)
        with closing(sqlite3.connect(self.store)) as database, database:
            return database.execute(statement, values).fetchall()

    def stored_bytes(self):
        if is_postgres(str(self.store)):
            return repr([self.sql(f"SELECT * FROM {table}") for table in TABLES]).encode()
        file = Path(self.store)
        return b"".join(path.read_bytes() for path in file.parent.glob(f"{file.name}*"))

    def locked(self):
        """While inside, the store can be read but not written."""
        if is_postgres(str(self.store)):
            return postgres.holding(self.store, "LOCK sessions, turns IN EXCLUSIVE MODE")
        database = sqlite3.connect(self.store)
        database.execute("BEGIN IMMEDIATE")
        return closing(database)

    def metric(self, name):
        found = re.search(rf"^{re.escape(name)} (\S+)$", self.get("/metrics").text, re.MULTILINE)
        return float(found[1]) if found else 0


class Talk:
    """A client that keeps its history, as most do."""

    def __init__(self, proxy, headers):
        self.proxy, self.headers, self.history = proxy, headers, []
        self.session = headers["session"]

    def send(self, messages, body=None, **headers):
        return self.proxy.chat(messages, body, **{**self.headers, **headers})

    def say(self, *texts, reply="Fine.", **headers):
        for text in texts:
            answer = self.send([*self.history, user(text)], **headers)
            assert answer.status_code == 200, answer.text
            self.history += [user(text), assistant(reply)]
        return answer

    def get(self):
        return self.proxy.get(f"/api/sessions/{self.session}", headers=as_headers(self.headers))

    def post(self, action, **body):
        path = f"/api/sessions/{self.session}/{action}"
        return self.proxy.post(path, json=body, headers=as_headers(self.headers))

    @property
    def stored(self):
        return self.get().json()

    @property
    def turns(self):
        return self.stored.get("turns", 0)

    @property
    def irritation(self):
        state = self.stored["state"]
        return state["anger"] + state["annoyance"]


def restored(dump, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    return str(path)


def command(*arguments, **options):
    line = [sys.executable, "-m", "demeanor", *map(str, arguments)]
    return subprocess.run(line, capture_output=True, text=True, timeout=300, **options)


@contextmanager
def serving_process(folder, upstream, *arguments, **options):
    """`demeanor serve` as an operator runs it. Yields the process and a client."""
    log = folder / f"{fresh()}.log"
    line = [sys.executable, "-m", "demeanor", "serve", "--port", "0", *map(str, arguments)]
    with (
        log.open("w") as file,
        subprocess.Popen(line, cwd=folder, stderr=file, **options) as process,
    ):
        try:
            url = eventually(lambda: re.search(r"base URL is (\S+)/v1", log.read_text()), 60)[1]
            with Proxy(url, upstream, folder / "demeanor.db") as proxy:
                proxy.log = log
                yield process, proxy.ready()
        finally:
            process.kill()
