"""Queries on what lets a player in: tokens, codes, identities and repeatable sign-ins."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from app.db.schema import identities, link_codes, players, recovery_codes, sign_ins, tokens
from app.db.statements import Prepared, Upsert, batches
from app.services.players import Player

_EXPIRING = (link_codes, sign_ins)
_TOKEN = Prepared(
    sa.select(players, tokens.c.used).join(tokens).where(tokens.c.hash == sa.bindparam("hash"))
)
_ADD_TOKEN = sa.insert(tokens).values(used=False)
_SET_RECOVERY_CODE = Upsert(
    recovery_codes, lambda new: {"hash": new.hash, "created_at": new.created_at}
)


class Token(NamedTuple):
    owner: Player
    used: bool


class StoredIdentity(NamedTuple):
    issuer: str
    subject: str
    created_at: datetime
    anonymous: bool | None
    """`None` until its next sign-in, if it was stored before the service kept this."""


def find_token(connection: sa.Connection, token_hash: str) -> Token | None:
    for *player, used in _TOKEN.rows(connection, hash=token_hash):
        return Token(Player(*player), used)
    return None


def mark_used(connection: sa.Connection, token_hash: str) -> None:
    # Sent alone, it has no time limit, so it waits for no other write. The next use tries again.
    free = sa.select(tokens.c.hash).filter_by(hash=token_hash).with_for_update(skip_locked=True)
    connection.execute(sa.update(tokens).where(tokens.c.hash.in_(free)).values(used=True))


def add_token(connection: sa.Connection, token_hash: str, player_id: str, now: datetime) -> None:
    connection.execute(_ADD_TOKEN, {"hash": token_hash, "player_id": player_id, "created_at": now})


def tokens_of(connection: sa.Connection, player_id: str) -> list[tuple[datetime, bool]]:
    """When each was made, and whether it has been used."""
    query = sa.select(tokens.c.created_at, tokens.c.used).filter_by(player_id=player_id)
    return sorted(tuple(row) for row in connection.execute(query))


def count_used_tokens(connection: sa.Connection, player_id: str, token_hash: str) -> int:
    """The token named is in use now, even if the database could not store that."""
    is_used = tokens.c.used | (tokens.c.hash == token_hash)
    query = sa.select(sa.func.count()).where(tokens.c.player_id == player_id, is_used)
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


def set_anonymous(connection: sa.Connection, player_id: str, subject: str, anonymous: bool) -> None:
    its_row = sa.update(identities).filter_by(player_id=player_id, subject=subject)
    differs = identities.c.anonymous.is_distinct_from(anonymous)
    connection.execute(its_row.where(differs).values(anonymous=anonymous))


def keep_owners(connection: sa.Connection, issuer: str, subjects: Sequence[str]) -> dict[str, str]:
    """Players' ids by subject. None of these players can be deleted until this write ends."""
    query = (
        sa.select(identities.c.subject, players.c.id)
        .join_from(identities, players)
        .where(identities.c.issuer == issuer)
        .with_for_update(read=True, key_share=True, of=players)
    )
    return {
        subject: player_id
        for some in batches(subjects)
        for subject, player_id in connection.execute(query.where(identities.c.subject.in_(some)))
    }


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


def identities_of(connection: sa.Connection, player_id: str) -> list[StoredIdentity]:
    query = sa.select(*identities.c[StoredIdentity._fields]).filter_by(player_id=player_id)
    return [StoredIdentity(*row) for row in connection.execute(query)]
