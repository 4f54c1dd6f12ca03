"""A rank costs the same on a big board as on a small one, in work that the database counts."""

import re

import sqlalchemy as sa

from app.db.schema import games, players
from app.services.boards import score_counts
from tests.services.leagues.clubs import enrol, new_league
from tests.support.api import TODAY
from tests.support.boards import DAILY, column, page_of, rank_guests
from tests.support.nodes import wait_until
from tests.support.results import rebuild_board

SMALL, BIG = 1000, 20_000
_ROWS_READ = sa.text(
    "SELECT (SELECT sum(seq_tup_read) FROM pg_stat_user_tables)"
    " + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes)"
)
_OTHER_CLIENTS = sa.text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
    " AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
)


def add_crowd(api, first, last):
    """Copies of the one real result. Half tie with it, on both sides, and the rest spread out."""
    numbers = sa.select(sa.literal(first).label("n")).cte(recursive=True)
    numbers = numbers.union_all(sa.select(numbers.c.n + 1).where(numbers.c.n < last))
    n, name = numbers.c.n, "p" + sa.cast(numbers.c.n, sa.Text)
    changes = {
        "id": name,
        "player_id": name,
        "state": sa.null(),
        "score": sa.case((n % 2 == 0, 2000), else_=n % 400 * 10),
        "finished_at": sa.cast(games.c.finished_at, sa.BigInteger) + (n % 4 - 1) * n,
    }
    with api.backend.database.write() as connection:
        for table in (players, games):
            real = connection.scalar(sa.select(table.c.id).where(sa.func.length(table.c.id) > 9))
            copies = sa.select(*(changes.get(own.name, own) for own in table.c))
            copies = copies.select_from(table.join(numbers, sa.true())).where(table.c.id == real)
            connection.execute(sa.insert(table).from_select(table.c.keys(), copies))
    rebuild_board(api, TODAY)
    if not api.backend.database.is_sqlite:
        with api.backend.database.read() as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")


def work_of(api, action):
    """SQLite's virtual machine steps, or the rows that PostgreSQL reads from tables and indexes."""
    engine = api.backend.database.engine
    if api.backend.database.is_sqlite:
        steps = []

        def count_steps(connection, _):
            connection.set_progress_handler(lambda: steps.append(1), 1)

        api.close()
        sa.event.listen(engine, "connect", count_steps)
        action()
        sa.event.remove(engine, "connect", count_steps)
        api.close()
        return len(steps)

    def rows_read():
        # A connection hands its counts over for certain only as it ends.
        api.close()
        with api.backend.database.read() as connection:
            wait_until(lambda: not connection.scalar(_OTHER_CLIENTS), "the connections to end")
            return int(connection.scalar(_ROWS_READ))

    before = rows_read()
    action()
    return rows_read() - before


def test_no_query_does_more_work_on_a_board_twenty_times_the_size(api):
    (me,) = rank_guests(api, [2000])
    with api.backend.database.write() as connection:
        # Earlier days' counts. Without them the table is so small that PostgreSQL may read it all.
        score_counts.add(
            connection, {f"2025-{n}": dict.fromkeys(range(0, 1000, 5), 1) for n in range(25)}
        )

    def ask_everything(size):
        above = sum(n % 2 == 1 and n % 400 > 200 for n in range(1, size + 1))
        around = page_of(me, DAILY, around="me")
        assert (around["total"], column("rank", around)) == (size + 1, [above + 1] * 20)
        for cursor in ("next_cursor", "previous_cursor"):
            assert column("rank", page_of(api, DAILY, cursor=around[cursor])) == [above + 1] * 20
        assert me.get(DAILY)["me"]["rank"] == above + 1
        assert column("score", page_of(api, DAILY, players="p1,p2,p399")) == [3990, 2000, 10]
        assert me.get("/v1/dailies")["dailies"][0]["me"]["rank"] == above + 1
        assert api.get(f"/v1/dailies/{TODAY}/stats")["median"] == 2000

    add_crowd(api, 1, SMALL)
    small = work_of(api, lambda: ask_everything(SMALL))
    add_crowd(api, SMALL + 1, BIG)
    big = work_of(api, lambda: ask_everything(BIG))
    # PostgreSQL reads a few more or fewer rows with each plan that it picks.
    assert 0 < big <= 2 * small

    def count_the_tie():
        with api.backend.database.read() as connection:
            connection.exec_driver_sql(
                "SELECT count(*) FROM entries WHERE minus_score = -2000"
            ).scalar()

    # The measure would notice one single count of the tied players.
    assert big + work_of(api, count_the_tie) > 2 * small


def test_a_league_costs_no_more_on_a_board_twenty_times_the_size(api):
    (me,) = rank_guests(api, [2000])
    league = new_league(me)

    def read():
        assert page_of(me, DAILY, league=league["id"], around="me")["total"] == 20

    add_crowd(api, 1, SMALL)
    enrol(api, league, [f"p{n}" for n in range(1, 20)])
    small = work_of(api, read)
    add_crowd(api, SMALL + 1, BIG)
    assert 0 < work_of(api, read) <= 2 * small


def test_every_page_length_is_right_and_they_share_a_few_statements(sqlite_api):
    guests = rank_guests(sqlite_api, range(600, 0, -5))
    sql = set()
    with sqlite_api.backend.database.read() as connection:
        driver = connection.connection.dbapi_connection
    driver.set_trace_callback(lambda text: sql.add(tuple(re.findall(r"LIMIT \d+", text))))
    for limit in range(1, 101):
        assert column("rank", page_of(sqlite_api, DAILY, limit=limit)) == [*range(1, limit + 1)]
        for at in (2, 60, 118):
            first = max(0, min(at - (limit - 1) // 2, 120 - limit))
            page = page_of(guests[at], DAILY, around="me", limit=limit)
            assert column("rank", page) == [*range(first + 1, first + limit + 1)]
            assert bool(page["previous_cursor"]) == (first > 0)
            assert bool(page["next_cursor"]) == (first + limit < 120)
    assert 5 < len(sql) < 25
