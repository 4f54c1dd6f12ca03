"""Days become rounds, and what was stored in an odd way for the sake of older nodes is put right.

SQLite before 3.35 cannot drop a column, so each table that changes is made anew from the old one.
"""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

TERMS = (
    "ruleset TEXT NOT NULL, rules TEXT, level TEXT NOT NULL, target INTEGER NOT NULL,"
    " computer TEXT NOT NULL"
)
PLAY = (
    f"{TERMS}, seed TEXT NOT NULL, version INTEGER NOT NULL, log TEXT NOT NULL, finished_at BIGINT,"
    " state TEXT, hand_number INTEGER NOT NULL, our_total INTEGER NOT NULL,"
    " their_total INTEGER NOT NULL, winner INTEGER"
)
# A cached state may be in a form that is no longer read. The log rebuilds it.
NEW_PLAY = {"log": "replace(log, 'house ', '')", "state": "NULL"}
DAY = "CAST(date AS TEXT)"
ROUND = "(SELECT new_id FROM round_ids WHERE old_id = round_id)"
IS_ATTEMPT = "round_id IS NOT NULL AND standing <> 'practice'"
HOUR = 3_600_000_000


def upgrade() -> None:
    if is_sqlite():
        run("PRAGMA cache_size = -200000")
    else:
        run("SET LOCAL DateStyle = ISO; SET LOCAL maintenance_work_mem = '256MB'")
    run("CREATE TEMPORARY TABLE round_ids AS SELECT round_id old_id, board new_id FROM rounds")
    run("CREATE INDEX round_ids_by_old_id ON round_ids (old_id)")
    steps = {
        "mending what older nodes left": mend,
        "days and rounds": join_rounds,
        "games": remake_games,
        "fair play": join_fair_play,
        "challenges and tournaments": remake_contests,
        "tables": remake_tables,
    }
    config = op.get_context().config
    report = config.attributes.get("report", print) if config else print
    for number, (name, step) in enumerate(steps.items(), 1):
        report(f"Migration 0011, step {number} of {len(steps)}: {name}")
        step()
    for name in ("round_ids", "address_keys", "round_address_keys", "dailies"):
        run(f"DROP TABLE {name}")


def mend() -> None:
    run("DELETE FROM leagues WHERE NOT EXISTS (SELECT 1 FROM league_members WHERE league_id = id)")
    run("UPDATE challenge_members SET hands = NULL, retry_key = NULL WHERE player_id IS NULL")
    seats = "SELECT 1 FROM table_seats WHERE table_id = id"
    run(f"DELETE FROM card_tables WHERE NOT EXISTS ({seats})")
    # The stand-in for someone who was deleted on their turn plays at the next look.
    run(
        "UPDATE card_tables SET deadline = changed_at"
        f" WHERE deadline IS NOT NULL AND NOT EXISTS ({seats} AND seat = turn)"
    )
    # Attempts that ended were counted, also if their beginning was not.
    lacking = "sum(CASE what WHEN 'ended' THEN count WHEN 'attempts' THEN -count ELSE 0 END)"
    run(
        "INSERT INTO day_counts (date, what, slot, count)"
        f" SELECT date, 'attempts', -1, {lacking} FROM day_counts"
        f" GROUP BY date HAVING {lacking} > 0"
    )
    # Where two players have one Apple account, signing in has always found the first spelling's.
    # The other player keeps their row, and so is still no guest to be pruned.
    first, second = "https://appleid.apple.com", "https://account.apple.com"
    run(
        f"UPDATE identities SET issuer = '{first}' WHERE issuer = '{second}'"
        f" AND subject NOT IN (SELECT subject FROM identities WHERE issuer = '{first}')"
    )


def join_rounds() -> None:
    """A round's old id went into the hashes of its spent attempts, so it stays as their key."""

    def of_either(old_id: str, keys: str, same: str) -> dict[str, str]:
        stored = f"(SELECT secret FROM {keys} k WHERE k.{same} = old.{same})"
        drawn = f"'{secrets.token_hex(32)}' || {old_id}"
        return {
            "address_key": f"CASE WHEN NOT closed THEN coalesce({stored}, {drawn}) END",
            "identity_key": f"CASE WHEN NOT closed THEN {old_id} END",
            "swept": "closed",
        }

    of_a_day = {"id": DAY, "rules": "NULL", "requires_identity": "NULL"}
    of_a_round = {"id": "board", "deals": "'hidden'"}
    remake(
        "rounds",
        f"id KEY, {TERMS}, seed TEXT NOT NULL, opens_at BIGINT NOT NULL, ends_at BIGINT NOT NULL,"
        " closes_at BIGINT NOT NULL, address_key TEXT, identity_key TEXT, deals TEXT NOT NULL,"
        " requires_identity BOOLEAN, closed BOOLEAN NOT NULL, par INTEGER, swept BOOLEAN NOT NULL",
        {
            "dailies old": of_a_day | of_either(DAY, "address_keys", "date"),
            "rounds old": of_a_round | of_either("round_id", "round_address_keys", "round_id"),
        },
    )
    index("rounds_to_close", "rounds", "closed closes_at")
    index("rounds_to_sweep", "rounds", "swept closed")


def remake_games() -> None:
    # Release 1.1 banned and unbanned players without touching their results in tournaments.
    standing = (
        "CASE WHEN round_id IS NULL OR standing NOT IN ('ranked', 'banned') THEN standing"
        " WHEN (SELECT banned FROM players WHERE players.id = player_id) THEN 'banned'"
        " ELSE 'ranked' END"
    )
    round_id = f"CASE WHEN round_id IS NULL THEN CAST(daily_date AS TEXT) ELSE {ROUND} END"
    remake(
        "games",
        "id KEY, player_id KEY, round_id KEY NULL, standing TEXT, retry_key KEY NULL,"
        " created_at BIGINT NOT NULL, moved_at BIGINT, status TEXT NOT NULL, score INTEGER,"
        f" {PLAY}, turn_times TEXT",
        {"games": {"round_id": round_id, "standing": standing, **NEW_PLAY}},
        refers=[("player_id", "players", "CASCADE"), ("round_id", "rounds", "")],
        referred=("challenge_members", "game_id", "SET NULL"),
    )
    index("games_by_player", "games", "player_id created_at id")
    index("one_attempt_a_round", "games", "player_id round_id", IS_ATTEMPT, unique=True)
    index("results", "games", "round_id score", f"score IS NOT NULL AND {IS_ATTEMPT}")
    index("active_games", "games", "player_id", "status = 'active'")
    index(
        "one_game_a_retry_key", "games", "player_id retry_key", "retry_key IS NOT NULL", unique=True
    )


def join_fair_play() -> None:
    def join(name: str, columns: str, key: str, on_delete: str = "", **values: str) -> None:
        """Only screenings outlast their round. The rest of a closed one's was due to be erased."""
        kept = "{} IN (SELECT id FROM rounds WHERE NOT closed)" if "round_id" in key else "1 = 1"
        sources = {
            f"{source} WHERE {kept.format(round_id)}": {"round_id": round_id, **values}
            for source, round_id in ((name, DAY), (f"round_{name}", ROUND))
        }
        refers = [("game_id", "games", on_delete)] if on_delete else []
        remake(name, columns, sources, key=key, refers=refers, rowid=False)
        run(f"DROP TABLE round_{name}")

    flags = "same_address INTEGER, flags TEXT, score INTEGER, verdict TEXT"
    join("screenings", f"game_id KEY, round_id KEY, {flags}", "game_id", "CASCADE")
    index("flagged", "screenings", "round_id score", "flags IS NOT NULL")
    index("undecided", "screenings", "round_id score", "flags IS NOT NULL AND verdict IS NULL")
    join("address_counts", "round_id KEY, hash KEY, attempts INTEGER NOT NULL", "round_id, hash")
    join("spent_attempts", "round_id KEY, hash KEY", "round_id, hash")
    # `[began, turns, ended]` loses its end. A turn without a time counts as played at the start.
    timed = "replace(rtrim(rtrim(timing, ']'), '0123456789, -'), 'null', '0') || ']'"
    began = "coalesce((SELECT created_at / 1000 FROM games WHERE id = game_id), 0)"
    timing = f"coalesce({timed}, '[' || {began} || ', {[0] * 64}]')"
    columns = "round_id KEY, line KEY, game_id KEY NULL, timing TEXT NOT NULL"
    join("lines_of_play", columns, "round_id, line", "SET NULL", timing=timing)
    index("lines_by_game", "lines_of_play", "game_id")


def remake_contests() -> None:
    # Release 1.1 kept no length. The times tell it, unless the challenge was closed early.
    length = "(closes_at - created_at)"
    whole = f"{length} > 0 AND {length} / {HOUR} * {HOUR} = {length}"
    # Under its new name, the column also stops a 1.2 node from making challenges in the old form.
    hours = f"coalesce(hours, CASE WHEN {whole} THEN {length} / {HOUR} ELSE 72 END)"
    remake(
        "challenges",
        f"id KEY, invite_code KEY, {TERMS}, seed TEXT NOT NULL, created_at BIGINT NOT NULL,"
        " closes_at BIGINT NOT NULL, closed BOOLEAN NOT NULL, open_hours INTEGER NOT NULL,"
        " rematch_id KEY NULL",
        {"challenges": {"computer": "replace(computer, '+house', '')", "open_hours": hours}},
        referred=("challenge_members", "challenge_id", "CASCADE"),
    )
    index("challenges_by_invite", "challenges", "invite_code", unique=True)
    index("challenges_to_close", "challenges", "closed closes_at")
    remake(
        "tournaments",
        f"id KEY, name TEXT NOT NULL, {TERMS}, requires_identity BOOLEAN NOT NULL,"
        " timezone TEXT NOT NULL, opens_at BIGINT NOT NULL, ends_at BIGINT NOT NULL,"
        " hours INTEGER NOT NULL, every_days INTEGER, ended_after INTEGER,"
        " created_at BIGINT NOT NULL, retry_key KEY NULL",
        {"tournaments": {}},
    )
    index("tournaments_by_age", "tournaments", "created_at id")


def remake_tables() -> None:
    remake(
        "card_tables",
        "id KEY, invite_code KEY, status TEXT NOT NULL, revision INTEGER NOT NULL,"
        " removed TEXT NOT NULL, turn_seconds INTEGER NOT NULL, turn INTEGER, deadline BIGINT,"
        " rematch_of KEY NULL, asker_seat INTEGER, created_at BIGINT NOT NULL,"
        " changed_at BIGINT NOT NULL, active_at BIGINT NOT NULL, stayed TEXT NOT NULL,"
        " game_id KEY, game_status TEXT NOT NULL, people TEXT NOT NULL, dealt_at BIGINT,"
        f" {PLAY}, earlier_state TEXT",
        {"card_tables": {**NEW_PLAY, "earlier_state": "NULL"}},
        referred=("table_seats", "table_id", "CASCADE"),
    )
    index("tables_by_invite", "card_tables", "invite_code", unique=True)
    index("tables_by_game", "card_tables", "game_id", unique=True)
    index("tables_by_deadline", "card_tables", "deadline", "deadline IS NOT NULL")
    index("tables_by_rematch", "card_tables", "rematch_of", "rematch_of IS NOT NULL")


def remake(
    name: str,
    columns: str,
    sources: dict[str, dict[str, str]],
    *,
    key: str = "id",
    refers: list[tuple[str, str, str]] | None = None,
    referred: tuple[str, str, str] | None = None,
    rowid: bool = True,
) -> None:
    """Replace a table. Each source gives the new values of the columns that are not just copied.

    A `KEY` is text that sorts by its bytes, and is never null unless it says so. `refers` are its
    foreign keys, and `referred` is another table's key to it, each with what a deletion does.
    """
    names = [column.split()[0] for column in columns.split(",")]
    text = "TEXT" if is_sqlite() else 'TEXT COLLATE "C"'
    columns = columns.replace("KEY NULL", text).replace("KEY", f"{text} NOT NULL")
    keys = [f"PRIMARY KEY ({key})", *(foreign_key(*one) for one in refers or ())]
    if is_sqlite():
        options = "" if rowid else " WITHOUT ROWID"
        run(f"CREATE TABLE new_{name} ({columns}, {', '.join(keys)}){options}")
    else:
        run(f"CREATE TABLE new_{name} ({columns})")
    for source, values in sources.items():
        selected = ", ".join(values.get(one, one) for one in names)
        run(f"INSERT INTO new_{name} SELECT {selected} FROM {source}")
    # SQLite's foreign keys are off, and find the new table by its name. PostgreSQL's are dropped.
    run(f"DROP TABLE {name}{'' if is_sqlite() else ' CASCADE'}")
    op.rename_table(f"new_{name}", name)
    if not is_sqlite():
        # Checked now, in one pass, which is far quicker than row by row.
        run(f"ALTER TABLE {name} {', '.join(f'ADD {one}' for one in keys)}")
        if referred:
            table, column, on_delete = referred
            run(f"ALTER TABLE {table} ADD {foreign_key(column, name, on_delete)}")
        run(f"ANALYZE {name}")


def foreign_key(column: str, target: str, on_delete: str) -> str:
    return (
        f"FOREIGN KEY({column}) REFERENCES {target} (id){on_delete and f' ON DELETE {on_delete}'}"
    )


def index(name: str, table: str, columns: str, where: str = "", *, unique: bool = False) -> None:
    condition = sa.text(where) if where else None
    op.create_index(
        name,
        table,
        columns.split(),
        unique=unique,
        sqlite_where=condition,
        postgresql_where=condition,
    )


def run(statement: str) -> None:
    op.get_bind().exec_driver_sql(statement)


def is_sqlite() -> bool:
    return op.get_bind().dialect.name == "sqlite"
