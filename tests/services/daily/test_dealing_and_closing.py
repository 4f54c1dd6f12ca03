"""A day's life: open, closing and closed for good, whatever the clocks and settings do."""

import datetime as dt
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest

from app import bots
from tests.support.api import TODAY, Api, Clock
from tests.support.boards import DAILY, WEEKLY, column, rank_guests
from tests.support.dailies import day_of, finish_daily, rehearse
from tests.support.results import rank_result

DAY = f"/v1/dailies/{TODAY}"
TICK = dt.timedelta(microseconds=1)


def at(text):
    return dt.datetime.fromisoformat(text).replace(tzinfo=dt.UTC)


def status_of(api, date):
    (day,) = api.get(f"/v1/dailies?from={date}&to={date}")["dailies"]
    return day["status"]


def one_move_from_the_end(api, player, date=TODAY):
    """An attempt, and the move that finishes it."""
    player.start_daily(date)
    *moves, last = rehearse(day_of(api, date)).moves
    player.refused(
        409, "game_not_over", "POST", f"/v1/dailies/{date}/submissions", {"moves": moves}
    )
    return player.start_daily(date), last


def test_a_day_opens_ends_and_closes_to_the_microsecond(api):
    player, latecomer = api.guest(), api.guest()
    api.clock.now = at("2026-03-11") - TICK
    api.refused(404, "not_found", "GET", DAY)
    player.refused(404, "not_found", "POST", f"{DAY}/games")
    api.clock.now += TICK
    opened = api.get(DAY)
    assert (opened["status"], opened["seed"], opened["now"]) == ("open", None, opened["opens_at"])

    api.clock.now = at("2026-03-12") - TICK
    game = player.start_daily()
    api.clock.now += TICK
    assert api.get("/v1/dailies/today")["date"] == "2026-03-12"
    assert player.start_daily(TODAY)["id"] == game["id"]
    latecomer.refused(409, "daily_closed", "POST", f"{DAY}/games")

    api.clock.now = at("2026-03-12T02:00") - TICK
    closing = api.get(DAY)
    assert (closing["status"], closing["seed"], api.get(DAILY)["final"]) == ("closing", None, False)
    api.clock.now += TICK
    assert api.get(DAILY)["final"]
    closed = player.get(DAY)
    assert (closed["status"], closed["me"]["status"]) == ("closed", "late")
    assert sha256(closed["seed"].encode()).hexdigest() == opened["seed_sha256"]
    assert api.get("/v1/dailies/today")["seed_sha256"] != opened["seed_sha256"]


def test_a_game_begun_before_midnight_counts_for_its_own_day_week_and_month(api):
    # A Sunday, and the last of its month.
    api.clock.now = at("2026-05-31T23:59")
    player = api.guest()
    game, last = one_move_from_the_end(api, player, "2026-05-31")
    api.clock.advance(hours=2)
    assert player.move(game, last)["game"]["daily"]["standing"] == "ranked"
    for period, total in {
        "daily/2026-05-31": 1,
        "weekly/2026-W22": 1,
        "monthly/2026-05": 1,
        "daily/today": 0,
        "weekly/current": 0,
        "monthly/current": 0,
    }.items():
        assert api.get(f"/v1/leaderboards/{period}")["total"] == total, period
    assert player.start_daily()["daily"]["date"] == "2026-06-01"


@pytest.mark.parametrize(
    ("zone", "start", "hours"),
    [
        ("America/New_York", "2024-03-09T05:00", {"03-09": 24, "03-10": 23, "03-11": 24}),
        ("America/New_York", "2024-11-02T04:00", {"11-02": 24, "11-03": 25, "11-04": 24}),
        ("America/Havana", "2024-03-09T05:00", {"03-09": 24, "03-10": 23, "03-11": 24}),
        ("America/Santiago", "2024-04-05T03:00", {"04-05": 24, "04-06": 25, "04-07": 24}),
        ("Pacific/Kiritimati", "2024-02-27T10:00", {"02-28": 24, "02-29": 24, "03-01": 24}),
    ],
)
def test_no_day_is_skipped_or_doubled_when_the_clocks_change(sqlite_url, zone, start, hours):
    api = Api(sqlite_url, Clock(at(start)), CANASTA_DAILY_TIMEZONE=zone)
    for date, length in hours.items():
        opens = api.clock.now
        ends = opens + dt.timedelta(hours=length)
        seen = []
        for moment in (
            opens,
            opens + dt.timedelta(hours=1),
            ends - dt.timedelta(hours=1),
            ends - TICK,
        ):
            api.clock.now = moment
            seen.append({**api.get("/v1/dailies/today"), "now": None})
        day = seen[0]
        assert seen == [day] * 4
        assert (day["date"], day["status"]) == (f"2024-{date}", "open")
        times = [at(day[name]) for name in ("opens_at", "ends_at", "closes_at")]
        assert times == [opens, ends, ends + dt.timedelta(hours=2)]
        api.clock.now = ends
    api.close()


def test_week_53_spans_the_new_year_and_each_board_is_final_at_its_own_close(make_api):
    api = make_api(Clock(at("2020-12-31T12:00")), CANASTA_DAILY_TIMEZONE="Asia/Tokyo")
    player = api.guest()
    for date, score in (("2020-12-31", 100), ("2021-01-01", 20), ("2021-01-03", 5)):
        api.clock.now = at(f"{date}T12:00")
        rank_result(api, player.id, date, score)
        if date == "2020-12-31":
            api.clock.now = at("2020-12-31T17:00") - TICK
            assert not api.get("/v1/leaderboards/monthly/2020-12")["final"]
    assert api.get("/v1/leaderboards/weekly/current")["period"] == "2020-W53"

    api.clock.now = at("2021-01-03T17:00") - TICK
    assert not api.get("/v1/leaderboards/weekly/2020-w53")["final"]
    api.clock.now += TICK
    for period, due in {
        "weekly/2020-W53": ("2020-W53", [125], True),
        "weekly/current": ("2021-W01", [], False),
        "monthly/2020-12": ("2020-12", [100], True),
        "monthly/current": ("2021-01", [25], False),
        "all-time": ("all-time", [125], False),
    }.items():
        page = api.get(f"/v1/leaderboards/{period}")
        assert (page["period"], column("score", page), page["final"]) == due


def test_a_slow_node_ranks_nobody_once_another_has_revealed_the_seed(api, make_api):
    player = api.guest()
    game, last = one_move_from_the_end(api, player)
    seed = make_api(Clock(at("2026-03-12T02:00"))).get(DAY)["seed"]

    day = api.get("/v1/dailies/today")
    assert (day["date"], day["status"], day["seed"]) == (TODAY, "closed", seed)
    api.guest().refused(409, "daily_closed", "POST", f"{DAY}/games")
    assert player.move(game, last)["game"]["daily"]["standing"] == "late"
    board = api.get(DAILY)
    assert (board["total"], board["final"]) == (0, True)


def test_a_finishing_move_after_the_close_is_late_though_no_request_closed_the_day(api):
    player = api.guest()
    game, last = one_move_from_the_end(api, player)
    api.clock.now = at("2026-03-12T02:00")
    assert player.move(game, last)["game"]["daily"]["standing"] == "late"
    api.clock.advance(hours=-10)
    assert (status_of(api, TODAY), api.get(WEEKLY)["total"]) == ("closed", 0)


def test_a_clock_that_goes_back_adds_no_day_to_a_final_week(api):
    rank_guests(api, [500])
    api.clock.now = at("2026-03-16T02:00")
    assert api.get(WEEKLY)["final"]
    api.clock.now = at("2026-03-15T23:00")
    api.guest().refused(404, "not_found", "POST", "/v1/dailies/today/games")
    assert api.get(WEEKLY)["final"]


def test_nodes_that_deal_at_once_deal_one_seed(make_api):
    nodes = [make_api(), make_api()] * 3
    with ThreadPoolExecutor(len(nodes)) as pool:
        dealt = list(pool.map(lambda node: node.get(DAY)["seed_sha256"], nodes))
    assert len(set(dealt)) == 1


def test_changed_settings_touch_only_new_days(api, make_api):
    before = api.get(DAY)
    changed = make_api(
        api.clock,
        CANASTA_DAILY_TIMEZONE="Europe/Berlin",
        CANASTA_DAILY_GRACE_MINUTES="0",
        CANASTA_DAILY_DEALS="public",
    )
    assert changed.get(DAY) == before
    api.clock.now = at("2026-03-12T01:00")
    assert (changed.get(DAY)["status"], changed.get(DAY)["seed"]) == ("closing", None)
    new = changed.get("/v1/dailies/today")
    assert (new["deals"], new["closes_at"]) == ("public", "2026-03-12T23:00:00Z")
    assert api.get("/v1/dailies/today") == new


def test_a_new_database_starts_with_the_newest_medium(api):
    assert api.get(DAY)["computer"] == bots.LEVELS["medium"]


@pytest.mark.parametrize(("computer", "level"), [("medium-1", "medium"), ("hard-1", "hard")])
def test_days_keep_the_latest_days_computer_until_another_is_named(make_api, computer, level):
    first = make_api(CANASTA_DAILY_COMPUTER="easy-1")
    first.get(DAY)
    named, unset = make_api(first.clock, CANASTA_DAILY_COMPUTER=computer), make_api(first.clock)
    assert named.get(DAY)["computer"] == "easy-1"
    for node in (named, unset):
        first.clock.advance(days=1)
        day, game = node.get("/v1/dailies/today"), node.guest().start_daily()
        assert (day["computer"], day["level"]) == (computer, level)
        assert (game["computer"], game["level"]) == (computer, level)


def test_a_longer_grace_keeps_the_week_open_for_its_last_day(api, make_api):
    api.get(DAY)
    patient = make_api(api.clock, CANASTA_DAILY_GRACE_MINUTES="600")
    api.clock.now = at("2026-03-15T12:00")
    patient.get("/v1/dailies/today")
    api.clock.now = at("2026-03-16T10:00") - TICK
    assert (status_of(api, "2026-03-15"), api.get(WEEKLY)["final"]) == ("closing", False)
    api.clock.now += TICK
    assert (api.get(WEEKLY)["final"], status_of(api, "2026-03-15")) == (True, "closed")


@pytest.mark.parametrize("deals", ["hidden", "public"])
def test_records_and_practice_open_at_the_close_in_both_deals_modes(make_api, deals):
    api = make_api(CANASTA_DAILY_DEALS=deals)
    day = api.get(DAY)
    seed = day_of(api, TODAY).seed
    assert (day["deals"], day["seed"]) == (deals, seed if deals == "public" else None)
    player, quitter, stranger = api.guest(), api.guest(), api.guest()
    dealt = quitter.start_daily()
    quitter.move(dealt, {"type": "resign"})
    confirmed = finish_daily(api, player, TODAY)
    ranked, resigned = (f"/v1/games/{one}/record" for one in (confirmed["game_id"], dealt["id"]))

    api.clock.now = at("2026-03-12T02:00") - TICK
    player.refused(403, "record_sealed", "GET", ranked)
    api.refused(404, "not_found", "GET", ranked)
    player.refused(409, "daily_not_closed", "POST", "/v1/games", {"daily": TODAY})

    api.clock.now += TICK
    record = api.get(ranked)
    assert (record["seed"], stranger.get(ranked)) == (seed, record)
    replayed = api.post("/v1/replays", record)
    assert (replayed["result"], replayed["computer_verified"]) == (confirmed["result"], True)
    stranger.refused(404, "not_found", "GET", resigned)
    assert quitter.get(resigned)["seed"] == seed
    practice = player.post("/v1/games", {"daily": TODAY})
    assert (practice["hand"], practice["daily"]["standing"]) == (dealt["hand"], "practice")


def test_a_practice_game_meets_the_same_computer_and_reaches_no_board(sqlite_api):
    api, player = sqlite_api, sqlite_api.guest()
    moves, score = rehearse(day_of(api, TODAY))
    api.clock.advance(days=1)
    player.refused(404, "not_found", "POST", "/v1/games", {"daily": "2026-03-10"})
    game = player.post("/v1/games", {"daily": TODAY})
    assert player.get(f"/v1/games/{game['id']}/hint")["move"]
    for move in moves:
        game = player.move(game, move)["game"]
    assert (game["result"]["score"], game["daily"]["standing"]) == (score, "practice")
    assert (api.get(DAILY)["total"], api.get(WEEKLY)["total"]) == (0, 0)
    assert player.get(DAY)["me"] is None
    api.refused(404, "not_found", "GET", f"/v1/games/{game['id']}/record")
    assert player.post("/v1/games", {"daily": TODAY})["id"] != game["id"]


def test_a_day_dealt_by_a_clock_far_ahead_is_still_the_future(api, make_api):
    ahead, tomorrow = make_api(), "2026-03-12"
    ahead.clock.advance(hours=12, minutes=1)
    dealt = ahead.get("/v1/dailies/today")
    for path in (f"/v1/dailies/{tomorrow}", f"/v1/leaderboards/daily/{tomorrow}"):
        api.refused(404, "not_found", "GET", path)
    api.guest().refused(404, "not_found", "POST", f"/v1/dailies/{tomorrow}/games")
    assert api.get(f"/v1/dailies?from={tomorrow}&to={tomorrow}")["dailies"] == []
    api.clock.advance(hours=11, minutes=59)
    assert api.get(f"/v1/dailies/{tomorrow}")["seed_sha256"] == dealt["seed_sha256"]
