"""`canasta boards check` and `rebuild` on the points by hand that a challenge keeps."""

import json

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from app.cli import main
from app.db import schema
from app.services.challenges import hands
from tests.support.contests import Challenge


def boards(api, *arguments):
    env = {"DATABASE_URL": api.database_url}
    return CliRunner().invoke(main, ["boards", *arguments], env=env, catch_exceptions=False)


def keep(api, game_id, text):
    with api.backend.database.write() as connection:
        row = sa.update(schema.challenge_members).filter_by(game_id=game_id)
        connection.execute(row.values(hands=text))


def test_sound_attempts_of_every_standing_pass(api):
    ranked, resigned, playing, left, late, _ = players = [api.guest() for _ in range(6)]
    challenge = Challenge(*players)
    for player in (ranked, left):
        challenge.finish(api, player)
    challenge.resign(resigned)
    for player in (playing, late):
        challenge.begin(player)
    left.delete("/v1/me")
    api.clock.now = challenge.closes_at
    challenge.finish(api, late)
    assert boards(api, "check").exit_code == 0
    assert "Rebuilt: 0." in boards(api, "rebuild").stdout


def test_wrong_points_are_found_and_worked_out_again(api):
    ana = api.guest()
    challenge = Challenge(ana)
    game_id = challenge.finish(api, ana)["id"]
    (true,) = challenge.column(ana, "hands")
    unreadable = [None, "", "[[1", "7", "[7]", "[[1]]", '[["a", "b"]]', "{}"]
    for text in [*unreadable, "[[5, 5]]", json.dumps(true[::-1])]:
        keep(api, game_id, text)
        if text in unreadable:
            assert challenge.column(ana, "hands") == [true]
        checked = boards(api, "check")
        assert (checked.exit_code, game_id in checked.stdout) == (1, True), text
        assert "Rebuilt: 1." in boards(api, "rebuild").stdout
        assert challenge.column(ana, "hands") == [true]
    assert boards(api, "check").exit_code == 0


def test_a_named_board_is_checked_alone(sqlite_api):
    ana = sqlite_api.guest()
    ana.start_daily()
    keep(sqlite_api, Challenge(ana).resign(ana)["id"], "[[5, 5]]")
    assert boards(sqlite_api, "check", "all-time").exit_code == 0
    assert "Rebuilt: 0." in boards(sqlite_api, "rebuild", "all-time").stdout


@pytest.mark.parametrize("damaged", [0, 1])
def test_a_game_beyond_repair_is_named_and_the_others_are_repaired(sqlite_api, damaged):
    players = [sqlite_api.guest() for _ in range(2)]
    challenge = Challenge(*players)
    ids = [challenge.resign(player)["id"] for player in players]
    for game_id in ids:
        keep(sqlite_api, game_id, "[[5, 5]]")
    with sqlite_api.backend.database.write() as connection:
        game = sa.update(schema.games).filter_by(id=ids[damaged])
        connection.execute(game.values(log="?", state=None))
    rebuilt = boards(sqlite_api, "rebuild")
    assert (rebuilt.exit_code, ids[damaged] in rebuilt.stderr) == (3, True)
    assert challenge.column(players[0], "hands")[1 - damaged] == []


def test_a_player_deleted_during_a_rebuild_is_no_failure(api, monkeypatch):
    ana, rebuild = api.guest(), hands.rebuild
    keep(api, Challenge(ana).resign(ana)["id"], "[[5, 5]]")

    def after_deletion(*arguments):
        ana.delete("/v1/me")
        return rebuild(*arguments)

    monkeypatch.setattr(hands, "rebuild", after_deletion)
    assert boards(api, "rebuild").exit_code == 0
    ana.refused(401, "unauthorized", "GET", "/v1/me")
