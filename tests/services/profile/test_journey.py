"""One player's whole life, from guest to gone."""

import pytest

from tests.support.accounts import (
    BOARDS,
    assert_boards_add_up,
    is_signed_in,
    link_code,
    listing,
    sign_in,
    standings,
    tables_about,
    tables_holding,
)
from tests.support.api import TODAY, Guest
from tests.support.dailies import day_of, rehearse
from tests.support.provider import Provider
from tests.support.results import rank_result


@pytest.mark.journey
def test_from_guest_to_gone(make_api):
    with Provider() as provider:
        api = make_api(**listing(provider))
        node = make_api(api.clock, **listing(provider))
        moves, score = rehearse(day_of(api, TODAY))
        next_move = iter(moves)
        rank_result(api, api.guest("Bea").id, TODAY, score - 5)

        phone = api.guest("Ana María")
        half = phone.play(phone.start_daily(), lambda _: next(next_move), len(moves) // 2)

        typed = link_code(phone).lower().replace("-", " ")
        tablet = Guest(node, node.post("/v1/tokens", {"link_code": typed}))
        assert tablet.start_daily() == half
        game = tablet.play(half, lambda _: next(next_move))
        assert game["daily"]["standing"] == "ranked"
        assert standings(api) == [(1, "Ana María", score), (2, "Bea", score - 5)]

        attached = sign_in(node, provider, "ana-subject", tablet)
        assert attached.session["outcome"] == "attached"
        attached.delete("/v1/tokens")
        assert not any(map(is_signed_in, (phone, tablet, attached)))

        api.clock.advance(days=1)
        new_phone = sign_in(api, provider, "ana-subject")
    assert (new_phone.session["outcome"], new_phone.id) == ("existing", phone.id)
    stats = new_phone.get("/v1/me/stats")["dailies"]
    assert (stats["current_streak"], stats["best_score"]) == (1, score)
    assert stats["won"] == (game["winner"] == 0)

    export = new_phone.get("/v1/me/export")
    flags = {"linked": True, "has_recovery_code": False, "devices": 1}
    assert export["player"] == {**phone.session["player"], **flags}
    assert api.post("/v1/replays", export["games"][0]["record"])["result"] == game["result"]

    new_phone.delete("/v1/me")
    assert not is_signed_in(new_phone)
    for board in (f"/v1/leaderboards/daily/{TODAY}", *BOARDS[1:]):
        assert [entry[:2] for entry in standings(node, board)] == [(1, "Bea")]
    assert not tables_about(api, phone.id, game["id"])
    assert not tables_holding(api, "Ana María", "ana-subject")
    assert_boards_add_up(api)
