"""Who stayed at a table to its end, when people last played, and several rematches of a table."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column(
        "card_tables", sa.Column("active_at", sa.BigInteger, nullable=False, server_default="0")
    )
    op.add_column("card_tables", sa.Column("stayed", sa.Text, nullable=False, server_default=""))
    op.execute("UPDATE card_tables SET active_at = changed_at")
    note_who_stayed()
    turn_rematches_round()
    # Releases 1.0 and 1.1 did not note when a game was last moved in. It may have been today.
    op.execute(
        f"UPDATE games SET moved_at = {time.time_ns() // 1000}"
        " WHERE moved_at IS NULL AND version > 0 AND status = 'active'"
    )


def note_who_stayed() -> None:
    """Of someone who has gone since, only the log tells: their seat's last move was their own."""
    connection = op.get_bind()
    digits = " || ".join(
        f"CASE WHEN EXISTS (SELECT 1 FROM table_seats WHERE table_id = card_tables.id"
        f" AND seat = {seat}) THEN '{seat}' ELSE '' END"
        for seat in range(4)
    )
    op.execute(f"UPDATE card_tables SET stayed = {digits} WHERE status = 'finished'")
    some_gone = "SELECT id FROM card_tables WHERE status = 'finished' AND stayed <> people"
    read = sa.text("SELECT people, stayed, log FROM card_tables WHERE id = :id")
    write = sa.text("UPDATE card_tables SET stayed = :stayed WHERE id = :id")
    for table_id in connection.scalars(sa.text(some_gone)).all():
        people, seated, log = connection.execute(read, {"id": table_id}).one()
        last_moves = {move[0]: move for move in log.split()}
        stayed = [one for one in people if one in seated or last_moves.get(one, "*")[-1] != "*"]
        connection.execute(write, {"id": table_id, "stayed": "".join(stayed)})


def turn_rematches_round() -> None:
    """A table named its one rematch. Now each rematch names its table."""
    op.execute(
        "CREATE TEMPORARY TABLE rematches AS SELECT id AS old_id, rematch_id, rematch_seat"
        " FROM card_tables WHERE rematch_id IS NOT NULL"
    )
    op.execute("CREATE INDEX rematches_by_id ON rematches (rematch_id)")
    op.drop_index("tables_by_rematch", "card_tables")
    op.execute("ALTER TABLE card_tables RENAME COLUMN rematch_id TO rematch_of")
    op.execute("ALTER TABLE card_tables RENAME COLUMN rematch_seat TO asker_seat")
    op.execute(
        "UPDATE card_tables SET (rematch_of, asker_seat) ="
        " (SELECT old_id, rematch_seat FROM rematches WHERE rematch_id = card_tables.id)"
        " WHERE rematch_of IS NOT NULL OR id IN (SELECT rematch_id FROM rematches)"
    )
    op.execute("DROP TABLE rematches")
    is_set = sa.text("rematch_of IS NOT NULL")
    op.create_index(
        "tables_by_rematch",
        "card_tables",
        ["rematch_of"],
        sqlite_where=is_set,
        postgresql_where=is_set,
    )
