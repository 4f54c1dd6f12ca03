"""The manual's commands for running the Procfile locally, with the real honcho."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.support.api import Remote
from tests.support.nodes import Node, environment, wait_until

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/running/installing.md").read_text()
[COMMANDS] = re.findall(r"```sh\n# Run the Procfile\n(.*?)```", MANUAL, re.DOTALL)
# A shell in which `.venv` is not active yet, and whose pip makes do with what is installed.
SHELL = {"PATH": os.defpath, "PIP_NO_INDEX": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}


@pytest.fixture
def clone(tmp_path):
    pytest.importorskip("honcho")
    (tmp_path / ".venv").symlink_to(sys.prefix)
    shutil.copy(ROOT / "Procfile", tmp_path)
    return tmp_path


def test_it_serves_from_a_new_database_until_ctrl_c(clone):
    # A blank DATABASE_URL means the default.
    with Node("", workers=1, env=SHELL, command=["sh", "-ec", COMMANDS], cwd=clone) as node:
        # honcho gives the server a process group of its own, which `Node` would leave running.
        started = psutil.Process(node.process.pid).children(recursive=True)
        try:
            guest = Remote(node.url).guest()
            assert guest.play(guest.post("/v1/games"), moves=2)["version"] > 0
            assert (clone / "canasta.db").is_file()
            os.killpg(node.process.pid, signal.SIGINT)
            wait_until(lambda: "web.1 stopped" in node.log, "honcho to stop the server")
            assert "Shutting down: Master" in node.log
        finally:
            for process in started:
                with suppress(psutil.NoSuchProcess):
                    process.kill()


def test_the_manual_names_the_port_that_honcho_picks(clone):
    # The port is only printed, since something else may be listening on it.
    (clone / "Procfile").write_text("web: echo port=$PORT")
    command, env = ["sh", "-ec", COMMANDS], environment(**SHELL)
    output = subprocess.check_output(command, cwd=clone, env=env, text=True, timeout=120)
    [port] = re.findall(r"port=(\d+)", output)
    assert f"honcho picks port {port}," in MANUAL
