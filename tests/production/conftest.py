"""Nodes that a module's tests share, since starting one takes longer than most of them."""

import shutil
from contextlib import contextmanager

import pytest

from tests.support.nodes import Node
from tests.support.operating import MIDDAY


@contextmanager
def _migrated_database(request, kind):
    template = request.getfixturevalue(f"{kind}_template")
    if kind == "sqlite":
        folder = request.getfixturevalue("tmp_path_factory").mktemp("database")
        yield f"sqlite:///{shutil.copy(template, folder)}"
    else:
        postgres = request.getfixturevalue("postgres")
        url = postgres.new_database(template)
        yield url
        postgres.drop_database(url)


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def shared_url(request):
    with _migrated_database(request, request.param) as url:
        yield url


@pytest.fixture(scope="module")
def node(shared_url):
    """One worker, on each database."""
    with Node(shared_url, workers=1, env=MIDDAY) as running:
        yield running


@pytest.fixture(scope="module")
def lone_worker(request):
    """One worker, for what cannot depend on the database."""
    with _migrated_database(request, "sqlite") as url, Node(url, workers=1, env=MIDDAY) as running:
        yield running
