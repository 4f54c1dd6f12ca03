"""The manual's two tournaments run beside the daily for two weeks, on two nodes."""

import datetime as dt
import json
import re
from pathlib import Path

from click.testing import CliRunner

from app.cli import main
from app.engine import new_game
from app.services.tournaments.dealing import get_round
from benchmarks.crowd import Person, play_on
from tests.audit.test_audit import audit
from tests.support.api import Clock
from tests.support.back_office import journal, office
from tests.support.every_table import accept
from tests.support.mirror import Mirror
from tests.support.results import rank_at, rank_result
from tests.support.tournaments import Cup

MANUAL = Path(__file__).parents[2] / "docs/frontend/tournaments.md"
SETTINGS = {"CANASTA_DAILY_TIMEZONE": "Europe/Berlin", "CANASTA_FAIR_PLAY": "hold"}
PAIRS, HARD = "pairs", "weekly-hard"


def play(nodes, player, tournament_id, name):
    """As a simulated person, who takes ten seconds a move and changes node each time."""
    game = player.post(f"/v1/tournaments/{tournament_id}/rounds/current/games")
    deal = get_round(nodes[0].backend, tournament_id, "current")
    person = Person(name, carelessness=0.5, ruleset=deal.terms.ruleset.name)
    steps = play_on(
        new_game(deal.terms.ruleset, deal.terms.target, deal.seed), person, deal.terms.computer
    )
    for number, move in enumerate(journal(steps)):
        nodes[0].clock.advance(seconds=10)
        game = player.on(nodes[number % 2]).move(game, move)["game"]
    return game


def scores_on(reader, board):
    page = reader.get(f"/v1/leaderboards/{board}")
    return {entry["player"]["name"]: entry["score"] for entry in page["entries"]}


def test_a_partnership_daily_and_a_weekly_hard_deal(make_api, monkeypatch):
    # What is flagged depends on the cards.
    seeds = (f"two-weeks-{number}" for number in range(100))
    monkeypatch.setattr("app.services.tournaments.dealing.new_secret", seeds.__next__)
    # A Monday. Berlin's clocks go forward on the Sunday.
    start = dt.datetime(2026, 3, 23, 18, tzinfo=dt.UTC)
    clock = Clock(start)
    nodes = [make_api(clock, **SETTINGS) for _ in range(2)]
    operator = office(nodes[0])
    calls = re.findall(r"curl -sS \$URL/admin/v1(\S+).*?-d '(.*?)'", MANUAL.read_text(), re.DOTALL)
    assert [operator.post(path, json.loads(body))["id"] for path, body in calls] == [PAIRS, HARD]
    ana, bo, cheat = (nodes[0].guest(name) for name in ("Ana", "Bo", "Cheat"))
    league = ana.post("/v1/leagues", {"name": "Club"})
    accept(cheat, league)

    opened, played, sums = {PAIRS: {}, HARD: {}}, {}, {"Ana": 0, "Bo": 0}
    for day in range(14):
        clock.now, node = start + dt.timedelta(days=day), nodes[day % 2]
        for one in node.get("/v1/tournaments")["tournaments"]:
            opened[one["id"]][one["round"]["number"]] = one["round"]
        rank_result(node, ana.id, str(clock.now.date()), 5)
        if day == 6:
            played[PAIRS] = play(nodes, ana, PAIRS, "ana")
            sums["Ana"] += max(0, played[PAIRS]["result"]["score"])
            continue
        for name, player, score in (("Ana", ana, 100 * day - 300), ("Bo", bo, 500)):
            rank_at(node, player.id, get_round(node.backend, PAIRS, "current"), score)
            sums[name] += max(0, score)
        if day == 7:
            played[HARD] = play(nodes, ana, HARD, "scout")
            copy = play(nodes, cheat, HARD, "scout")

    times = {name: [one["opens_at"][11:16] for one in opened[name].values()] for name in opened}
    assert times == {PAIRS: ["23:00"] * 7 + ["22:00"] * 7, HARD: ["17:00", "16:00"]}
    assert [game["tournament"]["standing"] for game in played.values()] == ["ranked"] * 2
    assert (len(played[PAIRS]["seats"]), played[HARD]["level"]) == (4, "hard")
    assert scores_on(nodes[1], "tournaments/pairs/all-time") == sums
    among_friends = f"tournaments/pairs/all-time?league={league['id']}"
    assert scores_on(cheat, among_friends) == {"Ana": sums["Ana"]}
    assert scores_on(nodes[0], "all-time") == {"Ana": 5 * 14}
    assert ana.get("/v1/me/stats")["dailies"]["current_streak"] == 14

    [held] = operator.get("/flags?tournament=weekly-hard&round=2")["results"]
    assert (held["game_id"], held["standing"]) == (copy["id"], "held")
    assert [(one["code"], one["params"]["game_id"]) for one in held["flags"]] == [
        ("copied", played[HARD]["id"])
    ]
    clock.advance(days=2)
    closes = [
        (one["tournament_id"], one["round"], one["held"], one["undecided"])
        for one in operator.on(nodes[1]).events("round_closed")
    ]
    due = [*((PAIRS, number, 0, 0) for number in range(1, 15)), (HARD, 1, 0, 0), (HARD, 2, 1, 1)]
    assert sorted(closes) == due
    assert (len(operator.events("day_closed")), operator.events("result_ranked")) == (14, [])
    operator.verdict(copy["id"], "strike")
    assert list(scores_on(nodes[0], "tournaments/weekly-hard/2")) == ["Ana"]

    with Mirror(nodes[1]) as mirror:
        for name, number in ((PAIRS, 7), (HARD, 2)):
            saved = ("--seed-sha256", opened[name][number]["seed_sha256"])
            assert "Replayed to their end: 1." in audit(mirror, 0, *saved, date=f"{name}/{number}")
        # That round's results were put on its board with no moves behind them.
        assert "its record is unfinished" in audit(mirror, 1, date="pairs/1")
    runner = CliRunner(env={"DATABASE_URL": nodes[0].database_url}, catch_exceptions=False)
    assert runner.invoke(main, ["boards", "check"]).exit_code == 0


def test_a_round_is_held_to_its_own_house_rules(sqlite_api):
    api, rules = sqlite_api, {"ask_partner": True, "draw_count": 2}
    cup = Cup(office(api), ruleset="partnership", rules=rules)
    cup.play(api.guest())
    with Mirror(api) as mirror:
        assert "The round is open" in audit(mirror, 3, date="cup/current")
        api.clock.advance(days=2)
        assert "Replayed to their end: 1." in audit(mirror, 0, date="cup/1")
        for change, status, said in (
            ({"draw_count": 1}, 1, "its record has the house rules"),
            ({"a_later_option": True}, 3, "upgrade canasta"),
        ):
            mirror.on("/rounds/1", lambda body, new=change: body.get("rules", {}).update(new))
            assert said in audit(mirror, status, date="cup/1")
