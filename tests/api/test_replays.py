"""Replaying a record."""

import json
from pathlib import Path

import pytest

from app.engine import TWO_PLAYER, legal_moves, new_game, step, view
from app.services.games.moving import move_and_replies
from tests.support.records import played_record

CASES = Path(__file__).parents[1] / "conformance" / "games.jsonl"
GAMES = [json.loads(line) for line in CASES.read_text().splitlines()]
RECORD = GAMES[3]["record"]


def test_every_conformance_game_replays(sqlite_api):
    for case in GAMES:
        replayed = sqlite_api.post("/v1/replays", case["record"])
        for row in replayed["scoresheet"]:
            del row["version"]
        assert replayed.pop("results")[0] == replayed["result"]
        assert replayed == {"status": "finished", "computer_verified": False, **case["expect"]}


def test_an_unfinished_record_replays_with_nothing_hidden(sqlite_api):
    record = {**RECORD, "moves": RECORD["moves"][:20]}
    replayed = sqlite_api.post("/v1/replays?events=true", record)
    assert (replayed["status"], replayed["result"], replayed["totals"]) == ("active", None, [0, 0])
    events = replayed["events"]
    assert all(event["cards"] for event in events if event["type"] == "drew")
    assert [event["version"] for event in events if "table" in event] == list(range(21))


def test_a_bad_move_is_located(sqlite_api):
    moves = [*RECORD["moves"][:7], {**RECORD["moves"][7], "seat": 1 - RECORD["moves"][7]["seat"]}]
    record = {**RECORD, "moves": moves}
    assert (
        sqlite_api.refused(422, "not_your_turn", "POST", "/v1/replays", record)["move_index"] == 7
    )


def test_a_legal_move_that_the_daily_computer_would_not_make_is_caught(sqlite_api):
    state, steps = new_game(TWO_PLAYER, 3000, "swap"), []
    for _ in ("draw", "discard"):
        move = next(m for m in legal_moves(view(state, 0)) if m.type in ("draw", "discard"))
        steps += move_and_replies(state, 0, move, "medium-1")
        state = steps[-1].after
    last = steps[-1]
    other = next(m for m in legal_moves(view(last.before, 1))[::-1] if m != last.move)

    def record(steps, computer):
        moves = [{"seat": one.before.turn, **one.move.to_json()} for one in steps]
        return {**RECORD, "seed": "swap", "computer": computer, "moves": moves}

    changed = [*steps[:-1], step(last.before, 1, other)]
    assert sqlite_api.post("/v1/replays", record(steps, "medium-1"))["computer_verified"]
    assert not sqlite_api.post("/v1/replays", record(changed, "their-own"))["computer_verified"]
    problem = sqlite_api.refused(
        422, "computer_move_differs", "POST", "/v1/replays", record(changed, "medium-1")
    )
    assert problem["move_index"] == len(steps) - 1


def test_easys_moves_do_not_pass_for_hards(sqlite_api):
    record = played_record("swap", "easy-2")[0].to_json()
    assert sqlite_api.post("/v1/replays", record)["computer_verified"]
    forged = {**record, "computer": "hard-3"}
    sqlite_api.refused(422, "computer_move_differs", "POST", "/v1/replays", forged)


@pytest.mark.parametrize(
    "change",
    [{"format": 3}, {"target": 10}, {"seed": "?"}, {"moves": [{"type": "draw"}]}, {"extra": 1}],
)
def test_a_malformed_record_names_its_field(sqlite_api, change):
    problem = sqlite_api.refused(422, "invalid_request", "POST", "/v1/replays", RECORD | change)
    assert list(problem["errors"]) == list(change)
