import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from app.cli import main
from app.db import schema
from app.services.operator import moderation
from app.services.operator.moderation import Operator
from tests.support.api import TODAY
from tests.support.boards import BOARDS, column, rank_guests
from tests.support.results import rank_result

WEEK, MONTH = "2026-W11", "2026-03"
FORGED_ENTRIES = "INSERT INTO entries SELECT :b, -5, 0, id, name, 1, 0, NULL, NULL FROM players"
# What is done to the board named first.
DAMAGE = [
    (TODAY, "DELETE FROM entries WHERE board = :b AND minus_score = -900"),
    (TODAY, "UPDATE entries SET minus_score = -905 WHERE board = :b AND minus_score = -900"),
    (TODAY, "UPDATE entries SET game_id = NULL WHERE board = :b"),
    (WEEK, "UPDATE entries SET achieved_at = achieved_at + 1 WHERE board = :b"),
    (WEEK, "UPDATE entries SET name = 'Someone else' WHERE board = :b"),
    (WEEK, "UPDATE entries SET games = 7 WHERE board = :b"),
    (MONTH, "UPDATE entries SET wins = 1 - wins WHERE board = :b"),
    (
        MONTH,
        f"{FORGED_ENTRIES} WHERE banned",
    ),
    (TODAY, "DELETE FROM score_counts WHERE board = :b"),
    (WEEK, "UPDATE score_counts SET players = players + 1 WHERE board = :b AND tier = 1"),
    ("all-time", "INSERT INTO score_counts VALUES (:b, 2, 9, -4)"),
    ("all-time", "UPDATE boards SET total = 0 WHERE board = :b"),
    (TODAY, "UPDATE boards SET wins = 3 WHERE board = :b"),
    *((name, "DELETE FROM boards WHERE board = :b") for name in (TODAY, WEEK, "all-time")),
    (TODAY, "UPDATE boards SET final = false WHERE board = :b"),
    (TODAY, "UPDATE boards SET closes_at = NULL WHERE board = :b"),
    (MONTH, "UPDATE boards SET closes_at = 0 WHERE board = :b"),
    *((name, "UPDATE boards SET final = true WHERE board = :b") for name in (WEEK, "all-time")),
    ("2026-01-01", "INSERT INTO boards VALUES (:b, 5, 0, 0, NULL, false)"),
    ("2026-W01", FORGED_ENTRIES),
    ("2026-01", "INSERT INTO score_counts VALUES (:b, 0, 0, 1)"),
]


@pytest.fixture
def boards(monkeypatch):
    """Runs the command on an `Api`'s database and clock."""

    def run(api, *arguments):
        monkeypatch.setattr("app.cli.backend.Backend", lambda *_, **__: api.backend)
        environ = {"DATABASE_URL": api.database_url}
        return CliRunner().invoke(main, ["boards", *arguments], env=environ, catch_exceptions=False)

    return run


def fill(api):
    guests = rank_guests(api, [900, 500, 500, -50, 0, 700])
    api.clock.advance(days=1)
    rank_result(api, guests[1].id, "2026-03-12", 25_000, won=True)
    rank_result(api, guests[0].id, "2026-03-12", -300)
    moderation.change_player(Operator(api.backend), guests[5].id, banned=True)
    guests[4].delete("/v1/me")
    guests[2].start_daily()


def run_sql(api, statement, **values):
    with api.backend.database.write() as connection:
        assert connection.execute(sa.text(statement), values).rowcount > 0


def revisions(api):
    with api.backend.database.read() as connection:
        return dict(connection.execute(sa.select(*schema.boards.c["board", "revision"])).all())


def test_each_kind_of_damage_is_found_and_only_its_board_is_rebuilt(api, boards):
    fill(api)
    paths = [*BOARDS, f"/v1/dailies/{TODAY}/stats"]
    sound = [api.get(path) for path in paths]
    for name, statement in DAMAGE:
        before = revisions(api)
        run_sql(api, statement, b=name)
        found = boards(api, "check")
        assert found.exit_code == 1, statement
        assert {line.split(": ")[0] for line in found.stdout.splitlines()[:-1]} == {name}
        rebuilt = boards(api, "rebuild")
        assert (rebuilt.exit_code, rebuilt.stdout.split()[-2:]) == (0, ["Rebuilt:", "1."])
        again = boards(api, "check")
        assert (again.exit_code, again.stdout) == (0, "Boards checked: 5. Differing: 0.\n")

        assert {board for board, _ in revisions(api).items() ^ before.items()} <= {name}
        assert [api.get(path) for path in paths] == sound, statement


def test_the_boards_follow_a_changed_result_and_can_be_named(api, boards):
    fill(api)
    run_sql(api, "UPDATE games SET score = 100 WHERE score = 900")
    # The node now has the wrong page cached.
    assert column("score", api.get(BOARDS[0])) == [900, 500, 500, -50]
    assert boards(api, "check", "2026-03-12").exit_code == 0
    assert boards(api, "rebuild", TODAY).stdout.endswith("Boards checked: 1. Rebuilt: 1.\n")
    assert column("score", api.get(BOARDS[0])) == [500, 500, 100, -50]
    assert "Differing: 3. Run `canasta boards rebuild`." in boards(api, "check").stdout
    assert boards(api, "rebuild").stdout.endswith("Rebuilt: 3.\n")
    assert column("score", api.get(BOARDS[3])) == [25_500, 500, 100, 0]


def test_a_rebuild_undoes_what_a_clock_that_ran_ahead_did_to_the_month(api, boards):
    fill(api)
    api.clock.advance(days=200)
    assert api.get(BOARDS[2])["final"]
    api.clock.advance(days=-199)
    api.refused(404, "not_found", "GET", "/v1/dailies/today")
    assert boards(api, "rebuild").stdout.endswith("Rebuilt: 2.\n")
    assert api.get("/v1/dailies/today")["status"] == "open"
    assert api.get("/v1/dailies/2026-03-12")["status"] == "closed"


def test_a_changed_setting_is_no_damage(api, make_api, boards):
    fill(api)
    moved = make_api(
        api.clock, CANASTA_DAILY_TIMEZONE="Asia/Tokyo", CANASTA_DAILY_GRACE_MINUTES="0"
    )
    assert boards(moved, "check").exit_code == 0


@pytest.mark.parametrize("verb", ["check", "rebuild"])
def test_a_failure_to_check_has_its_own_status(sqlite_url, tmp_path, verb):
    for url, names, status, words in (
        (sqlite_url, [], 0, "Boards checked: 0."),
        (sqlite_url, ["2026-13\x1b"], 3, "There is no board '2026-13\\x1b'."),
        (f"sqlite:///{tmp_path}/new.db", [], 3, "DATABASE_URL"),
    ):
        result = CliRunner().invoke(main, ["boards", verb, *names], env={"DATABASE_URL": url})
        assert result.exit_code == status
        assert words in result.output
