"""Making, running and leaving a league."""

import datetime as dt

import pytest

from app.services.operator.pruning import prune
from tests.services.leagues.clubs import (
    accept_path,
    add_members,
    member_ids,
    member_path,
    new_league,
    path_of,
)
from tests.support.accounts import is_signed_in, tables_holding
from tests.support.boards import BOARDS, DAILY, column, page_of, pages_from, rank_guests

LEAGUES = "/v1/leagues"
KEY = {"Idempotency-Key": "k"}


def listed(player, path, field, limit):
    pages = pages_from(player, path, page_of(player, path, limit=limit), limit=limit)
    assert all(len(page[field]) == limit for page in pages[:-1]) and pages[-1][field]
    return [item for page in pages for item in page[field]]


def test_a_league_is_made_read_renamed_and_ended(api):
    ana, bea = api.guest("Ana"), api.guest()
    assert ana.get(LEAGUES) == {"leagues": [], "next_cursor": None}
    made = ana.request("POST", LEAGUES, {"name": "Family"})
    league, other = made.json, new_league(bea, ana)
    assert (made.status, league["name"], league["players"]) == (201, "Family", 1)
    assert (league["owner"]["id"], league["created_at"]) == (ana.id, "2026-03-11T12:00:00Z")

    bea.post(accept_path(league))
    renamed = ana.patch(path_of(league), {"name": "Kin"})
    assert renamed == bea.get(path_of(league)) == {**league, "name": "Kin", "players": 2}
    ana.patch("/v1/me", {"name": "Anna"})
    assert bea.get(path_of(league))["owner"]["name"] == "Anna"

    assert ana.request("DELETE", path_of(league)).status == 204
    assert ana.get(LEAGUES)["leagues"] == bea.get(LEAGUES)["leagues"] == [other]
    assert not tables_holding(api, league["id"])


def test_only_the_owner_changes_a_league(api):
    ana, bea, cem = api.guest(), api.guest(), api.guest()
    league = new_league(ana, bea, cem)
    path = path_of(league)
    bea.refused(403, "not_owner", "PATCH", path, {"name": "Mine"})
    bea.refused(403, "not_owner", "POST", f"{path}/invite-code")
    for target in (path, member_path(league, ana), member_path(league, cem)):
        bea.refused(403, "not_owner", "DELETE", target)
    assert ana.get(path) == league


def test_a_new_code_lets_people_in_and_changes_nothing_else(api):
    ana, bea = api.guest(), api.guest()
    league = new_league(ana, bea)
    drawn = ana.post(f"{path_of(league)}/invite-code")
    assert drawn["invite_code"] != league["invite_code"]
    assert drawn == bea.get(path_of(league)) == {**league, "invite_code": drawn["invite_code"]}
    assert api.guest().post(accept_path(drawn))["id"] == league["id"]


def test_a_retry_gives_the_same_league_to_the_same_player(api):
    ana, bea, body = api.guest(), api.guest(), {"name": "Family"}
    league = ana.post(LEAGUES, body, headers=KEY)
    bea.post(accept_path(league))
    assert ana.post(LEAGUES, body, headers=KEY) == {**league, "players": 2}
    others = [
        bea.post(LEAGUES, body, headers=KEY),
        ana.post(LEAGUES, {"name": "Office"}, headers=KEY),
        ana.post(LEAGUES, body, headers={"Idempotency-Key": "other"}),
        ana.post(LEAGUES, body),
        ana.post(LEAGUES, body),
    ]
    assert len({one["id"] for one in (league, *others)}) == 6


def test_my_leagues_are_paged_newest_first(api):
    ana, bea, made = api.guest(), api.guest(), []
    for number in range(8):
        api.clock.advance(seconds=number == 3)
        made.append(new_league(ana) if number % 2 else new_league(bea, ana))
    new_league(bea)
    made.sort(key=lambda league: (league["created_at"], league["id"]), reverse=True)
    for limit in (1, 3, 8):
        assert listed(ana, LEAGUES, "leagues", limit) == made

    cursor = page_of(ana, LEAGUES, limit=2)["next_cursor"]
    ana.delete(member_path(made[1], ana))
    assert page_of(ana, LEAGUES, cursor=cursor)["leagues"] == made[2:]
    bea.refused(422, "invalid_request", "GET", f"{LEAGUES}?cursor={cursor}")


def test_members_are_paged_longest_standing_first_whatever_the_clock_says(api):
    guests = [api.guest() for _ in range(5)]
    ana = guests[0]
    league, other = new_league(ana), new_league(ana)
    for guest in guests[1:]:
        api.clock.advance(seconds=-1)
        guest.post(accept_path(league))
    path = f"{path_of(league)}/members"
    for limit in (1, 2, 5):
        members = listed(ana, path, "members", limit)
        assert [one["player"]["id"] for one in members] == [one.id for one in guests]
    assert members[1]["joined_at"] == "2026-03-11T11:59:59Z"

    cursor = page_of(ana, path, limit=2)["next_cursor"]
    guests[1].delete("/v1/me")
    assert page_of(ana, path, cursor=cursor)["members"] == members[2:]
    ana.refused(422, "invalid_request", "GET", f"{path_of(other)}/members?cursor={cursor}")


def test_leaving_keeps_the_code_and_a_removal_draws_a_new_one(api):
    ana, bea = api.guest(), api.guest()
    league, other = new_league(ana, bea), new_league(ana, bea)
    assert bea.request("DELETE", member_path(league, bea)).status == 204
    assert member_ids(ana, league) == [ana.id]
    bea.post(accept_path(league))

    assert ana.request("DELETE", member_path(league, bea)).status == 204
    bea.refused(404, "invalid_invite", "POST", accept_path(league))
    assert bea.get(LEAGUES)["leagues"] == [other]
    bea.post(accept_path(ana.get(path_of(league))))
    assert member_ids(ana, league) == [ana.id, bea.id]


def test_removing_someone_who_is_not_in_keeps_the_code(api):
    ana = api.guest()
    league = new_league(ana)
    for nobody in (api.guest().id, "nobody", "%00", "x" * 300):
        ana.refused(404, "not_found", "DELETE", f"{path_of(league)}/members/{nobody}")
    assert ana.get(path_of(league)) == league


@pytest.mark.parametrize("how", ["leaves", "is deleted"])
def test_the_longest_standing_member_takes_over_until_nobody_is_left(api, how):
    ana, bea, cem, dan = (api.guest() for _ in range(4))
    league, other = new_league(ana, bea, cem), new_league(dan)
    bea.delete(member_path(league, bea))
    bea.post(accept_path(league))

    def go(player):
        player.delete(member_path(league, player) if how == "leaves" else "/v1/me")

    for owner, heir in ((ana, cem), (cem, bea)):
        go(owner)
        assert heir.patch(path_of(league), {"name": "Mine"})["owner"]["id"] == heir.id
        assert api.get(f"/v1/invites/{league['invite_code']}")["from"]["id"] == heir.id
    go(bea)
    assert not tables_holding(api, league["id"])
    assert dan.get(path_of(other)) == other


def test_an_owner_who_comes_back_is_a_member_like_any_other(sqlite_api):
    ana, bea = sqlite_api.guest(), sqlite_api.guest()
    league = new_league(ana, bea)
    ana.delete(member_path(league, ana))
    ana.post(accept_path(league))
    ana.refused(403, "not_owner", "DELETE", path_of(league))


def test_pruning_spares_members(api):
    ana, bea, idle = api.guest(), api.guest(), api.guest()
    new_league(ana, bea)
    api.clock.advance(days=400)
    prune(api.backend, dt.timedelta(days=30))
    assert [is_signed_in(one) for one in (ana, bea, idle)] == [True, True, False]


def test_a_league_holds_a_thousand(api):
    ana, last, late = api.guest(), api.guest(), api.guest()
    league = new_league(ana)
    crowd = add_members(api, league, 998)
    last.post(accept_path(league))
    assert late.refused(409, "group_full", "POST", accept_path(league))["params"]["limit"] == 1000
    assert last.post(accept_path(league))["id"] == league["id"]
    members = listed(ana, f"{path_of(league)}/members", "members", 100)
    assert [one["player"]["id"] for one in members] == [ana.id, *crowd, last.id]
    last.delete(member_path(league, last))
    late.post(accept_path(league))
    assert late.get(path_of(league))["players"] == 1000


def test_a_player_is_in_fifty_leagues_whether_made_or_joined(api):
    ana, bea, body = api.guest(), api.guest(), {"name": "Club"}
    joined, further = new_league(bea, ana), new_league(bea)
    for _ in range(48):
        ana.post(LEAGUES, body)
    fiftieth = ana.post(LEAGUES, body, headers=KEY)
    assert ana.refused(409, "too_many_leagues", "POST", LEAGUES, body)["params"]["limit"] == 50
    ana.refused(409, "too_many_leagues", "POST", accept_path(further))
    assert ana.post(LEAGUES, body, headers=KEY) == fiftieth
    assert ana.post(accept_path(joined))["id"] == joined["id"]
    ana.delete(member_path(joined, ana))
    assert ana.post(accept_path(further))["id"] == further["id"]


def test_a_name_is_kept_as_text(api):
    ana = api.guest()
    names = [
        "<b>&amp;</b>",
        "'; DROP TABLE leagues; --",
        "{what} %s \\",
        "家族 👨‍👩‍👧",
        "نادي",
        "x" * 32,
    ]
    for typed, kept in [*zip(names, names, strict=True), ("  Cafe\u0301 ", "Café")]:
        league = new_league(ana, name=typed)
        assert league["name"] == api.get(f"/v1/invites/{league['invite_code']}")["name"] == kept
        assert ana.patch(path_of(league), {"name": typed})["name"] == kept


def test_a_name_is_refused_as_a_players_would_be(make_api, tmp_path):
    words = tmp_path / "blocked.txt"
    words.write_text("bad\n")
    ana = make_api(CANASTA_NAME_BLOCKLIST=str(words)).guest()
    league = new_league(ana, name="Sinbad")
    wrong = ["", " ", "x" * 33, "a\nb", "a\x00", "\ud83d", "a\u202eb", "\u200b", 7]
    cases = [({"name": name}, "invalid_request") for name in wrong]
    for body, code in [*cases, ({"name": "B4D club"}, "name_rejected")]:
        due = ana.refused(422, code, "PATCH", "/v1/me", body)
        assert ana.refused(422, code, "POST", LEAGUES, body) == due
        assert ana.refused(422, code, "PATCH", path_of(league), body) == due
    for body in ({}, {"name": None}):
        ana.refused(422, "invalid_request", "POST", LEAGUES, body)
        ana.refused(422, "invalid_request", "PATCH", path_of(league), body)
    assert ana.get(LEAGUES)["leagues"] == [league]


def test_results_count_whenever_their_player_joined_and_outlast_the_league(api):
    _, ana, _, bea = rank_guests(api, [900, 500, 300, 100])
    league = new_league(bea, ana, api.guest())
    for board in BOARDS:
        page = page_of(bea, board, league=league["id"])
        assert (column("id", page), column("rank", page)) == ([ana.id, bea.id], [1, 2])
        assert (page["total"], page["me"]["percentile"]) == (2, 50)
    bea.delete(path_of(league))
    assert bea.get(DAILY)["me"]["rank"] == 4


def test_a_leagues_board_is_empty_missing_or_final_when_the_public_one_is(api):
    ana = api.guest()
    league = new_league(ana)["id"]
    periods = ["daily/2026-03-10", "daily/2026-03-12", "weekly/2020-W01", "weekly/2030-W01"]
    boards = [*BOARDS, *(f"/v1/leaderboards/{period}" for period in [*periods, "monthly/x"])]
    for _ in range(2):
        for board in boards:
            for query in ("limit=5", "around=me"):
                ours = ana.request("GET", f"{board}?{query}&league={league}")
                assert ours.json == ana.request("GET", f"{board}?{query}").json
        api.clock.advance(days=40)
    assert page_of(ana, DAILY, league=league)["final"] is True


def test_a_league_goes_with_neither_players_nor_another_boards_cursor(sqlite_api):
    ana, bea = rank_guests(sqlite_api, [500, 100])
    ours, other = (new_league(ana, bea)["id"] for _ in range(2))
    public, inside = (page_of(ana, DAILY, limit=1, league=one) for one in (None, ours))
    for query in (
        f"league={ours}&players={ana.id}",
        f"league={ours}&cursor={public['next_cursor']}",
        f"league={other}&cursor={inside['next_cursor']}",
        f"cursor={inside['next_cursor']}",
    ):
        ana.refused(422, "invalid_request", "GET", f"{DAILY}?{query}")
