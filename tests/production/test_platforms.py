"""What decides which Python and which libraries a host or a newcomer gets."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from app.config import setting_names
from tests.support.programs import need
from tests.support.release import CHECKOUT

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("system", "machine", "held_back"),
    [("darwin", "x86_64", True), ("darwin", "arm64", False), ("linux", "x86_64", False)],
)
def test_only_intel_macs_get_the_last_cryptography_built_for_them(system, machine, held_back):
    platform = {"sys_platform": system, "platform_machine": machine}
    (version,) = (
        specifier.version
        for pin in map(Requirement, (ROOT / "requirements.txt").read_text().splitlines())
        if pin.name == "cryptography" and (not pin.marker or pin.marker.evaluate(platform))
        for specifier in pin.specifier
    )
    assert version.startswith("48.") is held_back


def test_buildpacks_get_the_oldest_python_that_is_supported():
    oldest = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"]
    assert oldest == f">={(ROOT / '.python-version').read_text().strip()}"


def test_the_docker_image_runs_on_the_python_that_it_was_built_with():
    build, final = re.findall(r"FROM python:([\d.]+)", (ROOT / "deploy/Dockerfile").read_text())
    assert build == final


def test_fly_builds_our_image_and_finds_the_server_in_it():
    fly = tomllib.loads((ROOT / "fly.toml").read_text())
    dockerfile, ignored = (ROOT / fly["build"][name] for name in ("dockerfile", "ignorefile"))
    image = dockerfile.read_text()
    copied = [
        name for line in re.findall(r"^COPY (\w.*) \S+$", image, re.M) for name in line.split()
    ]
    let_in = re.findall(r"^!(.+)", ignored.read_text(), re.M)
    assert set(let_in) == {*copied, fly["build"]["dockerfile"]}
    assert f"PORT={fly['http_service']['internal_port']}" in image
    assert fly["env"].keys() <= set(setting_names())
    grace = int(CHECKOUT.python("import app.server; print(app.server.graceful_timeout)"))
    assert (fly["kill_signal"], fly["kill_timeout"] > grace) == ("SIGTERM", True)


def make_venv(folder, python3):
    """Run the Makefile's install with a script in place of `python3`. Nothing is installed."""
    for name in (
        "Makefile",
        ".python-version",
        "pyproject.toml",
        "requirements.txt",
        "requirements-fast.txt",
    ):
        shutil.copy(ROOT / name, folder)
    (folder / "python3").write_text(f"#!/bin/sh\n{python3}\n")
    (folder / "python3").chmod(0o755)
    return subprocess.run(
        [need("make"), ".venv/installed", "BIN=true "],
        cwd=folder,
        env={"PATH": f"{folder}:{os.defpath}"},
        capture_output=True,
        text=True,
    )


def test_make_needs_no_pyenv_install_of_the_buildpacks_python(tmp_path):
    pyenv = f"""
        test -e .python-version && exit 1
        test "$2" = venv && exec mkdir "$3"
        exec "{sys.executable}" "$@"
    """
    done = make_venv(tmp_path, pyenv)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / ".venv/installed").exists()


def test_make_says_when_python_is_too_old(tmp_path):
    old = f'exec "{sys.executable}" -c "import sys; sys.version_info = (3, 9); $2"'
    assert "Python 3.11 or later" in make_venv(tmp_path, old).stderr
    assert not (tmp_path / ".venv").exists()
