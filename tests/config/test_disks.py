"""A server does not start on a disk that its host throws away."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.api import create_app
from app.cli import main
from app.config import BadSetting, setting_names
from tests.support.nodes import CANASTA, environment

SIGNS = ["DYNO", "RENDER", "RAILWAY_ENVIRONMENT_ID", "FLY_APP_NAME", "K_SERVICE"]


@pytest.fixture(autouse=True)
def on_the_temporary_disk(monkeypatch):
    for name in (*setting_names(), *SIGNS):
        monkeypatch.delenv(name, raising=False)
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        monkeypatch.chdir(folder)
        yield


@pytest.fixture
def volume():
    """The one file system of its own that a test can write to without mounting one."""
    if not Path("/dev/shm").is_mount():
        pytest.skip("This machine has no /dev/shm.")
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        yield Path(folder)


@pytest.mark.parametrize(
    "command",
    [
        (CANASTA, "serve"),
        (sys.executable, "-m", "gunicorn", "-cpython:app.server", "-b127.0.0.1:0"),
    ],
    ids=["serve", "Procfile"],
)
def test_our_server_stops_with_one_line_and_makes_no_file(command):
    env = environment(DYNO="web.1", PORT="0")
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    [line] = done.stderr.splitlines()
    assert (done.returncode, line.startswith("Error: DATABASE_URL: ")) == (1, True)
    assert "temporary disk (DYNO is set)" in line
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("sign", SIGNS)
def test_another_server_is_refused_too_on_each_host(monkeypatch, sign):
    monkeypatch.setenv(sign, "1")
    with pytest.raises(BadSetting, match=f"temporary disk \\({sign} is set"):
        create_app()


def test_a_link_counts_as_where_it_leads(monkeypatch, volume):
    monkeypatch.setenv("DYNO", "web.1")
    (volume / "away.db").symlink_to(Path("real.db").absolute())
    Path("canasta.db").symlink_to(volume / "real.db")
    assert create_app().test_client().get("/healthz").status_code == 200
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{volume}/away.db")
    with pytest.raises(BadSetting, match="temporary disk"):
        create_app()


@pytest.mark.parametrize("way", ["volume", "working folder", "sandbox", "PostgreSQL"])
def test_what_lasts_or_need_not_last_starts(monkeypatch, volume, way):
    monkeypatch.setenv("DYNO", "web.1")
    if way == "working folder":
        monkeypatch.chdir(volume)
    elif way == "sandbox":
        monkeypatch.setenv("CANASTA_SANDBOX", "on")
    else:
        url = f"sqlite:///{volume}/c.db" if way == "volume" else "postgres://127.0.0.1/unused"
        monkeypatch.setenv("DATABASE_URL", url)
    assert create_app().test_client().get("/healthz").status_code == 200


def test_a_release_command_may_run_without_the_volume():
    assert CliRunner().invoke(main, ["db", "upgrade"], env={"FLY_APP_NAME": "a"}).exit_code == 0
