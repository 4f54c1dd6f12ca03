"""PostgreSQL's statistics were gathered before today began. No route may then read all of today."""

from contextlib import closing

import pytest
import sqlalchemy as sa

from app.db.schema import metadata
from app.services.rounds import repair
from app.services.tournaments.boards import due_boards
from tests.support.api import TODAY, Api
from tests.support.back_office import office
from tests.support.results import rebuild_board
from tests.support.tour import Tour, deal_days
from tests.support.tournaments import Cup

DAYS, A_DAY, CROWD = 30, 300, 8000
_PLAYERS = """
    INSERT INTO players SELECT 'p' || n, 'P' || n, false, 0 FROM generate_series(1, {crowd}) n;
    INSERT INTO tokens SELECT md5(id), id, 0 FROM players;
    INSERT INTO leagues SELECT 'l' || n, 'Club', n, 0 FROM generate_series(0, 199) n;
    INSERT INTO league_members SELECT 'l' || n / 5, n, 'p' || n, 0 FROM generate_series(1, 999) n
"""
_RESULTS = """
    CREATE TEMPORARY TABLE new ON COMMIT DROP AS
    SELECT left(md5(id || n), 22) AS id, n, n % 400 * 5 + 2000 AS score, id AS date,
        ruleset, level, target, seed, computer, opens_at,
        'p' || (n + opens_at / 86400000000 * 131) % {crowd} + 1 AS player_id
    FROM rounds, generate_series(1, {count}) n WHERE id {when} '{today}';

    INSERT INTO games (
        id, player_id, ruleset, level, target, seed, computer, round_id, standing,
        version, log, status, hand_number, our_total, their_total, score, created_at, finished_at
    )
    SELECT id, player_id, ruleset, level, target, seed, computer, date, 'ranked',
        0, '', 'finished', 1, 0, 0, score, opens_at, opens_at + n
    FROM new;

    INSERT INTO screenings SELECT id, date, 0, CASE WHEN n % 3 = 0 THEN '[]' END, score FROM new;
    INSERT INTO lines_of_play SELECT date, 'e' || id, id, '[0, []]' FROM new WHERE date = '{today}';
    INSERT INTO address_counts SELECT date, id, 1 FROM new WHERE date = '{today}';
    INSERT INTO feed (id, type, at, fields)
    SELECT (SELECT coalesce(max(id), 0) FROM feed) + row_number() OVER (), 'player_deleted',
        opens_at, json_build_object('player_id', id)
    FROM new
"""
_IN_A_ROUND = """
    INSERT INTO games (
        id, player_id, ruleset, level, target, seed, computer, round_id, standing,
        version, log, status, hand_number, our_total, their_total, score, created_at, finished_at
    )
    SELECT 'r' || id, player_id, ruleset, level, target, seed, computer, :round, standing,
        0, '', status, 1, 0, 0, score, created_at, finished_at
    FROM games WHERE round_id = :date AND log = '' AND player_id ~ '^p[0-9]+$';

    INSERT INTO screenings
    SELECT id, round_id, 0, CASE WHEN score % 3 = 0 THEN '[]' END, score, NULL, finished_at
    FROM games WHERE round_id = :round AND player_id ~ '^p[0-9]+$';
    INSERT INTO lines_of_play
    SELECT round_id, 'e' || id, id, '[0, []]' FROM games WHERE round_id = :round;
    INSERT INTO address_counts SELECT round_id, id, 1 FROM games WHERE round_id = :round
"""
_PAGES_READ = """
    SELECT relname, heap_blks_hit + heap_blks_read + idx_blks_hit + idx_blks_read
    FROM pg_statio_user_tables
"""


def run(api, script, **values):
    with api.backend.database.write() as connection:
        for statement in script.split(";"):
            connection.execute(sa.text(statement), values)


def add_results(api, when, count, boards):
    run(api, _RESULTS.format(when=when, today=TODAY, count=count, crowd=CROWD))
    for board in boards:
        rebuild_board(api, board)


def copy_into_round(api, date, cup):
    """The crowd's results of that day."""
    run(api, _IN_A_ROUND, round=cup.dealt(api).id, date=date)
    for board in due_boards(api.backend):
        if f"/{cup.id}/" in board.name:
            repair.rebuild(api.backend, board)


def prepare_at_once(api):
    """As on a busy node: psycopg prepares the statements, and their plans ignore the values."""

    @sa.event.listens_for(api.backend.database.engine, "connect")
    def prepare(connection, _):
        connection.prepare_threshold = 1
        connection.execute("SET plan_cache_mode = force_generic_plan")

    api.close()


def pages_read(api, tour):
    """By the call's name and the table: the pages of it, and of its indexes, that the call read."""

    def so_far():
        # These calls, one after another, all get the same connection.
        with api.backend.database.read() as connection:
            connection.exec_driver_sql("SELECT pg_stat_force_next_flush()")
            return dict(connection.exec_driver_sql(_PAGES_READ).all())

    found = {}
    for call in tour.calls():
        before = so_far()
        call.send()
        found |= {(call.name, table): read - before[table] for table, read in so_far().items()}
    assert found["getDailyBoard", "entries"] > 0, "The calls were not measured."
    return found


@pytest.mark.parametrize("plans", ["for the values", "prepared"])
def test_no_route_reads_more_once_a_crowd_has_played_today(postgres_url, plans):
    with closing(Api(postgres_url)) as api:
        dates = deal_days(api, DAYS + 1)
        run(
            api,
            ";".join(
                f"ALTER TABLE {one} SET (autovacuum_enabled = off)" for one in metadata.tables
            ),
        )
        run(api, _PLAYERS.format(crowd=CROWD))
        add_results(api, "<", A_DAY, [*dates, "2026-W11", "2026-03", "all-time"])
        for date in dates[:8]:
            copy_into_round(api, date, Cup(office(api), date))
        with api.backend.database.read() as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")
        if plans == "prepared":
            prepare_at_once(api)

        quiet = pages_read(api, Tour(api, dates[-5:]))
        add_results(api, "=", CROWD, [TODAY])
        if plans == "for the values":
            # After five uses, a connection keeps one plan even for the check of a foreign key.
            api.close()
        tour = Tour(api, dates[-5:])
        copy_into_round(api, TODAY, tour.cup)
        crowded = pages_read(api, tour)
    grown = {
        key: (quiet[key], read)
        for key, read in crowded.items()
        if key in quiet and read > 2 * quiet[key] + 40
    }
    assert not grown, "\n".join(f"{key}: {pages}" for key, pages in grown.items())
