"""The keys to the operator's API."""

from collections.abc import Collection
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

import sqlalchemy as sa

from app.db.schema import operator_keys
from app.engine.messages import fault
from app.ids import hashed, new_secret
from app.services.core import Core
from app.services.errors import Problem, invalid
from app.services.players.names import clean_name

_PREFIX = "canasta_"
"""Tells a key from a player's token, for people and for tools that look for leaked secrets."""


class Key(NamedTuple):
    name: str
    scopes: tuple[str, ...]
    created_at: datetime


class Scope(StrEnum):
    READ = "read"
    MODERATE = "moderate"
    TOKENS = "tokens"
    CONTESTS = "contests"
    SANDBOX = "sandbox"


def create(backend: Core, text: str, scopes: Collection[str]) -> str:
    """Gives the key itself, of which only a hash is stored."""
    key = Key(clean_name(text), tuple(one for one in Scope if one in scopes), backend.now())
    secret = _PREFIX + new_secret()
    with backend.database.write("keys") as connection:
        if _find(connection, name=key.name):
            raise invalid({"name": [fault("key_name_taken")]})
        _add(connection, key, hashed(secret))
    return secret


def list_all(backend: Core) -> list[Key]:
    with backend.database.read() as connection:
        return _find(connection)


def revoke(backend: Core, text: str) -> None:
    with backend.database.write() as connection:
        if not _delete(connection, clean_name(text)):
            raise Problem("not_found", what="key")


def find(backend: Core, key_hash: str) -> Key | None:
    with backend.database.read() as connection:
        return next(iter(_find(connection, hash=key_hash)), None)


def _add(connection: sa.Connection, key: Key, key_hash: str) -> None:
    row = {**key._asdict(), "scopes": " ".join(key.scopes), "hash": key_hash}
    connection.execute(sa.insert(operator_keys), row)


def _find(connection: sa.Connection, **which: str) -> list[Key]:
    """By name. `which` narrows them, by `name` or `hash`."""
    rows = connection.execute(sa.select(operator_keys).filter_by(**which).order_by("name"))
    return [Key(row.name, tuple(row.scopes.split()), row.created_at) for row in rows]


def _delete(connection: sa.Connection, name: str) -> bool:
    return connection.execute(sa.delete(operator_keys).filter_by(name=name)).rowcount == 1
