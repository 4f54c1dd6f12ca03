"""To anyone but a member, a league answers as an id that does not exist."""

import pytest

from app.ids import new_id
from app.services.paging import read_cursor, write_cursor
from tests.services.leagues.clubs import member_path, new_league, outcome, path_of
from tests.support.api import TODAY
from tests.support.boards import BOARDS, DAILY, page_of, rank_guests
from tests.support.contract import spec


def requests_about(league_id, people, etags, cursors):
    """Each gives a method, a path, a body and headers."""
    path = f"/v1/leagues/{league_id}"
    for body in ({"name": "Mine"}, {"name": ""}, {}):
        yield "PATCH", path, body, {}
    yield "POST", f"{path}/invite-code", None, {}
    for person in people:
        yield "DELETE", f"{path}/members/{person}", None, {}
    yield "DELETE", path, None, {}
    yield "GET", path, None, {}
    of_members, of_board = (
        write_cursor(f"{name} of {league_id}", cursor) for name, cursor in cursors.items()
    )
    for query in ("", "limit=0", "cursor=x", f"cursor={of_members}"):
        yield "GET", f"{path}/members?{query}", None, {}
    for query in ("around=me", "cursor=x", f"cursor={of_board}", "players=a"):
        yield "GET", f"{DAILY}?league={league_id}&{query}", None, {}
    for board, etag in etags.items():
        for headers in ({}, {"If-None-Match": etag}, {"If-None-Match": "*"}):
            yield "GET", f"{board}?league={league_id}", None, headers
    for period in ("daily/2020-01-01", "daily/2030-01-01", "weekly/2030-W01", "monthly/2020-01"):
        yield "GET", f"/v1/leaderboards/{period}?league={league_id}", None, {}


def all_of(answer):
    headers = {name: value for name, value in answer.headers if name != "X-Request-ID"}
    return answer.status, headers, answer.data


@pytest.mark.parametrize("who", ["stranger", "left", "removed", "no token", "signed out"])
def test_a_non_member_cannot_tell_a_league_from_none(api, who):
    ana, bea, cem = rank_guests(api, [500, 300, 100])
    league = new_league(ana, bea, *[cem] * (who != "stranger"))
    real = league["id"]
    new_league(cem, ana)
    reader = ana if who == "stranger" else cem
    etags = {one: reader.request("GET", f"{one}?league={real}").headers["ETag"] for one in BOARDS}
    # Cursors hold no secret, so a well-formed one can be written for any id.
    pages = {
        "members": page_of(reader, f"{path_of(league)}/members", limit=1),
        TODAY: page_of(reader, DAILY, league=real, limit=1),
    }
    cursors = {
        name: read_cursor(f"{name} of {real}", page["next_cursor"]) for name, page in pages.items()
    }
    if who in ("left", "removed"):
        (cem if who == "left" else ana).delete(member_path(league, cem))
    if who == "signed out":
        cem.delete("/v1/tokens/current")
    asker, before = api if who == "no token" else cem, ana.get(path_of(league))

    def answers(league_id):
        asked = requests_about(league_id, [ana.id, cem.id, "nobody"], etags, cursors)
        return [asker.request(*request[:3], headers=request[3]) for request in asked]

    seen = answers(real)
    assert list(map(all_of, seen)) == list(map(all_of, answers(new_id())))
    refusal = "unauthorized" if who in ("no token", "signed out") else "not_found"
    assert {refusal} <= set(map(outcome, seen)) <= {refusal, "invalid_request", "not_found"}
    assert ana.get(path_of(league)) == before


def test_every_route_about_a_league_is_asked_above():
    asked = requests_about("{id}", ["{player_id}"], {}, {"members": None, TODAY: None})
    assert {(method, path.partition("?")[0]) for method, path, *_ in asked} >= {
        (method.upper(), path)
        for path, operations in spec()["paths"].items()
        for method in operations
        if path.startswith("/v1/leagues/") and method != "parameters"
    }


def test_text_that_is_no_id_names_no_league(api):
    ana = api.guest()
    for text in ("%00", "%C3%A9", "x" * 300, "%20"):
        for path in (f"/v1/leagues/{text}", f"/v1/leagues/{text}/members"):
            ana.refused(404, "not_found", "GET", path)
        ana.refused(404, "not_found", "DELETE", f"/v1/leagues/{text}")
        ana.refused(404, "not_found", "GET", f"{DAILY}?league={text}")
        ana.refused(422, "invalid_request", "GET", f"{DAILY}?league={text}&cursor={'A' * 40}")
    ana.refused(404, "not_found", "GET", f"{DAILY}?league=")
    ana.refused(404, "not_found", "GET", "/v1/leagues/%ED%A0%BD/members")
    ana.refused(422, "invalid_request", "GET", f"{DAILY}?league=%ED%A0%BD")


def test_no_shared_cache_may_keep_a_leagues_board(sqlite_api):
    (ana,) = rank_guests(sqlite_api, [500])
    headers = ana.request("GET", f"{DAILY}?league={new_league(ana)['id']}").headers
    assert headers["Cache-Control"] == "no-cache, private"
    assert "Authorization" in headers["Vary"]
