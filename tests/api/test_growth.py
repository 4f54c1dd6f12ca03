"""No route runs more statements as its answer grows, or loads rows out of proportion to it."""

import shutil
from contextlib import closing
from typing import NamedTuple

import pytest
import sqlalchemy as sa

from tests.support.api import Api
from tests.support.back_office import SANDBOX
from tests.support.contract import spec
from tests.support.tour import Tour, deal_days

FEW, MANY = 3, 12
ROWS_AN_ITEM = 4
NEIGHBOURS = 2
"""A page also loads the item on each side of it, if the list has one."""
SUMMARIES = {
    "getMyStats": "Streaks follow from a row for each of the player's own attempts.",
    "getDailyStats": "The median follows from a row for each distinct score, not for each player.",
    "getRoundStats": "As for a day.",
    "rematchChallenge": "Each member is told, and there are 100 at most.",
    "renameMe": "A new country moves my entries on the boards that are still open.",
}
"""Routes whose short answer sums up many rows, with the reason why that is bounded."""


class Cost(NamedTuple):
    route: str
    statements: int
    rows: int
    items: int
    """In all the lists at the top of the answer."""


def costs(template, folder, size):
    """By the call's name. SQLite's driver counts, so that no way of running a query is missed."""
    statements, rows, found = [], [], {}

    def watch(connection, _):
        connection.set_trace_callback(statements.append)
        connection.row_factory = lambda _, row: rows.append(row) or row

    with closing(Api(f"sqlite:///{shutil.copy(template, folder)}", **SANDBOX)) as api:
        tour = Tour(api, deal_days(api, size))
        api.close()
        sa.event.listen(api.backend.database.engine, "connect", watch)
        for call in tour.calls():
            del statements[:], rows[:]
            answer = call.send() or {}
            items = sum(len(value) for value in answer.values() if isinstance(value, list))
            # The driver tells of each row of a batch, so only what reads is counted.
            reads = sum(text.lstrip().startswith(("SELECT", "WITH")) for text in statements)
            found[call.name] = Cost(call.route, reads, len(rows), items)
    return found


@pytest.fixture(scope="module")
def pairs(sqlite_template, tmp_path_factory):
    few, many = (costs(sqlite_template, tmp_path_factory.mktemp("tour"), n) for n in (FEW, MANY))
    return {name: (few[name], many[name]) for name in many}


def operations():
    return {
        "admin " * admin + operation["operationId"]: operation
        for admin in (False, True)
        for methods in spec(admin)["paths"].values()
        for operation in methods.values()
    }


def test_the_tour_calls_every_route_and_makes_every_list_grow(pairs):
    called = {many.route for _, many in pairs.values()}
    assert called == operations().keys(), "Add the route to tests/support/tour.py."
    paged = {
        route
        for route, operation in operations().items()
        if any(one.get("name") == "limit" for one in operation.get("parameters", []))
    }
    grown = {many.route for few, many in pairs.values() if many.items - few.items >= MANY - FEW}
    assert paged and paged <= grown, "Give the tour's player more of what the route lists."


def test_no_route_runs_more_statements_for_a_longer_answer(pairs):
    grown = {name: pair for name, pair in pairs.items() if pair[1].statements > pair[0].statements}
    assert not grown


def test_no_route_loads_rows_out_of_proportion_to_its_answer(pairs):
    wasteful = {
        many.route if many.route in SUMMARIES else f"{name}: {few} {many}"
        for name, (few, many) in pairs.items()
        if many.rows - few.rows > ROWS_AN_ITEM * max(0, many.items - few.items) + NEIGHBOURS
    }
    assert wasteful == SUMMARIES.keys()
