"""The product's main job on the real server, and the ways in that the README shows."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from app.services.clock import system_clock
from tests.support.api import Api, Remote, eager_move, varied_moves
from tests.support.dailies import day_of, rehearse
from tests.support.nodes import Node, environment, midday_zone
from tests.support.programs import need

ROOT = Path(__file__).parents[2]


@pytest.mark.journey
def test_a_day_is_played_in_every_way_and_outlives_a_restart(database_url):
    with Node(database_url, workers=2, env=midday_zone()) as node:
        server = Remote(node.url)
        ana, bo, cy, di, ed = map(server.guest, ("Ana", "Bo", "Cy", "Di", "Ed"))
        date = server.get("/v1/dailies/today")["date"]
        submit, scores = f"/v1/dailies/{date}/submissions", {}

        scores["Ana"] = ana.play(ana.start_daily(), varied_moves(1))["result"]["score"]

        game = bo.start_daily()
        assert bo.start_daily() == game
        while game["status"] == "active":
            answer = bo.move(game, eager_move(game))
            assert bo.move(game, eager_move(game)) == answer
            game = answer["game"]
        scores["Bo"] = game["result"]["score"]

        insider = Api(database_url, system_clock)
        day = day_of(insider, date)
        insider.close()
        moves, scores["Cy"] = rehearse(day, style=3)
        assert cy.post(submit, {"moves": moves})["result"]["score"] == scores["Cy"]

        doctored = [*moves[:5], {"type": "meld", "melds": [{"rank": "A", "cards": ["JK"] * 7}]}]
        problem = di.request("POST", submit, {"moves": doctored + moves[5:]}).json
        assert (problem["status"], problem["move_index"]) == (422, 5)

        moves, scores["Ed"] = rehearse(day, style=4)
        ed.refused(422, "score_mismatch", "POST", submit, {"moves": moves, "score": 99_995})

        node.kill()
        node.start()
        board = ana.get(f"/v1/leaderboards/daily/{date}")

    # The sort is stable, so equal scores stay in the order in which they were played.
    assert [(e["rank"], e["player"]["name"], e["score"]) for e in board["entries"]] == [
        (1 + sum(other > score for other in scores.values()), name, score)
        for name, score in sorted(scores.items(), key=lambda item: -item[1])
    ]
    assert (board["total"], board["me"]["score"]) == (4, scores["Ana"])


@pytest.mark.journey
def test_the_readmes_walk_through_and_example_client_run(sqlite_url):
    need("curl")
    section = (ROOT / "README.md").read_text().partition("## Play the daily with curl")[2]
    script = "".join(re.findall(r"```sh\n(.*?)```", section.partition("\n## ")[0], re.S))
    with Node(sqlite_url, env=midday_zone()) as node:
        script = script.replace("http://127.0.0.1:8000", node.url)
        done = subprocess.run(
            ["bash", "-euo", "pipefail", "-c", script], cwd=ROOT, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        (entry,) = Remote(node.url).get("/v1/leaderboards/daily/today")["entries"]
    assert '"type":"drew"' in done.stdout
    assert f"Score {entry['score']}, rank 1 of 1\n" in done.stdout
    assert f'"game_id":"{entry["game_id"]}"' in done.stdout


def test_the_procfile_migrates_and_then_serves(tmp_path):
    lines = (ROOT / "Procfile").read_text().splitlines()
    release, web = (shlex.split(line.partition(": ")[2]) for line in lines)
    url, programs = f"sqlite:///{tmp_path}/new.db", Path(sys.executable).parent
    assert [line.partition(":")[0] for line in lines] == ["release", "web"]
    subprocess.run(
        [programs / release[0], *release[1:]], env=environment(DATABASE_URL=url), check=True
    )
    on_loopback = f"exec {programs}/{shlex.join(web)} --bind 127.0.0.1:$PORT"
    with Node(url, command=["sh", "-c", on_loopback], cwd=ROOT) as node:
        assert Remote(node.url).guest().start_daily()["status"] == "active"
