"""The examples that each release came with run against today's service."""

import json
from functools import partial

import pytest

from tests.support.api import TODAY, Guest, Remote
from tests.support.back_office import office, serving
from tests.support.dailies import finish_daily
from tests.support.nodes import midday_zone
from tests.support.release import CHECKOUT, RELEASES, since


def run(release, example, *arguments, **settings):
    code = (release.folder / "docs/examples" / example).read_text()
    return release.python(code, *map(str, arguments), **settings)


@pytest.mark.parametrize("name", RELEASES)
def test_its_client_plays_a_daily(releases, name, sqlite_url):
    with CHECKOUT.node(sqlite_url, env=midday_zone() | {"CANASTA_FAIR_PLAY": ""}) as node:
        printed = run(releases[name], "play_daily.py", node.url)
        [entry] = Remote(node.url).get("/v1/leaderboards/daily/today")["entries"]
    assert printed == f"Score {entry['score']}, rank 1 of 1\n"


@pytest.mark.parametrize("name", since("1.1"))
def test_its_studio_vouches_for_an_account_and_announces_its_win_once(
    releases, name, sqlite_api, tmp_path
):
    staff = office(sqlite_api)
    with serving(sqlite_api) as url:
        studio = partial(run, releases[name], "studio.py", CANASTA_URL=url, CANASTA_KEY=staff.key)
        token = studio("vouch", "account-1", "Ana").strip()
        [player] = staff.get("/players?external_id=account-1")["players"]
        finish_daily(sqlite_api, Guest(sqlite_api, {"player": player, "token": token}), TODAY)
        for result in staff.get(f"/flags?date={TODAY}")["results"]:
            staff.verdict(result["game_id"], "clear")
        sqlite_api.clock.advance(days=1)
        first, second = (studio("announce", tmp_path / "studio.db") for _ in range(2))
    assert (first.startswith(f"{TODAY}: Ana"), second) == (True, ""), first


@pytest.mark.parametrize("name", since("1.2"))
def test_its_studio_moves_accounts_in(releases, name, sqlite_api, tmp_path):
    accounts = tmp_path / "accounts.json"
    accounts.write_text(json.dumps({"players": [{"external_id": "account-1", "name": "Ana"}]}))
    key = office(sqlite_api).key
    with serving(sqlite_api) as url:
        studio = partial(run, releases[name], "studio.py", CANASTA_URL=url, CANASTA_KEY=key)
        assert "'created': 1" in studio("move-in", tmp_path / "studio.db", accounts)
        token = studio("sign-in", "account-1").strip()
    assert sqlite_api.get("/v1/me", headers={"Authorization": f"Bearer {token}"})["name"] == "Ana"
