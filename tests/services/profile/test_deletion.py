"""Deleting a player, alone and in the middle of other requests."""

from functools import partial

import pytest
import sqlalchemy as sa

from app.ids import hashed
from tests.support.accounts import (
    BOARDS,
    LastMove,
    assert_boards_add_up,
    is_signed_in,
    link_code,
    listing,
    second_device,
    sign_in,
    standings,
    stored,
    tables_about,
)
from tests.support.api import TODAY, Guest
from tests.support.overlaps import overlaps
from tests.support.provider import Provider
from tests.support.results import rank_result

KEY = {"Idempotency-Key": "k3Jx9-Qm2vLp8Zr5Tn7Wc4"}


@pytest.fixture
def provider():
    with Provider("ES256") as provider:
        yield provider


def test_nothing_of_the_player_is_left_and_nothing_of_another_goes(make_api, provider):
    api = make_api(**listing(provider))
    bea = api.guest("Bea")
    rank_result(api, bea.id, TODAY, 100)
    assert is_signed_in(bea)
    before = stored(api)

    ana = Guest(api, api.post("/v1/players", {"name": "Ana"}, headers=KEY))
    tablet, code = second_device(ana), link_code(ana)
    sign_in(api, provider, "ana", ana)
    ana.post("/v1/games")
    rank_result(api, ana.id, TODAY, 3000, won=True)
    ana.post(f"/v1/players/{bea.id}/reports")
    bea.post(f"/v1/players/{ana.id}/reports")
    about_players = {"players", "tokens", "identities", "link_codes", "sign_ins", "reports"}
    assert tables_about(api, ana.id) == about_players | {"games", "entries"}

    assert ana.request("DELETE", "/v1/me").status == 204
    after = stored(api)
    # A board's revision has moved on, and a count may stay behind as 0. The last two are history.
    for table in before.keys() - {"boards", "score_counts", "day_counts", "feed"}:
        assert sorted(after[table]) == sorted(before[table]), table
    assert_boards_add_up(api)
    assert not is_signed_in(ana)
    assert not is_signed_in(tablet)
    api.refused(422, "invalid_link_code", "POST", "/v1/tokens", {"link_code": code})
    assert sign_in(api, provider, "ana").session["outcome"] == "created"


def test_ranks_close_up_on_every_board_even_a_final_one(api, make_api):
    players = {name: api.guest(name) for name in ("Ana", "Bea", "Cy")}
    ids = [
        rank_result(api, player.id, TODAY, score)
        for player, score in zip(players.values(), (300, 200, 100), strict=True)
    ]
    api.clock.advance(days=1)
    node, boards = make_api(api.clock), [f"/v1/leaderboards/daily/{TODAY}", *BOARDS[1:]]
    assert [len(standings(node, board)) for board in boards] == [3] * 4
    assert node.get(boards[0])["final"]
    assert node.get(f"/v1/games/{ids[0]}/record")["seed"]

    players["Ana"].delete("/v1/me")
    for board in boards:
        assert standings(node, board) == [(1, "Bea", 200), (2, "Cy", 100)]
    assert node.get(f"/v1/dailies/{TODAY}/stats")["best"] == 200
    node.refused(404, "not_found", "GET", f"/v1/games/{ids[0]}/record")


def test_a_deletion_that_fails_at_its_end_removes_nothing(api):
    ana = api.guest("Ana")
    rank_result(api, ana.id, TODAY, 100)
    assert is_signed_in(ana)
    before = stored(api)

    @sa.event.listens_for(api.backend.database.engine, "after_cursor_execute")
    def fail(connection, cursor, statement, *_):
        if statement.startswith("DELETE FROM players"):
            connection.exec_driver_sql("SELECT * FROM no_such_table")

    ana.refused(503, "unavailable", "DELETE", "/v1/me")
    assert stored(api) == before


@pytest.mark.parametrize("paused", ["move", "deletion"])
def test_a_deletion_and_a_finishing_move_leave_no_entry(api, make_api, paused):
    node, last_move, statuses = make_api(), LastMove(api, TODAY), set()
    rank_result(api, api.guest("Bea").id, TODAY, last_move.score - 5)
    for overlap in overlaps(api if paused == "move" else node):
        ana = api.guest("Ana")
        finish, delete = last_move.ready(ana), partial(ana.on(node).delete, "/v1/me")
        answer = overlap(finish, delete)[0] if paused == "move" else overlap(delete, finish)[1]
        statuses.add(answer.status)
        assert not tables_about(api, ana.id)
        assert standings(api) == [(1, "Bea", last_move.score - 5)]
    assert_boards_add_up(api)
    assert statuses <= {200, 401, 404}


def requests_about(ana, bea, provider):
    """Calls by or about a ranked player, each set up only when asked for."""
    api, draw = ana.client, {"move": {"type": "draw"}, "version": 0}
    subject = hashed(ana.id)

    def move():
        return ana, "POST", f"/v1/games/{ana.post('/v1/games')['id']}/moves", draw

    def attach():
        return ana, "POST", "/v1/tokens", {"id_token": provider.id_token(subject, api.clock())}

    def come_back():
        sign_in(api, provider, subject, ana)
        return api, *attach()[1:]

    return {
        "delete": lambda: (ana, "DELETE", "/v1/me"),
        "rename": lambda: (ana, "PATCH", "/v1/me", {"name": "Cy"}),
        "export": lambda: (ana, "GET", "/v1/me/export"),
        "stats": lambda: (ana, "GET", "/v1/me/stats"),
        "new game": lambda: (ana, "POST", "/v1/games"),
        "move": move,
        "submit": lambda: (ana, "POST", f"/v1/dailies/{TODAY}/submissions"),
        "board": lambda: (ana, "GET", f"{BOARDS[0]}?around=me"),
        "new code": lambda: (ana, "POST", "/v1/me/link-codes"),
        "use code": lambda: (api, "POST", "/v1/tokens", {"link_code": link_code(ana)}),
        "attach": attach,
        "come back": come_back,
        "sign out": lambda: (ana, "DELETE", "/v1/tokens/current"),
        "report": lambda: (ana, "POST", f"/v1/players/{bea.id}/reports"),
        "be reported": lambda: (bea, "POST", f"/v1/players/{ana.id}/reports"),
    }


def test_no_request_fails_or_leaves_a_row_when_its_player_goes_meanwhile(make_api, provider):
    api, node = make_api(**listing(provider)), make_api()
    bea = api.guest()
    for name in requests_about(bea, bea, provider):
        for overlap in overlaps(api):
            ana = api.guest()
            tablet = second_device(ana).on(node)
            rank_result(api, ana.id, TODAY, 100)
            client, *request = requests_about(ana, bea, provider)[name]()
            answers = overlap(
                partial(client.request, *request), partial(tablet.request, "DELETE", "/v1/me")
            )
            assert all(answer.status < 500 for answer in answers), (name, answers)
            assert not tables_about(api, ana.id), name
    assert_boards_add_up(api)
