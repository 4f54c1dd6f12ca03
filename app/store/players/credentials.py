"""Queries on what lets a player in: tokens, codes, identities and repeatable sign-ins."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime

import sqlalchemy as sa

from app.store.players.accounts import Player
from app.store.prepared import Prepared
from app.store.tables import (
    identities,
    link_codes,
    players,
    recovery_codes,
    sign_ins,
    tokens,
)
from app.store.upserts import Upsert

_MOST_VALUES = 900
"""In one statement. SQLite before 3.32 takes 999."""
_OWNER = Prepared(sa.select(players).join(tokens).where(tokens.c.hash == sa.bindparam("hash")))
_EXPIRING = (link_codes, sign_ins)
_ADD_TOKEN = sa.insert(tokens)
_SET_RECOVERY_CODE = Upsert(
    recovery_codes, lambda new: {"hash": new.hash, "created_at": new.created_at}
)


def token_owner(connection: sa.Connection, token_hash: str) -> Player | None:
    for row in _OWNER.rows(connection, hash=token_hash):
        return Player(**row._asdict())
    return None


def add_token(connection: sa.Connection, token_hash: str, player_id: str, now: datetime) -> None:
    connection.execute(_ADD_TOKEN, {"hash": token_hash, "player_id": player_id, "created_at": now})


def token_times(connection: sa.Connection, player_id: str) -> list[datetime]:
    query = sa.select(tokens.c.created_at).filter_by(player_id=player_id)
    return sorted(connection.scalars(query))


def count_tokens(connection: sa.Connection, player_id: str) -> int:
    query = sa.select(sa.func.count()).where(tokens.c.player_id == player_id)
    return connection.execute(query).scalar_one()


def delete_token(connection: sa.Connection, token_hash: str) -> None:
    connection.execute(sa.delete(tokens).filter_by(hash=token_hash))


def delete_all(connection: sa.Connection, player_id: str) -> None:
    """Every token, and all that could still be exchanged for one without a provider."""
    for table in (tokens, link_codes, recovery_codes, sign_ins):
        connection.execute(sa.delete(table).filter_by(player_id=player_id))


def count_expired(connection: sa.Connection, now: datetime) -> int:
    counts = (sa.select(sa.func.count()).where(one.c.expires_at <= now) for one in _EXPIRING)
    return sum(connection.execute(query).scalar_one() for query in counts)


def delete_expired(connection: sa.Connection, now: datetime) -> None:
    """Locked rows are skipped: they are other players', and waiting for one could deadlock."""
    for table in _EXPIRING:
        expired = sa.select(table.c.hash).where(table.c.expires_at <= now)
        free = expired.with_for_update(skip_locked=True)
        connection.execute(sa.delete(table).where(table.c.hash.in_(free)))


def add_link_code(
    connection: sa.Connection, code_hash: str, player_id: str, expires_at: datetime
) -> None:
    row = {"hash": code_hash, "player_id": player_id, "expires_at": expires_at}
    connection.execute(sa.insert(link_codes), row)


def link_code_owner(connection: sa.Connection, code_hash: str, now: datetime) -> str | None:
    query = sa.select(link_codes.c.player_id).filter_by(hash=code_hash)
    return connection.scalars(query.where(link_codes.c.expires_at > now)).first()


def spend_link_code(connection: sa.Connection, code_hash: str) -> bool:
    """Of two requests that race, only one deletes the row."""
    return connection.execute(sa.delete(link_codes).filter_by(hash=code_hash)).rowcount == 1


def set_recovery_code(
    connection: sa.Connection, code_hash: str, player_id: str, now: datetime
) -> None:
    _SET_RECOVERY_CODE(connection, [{"player_id": player_id, "hash": code_hash, "created_at": now}])


def recovery_code_owner(connection: sa.Connection, code_hash: str) -> str | None:
    query = sa.select(recovery_codes.c.player_id).filter_by(hash=code_hash)
    return connection.scalars(query).first()


def recovery_code_time(connection: sa.Connection, player_id: str) -> datetime | None:
    query = sa.select(recovery_codes.c.created_at).filter_by(player_id=player_id)
    return connection.scalars(query).first()


def add_sign_in(
    connection: sa.Connection, key_hash: str, player_id: str, outcome: str, expires_at: datetime
) -> None:
    connection.execute(sa.delete(sign_ins).filter_by(hash=key_hash))
    row = {"hash": key_hash, "player_id": player_id, "outcome": outcome, "expires_at": expires_at}
    connection.execute(sa.insert(sign_ins), row)


def earlier_sign_in(
    connection: sa.Connection, key_hash: str, now: datetime
) -> tuple[str, str] | None:
    """The player and outcome of a sign-in that may still be repeated."""
    query = sa.select(sign_ins.c.player_id, sign_ins.c.outcome).filter_by(hash=key_hash)
    row = connection.execute(query.where(sign_ins.c.expires_at > now)).first()
    return (row.player_id, row.outcome) if row else None


def add_identities(
    connection: sa.Connection, issuer: str, owners: Mapping[str, str], now: datetime
) -> None:
    """`owners` are players' ids, by subject."""
    rows = [{"subject": subject, "player_id": owner} for subject, owner in owners.items()]
    if rows:
        connection.execute(sa.insert(identities).values(issuer=issuer, created_at=now), rows)


def known_subjects(connection: sa.Connection, issuer: str, subjects: Sequence[str]) -> set[str]:
    query = sa.select(identities.c.subject).filter_by(issuer=issuer)
    known: set[str] = set()
    for start in range(0, len(subjects), _MOST_VALUES):
        some = identities.c.subject.in_(subjects[start : start + _MOST_VALUES])
        known.update(connection.scalars(query.where(some)))
    return known


def subjects_of(
    connection: sa.Connection, issuer: str, player_ids: Collection[str]
) -> dict[str, str]:
    """By the player's id."""
    # Told the issuer, PostgreSQL might read all of that issuer's identities.
    rows = connection.execute(sa.select(identities).where(identities.c.player_id.in_(player_ids)))
    return {row.player_id: row.subject for row in rows if row.issuer == issuer}


def identity_owner(connection: sa.Connection, issuer: str, subject: str) -> str | None:
    query = sa.select(identities.c.player_id).filter_by(issuer=issuer, subject=subject)
    return connection.scalars(query).first()


def identities_of(connection: sa.Connection, player_id: str) -> list[tuple[str, str, datetime]]:
    """Issuer, subject and the time of the first sign-in."""
    query = sa.select(identities.c.issuer, identities.c.subject, identities.c.created_at)
    return [tuple(row) for row in connection.execute(query.filter_by(player_id=player_id))]
