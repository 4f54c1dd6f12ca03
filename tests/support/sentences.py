"""Holding the service's sentences to the catalogues, as `say` and FormatJS read them."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.support.programs import need

WEB = Path(__file__).parents[1] / "web"
SAY_ALL = """
import { readFileSync } from "node:fs";
import assert from "node:assert/strict";
import { say } from "../../app/web/messages/say.mjs";
import { byFormatJs, catalogues } from "./icu.mjs";

for (const reason of JSON.parse(readFileSync(0, "utf8"))) {
  assert.equal(byFormatJs(reason, catalogues.en), reason.detail);
  for (const catalogue of Object.values(catalogues)) {
    assert.equal(say({ ...reason, detail: "" }, catalogue), byFormatJs(reason, catalogue));
  }
}"""


def node(*arguments, given=None):
    if not (WEB / "node_modules/intl-messageformat").is_dir():
        pytest.skip("FormatJS is not installed: run `npm ci` in tests/web.")
    command = [need("node"), *arguments]
    done = subprocess.run(command, cwd=WEB, input=given, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def check_that_javascript_says(reasons):
    node("--input-type=module", "-e", SAY_ALL, given=json.dumps(list(reasons)))
