"""Packing the client and installing it by the guide's commands, with no network."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.programs import need

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/frontend/frontend.md").read_text()
TOOLS = ROOT / "tests/web/node_modules"
SOURCES = ["app/web/api.mjs", "app/generated/api-types.d.ts", "app/generated/admin-types.d.ts"]
LEFT_BY_PACKING = shutil.ignore_patterns("node_modules", "*.tgz")


def run(command, folder):
    offline = {"npm_config_offline": "true", "npm_config_update_notifier": "false"}
    env = os.environ | offline | {"npm_config_cache": str(folder.parent / "npm-cache")}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)


def install_package(folder):
    """A folder that was empty until the tarball was installed in it."""
    need("npm")
    if not TOOLS.is_dir():
        pytest.skip("TypeScript is not installed: run `npm ci` in tests/web.")
    clone, app = folder / "clone", folder / "app"
    shutil.copytree(ROOT / "client-js", clone / "client-js", ignore=LEFT_BY_PACKING)
    for name in [*SOURCES, "tests/web/tsconfig.json"]:
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, clone / name)
    for name in ("messages", "offline", "vendor"):
        shutil.copytree(ROOT / "app/web" / name, clone / "app/web" / name)
    pack, install = blocks("shell")
    # The link stands for `npm install`, which needs the network.
    (clone / "client-js/node_modules").mkdir()
    (clone / "client-js/node_modules/typescript").symlink_to(TOOLS / "typescript")
    run(["sh", "-ec", pack.replace("npm install\n", "")], clone)
    assert not (clone / "client-js/dist").exists()

    app.mkdir()
    (app / "package.json").write_text('{"type": "module"}')
    [tarball] = clone.glob("client-js/*.tgz")
    shutil.move(tarball, app)
    shutil.rmtree(clone)
    run(["sh", "-ec", install], app)
    return app
