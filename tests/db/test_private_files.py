"""SQLite's files hold today's seed, so they are their owner's alone."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.api import Api

PRIVATE = {f"canasta.db{ending}": 0o600 for ending in ("", "-wal", "-shm", ".lock")}


@pytest.fixture(autouse=True)
def with_the_loosest_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def modes_in_use(folder):
    with closing(Api(f"sqlite:///{folder}/canasta.db")) as api:
        api.guest().start_daily()
        return {path.name: path.stat().st_mode & 0o777 for path in folder.iterdir()}


def test_new_files(tmp_path):
    assert modes_in_use(tmp_path) == PRIVATE


def test_files_that_an_earlier_release_left_open(sqlite_url, tmp_path):
    with closing(sqlite3.connect(tmp_path / "canasta.db")) as earlier:
        earlier.execute("CREATE TABLE so_that_the_log_is_not_empty (a)")
        Path(tmp_path, "canasta.db.lock").touch()
        for name in PRIVATE:
            (tmp_path / name).chmod(0o664)
        assert modes_in_use(tmp_path) == PRIVATE
