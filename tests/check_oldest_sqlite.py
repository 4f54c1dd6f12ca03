"""Run the tests of SQL again, on the oldest version that the manual promises.

`.ci/run` calls this. It is no part of `make test`, because it fetches that SQLite with micromamba.
Any arguments go to pytest, in place of the usual ones. It needs Linux.
"""

import os
import sqlite3  # noqa: F401 (it loads the library that is looked for below)
import subprocess
import sys
import tempfile

import psutil

OLDEST = "3.30.1"
# Between them these send every kind of statement: the tour of test_growth.py calls every route.
USUAL = [
    *("-n", "auto", "--dist", "worksteal", "tests/db", "tests/cli/test_db.py"),
    *("tests/api/test_growth.py", "tests/services/operator/test_retention.py"),
    *("tests/services/profile/test_every_table.py", "tests/services/boards/test_countries.py"),
]


def main(folder):
    fetch = ["micromamba", "create", "-y", "-q", "--no-deps", "-c", "conda-forge"]
    subprocess.run([*fetch, "-p", folder, f"sqlite={OLDEST}"], check=True)
    # Python will not load without a few later functions, which the service never calls. So its
    # own library stands behind the old one.
    [own] = (one.path for one in psutil.Process().memory_maps() if "libsqlite3" in one.path)
    env = os.environ | {"LD_PRELOAD": f"{folder}/lib/libsqlite3.so {own}"}
    check = f"import sqlite3; assert sqlite3.sqlite_version == {OLDEST!r}"
    subprocess.run([sys.executable, "-c", check], env=env, check=True)
    pytest = [sys.executable, "-m", "pytest", "-m", "not server", *(sys.argv[1:] or USUAL)]
    return subprocess.run(pytest, env=env).returncode


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(f"{scratch}/sqlite"))
