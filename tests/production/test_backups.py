"""The manual's backup and restore commands, taken while the database is in use."""

import os
import re
import subprocess
from pathlib import Path

from tests.support.api import Api
from tests.support.every_table import fill_every_table
from tests.support.operating import contents
from tests.support.programs import need

MANUAL = (Path(__file__).parents[2] / "docs/running/backups.md").read_text()


def run_from_manual(title, folder, **env):
    (commands,) = re.findall(rf"```sh\n# {title}\n(.*?)```", MANUAL, re.S)
    subprocess.run(["sh", "-ec", commands], cwd=folder, env=os.environ | env, umask=0, check=True)
    assert [path.name for path in folder.iterdir() if path.stat().st_mode & 0o077] == []


def played_on(url):
    api = Api(url)
    made = fill_every_table(api, "Zoë")
    return api, made.ana, made.casual


def assert_plays_on(url, guest, game):
    api = Api(url)
    assert guest.on(api).get("/v1/leaderboards/daily/today")["me"]["rank"] == 1
    assert guest.on(api).play(game, moves=1)["version"] > game["version"]
    api.close()


def test_sqlite(sqlite_url, tmp_path):
    need("sqlite3")
    api, guest, game = played_on(sqlite_url)
    saved = contents(sqlite_url)
    run_from_manual("Back up SQLite", tmp_path)
    guest.delete("/v1/me")
    api.close()

    (tmp_path / "canasta.db").unlink()
    run_from_manual("Restore SQLite", tmp_path)
    assert contents(sqlite_url) == saved
    assert_plays_on(sqlite_url, guest, game)


def test_postgresql(postgres, postgres_url, tmp_path):
    api, guest, game = played_on(postgres_url)
    path, new = f"{postgres.programs}:{os.environ['PATH']}", postgres.new_database()
    run_from_manual("Back up PostgreSQL", tmp_path, PATH=path, DATABASE_URL=postgres_url)
    api.close()

    run_from_manual("Restore PostgreSQL", tmp_path, PATH=path, NEW_DATABASE_URL=new)
    assert contents(new) == contents(postgres_url)
    assert_plays_on(new, guest, game)
