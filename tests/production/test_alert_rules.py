"""`deploy/alerts.yaml`, run by Prometheus's own `promtool` over made-up metrics."""

import subprocess
from pathlib import Path

import pytest
import yaml

from tests.support.programs import need

RULES = Path(__file__).parents[2] / "deploy/alerts.yaml"
A, B = '{job="cards",instance="a"}', '{job="cards",instance="b"}'
DEAD = {f"up{A}": "1x9 0x900", f"canasta_database_up{A}": "1x9 stale"}
WELL = {
    f"up{A}": "1x900",
    f"canasta_database_up{A}": "1x900",
    f"canasta_faults_total{A}": "0x900",
    f"canasta_overdue_seconds{A}": "0x900",
    f"canasta_undecided_results{A}": "0x900",
    f"canasta_connection_wait_seconds_sum{A}": "0+1x900",
    f"canasta_waiting_clients{A}": "500x900",
}
OTHER_NODE = {f"up{B}": "1x900", f"canasta_database_up{B}": "1x900"}
FAULTS, REFUSALS = f"canasta_faults_total{A}", 'canasta_requests_total{status="503"}'

# Each has a value a minute: "1x9" is 1 and nine more, "0+5x9" rises by 5, and "_" is none.
# Then come the minute to look at, and all that must be firing then.
CASES = {
    "all is well": ({}, 800, []),
    "one node of two dies": (DEAD | OTHER_NODE, 13, ["NodeDown"]),
    "it stays dead": (DEAD | OTHER_NODE, 800, ["NodeDown"]),
    "the only node dies": (DEAD, 13, ["NodeDown", "NoNode"]),
    "the only node stays dead": (DEAD, 800, ["NoNode"]),
    "a node never answered": ({f"up{B}": "0x20"}, 13, ["NodeDown"]),
    "a node restarts": ({f"up{A}": "1x9 0 1x9"}, 11, []),
    "another service dies": ({'up{job="mail"}': "1x9 0x9"}, 15, []),
    "the first 500": ({FAULTS: "0x19 1x20"}, 21, ["Faults"]),
    "a 500 before the first scrape": ({FAULTS: "_x20 1x20"}, 21, ["Faults"]),
    "a 500 after a restart": ({FAULTS: "3x19 1x20"}, 21, ["Faults"]),
    "an old 500": ({FAULTS: "0x19 1x20"}, 30, []),
    "an old 500 after missed scrapes": ({FAULTS: "1x19 stale _x9 1x9"}, 32, []),
    "503s go on": ({REFUSALS: "0+5x20"}, 10, ["Unavailable"]),
    "503s pass": ({REFUSALS: "0 5 9x20"}, 10, []),
    "no database": ({f"canasta_database_up{A}": "1x9 0x9"}, 13, ["DatabaseDown"]),
    "no close": ({f"canasta_overdue_seconds{A}": "0+60x20"}, 10, ["CloseOverdue"]),
    "no verdict": ({f"canasta_undecided_results{A}": "1x900"}, 730, ["VerdictsAwaited"]),
    "queues": ({f"canasta_connection_wait_seconds_sum{A}": "0+99x30"}, 20, ["ConnectionsScarce"]),
    "a crowd": ({f"canasta_waiting_clients{A}": "13000x20"}, 15, ["ManyWaiters"]),
}


@pytest.mark.parametrize("case", CASES)
def test_just_the_right_alerts_fire(case, tmp_path):
    changes, minute, names = CASES[case]
    series = [{"series": name, "values": values} for name, values in (WELL | changes).items()]
    firing = {
        "expr": 'count by (alertname) (ALERTS{alertstate="firing"})',
        "eval_time": f"{minute}m",
        "exp_samples": [{"labels": f'{{alertname="Canasta{one}"}}', "value": 1} for one in names],
    }
    test = {"interval": "1m", "input_series": series, "promql_expr_test": [firing]}
    path = tmp_path / "test.yaml"
    path.write_text(yaml.safe_dump({"rule_files": [str(RULES)], "tests": [test]}))
    done = subprocess.run([need("promtool"), "test", "rules", path], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_rule_fires_in_some_case():
    [group] = yaml.safe_load(RULES.read_text())["groups"]
    tried = {f"Canasta{name}" for _, _, names in CASES.values() for name in names}
    assert tried == {rule["alert"] for rule in group["rules"]}
