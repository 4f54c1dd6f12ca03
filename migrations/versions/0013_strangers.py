"""Seeks, ratings and forfeits, and the tables at which strangers play."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def player(*, primary_key: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", KEY, owner, nullable=False, primary_key=primary_key)


def upgrade() -> None:
    op.add_column("card_tables", sa.Column("pool", sa.Text))
    op.add_column("card_tables", sa.Column("forfeited", sa.Text, nullable=False, server_default=""))
    op.add_column("card_tables", sa.Column("ratings", sa.Text))
    op.create_table(
        "seeks",
        sa.Column("id", KEY, primary_key=True),
        player(),
        sa.Column("pool", KEY, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.Column("table_id", KEY),
        sa.Column("hung_up", sa.Boolean, nullable=False),
        sa.Column("retry_keys", sa.Text, nullable=False),
    )
    op.create_index("seeks_by_player", "seeks", ["player_id"])
    op.create_index("seeks_by_expiry", "seeks", ["status", "expires_at"])
    is_waiting = sa.text("status = 'waiting'")
    op.create_index(
        "seeks_by_rating",
        "seeks",
        ["pool", "rating", "created_at"],
        sqlite_where=is_waiting,
        postgresql_where=is_waiting,
    )
    op.create_table(
        "ratings",
        player(primary_key=True),
        sa.Column("ruleset", KEY, primary_key=True),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Column("rated_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "forfeits",
        player(primary_key=True),
        sa.Column("table_id", KEY, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
