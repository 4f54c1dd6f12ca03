"""The real server, as `canasta serve` starts it, on a loopback port."""

import contextlib
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import urllib3

from tests.support.postgres import free_port

MIB = 1024 * 1024
CANASTA = str(Path(sys.executable).with_name("canasta"))
_SETTINGS = re.compile("CANASTA_.*|DATABASE_URL|REDIS_URL|PORT|WEB_CONCURRENCY|PROMETHEUS_.*")


def environment(**settings: str) -> dict[str, str]:
    """The environment without the developer's own settings, which may name a real database."""
    return {name: v for name, v in os.environ.items() if not _SETTINGS.fullmatch(name)} | settings


def serve_with_file_limit(size: int) -> list[str]:
    """A `command` for a node that can write no file beyond so many bytes."""
    # Only Linux can limit another process, and shells differ in the unit of `ulimit -f`.
    limit = f"resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))"
    code = f"import os, resource, sys; {limit}; os.execv(sys.argv[1], sys.argv[1:])"
    return [sys.executable, "-c", code, CANASTA, "serve"]


def midday_zone() -> dict[str, str]:
    """A time zone in which it is about noon, so that a test on the real clock meets no midnight."""
    hours_ahead = time.gmtime().tm_hour - 12
    return {"CANASTA_DAILY_TIMEZONE": f"Etc/GMT{hours_ahead:+}"}


def wait_until(condition: Callable[[], object], what: str, seconds: float = 90) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.05)


class Node:
    """Scripts meet no limit and no hold unless `env` says so. `command` must listen on PORT."""

    def __init__(
        self,
        database_url: str,
        workers: int = 2,
        env: Mapping[str, str] | None = None,
        command: Sequence[str] = (CANASTA, "serve"),
        cwd: Path | None = None,
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._command, self._cwd = command, cwd
        self._env = environment(
            DATABASE_URL=database_url,
            PORT=str(self.port),
            WEB_CONCURRENCY=str(workers),
            CANASTA_RATE_LIMITS="off",
            CANASTA_FAIR_PLAY="flag",
        ) | dict(env or {})
        self._folder = tempfile.TemporaryDirectory(prefix="canasta-node-")
        self.folder = Path(self._folder.name)
        self._log = self.folder / "log"

    def __enter__(self) -> "Node":
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._folder.cleanup()

    @property
    def log(self) -> str:
        return self._log.read_text()

    def start(self, wait: bool = True) -> None:
        folder = self._folder.name
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command,
                # A node that is killed cannot clear its own temporary files away.
                env={"PROMETHEUS_MULTIPROC_DIR": folder, **self._env, "TMPDIR": folder},
                cwd=self._cwd,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        if wait:
            self.wait_until_ready()

    def wait_until_ready(self) -> None:
        wait_until(self._is_ready, "the server")

    def stop(self) -> int:
        """Ask it to stop, as a host does, and give its exit status."""
        self.process.terminate()
        return self.process.wait(60)

    def kill(self) -> None:
        """End the node and its workers at once. They are a process group of their own."""
        # macOS gives a PermissionError for a group whose members have all ended but are not reaped.
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def worker_ids(self) -> list[int]:
        return sorted(child.pid for child in psutil.Process(self.process.pid).children())

    def _is_ready(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"The server stopped:\n{self.log}")
        try:
            return (
                urllib3.request("GET", f"{self.url}/readyz", retries=False, timeout=5).status == 200
            )
        except urllib3.exceptions.HTTPError:
            return False


@contextlib.contextmanager
def growing_less_than(size: int, node: Node) -> Iterator[None]:
    """Fail if the node's one worker dies, or grows by so many bytes at any moment of the block.

    The system's cap would not do: macOS enforces none, and Linux counts threads' unused stacks.
    """
    (process,) = map(psutil.Process, node.worker_ids())
    before = process.memory_info().rss
    over = threading.Event()

    def peak() -> int:
        most = before
        while not over.wait(0.002):
            most = max(most, process.memory_info().rss)
        return most

    with ThreadPoolExecutor(1) as pool:
        watching = pool.submit(peak)
        try:
            yield
        finally:
            over.set()
    growth = watching.result() - before
    print(f"The worker grew by {growth // MIB} MiB, from {before // MIB}.")
    assert growth < size
    assert node.worker_ids() == [process.pid]


def plain_gunicorn(database_url: str, *arguments: str, workers: int = 1, **settings: str) -> Node:
    """The Procfile's command with more arguments, on loopback."""
    gunicorn = (sys.executable, "-m", "gunicorn", "--config", "python:app.server", *arguments)
    command = ("sh", "-c", 'exec "$@" --bind "127.0.0.1:$PORT"', "sh", *gunicorn)
    return Node(database_url, workers, settings, command, Path(__file__).parents[2])
