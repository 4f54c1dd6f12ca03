"""`canasta db upgrade` and `canasta db copy`."""

import sqlite3
import tracemalloc
from contextlib import closing

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from app.cli import main
from app.db import migrate
from app.db.copying import BATCH_ROWS, CopyRefused, copy_database
from tests.support.api import Api, Guest
from tests.support.back_office import office
from tests.support.every_table import accept, fill_every_table
from tests.support.operating import contents, opened
from tests.support.postgres import free_port

AWKWARD_NAME = "\\N Zoë 'x' \"y\" 🃏"


def db(*arguments, url=None):
    return CliRunner().invoke(main, ["db", *arguments], env={"DATABASE_URL": url})


def edit(url, script):
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
        connection.executescript(script)


def add_players(url, count, prefix="p"):
    edit(
        url,
        f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})"
        " INSERT INTO players (id, name, banned, created_at)"
        f" SELECT '{prefix}' || i, 'A', 0, i FROM n",
    )


def tables_at(url):
    with opened(url) as database, database.read() as connection:
        return sa.inspect(connection).get_table_names()


def assert_refused(result, why):
    assert isinstance(result.exception, SystemExit), result.exception
    assert why in result.stderr
    assert "sesame" not in result.output


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def target(postgres):
    return postgres.new_database().replace("@", ":sesame@")


def test_upgrade_says_what_it_did():
    assert db("upgrade").output == f"Migrated to {migrate.head()}.\n"
    assert db("upgrade").output == "Already up to date.\n"


def test_upgrade_names_a_file_that_is_no_database(tmp_path):
    (tmp_path / "canasta.db").write_text("Dear diary, " * 100)
    assert_refused(db("upgrade"), "DATABASE_URL cannot be used: file is not a database")


def test_a_copy_holds_every_row_and_play_goes_on(sqlite_api, sqlite_url, target):
    made = fill_every_table(sqlite_api, AWKWARD_NAME)
    guest, game = made.ana, made.casual
    edit(sqlite_url, "UPDATE identities SET subject = 'a\tb\nc'")
    add_players(sqlite_url, BATCH_ROWS + 1)
    before = contents(sqlite_url)

    result = db("copy", sqlite_url, target)
    assert result.stdout.endswith(f"counted {sum(map(len, before.values())):,} rows.\n")
    assert "100%" in result.stderr
    assert "sesame" not in result.output and "Warning" not in result.output
    assert contents(target) == before == contents(sqlite_url)

    with closing(Api(target)) as moved:
        back = Guest(moved, moved.post("/v1/tokens", {"recovery_code": made.recovery_code}))
        board = "/v1/leaderboards/daily/today"
        league_board = f"{board}?league={made.league['id']}"
        for path in (board, league_board, f"/v1/challenges/{made.challenge['id']}"):
            assert back.get(path) == guest.get(path)
        assert accept(moved.guest(), made.league)["id"] == made.league["id"]
        assert guest.on(moved).play(game, moves=2) == guest.play(game, moves=2)
        copied = office(moved).events()
        back.delete("/v1/me")
        events = office(moved).events()
        assert (events[: len(copied)], events[-1]["type"]) == (copied, "player_deleted")
        assert len(events) > len(copied)


@pytest.mark.parametrize("named", ["source", "target", "target, with the default source"])
def test_database_url_stands_in_for_the_other(sqlite_url, postgres_url, named):
    add_players(sqlite_url, 3)
    argument, url = {
        "source": ("canasta.db", postgres_url),
        "target": (postgres_url, sqlite_url),
    }.get(named, (postgres_url, None))
    assert db("copy", argument, url=url).exit_code == 0
    assert len(contents(postgres_url)["players"]) == 3


def test_a_target_that_holds_anything_is_left_alone(sqlite_url, target):
    add_players(sqlite_url, 3)
    with closing(Api(target)) as api:
        api.get("/v1/dailies/today")
    before = contents(target)
    assert_refused(db("copy", sqlite_url, target), "already holds rounds")
    assert contents(target) == before


@pytest.mark.parametrize(
    ("damage", "why"),
    [
        ("INSERT INTO tokens VALUES ('hash', 'sesame', 1, 1)", "refused a row of tokens"),
        ("UPDATE players SET name = 'sesame' || char(0)", "refused a row of players"),
        ("UPDATE players SET name = CAST(x'736573616d65ff' AS text)", "players cannot be read"),
        ("DROP TABLE entries", "The source cannot be used: no such table"),
        ("DROP TABLE alembic_version", "Run `canasta db upgrade`"),
        ("UPDATE alembic_version SET version_num = '9000'", "newer version"),
    ],
)
def test_a_copy_that_fails_leaves_not_even_a_table(sqlite_url, target, damage, why):
    add_players(sqlite_url, 3)
    edit(sqlite_url, damage)
    assert_refused(db("copy", sqlite_url, target), why)
    assert tables_at(target) == []


def test_rows_that_do_not_arrive_are_noticed(sqlite_url, postgres_url):
    add_players(sqlite_url, 3)
    with opened(postgres_url) as database, database.write() as connection:
        connection.exec_driver_sql(
            "CREATE FUNCTION lose() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';"
            " CREATE TRIGGER lose BEFORE INSERT ON players FOR EACH ROW WHEN (NEW.id = 'p2')"
            " EXECUTE FUNCTION lose()"
        )
    assert_refused(db("copy", sqlite_url, postgres_url), "2 of the 3 rows of players arrived")
    assert contents(postgres_url)["players"] == []


def test_a_lost_connection_copies_nothing(sqlite_url, postgres, target):
    add_players(sqlite_url, 2 * BATCH_ROWS)
    name = target.rpartition("/")[2]

    def hang_up(done, _):
        if done:
            postgres.execute(
                "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity"
                f" WHERE datname = '{name}'"
            )

    with opened(sqlite_url) as source, opened(target) as into, pytest.raises(CopyRefused):
        copy_database(source, into, hang_up)
    assert tables_at(target) == []


def test_a_copy_that_would_lack_the_latest_moves_is_refused(sqlite_api, sqlite_url, target):
    with (
        opened(sqlite_url) as source,
        opened(target) as into,
        pytest.raises(CopyRefused, match="The source changed"),
    ):
        copy_database(source, into, lambda *_: sqlite_api.guest().post("/v1/games"))
    assert tables_at(target) == []


def test_memory_does_not_grow_with_the_rows(sqlite_url, postgres):
    def peak_after_adding(count):
        add_players(sqlite_url, count, prefix=f"{count}-")
        with opened(sqlite_url) as source, opened(postgres.new_database()) as into:
            tracemalloc.start()
            try:
                copy_database(source, into, lambda *_: None)
                return tracemalloc.get_traced_memory()[1]
            finally:
                tracemalloc.stop()

    assert 1.5 * peak_after_adding(2 * BATCH_ROWS) > peak_after_adding(20 * BATCH_ROWS)


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ([], "Name the SQLite source"),
        (["canasta.db", "canasta.db", "{away}"], "Name the SQLite source"),
        (["{away}", "canasta.db"], "The source must be SQLite"),
        (["canasta.db"], "the target PostgreSQL"),
        (["typo.db", "{away}"], "There is no file"),
        (["canasta.db", "postgres:/me:sesame@127.0.0.1:{port}/db"], "must look like"),
        (["host=127.0.0.1 port={port} password=sesame", "{away}"], "must look like"),
        (["canasta.db", "{away}"], "The target cannot be used"),
    ],
)
def test_a_mistaken_command_is_explained(sqlite_url, tmp_path, arguments, why):
    port = free_port()
    away = f"postgres://me:sesame@127.0.0.1:{port}/db"
    assert_refused(db("copy", *(one.format(away=away, port=port) for one in arguments)), why)
    assert not (tmp_path / "typo.db").exists()


def test_a_copy_knows_which_accounts_were_deleted(sqlite_api, sqlite_url, target):
    studio = office(sqlite_api)
    studio.delete(f"/players/{studio.post('/tokens', {'external_id': 'ana'})['player']['id']}")
    assert db("copy", sqlite_url, target).exit_code == 0
    with closing(Api(target)) as moved:
        imported = studio.on(moved).post("/imports", {"players": [{"external_id": "ana"}]})
    assert (imported["created"], imported["deleted"]) == (0, ["ana"])
