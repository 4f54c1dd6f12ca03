"""Running the port, in Node or in QuickJS."""

import json
import subprocess
from pathlib import Path
from typing import Any

import pytest

from tests.support.programs import need

ROOT = Path(__file__).parents[2]
_IN_NODE = """
    import { readFileSync } from "node:fs";
    const [module, name] = process.argv.slice(1);
    const given = JSON.parse(readFileSync(0, "utf8"));
    process.stdout.write(JSON.stringify((await import(module))[name](given)));"""


def call(module: str | Path, name: str, given: object, *, bare: bool = False) -> Any:
    """What a module's function makes of a JSON value. `bare` is QuickJS, with no globals."""
    if bare and not (ROOT / "tests/web/node_modules/quickjs-emscripten-core").is_dir():
        pytest.skip("QuickJS is not installed: run `npm ci` in tests/web.")
    how = [ROOT / "tests/web/quickjs.mjs"] if bare else ["--input-type=module", "-e", _IN_NODE]
    command = [need("node"), *how, ROOT / module, name]
    done = subprocess.run(command, input=json.dumps(given).encode(), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def answers(script, **where):
    """A script is a list of calls: a method of `LocalGame` or `replay`, and its arguments."""
    return call("tests/offline/script.mjs", "answers", script, **where)
