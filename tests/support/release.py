"""A release, unpacked from git history, that runs in subprocesses on today's interpreter."""

import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from tests.support.nodes import Node, environment

RELEASES = {"1.0": "63a16c1", "1.1": "6a5778b", "1.2": "0a84393"}
"""The commit of every release, oldest first. `tests/releases` opens what each one stored."""

# The checkout is installed too, and would stand in for a release without anyone noticing.
_CHECK_IMPORT = """import app
assert app.__path__ == [{package!r}], f"The wrong app was imported: {{app.__path__}}"
"""
_CANASTA = "import runpy; runpy.run_module('app', run_name='__main__')"


def since(first: str) -> list[str]:
    """That release and the later ones."""
    return list(RELEASES)[list(RELEASES).index(first) :]


class ReleaseMissing(Exception):
    """Git is not installed, or the history here lacks the commit."""


@dataclass(frozen=True)
class Version:
    """The project's code in a folder. `settings` are environment variables."""

    folder: Path

    def python(self, code: str, *arguments: str, **settings: str) -> str:
        """What the code prints. It must succeed."""
        done = subprocess.run(
            self._command(code, *arguments),
            env=environment(**settings, PYTHONPATH=str(self.folder)),
            capture_output=True,
            encoding="utf-8",
        )
        if done.returncode:
            raise RuntimeError(f"Exit status {done.returncode}:\n{done.stdout}{done.stderr}")
        return done.stdout

    def canasta(self, *arguments: str, **settings: str) -> str:
        """What the command prints. It must succeed."""
        return self.python(_CANASTA, *arguments, **settings)

    def node(
        self, database_url: str, workers: int = 1, env: Mapping[str, str] | None = None
    ) -> Node:
        """Its server, to start with `with`."""
        env = {**(env or {}), "PYTHONPATH": str(self.folder)}
        return Node(database_url, workers, env, self._command(_CANASTA, "serve"))

    def _command(self, code: str, *arguments: str) -> list[str]:
        check = _CHECK_IMPORT.format(package=str(self.folder / "app"))
        # Without -P, an `app` in the working folder comes before PYTHONPATH.
        return [sys.executable, "-P", "-c", check + code, *arguments]


CHECKOUT = Version(Path(__file__).resolve().parents[2])


@contextmanager
def unpacked(commit: str) -> Iterator[Version]:
    try:
        archive = subprocess.run(
            ["git", "archive", commit], cwd=CHECKOUT.folder, capture_output=True, check=True
        )
    except FileNotFoundError:
        raise ReleaseMissing("git is not installed.") from None
    except subprocess.CalledProcessError as error:
        why = error.stderr.decode().strip()
        raise ReleaseMissing(f"Release {commit} needs the whole git history: {why}") from None
    with tempfile.TemporaryDirectory(prefix=f"canasta-{commit}-") as folder:
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        if not Path(folder, "requirements-fast.txt").exists():
            # gunicorn uses this parser if it can import it, and such a release never had it.
            Path(folder, "gunicorn_h1c.py").write_text("raise ImportError")
        yield Version(Path(folder))
