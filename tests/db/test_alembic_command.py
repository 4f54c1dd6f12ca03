"""The `alembic` command, as a contributor uses it in a checkout."""

import shutil
import subprocess
import sys
from pathlib import Path

from app.db import migrate
from tests.support.nodes import environment

ROOT = Path(__file__).parents[2]
NEW_TABLE = """
cups = sa.Table(
    "cups", metadata, sa.Column("id", Key, primary_key=True), sa.Column("at", Instant)
)
"""


def test_a_new_table_becomes_the_next_migration(database_url, tmp_path):
    checkout = tmp_path / "checkout"
    for folder in ("app", "migrations"):
        shutil.copytree(ROOT / folder, checkout / folder)
    shutil.copy(ROOT / "pyproject.toml", checkout)

    def run(*arguments):
        env = environment(DATABASE_URL=database_url)
        command = [sys.executable, "-m", *arguments]
        done = subprocess.run(command, cwd=checkout, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    assert run("alembic", "current") == f"{migrate.head()} (head)\n"
    run("alembic", "check")
    with (checkout / "app/db/schema.py").open("a") as tables:
        tables.write(NEW_TABLE)
    run("alembic", "revision", "--autogenerate", "-m", "Add cups")

    number = f"{int(migrate.head()) + 1:04}"
    assert "app." not in (checkout / f"migrations/versions/{number}_add_cups.py").read_text()
    assert run("app", "db", "upgrade") == f"Migrated to {number}.\n"
    run("alembic", "check")
