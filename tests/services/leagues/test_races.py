"""Two requests about one league, on two nodes, overlapping at every statement."""

from functools import partial

import pytest

from app.services.leagues import managing
from tests.services.leagues.clubs import (
    accepting,
    leaving,
    member_ids,
    member_path,
    new_league,
    outcome,
    path_of,
)
from tests.support.accounts import tables_holding
from tests.support.boards import DAILY, column, rank_guests
from tests.support.overlaps import overlaps


@pytest.fixture
def node(make_api):
    return make_api()


@pytest.fixture
def races(api, node):
    """As `overlaps`, with each call paused in turn. A call is a player's request, as a partial."""

    def on(client, call):
        return partial(call.func.__self__.on(client).request, *call.args, **call.keywords)

    def race(overlap, order, *calls):
        paused, intruder = calls[::order]
        return overlap(on(api, paused), on(node, intruder))[::order]

    return (partial(race, overlap, order) for order in (1, -1) for overlap in overlaps(api))


def outcomes(answers):
    return tuple(map(outcome, answers))


def deleting(player):
    return partial(player.request, "DELETE", "/v1/me")


def test_the_last_free_place_is_taken_once(api, races, monkeypatch):
    monkeypatch.setattr(managing, "MOST_MEMBERS", 2)
    for race in races:
        ana, bea, cem = api.guest(), api.guest(), api.guest()
        league = new_league(ana)
        got = outcomes(race(accepting(bea, league), accepting(cem, league)))
        assert set(got) == {200, "group_full"}
        assert member_ids(ana, league) == [ana.id, (bea, cem)[got.index(200)].id]


def test_a_players_last_league_is_had_once(api, races, monkeypatch):
    monkeypatch.setattr(managing, "MOST_LEAGUES", 1)
    for race in races:
        league, bea = new_league(api.guest()), api.guest()
        making = partial(bea.request, "POST", "/v1/leagues", {"name": "Mine"})
        got = outcomes(race(accepting(bea, league), making))
        assert got in ((200, "too_many_leagues"), ("too_many_leagues", 201))
        assert len(bea.get("/v1/leagues")["leagues"]) == 1


def test_a_retry_that_overlaps_its_original_makes_one_league(api, races):
    for race in races:
        ana, key = api.guest(), {"Idempotency-Key": "k"}
        making = partial(ana.request, "POST", "/v1/leagues", {"name": "Mine"}, headers=key)
        first, second = race(making, making)
        assert [first.json] == [second.json] == ana.get("/v1/leagues")["leagues"]


def test_accepting_twice_at_once_joins_once(api, races):
    for race in races:
        ana, bea = api.guest(), api.guest()
        league = new_league(ana)
        assert outcomes(race(accepting(bea, league), accepting(bea, league))) == (200, 200)
        assert member_ids(ana, league) == [ana.id, bea.id]


def test_the_owner_leaves_while_being_deleted(api, races):
    for race in races:
        ana, bea = api.guest(), api.guest()
        league = new_league(ana, bea)
        got = outcomes(race(leaving(ana, league), deleting(ana)))
        assert got in ((204, 204), ("unauthorized", 204))
        after = bea.get(path_of(league))
        assert (after["owner"]["id"], after["players"]) == (bea.id, 1)


@pytest.mark.parametrize("how", ["leaves", "is deleted"])
def test_the_last_two_go_at_once_and_leave_nothing(api, races, how):
    for race in races:
        ana, bea = api.guest(), api.guest()
        league = new_league(ana, bea)
        going = leaving(bea, league) if how == "leaves" else deleting(bea)
        assert outcomes(race(leaving(ana, league), going)) == (204, 204)
        assert not tables_holding(api, league["id"])


def test_the_owner_removes_a_member_who_is_being_deleted(api, races):
    for race in races:
        ana, bea = api.guest(), api.guest()
        league = new_league(ana, bea)
        got = outcomes(
            race(partial(ana.request, "DELETE", member_path(league, bea)), deleting(bea))
        )
        after = ana.get(path_of(league))
        assert got == ("not_found" if after["invite_code"] == league["invite_code"] else 204, 204)
        assert after["players"] == 1


@pytest.mark.parametrize("how", ["leaves", "is deleted"])
def test_whoever_gets_in_as_the_last_member_goes_owns_the_league(api, races, how):
    for race in races:
        ana, bea = api.guest(), api.guest()
        league = new_league(ana)
        going = leaving(ana, league) if how == "leaves" else deleting(ana)
        got = outcomes(race(accepting(bea, league), going))
        if got == (200, 204):
            assert bea.get(path_of(league))["owner"]["id"] == bea.id
        else:
            assert got == ("invalid_invite", 204)
            assert not tables_holding(api, league["id"])


def test_accepting_as_the_league_is_ended_leaves_nothing(api, races):
    for race in races:
        ana, bea = api.guest(), api.guest()
        league = new_league(ana)
        got = race(accepting(bea, league), partial(ana.request, "DELETE", path_of(league)))
        assert outcomes(got) in ((200, 204), ("invalid_invite", 204))
        assert not tables_holding(api, league["id"])


def test_accepting_while_being_deleted_leaves_no_member(api, races):
    for race in races:
        ana, bea = api.guest(), api.guest()
        league = new_league(ana)
        got = outcomes(race(accepting(bea, league), deleting(bea)))
        assert got in ((200, 204), ("unauthorized", 204))
        assert ana.get(path_of(league)) == league


def test_nobody_gets_in_with_the_old_code_after_a_new_one_is_drawn(api, races):
    for race in races:
        ana, bea = api.guest(), api.guest()
        league = new_league(ana)
        drawing = partial(ana.request, "POST", f"{path_of(league)}/invite-code")
        accepted, drawn = race(accepting(bea, league), drawing)
        assert (outcome(accepted), drawn.json["players"]) in ((200, 2), ("invalid_invite", 1))
        assert ana.get(path_of(league)) == drawn.json


def test_a_removed_member_cannot_slip_back_in(api, races):
    for race in races:
        ana, bea = api.guest(), api.guest()
        league = new_league(ana, bea)
        got = race(accepting(bea, league), partial(ana.request, "DELETE", member_path(league, bea)))
        assert outcomes(got) in ((200, 204), ("invalid_invite", 204))
        assert member_ids(ana, league) == [ana.id]


def test_a_member_who_reads_while_being_removed_sees_before_or_nothing(api, node):
    for overlap in overlaps(api):
        ana, bea = rank_guests(api, [500, 100])
        league = new_league(ana, bea)
        answer, _ = overlap(
            partial(bea.request, "GET", f"{DAILY}?league={league['id']}"),
            partial(ana.on(node).delete, member_path(league, bea)),
        )
        assert outcome(answer) == "not_found" or column("id", answer.json) == [ana.id, bea.id]
