"""Requests generated from `openapi.yaml`, sent to the real server as a player with a history."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

from app.services.clock import system_clock
from tests.support.api import Api, Remote
from tests.support.back_office import office
from tests.support.contract import SPEC_PATH, spec
from tests.support.dailies import rehearse
from tests.support.nodes import environment
from tests.support.operating import log_lines, only_day
from tests.support.tournaments import Cup

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)
# These would end the token that every other request needs; test_odd_input.py sends them.
SIGNING_OUT = ("deleteMe", "signOut", "signOutEverywhere")


def test_no_request_gets_a_500_or_an_answer_outside_the_reference(node, shared_url, tmp_path):
    guest = Remote(node.url).guest()
    guest.start_daily()
    day = only_day(shared_url)
    ranked = guest.post(f"/v1/dailies/{day.date}/submissions", {"moves": rehearse(day).moves})
    active, resigned = (guest.post("/v1/games", {"seed": "generated"}) for _ in range(2))
    guest.move(resigned, {"type": "resign"})
    ids = [active["id"], resigned["id"], ranked["game_id"], guest.id]
    league, challenge = guest.post("/v1/leagues", {"name": "Club"}), guest.post("/v1/challenges")
    # The run may end the player's own league before the other routes have had it.
    host = Remote(node.url).guest()
    lasting = host.post("/v1/leagues", {"name": "Another's"})
    guest.post(f"/v1/invites/{lasting['invite_code']}/accept")
    table, left = (guest.post("/v1/tables") for _ in range(2))
    with closing(Api(shared_url, system_clock)) as api:
        cup = Cup(office(api))
    (tmp_path / "schemathesis.toml").write_text(f"""
        [dictionaries]
        ids = {{ values = {ids} }}
        dates = {{ values = ["today", "{day.date}"] }}
        leagues = {{ values = ["{league["id"]}", "{lasting["id"]}"] }}
        challenges = {{ values = ["{challenge["id"]}"] }}
        tables = {{ values = ["{table["id"]}"] }}
        tournaments = {{ values = ["{cup.id}"] }}
        rounds = {{ values = ["current", "1"] }}
        codes = {{ values = ["{challenge["invite_code"]}"] }}
        [parameters]
        "path.id" = {{ dictionary = "ids", probability = 0.8 }}
        "path.date" = {{ dictionary = "dates", probability = 0.7 }}
        "path.code" = {{ dictionary = "codes", probability = 0.7 }}
        [[operations]]
        include-operation-id = "getSeek"
        parameters = {{ "query.wait" = 0 }}
        [[operations]]
        include-operation-id = "removeLeagueMember"
        parameters = {{ "path.id" = "{lasting["id"]}", "path.player_id" = "{host.id}" }}
        [[operations]]
        include-path-regex = "^/v1/leagues/"
        exclude-operation-id = "removeLeagueMember"
        parameters."path.id" = {{ dictionary = "leagues", probability = 0.8 }}
        [[operations]]
        include-path-regex = "^/v1/challenges/"
        parameters."path.id" = {{ dictionary = "challenges", probability = 0.8 }}
        [[operations]]
        include-operation-id = "removeFromTable"
        parameters = {{ "path.id" = "{left["id"]}", "path.player_id" = "{guest.id}" }}
        [[operations]]
        include-path-regex = "^/v1/tables/"
        exclude-operation-id = "removeFromTable"
        parameters."path.id" = {{ dictionary = "tables", probability = 0.8 }}
        [[operations]]
        include-path-regex = "/tournaments/"
        parameters."path.id" = {{ dictionary = "tournaments", probability = 0.8 }}
        parameters."path.n" = {{ dictionary = "rounds", probability = 0.8 }}
    """)
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "run", SPEC_PATH, "--url", node.url),
        *("--header", f"Authorization: Bearer {guest.token}", "--checks", CHECKS),
        *("--seed", "1", "--max-examples", "12", "--phases", "examples,fuzzing"),
        *("--generation-database", "none", "--suppress-health-check", "all", "--no-color"),
        *(f"--exclude-operation-id={name}" for name in SIGNING_OUT),
    ]
    before = len(log_lines(node))
    done = subprocess.run(command, cwd=tmp_path, env=environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr

    # The run must have got past the door: a wall of 401s and 404s would fit the reference too.
    seen = {(line.get("route"), line.get("status")) for line in log_lines(node)[before:]}
    reached = {route for route, status in seen if status not in (401, 404, 405)}
    assert reached >= {
        path for path in spec()["paths"] if not path.endswith(("current", "reports"))
    }
    assert {("/v1/games/{id}", 200), ("/v1/dailies/{date}/games", 200)} <= seen
