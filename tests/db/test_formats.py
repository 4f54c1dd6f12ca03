"""The stored forms of a game."""

import json
from pathlib import Path

from app.engine import ASK, DRAW, NO, PASS, RESIGN, YES, Played, read_record, replay
from app.engine.moves import discard, meld, take_pile
from app.services.games.logs import read_log, write_log
from app.services.games.states import read_state, write_state
from app.services.games.terms import Terms

CASES = (Path(__file__).parents[1] / "conformance").glob("*games.jsonl")
LINES = [line for path in CASES for line in path.read_text().splitlines()]
RECORDS = [read_record(json.loads(line)["record"]) for line in LINES]


def test_the_log_notation_never_changes():
    moves = (
        Played(0, DRAW),
        Played(0, meld({"9": ["9C", "9D", "JK"], "K": ["2S"]})),
        Played(0, discard("5C")),
        Played(1, take_pile({"5": ["5D", "5S"]})),
        Played(2, take_pile({})),
        Played(3, PASS),
        Played(0, RESIGN),
        *(Played(0, ASK), Played(2, YES), Played(2, NO)),
    )
    stored = "0d 0m9:9C,9D,JK/K:2S 0x5C 1t5:5D,5S 2t 3p 0r 0a 2y 2n "
    assert (write_log(moves), read_log(stored)) == (stored, moves)


def test_every_log_and_state_of_the_conformance_games_comes_back_whole():
    def check_state(step):
        state = step.before
        back = read_state(
            write_state(state), Terms(state.ruleset, "", state.target, ""), state.seed
        )
        assert back == state
        assert [list(side.melds) for side in back.sides] == [list(s.melds) for s in state.sides]

    for record in RECORDS:
        assert read_log(write_log(record.moves)) == record.moves
        assert replay(record, check_state).state.status == "finished"
