"""Databases built by the migrations, and the API on top of them.

A test that takes `database_url`, `make_api` or `api` runs on SQLite and on PostgreSQL.
`sqlite_api` is for what cannot depend on the database.
"""

import gc
import os
import shutil
import sqlite3

import pytest
import sqlalchemy as sa

from tests.support import haste
from tests.support.api import Api
from tests.support.postgres import Postgres, postgres_programs

SERVER_FOLDERS = {"production", "releases", "sdk", "web"}

haste.keep_files_in_memory()
haste.keep_bytecode()
haste.compile_each_route_once()


@sa.event.listens_for(sa.Engine, "connect")
def allow_only_999_parameters(connection, _):
    """That is SQLite's own limit before 3.32. Most distributions raise it, which hides a fault."""
    if isinstance(connection, sqlite3.Connection):
        connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)


def pytest_xdist_auto_num_workers():
    """One more than the cores, since at any time some test is waiting for a server's timeout."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(items):
    """Mark what `make test` leaves to `make test-rest`, so that no test has to remember to."""
    for item in items:
        chosen = getattr(item, "callspec", None)
        on_postgres = chosen and any(value == "postgres" for value in chosen.params.values())
        if (
            on_postgres
            or "needs_postgres" in item.fixturenames
            or item.path.parent.name in SERVER_FOLDERS
        ):
            item.add_marker(pytest.mark.server)


def pytest_collection_finish():
    """What is loaded by now stays, so the garbage collector need not keep looking at it."""
    gc.freeze()


@pytest.fixture(scope="session")
def needs_postgres():
    if postgres_programs() is None:
        pytest.skip("PostgreSQL is not installed: no initdb on PATH or in /usr/lib/postgresql.")


@pytest.fixture(scope="session")
def postgres(needs_postgres):
    with Postgres(fsync="off") as server:
        yield server


@pytest.fixture(scope="session")
def postgres_template(postgres):
    url = postgres.new_database()
    Api(url).close()
    return url.rpartition("/")[2]


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "canasta.db"
    Api(f"sqlite:///{path}").close()
    return path


@pytest.fixture
def sqlite_url(sqlite_template, tmp_path):
    return f"sqlite:///{shutil.copy(sqlite_template, tmp_path)}"


@pytest.fixture
def postgres_url(postgres, postgres_template):
    url = postgres.new_database(postgres_template)
    yield url
    postgres.drop_database(url)


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def make_api(database_url):
    """Each call is another node on the same database, with its own clock and settings."""
    made = []

    def make(clock=None, **settings):
        made.append(Api(database_url, clock, **settings))
        return made[-1]

    yield make
    for api in made:
        api.close()


@pytest.fixture
def api(make_api):
    return make_api()


@pytest.fixture
def sqlite_api(sqlite_url):
    api = Api(sqlite_url)
    yield api
    api.close()
