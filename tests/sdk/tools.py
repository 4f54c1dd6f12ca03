"""Finding and running the other languages' tools."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
MANUAL = HERE.parents[1] / "docs/frontend/mobile.md"


def manual_block(language, site):
    (block,) = re.findall(rf"```{language}\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    return block.replace("http://localhost:8000", site)


def run(*command, cwd, text=""):
    """What it printed."""
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        # These runs are too short to repay the optimising compiler.
        "JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8",
    }
    done = subprocess.run(
        command,
        cwd=cwd,
        env=environment,
        input=text,
        capture_output=True,
        encoding="utf-8",
        timeout=900,
    )
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout


def need_from_npm(program):
    path = HERE / "node_modules/.bin" / program
    return path if path.exists() else pytest.skip(f"No {program}: run `npm ci` in tests/sdk.")


def need_jars(*names):
    """A class path of Debian's Java libraries."""
    jars = [Path("/usr/share/java", f"{name}.jar") for name in names]
    if missing := [jar.name for jar in jars if not jar.exists()]:
        pytest.skip(f"Debian's {', '.join(missing)} is not installed.")
    return os.pathsep.join(map(str, jars))
