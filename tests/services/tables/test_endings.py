"""How a game at a table ends for each person, and what the stats and the feed make of it."""

import pytest

from app.services.games import moving
from tests.support.api import Guest
from tests.support.back_office import office
from tests.support.tables import DRAW, RESIGN, Party


def outcomes(party):
    return [seat["outcome"] for seat in party.table()["seats"]]


def totals(player):
    return player.get("/v1/me/stats")["tables"]


def never_meld(game):
    return next((one for one in game["legal_moves"] if "melds" not in one), game["legal_moves"][0])


def test_a_game_that_is_played_out_is_won_or_lost_and_stays_so_after_leaving(api):
    party = Party.of(api, "AB..", seed="ending")
    ana, bo = party.people[:2]
    assert outcomes(party) == [None] * 4
    winner = party.finish()["winner"]
    expected = ["won" if side == winner else "lost" for side in (0, 1)]
    party.leave(0)
    assert outcomes(party) == [*expected, None, None]
    [ended] = office(api).events("table_ended", "table_left")
    assert (ended["table_id"], ended["game_id"]) == (party.id, party.game_id)
    assert [
        (one["player_id"], one["outcome"], one["stand_in_turns"]) for one in ended["seats"]
    ] == [
        (ana.id, expected[0], 0),
        (bo.id, expected[1], 0),
    ]


def test_the_stand_ins_win_is_not_the_absent_persons(api):
    party = Party.of(api, "AB", seed="ending", level="hard")
    for _ in range(2):
        party.play_until(lambda game: game["seat"] == 1, never_meld)
        party.run_out_the_clock(api)
    assert party.table()["seats"][1]["stand_in_turns"] == 2
    assert party.play_until(lambda _: False, never_meld)["winner"] == 1
    assert outcomes(party) == ["lost", "absent"]
    assert totals(party.people[1]) == {"played": 1, "won": 0}
    assert [one["won"] for one in office(api).events("game_finished")] == [False, False]


@pytest.mark.parametrize(("own_turns", "outcome"), [(0, "absent"), (1, "won")])
def test_absent_means_more_than_half_of_the_turns(sqlite_api, own_turns, outcome):
    party = Party.of(sqlite_api, "AB", seed="clock", target=5000)
    party.move(lambda _: DRAW)
    party.run_out_the_clock(sqlite_api)
    for _ in range(own_turns):
        party.play_to_turn_of(0)
        party.play_to_turn_of(1)
    party.move(lambda _: RESIGN)
    assert outcomes(party) == [outcome, "resigned"]
    assert totals(party.host) == {"played": 1, "won": own_turns}


@pytest.mark.parametrize("how", ["leaves", "is deleted"])
def test_a_leaver_shows_at_once_and_a_resignation_is_announced(api, how):
    studio = office(api)
    ana = Guest(api, studio.post("/tokens", {"external_id": "ana"}))
    party = Party([ana, bo := api.guest()], ruleset="two_player", seed="clock")
    party.leave(1) if how == "leaves" else bo.delete("/v1/me")
    assert outcomes(party) == [None, "left"]
    party.move(lambda _: RESIGN)
    left, ended = studio.events("table_left", "table_ended", "game_finished")
    assert (left["type"], left["table_id"], left["player_id"]) == ("table_left", party.id, bo.id)
    assert [(one["player_id"], one["external_id"], one["outcome"]) for one in ended["seats"]] == [
        (ana.id, "ana", "resigned"),
        (None, None, "left"),
    ]


def test_a_game_that_everyone_leaves_ends_once_and_a_lobby_not_at_all(api):
    for party in (Party.of(api, "AB"), Party.of(api, "AB", deal=False)):
        party.leave(0)
        party.leave(1)
    *left, ended = office(api).events("table_left", "table_ended", "game_finished")
    assert [one["type"] for one in left] == ["table_left"] * 2
    assert [seat["outcome"] for seat in ended["seats"]] == ["left"] * 2


@pytest.mark.parametrize(("turn_seconds", "wait"), [(10, 120), (600, 600), (604_800, 86_400)])
def test_anyone_can_deal_once_the_host_has_had_time_to(sqlite_api, turn_seconds, wait):
    party = Party.of(sqlite_api, "AB..", deal=False, turn_seconds=turn_seconds)
    bo, start = party.people[1], f"{party.path}/start"
    sqlite_api.clock.advance(seconds=wait - 1)
    bo.refused(403, "not_owner", "POST", start)
    sqlite_api.clock.advance(seconds=1)
    assert party.table()["anyone_deals_at"] == party.table()["now"]
    dealt = bo.post(start)
    assert (dealt["status"], dealt["anyone_deals_at"]) == ("playing", None)
    assert bo.post(start) == dealt


def test_a_game_that_would_outgrow_its_record_is_resigned_by_whoever_is_behind(
    sqlite_api, monkeypatch
):
    monkeypatch.setattr(moving, "LONGEST_GAME", 300)
    party = Party.of(sqlite_api, "AB", seed="long", target=10_000)
    game = party.play_until(lambda game: game["version"] > 320, never_meld)
    behind = game["totals"].index(min(game["totals"]))
    assert (game["status"], game["winner"]) == ("resigned", 1 - behind)
    assert outcomes(party)[behind] == "resigned"
    record = party.host.get(f"{party.game_path}/record")
    assert sqlite_api.post("/v1/replays", record)["computer_verified"]


def test_so_is_one_against_the_computer(sqlite_api, monkeypatch):
    monkeypatch.setattr(moving, "LONGEST_GAME", 20)
    ana = sqlite_api.guest()
    game = ana.play(ana.post("/v1/games", {"seed": "long"}), never_meld, moves=20)
    assert (game["status"], game["winner"]) == ("resigned", 1)
    record = ana.get(f"/v1/games/{game['id']}/record")
    assert sqlite_api.post("/v1/replays", record)["computer_verified"]
