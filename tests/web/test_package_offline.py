"""The installed package plays on the device, and catches up with the service."""

import json
import re
import shutil
from unittest.mock import patch

import pytest

from app.services.daily import dealing
from tests.support.api import TODAY, Api
from tests.support.back_office import serving
from tests.web.packing import ROOT, TOOLS, run

TYPED = """
import { Canasta } from "canasta-daily-client";
import { LocalGame, replay, SyncedGame, type Saved } from "canasta-daily-client/offline";

const local = LocalGame.start({ seed: "typed", level: "hard" });
local.move(local.hint().move).game.version satisfies number;
replay(local.record()).computer_verified satisfies boolean;
const options = { save(_: Saved) {}, onReplaced() {}, onError() {} };
new SyncedGame(new Canasta(), { record: local.record() }, options).local satisfies LocalGame;
// @ts-expect-error A game needs its seed.
LocalGame.start({});
// @ts-expect-error A discard needs its card.
local.move({ type: "discard" });
"""


@pytest.fixture
def api(sqlite_url):
    api = Api(sqlite_url, CANASTA_DAILY_DEALS="public", CANASTA_FAIR_PLAY="")
    with patch.object(dealing, "new_secret", lambda: "the-seed-of-today"):
        api.get("/v1/dailies/today")
    with serving(api) as api.url:
        yield api
    api.close()


@pytest.fixture
def ana(api):
    return api.guest("Ana")


@pytest.fixture
def tell(packed, api, ana):
    shutil.copy(ROOT / "tests/offline/travelling.mjs", packed)

    def tell(story, **given):
        given = json.dumps({"url": api.url, "token": ana.token, **given})
        return json.loads(run(["node", "travelling.mjs", story, given], packed))

    return tell


@pytest.mark.parametrize("luck", [11, 2027, 90_001])
def test_a_casual_game_through_outages_and_restarts_is_whole_in_the_history(tell, ana, luck):
    played = tell("casual", luck=luck)
    assert (played["inStep"], played["told"], played["cuts"] > 10) == (True, [], True)
    [game] = ana.get("/v1/games")["games"]
    assert (game["id"], game["status"]) == (played["id"], "finished")
    assert ana.get(f"/v1/games/{game['id']}/record") == played["record"]


@pytest.mark.parametrize(
    ("played", "told"),
    [
        ({"here": 0}, []),
        ({"here": 0, "more": True}, []),
        ({"here": None}, [{"lost": 0}]),
        ({"here": 1, "more": True}, [{"lost": 2}]),
        ({"here": 0, "resigns": True}, [{"lost": 1}]),
    ],
)
def test_where_two_devices_differ_the_service_wins_and_the_app_is_told(tell, ana, played, told):
    seen = tell("twoDevices", **played)
    there, here = seen["versions"]
    assert (seen["inStep"], seen["told"]) == (True, told)
    assert here == there + (not told and "more" in played)
    assert ana.get(f"/v1/games/{seen['id']}")["version"] == here


def test_a_public_daily_ranks_after_midnight_and_its_winner_replays_on_the_device(tell, api, ana):
    played = tell("day", date=TODAY, kind="daily")
    assert ana.get(f"/v1/dailies/{TODAY}")["me"] is None
    api.clock.advance(hours=13)
    assert tell("comeBack", saved=played["saved"])["told"] == []
    [entry] = api.get(f"/v1/leaderboards/daily/{TODAY}")["entries"]
    assert entry["score"] == played["result"]["score"]

    api.clock.advance(hours=1)
    checked = tell("checkTheWinner", date=TODAY)
    assert (checked["result"]["score"], checked["computer_verified"]) == (entry["score"], True)
    late = tell("comeBack", saved=played["saved"], token=api.guest().token)
    assert (late["inStep"], late["told"]) == (False, ["daily_closed"])
    assert late["record"] == played["saved"]["record"]


@pytest.mark.parametrize(("kind", "standing"), [("daily", "ranked"), ("practice", "practice")])
def test_a_day_is_kept_in_step_while_it_is_played(tell, api, ana, kind, standing):
    api.clock.advance(days=kind == "practice")
    played = tell("day", date=TODAY, kind=kind, isOnline=True)
    [game] = ana.get("/v1/games")["games"]
    assert (played["told"], played["id"], played["result"]) == ([], game["id"], game["result"])
    assert (game["daily"]["standing"], played["hints"]) == (standing, kind == "practice")


def test_a_game_from_before_the_first_token_and_with_a_full_disk_still_arrives(tell, ana):
    played = tell("firstLaunch")
    assert (played["inStep"], played["told"]) == (True, ["The disk is full."])
    assert ana.get(f"/v1/games/{played['id']}")["version"] == played["events"][-1]["version"]


def test_a_record_of_another_game_is_reported_and_none_of_it_is_played(tell, ana):
    other = ana.post("/v1/games", {"seed": "one"})
    for saved, terms in [
        ({"id": other["id"]}, {"seed": "two"}),
        ({"daily": TODAY}, {"seed": "the-seed-of-today", "level": "easy"}),
    ]:
        seen = tell("mistaken", saved=saved, terms=terms)
        assert (seen["inStep"], "other cards, rules or opp" in seen["told"][0]) == (False, True)
    assert [game["id"] for game in ana.get("/v1/games")["games"]] == [other["id"]]
    assert ana.get(f"/v1/games/{other['id']}") == other


def test_the_guides_example_runs(packed, api):
    page = (ROOT / "docs/frontend/offline.md").read_text()
    [example] = re.findall(r"```js\n(.*?)```", page, re.DOTALL)
    (packed / "guide.mjs").write_text(example.replace("http://localhost:8000", api.url))
    assert run(["node", "guide.mjs"], packed) == "play true\n"


def test_it_has_types(packed):
    (packed / "typed.ts").write_text(TYPED)
    options = "--strict --noEmit --skipDefaultLibCheck --target es2022 --module nodenext"
    assert run(["node", TOOLS / "typescript/bin/tsc", *options.split(), "typed.ts"], packed) == ""


def test_an_app_that_does_not_import_it_does_not_pay_for_it(packed):
    (packed / "plain.mjs").write_text(
        'export * from "canasta-daily-client"; export * from "canasta-daily-client/messages";'
    )
    (packed / "whole.mjs").write_text('export * from "canasta-daily-client/offline";')
    plain, whole = (
        run([TOOLS / ".bin/esbuild", name, "--bundle", "--format=esm"], packed)
        for name in ("plain.mjs", "whole.mjs")
    )
    assert ("dist/offline/" in plain, "dist/offline/" in whole) == (False, True)
