"""A game's review: who may read it, and that it tells of the game that was played."""

import pytest
import sqlalchemy as sa

from app.bots import computers
from app.db import schema
from app.engine import TWO_PLAYER, apply, read_move, read_record, replay
from app.services.games.game import ContestKind
from tests.support.api import varied_moves
from tests.support.contests import RESIGN, enter, finish


def test_a_review_compares_each_hand_with_par_and_points_at_real_moves(sqlite_api):
    ana = sqlite_api.guest()
    setup = {"seed": "review", "computer": "medium-1"}
    game = ana.play(ana.post("/v1/games", setup), varied_moves(1))
    review = ana.get(f"/v1/games/{game['id']}/review")

    assert [(hand["number"], hand["points"]) for hand in review["hands"]] == [
        (row["number"], [side["points"] for side in row["sides"]]) for row in game["scoresheet"]
    ]
    par = computers.par_game(TWO_PLAYER, 3000, "review", game["computer"]).scoresheet
    assert review["hands"][0]["par"] == [side.points for side in par[0].sides]

    record = read_record(ana.get(f"/v1/games/{game['id']}/record"))
    assert 1 <= len(review["lessons"]) <= 5
    for lesson in review["lessons"]:
        state = replay(record._replace(moves=record.moves[: lesson["version"]])).state
        assert record.moves[lesson["version"]] == (0, read_move(lesson["played"]))
        assert lesson["hand_number"] == state.hand_number
        assert lesson["better"] != lesson["played"]
        apply(state, 0, read_move(lesson["better"]))


def test_a_casual_games_review_is_its_players_own_once_it_is_over(sqlite_api):
    ana = sqlite_api.guest()
    game = ana.post("/v1/games")
    path = f"/v1/games/{game['id']}/review"
    ana.refused(409, "game_not_over", "GET", path)
    ana.move(game, RESIGN)
    assert ana.get(path) == {"hands": [], "lessons": []}
    for other in (sqlite_api, sqlite_api.guest()):
        other.refused(404, "not_found", "GET", path)


@pytest.mark.parametrize("kind", ContestKind)
def test_a_contests_review_is_open_exactly_when_its_record_is(sqlite_api, kind):
    ana, bea, stranger = (sqlite_api.guest() for _ in range(3))
    contest = enter(kind, sqlite_api, ana, bea)
    path = f"/v1/games/{finish(sqlite_api, ana, contest.begin(ana))['id']}"

    def statuses(page):
        readers = ana, bea, stranger, sqlite_api
        return [reader.request("GET", f"{path}/{page}").status for reader in readers]

    assert statuses("review") == statuses("summary") == statuses("record") == [403, 404, 404, 404]
    sqlite_api.clock.now = contest.closes_at
    public = 404 if kind == ContestKind.CHALLENGE else 200
    assert (
        statuses("review")
        == statuses("summary")
        == statuses("record")
        == [200, 200, public, public]
    )
    assert bea.get(f"{path}/review") == ana.get(f"{path}/review")


@pytest.mark.parametrize("change", [{"computer": "medium-9"}, {"seed": "another"}])
def test_a_game_that_cannot_be_played_again_has_no_review(sqlite_api, change):
    ana = sqlite_api.guest()
    game = ana.play(ana.post("/v1/games", {"seed": "review"}), moves=8)
    ana.move(game, RESIGN)
    with sqlite_api.backend.database.write() as connection:
        connection.execute(sa.update(schema.games).values(**change))
    ana.refused(409, "game_damaged", "GET", f"/v1/games/{game['id']}/review")


def test_a_review_counts_as_two_replays(make_api):
    ana = make_api(CANASTA_RATE_LIMITS="on").guest()
    game = ana.post("/v1/games", {"level": "easy", "seed": "review"})
    ana.move(game, RESIGN)
    statuses = [ana.request("GET", f"/v1/games/{game['id']}/review").status for _ in range(31)]
    assert statuses == [200] * 30 + [429]
