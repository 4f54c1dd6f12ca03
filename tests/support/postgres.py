"""A real PostgreSQL server of the tests' own, on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def postgres_programs() -> Path | None:
    """The folder with `initdb`: from PATH, or where Debian keeps it."""
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    return max(
        (path.parent for path in Path("/usr/lib/postgresql").glob("*/bin/initdb")), default=None
    )


class Postgres:
    """`settings` are server settings, such as `fsync="off"`."""

    def __init__(self, **settings: str) -> None:
        programs = postgres_programs()
        if programs is None:
            raise FileNotFoundError("PostgreSQL is not installed.")
        self.programs = programs
        self.port = free_port()
        self._settings = {"listen_addresses": "127.0.0.1", "port": str(self.port), **settings}
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self) -> "Postgres":
        self.folder = Path(tempfile.mkdtemp(prefix="canasta-postgres-"))
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "-U", "canasta", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        with (self.folder / "data" / "postgresql.conf").open("a") as file:
            for name, value in {"unix_socket_directories": "", **self._settings}.items():
                file.write(f"{name} = '{value}'\n")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self) -> None:
        self._run("pg_ctl", "start", "-w", "-l", "server.log")

    def stop(self, mode: str = "immediate") -> None:
        """The default is a crash: the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "stop", "-w", "-m", mode)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Its sockets stay open and acknowledge what is sent, but nothing answers."""
        master = psutil.Process(int((self.folder / "data/postmaster.pid").read_text().split()[0]))
        master.suspend()
        backends = master.children()
        try:
            for backend in backends:
                with suppress(psutil.NoSuchProcess):
                    backend.suspend()
            yield
        finally:
            for process in (*backends, master):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def url(self, name: str = "postgres") -> str:
        return f"postgresql://canasta@127.0.0.1:{self.port}/{name}"

    def new_database(self, template: str = "template0") -> str:
        name = f"db_{secrets.token_hex(6)}"
        # From version 15, the default copies page by page, which takes three times as long.
        version = int((self.folder / "data" / "PG_VERSION").read_text())
        strategy = "STRATEGY FILE_COPY" if version >= 15 else ""
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template} {strategy}")
        return self.url(name)

    def drop_database(self, url: str) -> None:
        self.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def execute(self, sql: str) -> None:
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(sql)

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self.programs / program), "-D", "data", *arguments]
        # On macOS the server refuses to start without a valid locale.
        env = {**os.environ, "LC_ALL": "C"}
        done = subprocess.run(
            command, cwd=self.folder, env=env, user=self._user, capture_output=True
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stderr.decode()}")
