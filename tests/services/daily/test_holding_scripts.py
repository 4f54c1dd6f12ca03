"""By default a result is held if it is too fast and has a second flag."""

import random
import runpy
import sys
from contextlib import closing
from pathlib import Path

import pytest

from app.db import schema
from benchmarks.cheats import Script
from tests.support.accounts import standings
from tests.support.api import TODAY, Api
from tests.support.back_office import (
    SANDBOX,
    deal_today,
    game_of,
    hand_in,
    journal,
    office,
    serving,
)
from tests.support.tournaments import Cup

DEFAULT = {"CANASTA_FAIR_PLAY": ""}
EXAMPLE = Path(__file__).parents[3] / "docs/examples/play_daily.py"


def by_a_bot(day):
    return game_of(day, Script("medium-1", random.Random(1)))


def test_only_speed_with_a_second_flag_is_held(make_api):
    api = make_api(**DEFAULT)
    day = deal_today(api)
    bot, person = by_a_bot(day), game_of(day, "Ana")
    found = {
        name: hand_in(api, api.guest(name), steps, minutes)["daily"]["standing"]
        for name, steps, minutes in (
            ("quick bot", bot, 0),
            ("slow copy of it", bot, 15),
            ("quick person", person, 0),
            ("quick copy", person, 0),
        )
    }
    flags = office(api).flags()
    assert {name: (found[name], set(flags[name])) for name in found} == {
        "quick bot": ("held", {"too_fast", "computer_like"}),
        "slow copy of it": ("ranked", {"copied", "computer_like"}),
        "quick person": ("ranked", {"too_fast"}),
        "quick copy": ("held", {"too_fast", "copied"}),
    }
    assert len(standings(api)) == 2


@pytest.mark.parametrize(("minutes", "standing"), [(0, "held"), (15, "ranked")])
def test_the_second_flag_may_come_when_the_original_ends(make_api, minutes, standing):
    api = make_api(**DEFAULT)
    steps, scout, copier = game_of(deal_today(api), "Ana"), api.guest(), api.guest()
    moves, submit = journal(steps), f"/v1/dailies/{TODAY}/submissions"
    scout.start_daily()
    api.clock.advance(minutes=15)
    scout.refused(409, "game_not_over", "POST", submit, {"moves": moves[:-1]})
    api.clock.advance(minutes=1)
    assert hand_in(api, copier, steps, minutes)["daily"]["standing"] == "ranked"
    scout.post(submit, {"moves": moves})
    assert copier.start_daily()["daily"]["standing"] == standing
    assert len(standings(api)) == 1 + (standing == "ranked")


@pytest.mark.parametrize(
    ("settings", "standing"),
    [
        ({"CANASTA_FAIR_PLAY": "flag"}, "ranked"),
        (SANDBOX | DEFAULT, "ranked"),
        (SANDBOX | {"CANASTA_FAIR_PLAY": "hold_scripts"}, "held"),
    ],
)
def test_flag_stays_a_choice_and_is_a_sandboxs_default(sqlite_url, settings, standing):
    with closing(Api(sqlite_url, **settings)) as api:
        game = hand_in(api, api.guest(), by_a_bot(deal_today(api)), minutes=0)
        assert game["daily"]["standing"] == standing


def test_the_example_ranks_at_every_run(sqlite_url, monkeypatch):
    with closing(Api(sqlite_url, **DEFAULT)) as api, serving(api) as url:
        deal_today(api)
        monkeypatch.setattr(sys, "argv", [EXAMPLE.name, url])
        monkeypatch.setattr(random, "choice", random.Random(1).choice)
        for _ in range(3):
            runpy.run_path(str(EXAMPLE))
        assert len(standings(api)) == 3


def test_a_round_is_screened_in_the_same_way(make_api):
    api = make_api(**DEFAULT)
    cup = Cup(office(api), target=3000)
    cup.dealt(api)
    with api.backend.database.write() as connection:
        connection.execute(schema.rounds.update().values(seed="fixed-deal"))
    # The clock stands still, and both play the first move that is listed.
    games = [cup.play(api.guest()) for _ in range(2)]
    assert [game["tournament"]["standing"] for game in games] == ["ranked", "held"]
    assert api.get(cup.board())["total"] == 1
