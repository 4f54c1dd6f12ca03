"""Countries, forgiven days, and whether a game's player could know its cards."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    add_countries()
    order_undecided()
    op.create_table(
        "forgiven_days",
        sa.Column("id", KEY, primary_key=True),
        sa.Column("date", sa.Date, nullable=False),
        sa.Column("player_id", KEY, sa.ForeignKey("players.id", ondelete="CASCADE")),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_index("forgiven_by_player", "forgiven_days", ["player_id", "date"])
    op.create_index("forgiven_by_age", "forgiven_days", ["created_at", "id"])
    op.add_column(
        "games", sa.Column("known_deal", sa.Boolean, nullable=False, server_default=sa.false())
    )
    # Only games still to end will be announced. Nothing tells whether a casual one's seed was
    # chosen, so it may have been.
    op.execute(
        "UPDATE games SET known_deal = TRUE WHERE status = 'active' AND (standing IS NULL"
        " OR standing = 'practice' OR round_id IN (SELECT id FROM rounds WHERE deals = 'public'))"
    )


def add_countries() -> None:
    op.add_column("players", sa.Column("country", sa.Text))
    op.add_column("entries", sa.Column("country", sa.Text))
    if op.get_bind().dialect.name == "postgresql":
        op.execute(
            "ALTER TABLE entries DROP CONSTRAINT entries_pkey,"
            " ADD PRIMARY KEY (board, minus_score, achieved_at, player_id)"
            " INCLUDE (name, country, games, wins, game_id)"
        )
    op.create_table(
        "former_countries",
        sa.Column(
            "player_id", KEY, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("until", sa.BigInteger, primary_key=True),
        sa.Column("country", sa.Text, nullable=False),
    )


def order_undecided() -> None:
    op.add_column("screenings", sa.Column("finished_at", sa.BigInteger))
    op.execute(
        "UPDATE screenings SET finished_at = (SELECT finished_at FROM games WHERE id = game_id)"
        " WHERE flags IS NOT NULL"
    )
    waits = sa.text("flags IS NOT NULL AND verdict IS NULL")
    op.create_index(
        "oldest_undecided",
        "screenings",
        ["finished_at", "game_id"],
        sqlite_where=waits,
        postgresql_where=waits,
    )
