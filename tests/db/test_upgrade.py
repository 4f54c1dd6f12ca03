"""The upgrade from 1.2, on both databases, with all that older nodes may have left in one."""

import datetime as dt
import json
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa

from app.db import migrate
from app.db.connections import DatabaseUnavailable
from tests.db.sample_release import RELEASED
from tests.db.test_released import as_far_as
from tests.support.accounts import assert_boards_add_up, stored
from tests.support.api import Api, Clock, Guest
from tests.support.back_office import office
from tests.support.operating import opened

SAMPLE = json.loads((RELEASED / "0008.json").read_text())
FIRST, SECOND = "https://appleid.apple.com", "https://account.apple.com"


def copy_rows(source_url, target):
    with opened(source_url) as source, source.read() as reading, target.write() as writing:
        tables = sa.MetaData()
        tables.reflect(writing, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            if rows := reading.execute(sa.select(table)).mappings().all():
                writing.execute(table.insert(), rows)
        writing.exec_driver_sql("SELECT setval('feed_serial_seq', 1000)")


@pytest.fixture(params=["sqlite", "postgres"])
def as_of_1_2(request, tmp_path, monkeypatch):
    """Gives the URL of the sample database, after these statements."""

    def make(*statements):
        with closing(sqlite3.connect(tmp_path / "old.db")) as database:
            database.executescript((RELEASED / "0008.sql").read_text(encoding="utf-8"))
            database.executescript(";".join(statements))
        url = f"sqlite:///{tmp_path}/old.db"
        if request.param == "sqlite":
            return url
        new_url = request.getfixturevalue("postgres").new_database()
        with opened(new_url) as database, monkeypatch.context() as then:
            then.setattr(migrate, "head", lambda: "0008")
            migrate.upgrade(database)
            copy_rows(url, database)
        return new_url

    return make


@pytest.fixture
def upgraded(as_of_1_2):
    """Gives the sample's player on today's code."""
    made = []

    def make(*statements):
        made.append(Api(as_of_1_2(*statements), Clock(dt.datetime.fromisoformat(SAMPLE["now"]))))
        return made[-1], Guest(made[-1], SAMPLE["session"])

    yield make
    for api in made:
        api.close()


def test_it_answers_as_before_and_keeps_nothing_in_an_odd_form(upgraded):
    api, ana = upgraded()
    for path, then in SAMPLE["answers"].items():
        assert as_far_as(then, ana.get(path)) == then, path
    rows = stored(api)
    assert not any(row.log.startswith("house") for row in rows["games"] + rows["card_tables"])
    assert {row.computer for row in rows["challenges"]} == {"medium-2"}
    assert len(rows["screenings"]) == 5 and rows["lines_of_play"] and rows["address_counts"]
    assert {bool(row.closed) for row in rows["rounds"] if row.address_key} == {False}
    assert_boards_add_up(api)
    ana.delete("/v1/me")
    assert len(stored(api)["screenings"]) == 2


def test_it_tells_of_its_progress_and_is_all_or_nothing(as_of_1_2):
    with opened(as_of_1_2()) as database:
        with database.write() as connection:
            connection.exec_driver_sql("CREATE TABLE new_card_tables (id integer)")
        told = []
        with pytest.raises(DatabaseUnavailable, match="already exists"):
            migrate.upgrade(database, told.append)
        assert told[-1] == "Migration 0011, step 6 of 6: tables"
        with database.read() as connection:
            assert migrate.revision(connection) == "0008"
            assert connection.exec_driver_sql("SELECT count(daily_date) FROM games").scalar() == 3


def test_what_older_nodes_left_is_mended(upgraded):
    ana, bo = (
        f"'{SAMPLE['session']['player']['id']}'",
        "(SELECT id FROM players WHERE name LIKE 'Z%')",
    )
    api, _ = upgraded(
        "INSERT INTO leagues VALUES ('empty', 'Empty', 'CODE', 0)",
        "UPDATE challenges SET hours = NULL, closes_at = closes_at + (target = 500)",
        "UPDATE challenges SET closes_at = closes_at + 3600000000",
        f"UPDATE challenge_members SET player_id = NULL, game_id = NULL WHERE player_id = {bo}",
        "UPDATE round_lines_of_play SET timing = NULL WHERE line LIKE 'e%'",
        "UPDATE round_lines_of_play SET timing = '[5, [null, 7], 9]' WHERE line LIKE 'o%'",
        "UPDATE games SET standing = 'banned' WHERE round_id IS NOT NULL AND score IS NOT NULL",
        "DELETE FROM day_counts WHERE what = 'attempts'",
        "DELETE FROM table_seats WHERE seat = (SELECT turn FROM card_tables)",
        f"INSERT INTO identities VALUES ('{SECOND}', 'only', {ana}, 0)",
        f"INSERT INTO identities VALUES ('{SECOND}', 'twice', {ana}, 0)",
        f"INSERT INTO identities VALUES ('{FIRST}', 'twice', {bo}, 0)",
    )
    rows = stored(api)
    assert len(rows["leagues"]) == 1
    assert {row.target: row.open_hours for row in rows["challenges"]} == {3000: 73, 500: 72}
    assert {row.hands for row in rows["challenge_members"] if not row.player_id} == {None}
    timings = {row.line[0]: json.loads(row.timing) for row in rows["lines_of_play"]}
    assert (timings["o"], timings["e"][1]) == ([5, [0, 7]], [0] * 64)
    assert "banned" not in {row.standing for row in rows["games"]}
    assert {
        (row.issuer, row.subject) for row in rows["identities"] if row.subject in ("only", "twice")
    } == {
        (FIRST, "only"),
        (FIRST, "twice"),
        (SECOND, "twice"),
    }
    assert {day["abandoned"] for day in office(api).get("/stats")["days"]} == {0}
    [table] = rows["card_tables"]
    assert table.deadline == table.changed_at


@pytest.mark.parametrize(("last_move", "outcome"), [("0x5C", "lost"), ("0x5C*", "left")])
def test_a_finished_table_gets_its_outcomes_and_keeps_its_rematch(upgraded, last_move, outcome):
    _, ana = upgraded(
        "CREATE TEMPORARY TABLE copy AS SELECT * FROM card_tables",
        "UPDATE copy SET id = 'next', invite_code = 'CODE', game_id = 'its-game', people = '',"
        " status = 'open', deadline = NULL",
        "UPDATE card_tables SET status = 'finished', game_status = 'finished', winner = 1,"
        f" deadline = NULL, log = '0d {last_move} 2d 2x4C ', rematch_id = 'next', rematch_seat = 2",
        "INSERT INTO card_tables SELECT * FROM copy",
        "UPDATE table_seats SET table_id = 'next' WHERE seat = 0",
    )
    [table] = ana.get("/v1/tables")["tables"]
    assert [seat["outcome"] for seat in table["seats"]] == [outcome, None, "lost", None]
    asker = {**ana.session["player"], "country": None}
    assert table["rematch"] == {"id": "next", "from": asker, "joined": False}
    assert ana.post(f"/v1/tables/{table['id']}/rematch")["id"] == "next"
