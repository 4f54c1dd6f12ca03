"""The studio's accounts that were deleted here, kept as keyed hashes of their external ids.

External ids are often numbers or email addresses. The key stops anyone from looking their hashes up
in a ready-made list, or from matching them with another database's.
"""

import hmac
from collections.abc import Collection

import sqlalchemy as sa

from app.db.schema import deleted_accounts, deletion_key
from app.db.statements import Upsert, batches
from app.ids import new_secret

_KEY = sa.select(deletion_key.c.secret)
_ADD_KEY, _ADD = Upsert(deletion_key), Upsert(deleted_accounts)


def remember(connection: sa.Connection, external_ids: Collection[str]) -> None:
    if external_ids:
        # Not made by the migration, since `db copy` needs a target without rows.
        _ADD_KEY(connection, [{"id": 1, "secret": new_secret()}])
        key = connection.execute(_KEY).scalar_one()
        _ADD(connection, [{"hash": _hash(key, one)} for one in external_ids])


def among(connection: sa.Connection, external_ids: Collection[str]) -> set[str]:
    if (key := connection.scalar(_KEY)) is None:
        return set()
    by_hash = {_hash(key, one): one for one in external_ids}
    stored = deleted_accounts.c.hash
    return {
        by_hash[one]
        for some in batches(list(by_hash))
        for one in connection.scalars(sa.select(stored).where(stored.in_(some)))
    }


def _hash(key: str, external_id: str) -> str:
    return hmac.new(key.encode(), external_id.encode(), "sha256").hexdigest()
