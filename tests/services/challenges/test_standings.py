"""How the members of a challenge stand, and what they see of each other."""

import pytest
import sqlalchemy as sa

from app.db import schema
from app.services.errors import Problem
from app.services.operator import moderation, results
from app.services.operator.moderation import Operator
from app.services.rounds import results as round_results
from tests.support.api import TODAY
from tests.support.contests import SEED, Challenge, finish, up_to_last_move
from tests.support.operating import contents


def points_of(game):
    return [[side["points"] for side in row["sides"]] for row in game["scoresheet"]]


def test_the_ranked_come_first_as_on_a_board_and_the_rest_as_they_joined(api):
    idle, quitter, slow, *finishers = players = [api.guest() for _ in range(7)]
    challenge, results = Challenge(*players), []
    quitting, playing = challenge.resign(quitter), challenge.begin(slow)
    # Three tie. The last by id finishes first, and the other two at one moment.
    finishers.sort(key=lambda player: player.id, reverse=True)
    for player, style, wait in zip(finishers, (0, 0, 0, 1), (1, 1, 0, 1), strict=True):
        api.clock.advance(minutes=wait)
        game = challenge.finish(api, player, style)
        assert game["challenge"]["standing"] == "ranked"
        results.append((-game["result"]["score"], game["finished_at"], player.id, game["id"]))
    assert len({result[0] for result in results}) == 2

    ranked = [
        (player_id, "ranked", 1 + sum(other[0] < minus for other in results), -minus, game_id)
        for minus, _, player_id, game_id in sorted(results)
    ]
    assert [
        (row["player"]["id"], row["standing"], row["rank"], row["score"], row["game_id"])
        for row in idle.get(challenge.path)["standings"]
    ] == [
        *ranked,
        (idle.id, "joined", None, None, None),
        (quitter.id, "resigned", None, None, quitting["id"]),
        (slow.id, "playing", None, None, playing["id"]),
    ]


def test_hands_wait_until_my_attempt_is_over_or_the_challenge_has_closed(api):
    ana, bea, cy, di = players = [api.guest() for _ in range(4)]
    challenge = Challenge(*players)
    whole = points_of(challenge.finish(api, ana))
    up_to_last_move(api, challenge.begin(bea))
    challenge.resign(cy)
    assert len(whole) > 1
    everything = [whole, whole[:-1], [], None]

    for viewer in (ana, cy):
        assert challenge.column(viewer, "hands") == everything
    for viewer in (bea, di):
        assert challenge.column(viewer, "hands") == [None] * 4
        assert viewer.get("/v1/challenges")["challenges"][0]["me"]["hands"] is None
    api.clock.now = challenge.closes_at
    for viewer in (bea, di):
        assert challenge.column(viewer, "hands") == everything


def test_whoever_saw_the_cards_stays_on_the_list_when_deleted(api):
    *gone, stayer = maker, scout, quitter, _, stayer = [api.guest() for _ in range(5)]
    challenge = Challenge(*gone, stayer)
    challenge.finish(api, maker)
    challenge.begin(scout)
    challenge.resign(quitter)
    challenge.finish(api, stayer, style=1)
    for player in gone:
        player.delete("/v1/me")

    seen = stayer.get(challenge.path)
    first, *rest = seen["standings"]
    left = {"standing": "left", **dict.fromkeys(("player", "rank", "score", "game_id", "hands"))}
    assert (seen["from"], seen["players"], rest) == (None, 4, [left] * 3)
    assert (first["player"]["id"], first["rank"]) == (stayer.id, 1)
    stayer.refused(403, "not_owner", "POST", f"{challenge.path}/close")


def test_a_newcomer_does_not_inherit_a_deserted_challenge(api):
    ana, bea = api.guest(), api.guest()
    challenge = Challenge(ana)
    ana.delete("/v1/me")
    challenge.join(bea)
    assert bea.get(challenge.path)["from"] is None
    bea.refused(403, "not_owner", "POST", f"{challenge.path}/close")


def test_someone_who_left_in_mid_game_does_not_hold_up_the_close(api):
    ana, bea = api.guest(), api.guest()
    challenge = Challenge(ana, bea)
    challenge.begin(bea)
    bea.delete("/v1/me")
    assert ana.post(f"{challenge.path}/close")["seed"] == SEED


def test_deletion_keeps_nothing_of_the_player(api):
    ana = api.guest()
    made = ana.post("/v1/challenges", {"level": "easy"}, headers={"Idempotency-Key": "k"})
    finish(api, ana, ana.post(f"/v1/challenges/{made['id']}/games"))
    ana.delete("/v1/me")
    (row,) = contents(api.database_url)["challenge_members"]
    assert (row.player_id, row.game_id, row.hands, row.retry_key) == (None,) * 4


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
def test_deletion_works_on_a_database_restored_from_a_dump(api):
    # A restore makes foreign keys in the order of their tables' names, and they act in that order.
    with api.backend.database.write() as connection:
        keys = sa.inspect(connection).get_foreign_keys("games")
        (name,) = [key["name"] for key in keys if key["referred_table"] == "players"]
        connection.exec_driver_sql(
            f"ALTER TABLE games DROP CONSTRAINT {name},"
            " ADD FOREIGN KEY (player_id) REFERENCES players ON DELETE CASCADE"
        )
    ana, bea, cy = players = [api.guest() for _ in range(3)]
    challenge = Challenge(*players)
    challenge.resign(bea)
    challenge.resign(cy)
    bea.delete("/v1/me")
    cy.delete("/v1/me")
    assert challenge.column(ana, "standing") == ["joined", "left", "left"]


def test_a_ban_hides_no_row_and_a_new_name_shows(api):
    ana, bea, cy = players = [api.guest() for _ in range(3)]
    challenge = Challenge(*players)
    game = challenge.finish(api, bea)
    before = ana.get(challenge.path)
    for banned in (bea, cy):
        moderation.change_player(Operator(api.backend), banned.id, banned=True)
    with pytest.raises(Problem):
        results.give(Operator(api.backend), game["id"], round_results.Verdict.STRIKE)
    assert ana.get(challenge.path) == before
    challenge.finish(api, cy)
    assert challenge.column(ana, "rank") == [1, 1, None]
    ana.patch("/v1/me", {"name": "Anita"})
    assert bea.get(challenge.path)["from"]["name"] == "Anita"


def test_a_challenge_touches_no_board_and_no_other_stat(api):
    ana = api.guest()
    challenge = Challenge(ana, level="medium")
    api.get("/v1/dailies/today")
    others = set(schema.metadata.tables) - {"games", "challenge_members", "feed"}
    stored, stats = contents(api.database_url), ana.get("/v1/me/stats")
    day = ana.get(f"/v1/dailies/{TODAY}")

    won = challenge.finish(api, ana)["winner"] == 0
    now = contents(api.database_url)
    assert [name for name in others if now[name] != stored[name]] == []
    assert [event.type for event in now["feed"]] == ["game_finished"]
    assert ana.get(f"/v1/dailies/{TODAY}") == day
    assert ana.get("/v1/me/stats") == {
        **stats,
        "challenges": {"joined": 1, "played": 1, "won": int(won)},
    }
    assert ana.request("POST", "/v1/dailies/today/games").status == 201


def test_a_damaged_game_hides_nobody_elses(api):
    ana, bea = api.guest(), api.guest()
    challenge = Challenge(ana, bea)
    whole, damaged = points_of(challenge.finish(api, ana)), challenge.begin(bea)
    with api.backend.database.write() as connection:
        game = sa.update(schema.games).filter_by(id=damaged["id"])
        connection.execute(game.values(log="?", state=None))
    assert challenge.column(ana, "hands") == [whole, None]
