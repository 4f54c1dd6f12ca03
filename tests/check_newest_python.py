"""Run the API's tests and the computers' digests again, on the Python of the Docker image.

`.ci/run` calls this. It is no part of `make test`, because it fetches that Python with micromamba.
Any arguments go to pytest, in place of the usual ones.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
[NEWEST] = set(re.findall(r"FROM python:([\d.]+)", (ROOT / "deploy/Dockerfile").read_text()))
API = ["tests/api", "tests/services/games"]
USUAL = [["-m", "not (server or slow)", "tests/serving", *API], ["tests/bots/test_recorded.py"]]
REQUIREMENTS = ("requirements.txt", "requirements-fast.txt", "tests/requirements.txt")


def main(folder):
    fetch = ["micromamba", "create", "-y", "-q", "-c", "conda-forge"]
    subprocess.run([*fetch, "-p", folder, f"python={NEWEST}", "pip"], check=True)
    python = [f"{folder}/bin/python", "-m"]
    install = [*python, "pip", "install", "-q", "--no-compile", "--root-user-action=ignore"]
    subprocess.run([*install, *(f"-r{name}" for name in REQUIREMENTS)], cwd=ROOT, check=True)
    subprocess.run([*install, "--no-deps", "-e", "."], cwd=ROOT, check=True)
    pytest = [*python, "pytest", "-n", "auto", "--dist", "worksteal"]
    runs = [sys.argv[1:]] if sys.argv[1:] else USUAL
    return any(subprocess.run([*pytest, *one], cwd=ROOT).returncode for one in runs)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(f"{scratch}/python"))
