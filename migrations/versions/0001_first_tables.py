"""The first tables."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
TIME = sa.BigInteger


def required(name: str, *definition: Any, key: bool = False) -> sa.Column[Any]:
    return sa.Column(name, *definition, nullable=False, primary_key=key, autoincrement=False)


def player(name: str = "player_id", key: bool = False) -> sa.Column[Any]:
    return required(name, KEY, sa.ForeignKey("players.id", ondelete="CASCADE"), key=key)


def upgrade() -> None:
    create_players()
    create_games()
    create_boards()


def create_players() -> None:
    op.create_table(
        "players",
        required("id", KEY, key=True),
        required("name", sa.Text),
        required("banned", sa.Boolean),
        required("created_at", TIME),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tokens",
        required("hash", KEY, key=True),
        player(),
        required("created_at", TIME),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "identities",
        required("issuer", KEY, key=True),
        required("subject", KEY, key=True),
        player(),
        required("created_at", TIME),
    )
    op.create_table(
        "link_codes", required("hash", KEY, key=True), player(), required("expires_at", TIME)
    )
    op.create_table(
        "sign_ins",
        required("hash", KEY, key=True),
        player(),
        required("outcome", sa.Text),
        required("expires_at", TIME),
    )
    op.create_table(
        "reports",
        player(key=True),
        player("reporter_id", key=True),
        required("name", sa.Text),
        required("created_at", TIME),
    )
    for table in ("tokens", "identities", "link_codes", "sign_ins"):
        op.create_index(f"{table}_by_player", table, ["player_id"])
    for table in ("link_codes", "sign_ins"):
        op.create_index(f"{table}_by_expiry", table, ["expires_at"])
    op.create_index("reports_by_reporter", "reports", ["reporter_id"])


def create_games() -> None:
    op.create_table(
        "dailies",
        required("date", sa.Date, key=True),
        required("seed", sa.Text),
        required("ruleset", sa.Text),
        required("level", sa.Text),
        required("target", sa.Integer),
        required("computer", sa.Text),
        required("deals", sa.Text),
        required("opens_at", TIME),
        required("ends_at", TIME),
        required("closes_at", TIME),
        required("closed", sa.Boolean),
        sa.Column("par", sa.Integer),
    )
    op.create_index("dailies_to_close", "dailies", ["closed", "closes_at"])
    op.create_table(
        "spent_attempts",
        required("date", sa.Date, sa.ForeignKey("dailies.date"), key=True),
        required("hash", KEY, key=True),
    )
    op.create_table(
        "games",
        required("id", KEY, key=True),
        player(),
        required("ruleset", sa.Text),
        required("level", sa.Text),
        required("target", sa.Integer),
        required("seed", sa.Text),
        required("computer", sa.Text),
        sa.Column("daily_date", sa.Date, sa.ForeignKey("dailies.date")),
        sa.Column("attempt_date", sa.Date),
        sa.Column("standing", sa.Text),
        sa.Column("retry_key", KEY),
        required("version", sa.Integer),
        required("log", sa.Text),
        sa.Column("state", sa.Text),
        required("status", sa.Text),
        required("hand_number", sa.Integer),
        required("our_total", sa.Integer),
        required("their_total", sa.Integer),
        sa.Column("winner", sa.Integer),
        sa.Column("score", sa.Integer),
        required("created_at", TIME),
        sa.Column("finished_at", TIME),
    )
    op.create_index("games_by_player", "games", ["player_id", "created_at", "id"])
    op.create_index("one_attempt_a_day", "games", ["player_id", "attempt_date"], unique=True)
    op.create_index("attempts_by_date", "games", ["attempt_date"])
    active = sa.text("status = 'active'")
    op.create_index(
        "active_games", "games", ["player_id"], sqlite_where=active, postgresql_where=active
    )
    has_key = sa.text("retry_key IS NOT NULL")
    op.create_index(
        "one_game_a_retry_key",
        "games",
        ["player_id", "retry_key"],
        unique=True,
        sqlite_where=has_key,
        postgresql_where=has_key,
    )


def create_boards() -> None:
    op.create_table(
        "boards",
        required("board", KEY, key=True),
        required("total", sa.Integer),
        required("wins", sa.BigInteger),
        required("revision", sa.BigInteger),
        sa.Column("closes_at", TIME),
        required("final", sa.Boolean),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "entries",
        required("board", KEY),
        required("minus_score", sa.Integer),
        required("achieved_at", TIME),
        required("player_id", KEY, sa.ForeignKey("players.id")),
        required("name", sa.Text),
        required("games", sa.Integer),
        required("wins", sa.Integer),
        sa.Column("game_id", KEY),
        sa.PrimaryKeyConstraint(
            *("board", "minus_score", "achieved_at", "player_id"),
            postgresql_include=["name", "games", "wins", "game_id"],
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("one_entry_a_board", "entries", ["player_id", "board"], unique=True)
    op.create_table(
        "score_counts",
        required("board", KEY, key=True),
        required("tier", sa.Integer, key=True),
        required("band", sa.Integer, key=True),
        required("players", sa.Integer),
        sqlite_with_rowid=False,
    )
