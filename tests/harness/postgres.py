"""A real PostgreSQL from the system's binaries, with its own folder and port."""

import asyncio
import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
import uuid
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import asyncpg

from harness.needs import missing


@contextmanager
def holding(url, statement, *values):
    """Run it in a transaction that is committed on leaving. Yields its rows."""
    numbers = count(1)
    statement = re.sub(r"\?", lambda _: f"${next(numbers)}", statement)
    with asyncio.Runner() as runner:
        connection = runner.run(asyncpg.connect(url, server_settings={"search_path": "demeanor"}))
        try:
            if not statement.startswith("CREATE DATABASE"):
                runner.run(connection.execute("BEGIN"))
            yield [tuple(row) for row in runner.run(connection.fetch(statement, *values))]
            runner.run(connection.execute("COMMIT"))
        finally:
            runner.run(connection.close())


def run(url, statement, *values):
    with holding(url, statement, *values) as rows:
        return rows


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    def __init__(self):
        installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
        control = shutil.which("pg_ctl") or next(reversed(installed), None)
        if not control:
            missing("PostgreSQL's pg_ctl is not installed")
        self.control, self.folder = control, Path(tempfile.mkdtemp(prefix="demeanor-pg-"))
        # It refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = _free_port()
        self.origin = f"postgresql://tester:sesame@127.0.0.1:{self.port}"

    def _control(self, *arguments):
        line = [self.control, "--pgdata", self.folder / "data", "--silent", *arguments]
        subprocess.run(line, check=True, user=self.user, cwd=self.folder, timeout=120)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c fsync=off"
        self._control("start", "--log", self.folder / "log", "-o", options)

    def stop(self, mode="fast"):
        self._control("stop", "--mode", mode)

    def new_database(self):
        name = f"d{uuid.uuid4().hex}"
        run(f"{self.origin}/postgres", f"CREATE DATABASE {name}")
        return f"{self.origin}/{name}"

    def __enter__(self):
        self._control("init", "-o", "-U tester -A trust -E UTF8 --no-locale --no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop("immediate")
        shutil.rmtree(self.folder)


@contextmanager
def pgbouncer(server, mode):
    """A real PgBouncer before `server`, with default settings. Yields the origin to use instead.

    In transaction mode its two server connections are shared, and forget their settings after each
    transaction, so nothing that needs a connection of its own works by luck.
    """
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not program:
        missing("PgBouncer is not installed")
    port = _free_port()
    sharing = "default_pool_size = 2\nserver_round_robin = 1\nserver_reset_query_always = 1\n"
    (users := server.folder / f"{port}.users").write_text('"tester" "sesame"\n')
    (settings := server.folder / f"{port}.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={server.port}\n[pgbouncer]\n"
        f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\npool_mode = {mode}\n"
        f"auth_type = scram-sha-256\nauth_file = {users}\n{sharing * (mode == 'transaction')}"
    )
    line = [program, "--quiet", settings]
    with subprocess.Popen(line, user=server.user, cwd=server.folder) as process:
        try:
            while process.poll() is None and not _is_listening(port):
                time.sleep(0.02)
            yield f"postgresql://tester:sesame@127.0.0.1:{port}"
        finally:
            process.kill()
