"""The migrations build exactly the tables that the code uses, once."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
import sqlalchemy as sa
from alembic.script import ScriptDirectory

from app.config import BadSetting
from app.db import migrate
from app.db.connections import DatabaseUnavailable
from app.db.database import PATIENCE_SECONDS
from app.db.schema import identities, metadata, tokens
from tests.support.accounts import admin
from tests.support.nodes import wait_until
from tests.support.operating import opened

# Each process imports first and then waits for a line, so that all of them migrate at once.
UPGRADE_ON_CUE = """
import sys
from app.config import database_url
from app.db import database, migrate
migrate.head()
print(flush=True)
input()
print(migrate.upgrade(database.Database(database_url(sys.argv[1]), no_time_limit=True)))
"""


@pytest.fixture(params=["sqlite", "postgres"])
def new_url(request, tmp_path):
    if request.param == "sqlite":
        return lambda name="new": f"sqlite:///{tmp_path / name}.db"
    return lambda name="new": request.getfixturevalue("postgres").new_database()


def plain(value):
    """Reflected types and clauses do not compare, but their text does."""
    if isinstance(value, dict):
        return {name: plain(part) for name, part in value.items()}
    if isinstance(value, list):
        return [plain(part) for part in value]
    return repr(value) if isinstance(value, sa.types.TypeEngine) else str(value)


def schema_of(database):
    """As the database itself reports it, which shows more than Alembic's comparison."""
    with database.read() as connection:
        inspector = sa.inspect(connection)
        return {
            table: {
                "columns": plain(inspector.get_columns(table)),
                "key": plain(inspector.get_pk_constraint(table)),
                "options": plain(inspector.get_table_options(table)),
                "indexes": sorted(plain(inspector.get_indexes(table)), key=str),
                "references": sorted(plain(inspector.get_foreign_keys(table)), key=str),
                "unique": sorted(plain(inspector.get_unique_constraints(table)), key=str),
                "checks": sorted(plain(inspector.get_check_constraints(table)), key=str),
                "rowid": database.is_sqlite and has_rowid(connection, table),
                "expressions": database.is_sqlite and expression_indexes(connection, table),
            }
            for table in inspector.get_table_names()
            if table != "alembic_version"
        }


def has_rowid(connection, table):
    query = sa.text("SELECT sql FROM sqlite_master WHERE name = :table")
    return "WITHOUT ROWID" not in connection.scalar(query, {"table": table})


def expression_indexes(connection, table):
    """The inspector leaves these out on SQLite."""
    query = "SELECT sql FROM sqlite_master WHERE tbl_name = :table AND sql LIKE '%INDEX%(%(%'"
    return sorted(connection.scalars(sa.text(query), {"table": table}))


@pytest.mark.filterwarnings("ignore:Skipped unsupported reflection")
def test_the_migrations_build_the_tables_of_the_code(new_url):
    with opened(new_url("migrated")) as migrated, opened(new_url("declared")) as declared:
        migrate.upgrade(migrated)
        with declared.write() as connection:
            metadata.create_all(connection)
        built = schema_of(migrated)
        assert built.keys() == metadata.tables.keys()
        assert built == schema_of(declared)


def test_revisions_are_numbered_in_order():
    scripts = ScriptDirectory(migrate.FOLDER).walk_revisions()
    revisions = [script.revision for script in scripts][::-1]
    assert revisions == [f"{number + 1:04}" for number in range(len(revisions))]
    assert migrate.head() == revisions[-1]


def test_of_processes_that_start_together_none_repeats_a_migration(new_url):
    """A repeat would fail, on a table that already exists."""
    command = [sys.executable, "-c", UPGRADE_ON_CUE, new_url()]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    processes = [subprocess.Popen(command, **pipes) for _ in range(4)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.write(b"\n")
    said = {process.communicate(timeout=120)[0] for process in processes}
    assert said - {b"False\n"} == {b"True\n"}


def test_a_migration_that_fails_leaves_nothing_behind(new_url):
    with opened(new_url()) as database:
        with database.write() as connection:
            connection.exec_driver_sql("CREATE TABLE score_counts (theirs integer)")
        with pytest.raises(DatabaseUnavailable, match="already exists"):
            migrate.upgrade(database)
        assert list(schema_of(database)) == ["score_counts"]
        assert not migrate.is_migrated(database)


@pytest.fixture
def first_release(postgres, monkeypatch):
    """A database with the tables of 1.0."""
    with opened(postgres.new_database()) as database:
        with monkeypatch.context() as then:
            then.setattr(migrate, "head", lambda: "0001")
            migrate.upgrade(database)
        yield database


@contextmanager
def upgrade_stuck_behind(database, statement, report=print):
    """The statement's transaction stays open within the block. Then the upgrade must finish."""

    def is_waiting():
        here = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
        with database.read() as connection:
            return connection.scalar(
                sa.text(f"SELECT 1 FROM pg_locks WHERE NOT granted AND {here}")
            )

    with ThreadPoolExecutor(1) as pool, database.write() as forgotten:
        forgotten.exec_driver_sql(statement)
        upgrade = pool.submit(migrate.upgrade, database, report)
        wait_until(is_waiting, "the upgrade to wait")
        yield
    assert upgrade.result()
    assert migrate.is_migrated(database)


def test_earlier_tokens_count_as_used_and_some_identities_are_in_doubt(new_url, monkeypatch):
    anonymous = {
        "https://securetoken.google.com/my-app": None,
        "https://abc.supabase.co/auth/v1": None,
        "https://accounts.google.com": False,
        "operator": False,
    }
    with opened(new_url()) as database:
        with monkeypatch.context() as then:
            then.setattr(migrate, "head", lambda: "0008")
            migrate.upgrade(database)
        with database.write() as connection:
            connection.exec_driver_sql("INSERT INTO players VALUES ('p', 'Ana', false, 0)")
            connection.exec_driver_sql("INSERT INTO tokens VALUES ('hash', 'p', 0)")
            for one in anonymous:
                connection.exec_driver_sql(f"INSERT INTO identities VALUES ('{one}', 's', 'p', 0)")
        migrate.upgrade(database)
        with database.read() as connection:
            assert connection.scalar(sa.select(tokens.c.used))
            stored = connection.execute(sa.select(*identities.c["issuer", "anonymous"]))
            assert dict(stored.all()) == anonymous


def write_to_players(database):
    with database.write() as connection:
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{PATIENCE_SECONDS}s'")
        connection.exec_driver_sql("DELETE FROM players")


def test_writes_pass_a_migration_that_waits_for_an_open_transaction(first_release, monkeypatch):
    monkeypatch.setattr(migrate, "LOCK_SECONDS", 0.3)
    with upgrade_stuck_behind(first_release, "DELETE FROM players"):
        write_to_players(first_release)


def test_a_migration_locks_every_table_before_it_works_also_those_that_it_drops(
    first_release, monkeypatch
):
    with monkeypatch.context() as then:
        then.setattr(migrate, "head", lambda: "0008")
        migrate.upgrade(first_release)
    with first_release.read() as connection:
        names = set(sa.inspect(connection).get_table_names()) - {"alembic_version"}
    told, locks = [], "SELECT relation::regclass::text FROM pg_locks WHERE relation IS NOT NULL"
    # The last by name, so that the migration has taken all its other locks when it waits.
    with upgrade_stuck_behind(first_release, f"SELECT * FROM {max(names)}", told.append):
        with first_release.read() as connection:
            exclusive = sa.text(f"{locks} AND mode = 'AccessExclusiveLock'")
            assert names - set(connection.scalars(exclusive)) == set()
        assert len(told) == 1


def test_a_migration_that_never_gets_its_table_gives_up_and_says_why(first_release, monkeypatch):
    monkeypatch.setattr(migrate, "LOCK_SECONDS", 0.01)
    with first_release.write() as forgotten:
        forgotten.exec_driver_sql("DELETE FROM games")
        with pytest.raises(DatabaseUnavailable, match="another transaction"):
            migrate.upgrade(first_release)
    assert "leagues" not in schema_of(first_release)
    assert migrate.upgrade(first_release)


def test_a_database_that_is_further_is_not_served(api):
    with api.backend.database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9000'")
    api.refused(503, "unavailable", "GET", "/readyz")
    with pytest.raises(BadSetting, match="a newer version"):
        migrate.upgrade(api.backend.database)
    assert "a newer version" in admin(api, "banned", status=1)


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_cannot_hold_every_name_is_refused(postgres, encoding):
    name = encoding.lower()
    postgres.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING '{encoding}'")
    with (
        opened(postgres.url(name)) as database,
        pytest.raises(DatabaseUnavailable, match=f"{encoding}.*UTF8"),
    ):
        migrate.upgrade(database)
