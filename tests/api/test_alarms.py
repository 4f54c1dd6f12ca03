"""The metrics that an operator is woken by, and the alert rules that use them."""

import re
import time
from pathlib import Path

import yaml

from tests.support.api import TODAY
from tests.support.back_office import office
from tests.support.dailies import finish_daily
from tests.support.operating import gauges, opened
from tests.support.overlaps import at_once
from tests.support.tournaments import Cup

RULES = Path(__file__).parents[2] / "deploy/alerts.yaml"


def test_a_deal_is_overdue_only_if_it_cannot_be_closed(api):
    moderator = office(api)
    game_id = finish_daily(api, api.guest(), TODAY)["game_id"]
    Cup(moderator, hours=13).dealt(api)
    api.clock.advance(hours=16)
    with opened(api.database_url) as database, database.write("boards"):
        stuck = gauges(api)
    assert [stuck[f"canasta_overdue_seconds {kind}"] for kind in ("day", "round")] == [7200, 3600]
    assert [stuck[f"canasta_undecided_results {kind}"] for kind in ("day", "round")] == [1, 0]
    moderator.verdict(game_id, "clear")
    well = gauges(api)
    assert (well["canasta_overdue_seconds day"], well["canasta_undecided_results day"]) == (0, 0)


def test_waits_for_the_database_are_counted(sqlite_api):
    def write_slowly():
        with sqlite_api.backend.database.write():
            time.sleep(0.2)

    before = gauges(sqlite_api)["canasta_connection_wait_seconds_count"]
    at_once(*[write_slowly] * 3)
    assert gauges(sqlite_api)["canasta_connection_wait_seconds_count"] > before


def test_faults_are_counted_and_refusals_are_not(sqlite_api, monkeypatch):
    before = gauges(sqlite_api)["canasta_faults_total"]
    monkeypatch.setattr(type(sqlite_api.backend), "is_ready", lambda _: 1 / 0)
    assert [sqlite_api.send("GET", path, None, {}).status for path in ("/readyz", "/x")] == [
        500,
        404,
    ]
    assert gauges(sqlite_api)["canasta_faults_total"] == before + 1


def test_the_rules_use_metrics_that_exist_and_those_outlast_the_database(sqlite_api):
    sqlite_api.guest()
    [group] = yaml.safe_load(RULES.read_text())["groups"]
    used = {name for rule in group["rules"] for name in re.findall(r"canasta_\w+", rule["expr"])}
    well = gauges(sqlite_api)
    assert len(used) > 4 and used <= {name.split()[0] for name in well}
    with sqlite_api.backend.database.write() as connection:
        connection.exec_driver_sql("DROP TABLE rounds")
    assert (well["canasta_database_up"], gauges(sqlite_api)["canasta_database_up"]) == (1, 0)
