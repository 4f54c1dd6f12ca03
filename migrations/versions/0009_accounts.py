"""Deleted accounts, which identities are anonymous, and which tokens have been used."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "deletion_key",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("secret", sa.Text, nullable=False),
    )
    op.create_table(
        "deleted_accounts", sa.Column("hash", KEY, primary_key=True), sqlite_with_rowid=False
    )
    op.add_column("tokens", sa.Column("used", sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("identities", sa.Column("anonymous", sa.Boolean, server_default=sa.false()))
    # Firebase and Supabase have anonymous accounts, and nothing stored says which ones those are.
    op.execute(
        "UPDATE identities SET anonymous = NULL"
        " WHERE issuer LIKE 'https://securetoken.google.com/%' OR issuer LIKE '%/auth/v1'"
    )
