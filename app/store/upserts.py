"""INSERT … ON CONFLICT, which SQLAlchemy builds separately for each database."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite


class Upsert:
    """On a conflict, set the columns that `changes` derives from the new row, or do nothing.

    `key` names the unique columns whose conflict is meant, if they are not the primary key.
    """

    def __init__(
        self,
        table: sa.Table,
        changes: Callable[[Any], Mapping[str, Any]] | None = None,
        key: Sequence[str] = (),
    ) -> None:
        key = key or table.primary_key.columns.keys()
        self._statements: dict[str, sa.Insert] = {}
        for name, insert in (("sqlite", sqlite.insert), ("postgresql", postgresql.insert)):
            new: Any = insert(table)
            self._statements[name] = (
                new.on_conflict_do_update(index_elements=key, set_=changes(new.excluded))
                if changes
                else new.on_conflict_do_nothing()
            )

    def __call__(self, connection: sa.Connection, rows: Sequence[Mapping[str, Any]]) -> None:
        if rows:
            connection.execute(self._statements[connection.dialect.name], rows)
