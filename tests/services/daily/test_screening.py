"""What is flagged and what is not, and what a held result's player sees."""

import json
import random
from contextlib import suppress
from functools import partial
from itertools import combinations

import pytest

from app.engine import IllegalMove, new_game, record
from app.services.rounds import closing
from benchmarks import cheats
from benchmarks.crowd import Person
from tests.support.accounts import (
    BOARDS,
    LastMove,
    assert_boards_add_up,
    standings,
    stored,
    tables_holding,
)
from tests.support.api import TODAY
from tests.support.back_office import deal_today, game_of, hand_in, journal, office
from tests.support.overlaps import at_once

SUBMIT = f"/v1/dailies/{TODAY}/submissions"
TRACES = ("address_counts", "lines_of_play")


@pytest.fixture
def holding(make_api):
    return make_api(CANASTA_FAIR_PLAY="hold")


def start_from(api, address, name=None):
    """`api` must trust one proxy."""
    guest = api.guest(name)
    guest.post("/v1/dailies/today/games", headers={"X-Forwarded-For": address})
    return guest


def with_early_discards_swapped(source, day):
    mine = [one.move for one in source if one.before.turn == 0]
    thrown = [at for at, move in enumerate(mine) if move.card][:5]
    for one, other in combinations(thrown, 2):
        moves = list(mine)
        moves[one], moves[other] = mine[other], mine[one]
        with suppress(IllegalMove, IndexError):
            if mine[one].card[0] != mine[other].card[0]:
                return game_of(day, lambda _, moves=moves: moves.pop(0))
    raise AssertionError("No two early discards of this game can be swapped.")


def test_each_kind_of_copy_is_flagged_and_its_source_is_not(api):
    day = deal_today(api)
    source = game_of(day, "Ana")
    reordered = cheats.with_melds_reordered(source)
    afresh = cheats.with_last_hand_afresh(source, Person("Di"), day.terms.computer)
    delayed = cheats.with_a_meld_delayed(source, day.terms.computer)
    other_start = with_early_discards_swapped(source, day)
    copies = {"Bo": source, "Cy": reordered, "Di": afresh, "Fay": delayed, "Gil": other_start}
    assert len({json.dumps(journal(steps)) for steps in copies.values()}) == len(copies)
    first = hand_in(api, api.guest("Ana"), source)
    for name, steps in copies.items():
        hand_in(api, api.guest(name), steps)
    hand_in(api, api.guest("Ed"), game_of(day, "Ed"))

    moderator = office(api)
    assert moderator.flags() == {name: ["copied"] for name in copies}
    flags = [one["flags"][0] for one in moderator.get("/flags")["results"]]
    assert first["id"] in {flag["params"]["game_id"] for flag in flags}
    assert all(f"{flag['params']['turns']} turns in a row" in flag["detail"] for flag in flags)
    assert len(standings(api)) == 7, "Flags alone leave the boards as they are."


@pytest.mark.parametrize("then", ["deleted", "resigned"])
def test_a_scout_cannot_be_hidden(sqlite_api, then):
    api, scout = sqlite_api, sqlite_api.guest()
    steps = game_of(deal_today(api), "Ana")
    if then == "deleted":
        hand_in(api, scout, steps)
        scout.delete("/v1/me")
    else:
        resigning = [*journal(steps)[:-1], {"type": "resign"}]
        scout.refused(409, "not_ranked", "POST", SUBMIT, {"moves": resigning})
    hand_in(api, api.guest("Ana"), steps)
    assert office(api).flags() == {"Ana": ["copied"]}


def test_of_one_log_sent_by_several_at_once_all_but_the_first_are_copies(api):
    moves = journal(game_of(deal_today(api), "Ana"))
    guests = [api.guest(name) for name in "ABC"]
    for guest in guests:
        guest.start_daily()
    api.clock.advance(minutes=15)
    at_once(*(partial(guest.post, SUBMIT, {"moves": moves}) for guest in guests))
    assert list(office(api).flags().values()) == [["copied"]] * 2


@pytest.mark.parametrize("one_in", [0, 30])
@pytest.mark.parametrize("version", ["medium-1", "hard-1", "hard-3"])
def test_a_computer_is_flagged_by_name(sqlite_api, version, one_in):
    script = cheats.Script(version, random.Random(1), one_in)
    hand_in(sqlite_api, sqlite_api.guest(), game_of(deal_today(sqlite_api), script))
    [[flag]] = [one["flags"] for one in office(sqlite_api).get("/flags")["results"]]
    assert (flag["code"], flag["params"]["computer"]) == ("computer_like", version)
    assert (flag["params"]["agreed"] < flag["params"]["choices"]) == bool(one_in)


@pytest.mark.parametrize(("deals", "flags"), [("hidden", {"Ana": ["too_fast"]}), ("public", {})])
def test_an_instant_log_is_too_fast_unless_the_deals_are_public(make_api, deals, flags):
    api = make_api(CANASTA_DAILY_DEALS=deals)
    api.guest("Ana").post(SUBMIT, {"moves": journal(game_of(deal_today(api), "Ana"))})
    assert office(api).flags() == flags


@pytest.mark.parametrize(("seconds_a_move", "standing"), [(1, "ranked"), (0.2, "held")])
def test_pace_is_judged_by_the_clock_and_not_by_a_resent_journal(holding, seconds_a_move, standing):
    moves, ana = journal(game_of(deal_today(holding), "Ana")), holding.guest()
    game = ana.start_daily()
    for move in moves[:-2]:
        holding.clock.advance(seconds=seconds_a_move)
        game = ana.move(game, move)["game"]
    ana.request("POST", SUBMIT, {"moves": moves})
    assert ana.start_daily()["daily"]["standing"] == standing


def test_a_classroom_is_counted_but_not_flagged_and_no_address_is_stored(make_api):
    api = make_api(CANASTA_FAIR_PLAY="hold", CANASTA_TRUSTED_PROXIES="1")
    day = deal_today(api)
    addresses = ["203.0.113.7"] * 3 + ["198.51.100.9", "2001:db8::1", "2001:db8::2"]
    pupils = [start_from(api, address, str(n)) for n, address in enumerate(addresses)]
    start_from(api, "198.51.100.9").start_daily()
    for pupil in pupils:
        assert (
            hand_in(api, pupil, game_of(day, pupil.session["player"]["name"]))["daily"]["standing"]
            == "ranked"
        )

    def counts():
        results = office(api).get(f"/flags?date={TODAY}&all=true")["results"]
        return {one["player"]["name"]: one["same_address"] for one in results}

    assert counts() == {"0": 0, "1": 1, "2": 2, "3": 0, "4": 0, "5": 1}
    assert not tables_holding(api, "203.0.113", "198.51.100", "2001:db8")
    hashes = {row.hash for row in stored(api)["address_counts"]}
    assert len(hashes) == 3

    api.clock.advance(hours=11)
    start_from(api, "203.0.113.7")
    assert len({row.hash for row in stored(api)["address_counts"]}) == 4, "Each day has its key."
    api.clock.advance(hours=2)
    assert api.get(f"/v1/dailies/{TODAY}")["status"] == "closed"
    left = stored(api)
    assert {row.round_id for table in TRACES for row in left[table]} == {"2026-03-12"}
    assert counts()["2"] == 2


def test_what_a_close_leaves_of_a_large_day_goes_with_later_attempts(make_api, monkeypatch):
    monkeypatch.setattr(closing, "LARGE_SWEEP", 2)
    api = make_api(CANASTA_TRUSTED_PROXIES="1")
    for number in range(5):
        start_from(api, f"203.0.113.{number}")
    api.clock.advance(days=1)
    api.get("/v1/dailies/today")
    keys = {row.address_key for row in stored(api)["rounds"] if row.closed}
    assert (keys, len(stored(api)["address_counts"])) == ({None}, 3)
    guest = api.guest()
    guest.move(guest.start_daily(), {"type": "resign"})
    assert [row.round_id for row in stored(api)["address_counts"]] == ["2026-03-12"]


def test_off_flags_nothing_and_keeps_no_trace(make_api):
    api = make_api(CANASTA_FAIR_PLAY="off")
    moves = journal(game_of(deal_today(api), "Ana"))
    for _ in range(2):
        api.guest().post(SUBMIT, {"moves": moves})
    assert not any(stored(api)[table] for table in (*TRACES, "screenings"))
    results = office(api).get("/flags?all=true")["results"]
    assert [(one["flags"], one["same_address"]) for one in results] == [([], None)] * 2


def test_a_held_player_is_told_so_and_never_why(holding):
    api, ana = holding, holding.guest()
    moves = journal(game_of(deal_today(api), "Ana"))
    answers = [
        ana.refused(409, "not_ranked", "POST", SUBMIT, body)
        for body in ({"moves": moves}, {"moves": moves}, None)
    ]
    assert all(one["params"] == {"standing": "held"} and "held" in one["detail"] for one in answers)
    game, day = ana.start_daily(), ana.get("/v1/dailies/today")
    assert (game["daily"]["standing"], game["result"]["score"]) == ("held", day["me"]["score"])
    assert (day["me"]["status"], day["me"]["rank"], day["players"]) == ("held", None, 0)
    assert [standings(api, board) for board in BOARDS] == [[]] * 4
    assert_boards_add_up(api)

    api.clock.advance(days=2)
    api.refused(404, "not_found", "GET", f"/v1/games/{game['id']}/record")
    seen = [ana.get(path) for path in ("/v1/me/export", "/v1/games", "/v1/dailies", "/v1/me/stats")]
    assert seen[0]["games"][0]["daily"]["standing"] == "held"
    assert "too_fast" not in json.dumps([answers, game, day, seen])
    assert office(api).flags() == {ana.session["player"]["name"]: ["too_fast"]}


def test_a_held_day_does_not_break_a_streak_before_its_verdict(holding):
    ana = holding.guest()
    hand_in(holding, ana, game_of(deal_today(holding), "Ana"))
    holding.clock.advance(days=1)
    day = deal_today(holding)
    held = hand_in(holding, ana, game_of(day, "Ana"), minutes=0, date=str(day.date))
    assert ana.get("/v1/me/stats")["dailies"]["current_streak"] == 1
    office(holding).verdict(held["id"], "clear")
    assert ana.get("/v1/me/stats")["dailies"]["current_streak"] == 2


def test_a_last_move_replays_its_game_once(sqlite_api, monkeypatch):
    finish, deals = LastMove(sqlite_api, TODAY).ready(sqlite_api.guest()), []
    monkeypatch.setattr(record, "new_game", lambda *terms: deals.append(1) or new_game(*terms))
    assert finish().json["game"]["daily"]["standing"] == "ranked"
    assert len(deals) == 1


def test_a_challenge_is_not_screened(sqlite_api):
    ana = sqlite_api.guest()
    challenge = ana.post("/v1/challenges", {"level": "easy", "target": 3000})
    ana.play(ana.post(f"/v1/challenges/{challenge['id']}/games"))
    assert not any(stored(sqlite_api)[table] for table in (*TRACES, "screenings"))
