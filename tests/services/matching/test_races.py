"""Whichever request comes first, nobody is seated twice, lost at a table or rated twice."""

from functools import partial

import pytest

from tests.support.back_office import office
from tests.support.overlaps import at_once, outcome, overlaps
from tests.support.strangers import Match, look, rating_of, seek

pytestmark = pytest.mark.slow


@pytest.fixture
def other(api, make_api):
    return make_api(api.clock)


def tables_of(player):
    return [table["id"] for table in player.get("/v1/tables")["tables"]]


def afresh(api, count):
    """New guests, once the earlier ones' seeks have expired."""
    api.clock.advance(minutes=1)
    return [api.guest() for _ in range(count)]


def test_two_nodes_reach_for_one_seek(api, other):
    for overlap in overlaps(api):
        ana, bo, cy = afresh(api, 3)
        made = seek(ana)
        answers = overlap(partial(seek, bo), partial(seek, cy.on(other)))
        assert sorted(len(tables_of(one)) for one in (ana, bo, cy)) == [0, 1, 1]
        for player, its in zip((ana, bo, cy), (made, *answers), strict=True):
            assert [look(player, its)["table_id"]] == (tables_of(player) or [None])


def test_two_who_arrive_together_always_meet(api, other):
    for overlap in overlaps(api):
        ana, bo = afresh(api, 2)
        overlap(partial(seek, ana), partial(seek, bo.on(other)))
        assert tables_of(ana) == tables_of(bo) != []


def test_cancelling_against_matching(api, other):
    for overlap in overlaps(api):
        ana, bo = afresh(api, 2)
        cancel = partial(ana.on(other).request, "DELETE", f"/v1/seeks/{seek(ana)['id']}")
        made, cancelled = overlap(partial(seek, bo), cancel)
        assert outcome(cancelled) == ("already_matched" if made["table_id"] else 204)
        assert tables_of(ana) == tables_of(bo) == [*filter(None, [made["table_id"]])]


@pytest.mark.parametrize("how", ["deleted", "banned"])
def test_a_deletion_or_a_ban_against_matching(api, other, how):
    studio = office(other)
    for overlap in overlaps(api):
        ana, bo = afresh(api, 2)
        seek(ana)
        ban = partial(studio.patch, f"/players/{ana.id}", {"banned": True})
        made, _ = overlap(
            partial(seek, bo), ban if how == "banned" else partial(ana.on(other).delete, "/v1/me")
        )
        assert tables_of(bo) == [*filter(None, [made["table_id"]])]
        if made["table_id"] and how == "deleted":
            seats = bo.get(f"/v1/tables/{made['table_id']}")["seats"]
            assert {seat["outcome"] for seat in seats} == {"forfeited", "void"}


def test_one_player_in_two_live_pools_gets_one_table(api, other):
    for overlap in overlaps(api):
        ana, bo, *three = afresh(api, 5)
        seek(ana)
        for player in (ana, *three[1:]):
            seek(player, "partnership")
        overlap(partial(seek, bo), partial(seek, three[0].on(other), "partnership"))
        assert len(tables_of(ana)) == 1


def test_two_devices_make_one_seek(api, other):
    ana = api.guest()
    one, two = at_once(partial(seek, ana), partial(seek, ana.on(other)))
    assert one["id"] == two["id"]


def test_both_leaving_at_once_rates_the_game_once(api, other):
    for overlap in overlaps(api):
        match = Match(api, afresh(api, 2))
        match.people[1] = match.people[1].on(other)
        overlap(partial(match.walk_out, 0), partial(match.walk_out, 1))
        assert sorted((rating_of(one) or {"games": 0})["games"] for one in match.people) == [0, 1]
