"""A released computer plays for ever as it did. If this fails, undo the change or add a version."""

import json

import pytest

from app.bots import COMPUTERS
from app.engine import RULESETS
from tests.bots.recordings import FOLDER, fingerprint


@pytest.mark.parametrize("computer", COMPUTERS)
def test_recorded_games_are_played_again_move_for_move(computer, ruleset):
    lines = map(json.loads, (FOLDER / f"{computer}.jsonl").read_text().splitlines())
    games = [game for game in lines if game["ruleset"] == ruleset]
    assert games
    for game in games:
        deal = RULESETS[ruleset], game["target"], game["seed"], game["wayward"]
        assert fingerprint(computer, *deal) == game


def test_no_recorded_version_has_been_dropped():
    assert {path.stem for path in FOLDER.iterdir()} == set(COMPUTERS)
