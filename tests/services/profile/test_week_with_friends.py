"""Three friends spend a week in a league and a challenge, on two nodes, and one loses a phone."""

import datetime as dt
import json
from collections import Counter

import pytest
from click.testing import CliRunner

from app.cli import main
from app.ids import hashed
from tests.support.api import Clock, Guest, varied_moves
from tests.support.dailies import finish_daily
from tests.support.every_table import accept, start_attempt

MONDAY = dt.datetime(2026, 3, 9, 12, tzinfo=dt.UTC)
TERMS = {"ruleset": "partnership", "level": "hard", "target": 3000, "hours": 168}


def assert_ranked_by(scores, lines):
    """`scores` is by name."""
    shown = [(line["rank"], line["player"]["name"], line["score"]) for line in lines]
    assert sorted(shown) == sorted(
        (1 + sum(other > score for other in scores.values()), name, score)
        for name, score in scores.items()
    )
    assert [line["score"] for line in lines] == sorted(scores.values(), reverse=True)


def play_daily(node, player, date, style):
    game_id = finish_daily(node, player.on(node), date, style)["game_id"]
    return player.get(f"/v1/games/{game_id}")["result"]["score"]


@pytest.mark.journey
def test_a_week_in_a_league_and_a_challenge(make_api):
    clock = Clock(MONDAY)
    nodes = east, west = make_api(clock), make_api(clock)
    friends = {"Ana": east.guest("Ana"), "Bo": west.guest("Bo"), "Cy": west.guest("Cy")}
    ana, stranger = friends["Ana"], east.guest("Di")
    league = ana.post("/v1/leagues", {"name": "The Tuesday Club"})
    challenge = ana.post("/v1/challenges", TERMS)
    challenge_path, among_us = f"/v1/challenges/{challenge['id']}", f"?league={league['id']}"
    for group in (league, challenge):
        assert west.get(f"/v1/invites/{group['invite_code']}")["from"]["name"] == "Ana"
        assert {accept(friends[name], group)["id"] for name in ("Bo", "Cy")} == {group["id"]}
    on_paper = friends["Cy"].post("/v1/me/recovery-code")["code"].lower().replace("-", " ")
    attempts = {name: start_attempt(friend, challenge) for name, friend in friends.items()}
    assert len({tuple(game["hand"]) for game in attempts.values()}) == 1

    week = Counter()
    for day in range(7):
        date = clock().date().isoformat()
        if day == 3:
            lost_id = friends.pop("Cy").id
            friends["Cy"] = Guest(east, east.post("/v1/tokens", {"recovery_code": on_paper}))
            assert friends["Cy"].id == lost_id
            [found] = friends["Cy"].get("/v1/challenges")["challenges"]
            assert start_attempt(friends["Cy"], found) == attempts["Cy"]
            assert [one["id"] for one in friends["Cy"].get("/v1/leagues")["leagues"]] == [
                league["id"]
            ]
        today = {}
        for style, (name, friend) in enumerate(friends.items()):
            node = nodes[(day + style) % 2]
            today[name] = play_daily(node, friend, date, style)
            week[name] += max(0, today[name])
            # A few moves a day, and the rest on Sunday.
            choose, moves = varied_moves(f"{name} {day}"), 2 if day < 6 else 10_000
            attempts[name] = friend.on(node).play(attempts[name], choose, moves)
        play_daily(east, stranger, date, style=3)
        for node in nodes:
            path = f"/v1/leaderboards/daily/{date}"
            assert_ranked_by(today, ana.on(node).get(path + among_us)["entries"])
            assert node.get(path)["total"] == 4
        so_far = ana.get(challenge_path)
        assert (so_far["status"], so_far["seed"]) == ("open", None)
        assert {line["hands"] is None for line in so_far["standings"]} == {day < 6}
        clock.advance(days=1)

    cy = friends["Cy"]
    assert cy.get("/v1/me/stats")["dailies"]["longest_streak"] == 7
    for board in ("weekly/2026-W11", "monthly/2026-03", "all-time"):
        table = cy.on(west).get(f"/v1/leaderboards/{board}{among_us}")
        assert_ranked_by(week, table["entries"])
        assert (table["total"], table["me"]["games"]) == (3, 7)
    for path in (challenge_path, f"/v1/leaderboards/all-time{among_us}"):
        stranger.refused(404, "not_found", "GET", path)

    ended = cy.on(west).get(challenge_path)
    assert (ended["status"], hashed(ended["seed"])) == ("closed", challenge["seed_sha256"])
    assert ana.get(challenge_path) == ended
    scores = {name: game["result"]["score"] for name, game in attempts.items()}
    assert_ranked_by(scores, ended["standings"])
    for line in ended["standings"]:
        sheet = attempts[line["player"]["name"]]["scoresheet"]
        assert line["hands"] == [[side["points"] for side in row["sides"]] for row in sheet]
        record = cy.get(f"/v1/games/{line['game_id']}/record")
        assert (record["seed"], record["ruleset"]) == (ended["seed"], "partnership")
        checked = CliRunner().invoke(main, ["verify"], json.dumps(record))
        assert f"the computer's are those of {ended['computer']}" in checked.output
        assert f"Score {line['score']} " in checked.output
