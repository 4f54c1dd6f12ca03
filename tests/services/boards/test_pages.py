"""The faults that leaderboards are known for, one kind a test."""

import string

import pytest

from tests.support.api import TODAY
from tests.support.boards import (
    ALL_TIME,
    BOARDS,
    DAILY,
    MONTHLY,
    WEEKLY,
    column,
    page_of,
    pages_from,
    rank_guests,
)
from tests.support.dailies import day_of, rehearse
from tests.support.results import rank_result


def ids(guests):
    return [guest.id for guest in guests]


@pytest.mark.parametrize("seconds_apart", [1, 0])
def test_ties_rank_and_list_alike_in_every_view(api, seconds_apart):
    scores = [900, 500, 500, 500, 500, 100, 100]
    guests = rank_guests(api, scores, seconds_apart=seconds_apart)
    top = api.get(DAILY)
    assert column("rank", top) == [1, 2, 2, 2, 2, 6, 6]
    if seconds_apart:
        assert column("id", top) == ids(guests)

    entries = top["entries"]
    paged = pages_from(api, DAILY, page_of(api, DAILY, limit=2), limit=2)
    assert [entry for page in paged for entry in page["entries"]] == entries
    for guest in guests:
        at = column("id", top).index(guest.id)
        around = page_of(guest, DAILY, around="me", limit=3)
        start = min(max(at - 1, 0), 4)
        assert around["entries"] == entries[start : start + 3]
        assert page_of(api, DAILY, players=guest.id)["entries"] == [entries[at]]
        percentile = {900: 100, 500: 85.71, 100: 28.57}[entries[at]["score"]]
        mine = {**entries[at], "percentile": percentile}
        assert around["me"] == page_of(guest, DAILY, limit=1)["me"] == mine
        (day,) = guest.get("/v1/dailies")["dailies"]
        assert (day["me"]["rank"], day["me"]["percentile"]) == (mine["rank"], percentile)


def test_results_that_arrive_between_pages_repeat_and_skip_nobody(api):
    guests = rank_guests(api, [900, 800, 700, 700, 600, 500])
    first = page_of(api, DAILY, limit=3)
    _, tied, lower = rank_guests(api, [1000, 700, 550])
    rest = pages_from(api, DAILY, first, limit=3)[1:]
    assert column("id", first, *rest) == ids([*guests[:4], tied, guests[4], lower, guests[5]])
    assert column("rank", *rest) == [4, 4, 7, 8, 9]


def test_a_cursor_outlives_the_entry_that_it_came_from(api):
    guests = rank_guests(api, [700] * 5)
    first = page_of(api, DAILY, limit=2)
    guests[1].delete("/v1/me")
    second = page_of(api, DAILY, limit=2, cursor=first["next_cursor"])
    assert column("id", second) == ids(guests[2:4])

    guests[4].delete("/v1/me")
    empty = page_of(api, DAILY, limit=2, cursor=second["next_cursor"])
    assert (empty["entries"], empty["next_cursor"]) == ([], None)
    back = page_of(api, DAILY, limit=2, cursor=empty["previous_cursor"])
    assert back["entries"] == second["entries"]


@pytest.mark.parametrize("limit", [1, 3])
def test_paging_backwards_lands_on_the_same_pages(api, limit):
    rank_guests(api, [900, 500, 500, 500, 500, 100, 100], seconds_apart=0)
    forwards = pages_from(api, WEEKLY, page_of(api, WEEKLY, limit=limit), limit=limit)
    backwards = pages_from(api, WEEKLY, forwards[-1], "previous_cursor", limit=limit)
    assert len(column("id", *forwards)) == 7
    assert backwards[::-1] == forwards


def test_around_me_is_full_and_centred_up_to_both_edges(api):
    guests = rank_guests(api, range(700, 0, -100))
    starts_by_limit = {
        1: [0, 1, 2, 3, 4, 5, 6],
        4: [0, 0, 1, 2, 3, 3, 3],
        5: [0, 0, 0, 1, 2, 2, 2],
        7: [0] * 7,
        100: [0] * 7,
    }
    for limit, starts in starts_by_limit.items():
        for guest, start in zip(guests, starts, strict=True):
            page = page_of(guest, DAILY, around="me", limit=limit)
            assert column("id", page) == ids(guests[start : start + limit])
            assert bool(page["previous_cursor"]) == (start > 0)
            assert bool(page["next_cursor"]) == (start + limit < 7)


def test_around_me_needs_a_token_and_an_entry(api):
    stranger = api.guest()
    stranger.refused(404, "not_ranked", "GET", f"{DAILY}?around=me")
    (only,) = rank_guests(api, [100])
    stranger.refused(404, "not_ranked", "GET", f"{DAILY}?around=me")
    api.refused(401, "unauthorized", "GET", f"{DAILY}?around=me")
    assert stranger.get(DAILY)["me"] is None
    assert column("id", page_of(only, DAILY, around="me")) == [only.id]


def test_zero_and_negative_scores_rank_and_count_as_nothing_on_longer_boards(api):
    guests = rank_guests(api, [-25_000, -5, 0, 5, -325, -320])
    daily = api.get(DAILY)
    assert column("score", daily) == [5, 0, -5, -320, -325, -25_000]
    assert [guest.get(f"{DAILY}?limit=1")["me"]["rank"] for guest in guests] == [6, 3, 2, 1, 5, 4]
    assert pages_from(api, DAILY, page_of(api, DAILY, limit=1), limit=1)[-1]["total"] == 6

    api.clock.advance(days=1)
    rank_result(api, guests[3].id, "2026-03-12", -900)
    rank_result(api, guests[0].id, "2026-03-12", 10, won=True)
    for board in (WEEKLY, MONTHLY, ALL_TIME):
        page = api.get(board)
        assert column("score", page) == [10, 5, 0, 0, 0, 0]
        assert column("rank", page) == [1, 2, 3, 3, 3, 3]
        assert column("games", page) == [2, 2, 1, 1, 1, 1]
        assert column("wins", page) == [1, 0, 0, 0, 0, 0]
        assert column("game_id", page) == [None] * 6
        assert column("achieved_at", page)[0] == "2026-03-12T12:00:06Z"


def test_the_first_answer_after_a_restart_has_the_same_ranks(api, make_api):
    guests = rank_guests(api, [300, 900, 300, -50])
    before = [guests[2].get(board) for board in BOARDS]
    api.close()
    restarted = guests[2].on(make_api(api.clock))
    assert [restarted.get(board) for board in BOARDS] == before
    assert (before[0]["me"]["rank"], column("rank", before[0])) == (2, [1, 2, 2, 4])


def test_a_result_is_on_every_nodes_boards_once_its_last_move_is_answered(api, make_api):
    other, player = make_api(api.clock), api.guest()
    player.start_daily()
    moves, score = rehearse(day_of(api, TODAY))
    early = {"moves": moves[:-1]}
    player.refused(409, "game_not_over", "POST", f"/v1/dailies/{TODAY}/submissions", early)
    assert [other.get(board)["total"] for board in BOARDS] == [0] * 4
    player.move(player.start_daily(), moves[-1])
    scores = [column("score", other.get(board)) for board in BOARDS]
    assert scores == [[score]] + [[max(score, 0)]] * 3


def test_a_rename_and_a_deletion_reach_every_board_on_every_node(api, make_api):
    guests = rank_guests(api, [900, 500, 500, 100])
    api.clock.advance(days=40)
    other = make_api(api.clock)
    assert [other.get(board)["final"] for board in BOARDS] == [True, True, True, False]

    guests[0].patch("/v1/me", {"name": "Zoë <b>"})
    assert [column("name", other.get(board))[0] for board in BOARDS] == ["Zoë <b>"] * 4

    for leaving, ranks in ((1, [1, 2, 3]), (0, [1, 2])):
        guests.pop(leaving).delete("/v1/me")
        for board in BOARDS:
            page = other.get(board)
            assert (column("id", page), column("rank", page)) == (ids(guests), ranks)
            assert page["total"] == page_of(guests[-1], board, limit=1)["me"]["rank"] == len(ranks)


def test_friends_keep_their_real_ranks_on_the_whole_board(api):
    guests = rank_guests(api, [900, 700, 700, 500, 100])
    friends = ",".join([*ids([guests[4], guests[2], guests[2], guests[3]]), "nobody"])
    first = page_of(guests[0], DAILY, players=friends, limit=2)
    pages = pages_from(api, DAILY, first, players=friends, limit=2)
    assert [column("rank", page) for page in pages] == [[2, 4], [5]]
    assert (first["total"], first["me"]["rank"]) == (5, 1)


def test_a_cursor_from_another_list_is_refused(sqlite_api):
    api = sqlite_api
    guest, _ = rank_guests(api, [900, 500])
    guest.post("/v1/games")
    cursors = {
        path: page_of(guest, path, limit=1)["next_cursor"] for path in [*BOARDS, "/v1/games"]
    }
    api.clock.advance(days=1)
    for path in [*cursors, "/v1/leaderboards/daily/today"]:
        for cursor in (cursor for own, cursor in cursors.items() if own != path):
            problem = guest.refused(422, "invalid_request", "GET", f"{path}?cursor={cursor}")
            assert list(problem["errors"]) == ["cursor"]


def test_a_damaged_cursor_is_refused(sqlite_api):
    rank_guests(sqlite_api, [900, 500])
    cursor = page_of(sqlite_api, DAILY, limit=1)["next_cursor"]
    damaged = ["0", "null", "%00", "%F0%9F%82%A1", "_" * 56, string.ascii_letters * 40]
    damaged += [cursor + "A", cursor + "%20x", cursor[::-1]]
    for at, letter in enumerate(cursor):
        damaged += [cursor[:at] + "AB"[letter == "A"] + cursor[at + 1 :], cursor[: at or 1]]
    for text in damaged:
        problem = sqlite_api.refused(422, "invalid_request", "GET", f"{DAILY}?cursor={text}")
        assert list(problem["errors"]) == ["cursor"]


def test_a_bad_period_or_query_names_its_field(sqlite_api):
    for path, field in {
        "daily/2026-02-30": "date",
        "daily/20260311": "date",
        "weekly/2025-W53": "week",
        "weekly/2026-W00": "week",
        "monthly/2026-13": "month",
        "monthly/0000-01": "month",
        "all-time?limit=0": "limit",
        "all-time?limit=101": "limit",
        "all-time?around=you": "around",
        "all-time?players=a%00b": "players",
        "all-time?players=a&around=me": "players",
        "all-time?players=" + ",".join(map(str, range(101))): "players",
    }.items():
        problem = sqlite_api.refused(422, "invalid_request", "GET", f"/v1/leaderboards/{path}")
        assert list(problem["errors"]) == [field], path


def test_boards_without_a_deal_are_empty_or_not_found(api):
    for path in ("daily/2026-03-12", "daily/2026-03-10", "weekly/9999-W52", "monthly/2026-04"):
        api.refused(404, "not_found", "GET", f"/v1/leaderboards/{path}")
    for path, final in {
        "weekly/0001-W01": True,
        "monthly/2026-02": True,
        "weekly/current": False,
        "all-time": False,
        "daily/today": False,
    }.items():
        page = api.get(f"/v1/leaderboards/{path}")
        assert (page["total"], page["entries"], page["final"]) == (0, [], final)


@pytest.mark.parametrize("board", [DAILY, ALL_TIME])
def test_caches_must_revalidate_and_keep_players_apart(sqlite_api, board):
    api = sqlite_api
    ana, ben = rank_guests(api, [900, 500])
    tags = set()
    for client in (api, ana, ben):
        tag = client.request("GET", board).headers["ETag"]
        tags.add(tag)
        for sent, status in ((tag, 304), (f'"other", W/{tag}', 304), ('"other"', 200)):
            answer = client.request("GET", board, headers={"If-None-Match": sent})
            assert (answer.status, bool(answer.data)) == (status, status == 200)
            assert answer.headers["ETag"] == tag
            assert "Authorization" in ",".join(answer.headers.getlist("Vary"))
            control = set(answer.headers["Cache-Control"].split(", "))
            assert control == ({"no-cache"} if client is api else {"no-cache", "private"})
    assert len(tags) == 3


def test_the_etag_is_the_same_on_every_node_and_changes_with_the_answer(api, make_api):
    other = make_api(api.clock)
    ana, ben = rank_guests(api, [900, 500])
    for change in (
        lambda: rank_guests(api, [5]),
        lambda: ana.patch("/v1/me", {"name": "Anabel"}),
        lambda: ben.delete("/v1/me"),
        lambda: api.clock.advance(days=1),
    ):
        known = {"If-None-Match": api.request("GET", DAILY).headers["ETag"]}
        assert other.request("GET", DAILY, headers=known).status == 304
        assert other.request("GET", f"{DAILY}?limit=1", headers=known).status == 200
        change()
        assert other.request("GET", DAILY, headers=known).status == 200
