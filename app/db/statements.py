"""Two kinds of statement that SQLAlchemy lacks: prepared ones, and upserts for both databases.

The few statements that nearly every request makes go straight to the driver. SQLAlchemy still
writes the SQL and converts the values, but the rest of its work would cost more than they do.
"""

from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

_MOST_VALUES = 900
"""SQLite before 3.32 takes 999 in a statement."""


class Prepared:
    def __init__(self, statement: sa.Select[*tuple[Any, ...]] | sa.Update | sa.Insert) -> None:
        self._statement = statement
        self._compiled: dict[str, _Compiled] = {}

    def rows(self, connection: sa.Connection, **values: object) -> list[Any]:
        """Each row has its columns as attributes."""
        cursor = self.execute(connection, values)
        return [*map(self._compiled[connection.dialect.name].read, cursor.fetchall())]

    def first_and_stored(
        self, connection: sa.Connection, **values: object
    ) -> tuple[Any, list[Any]]:
        """The first row if any, and all as the driver gives them, for where most columns repeat."""
        stored = self.execute(connection, values).fetchall()
        return self._compiled[connection.dialect.name].read(stored[0]) if stored else None, stored

    def execute(self, connection: sa.Connection, values: dict[str, object]) -> Any:
        """Gives the driver's cursor, to be read before the connection is used again."""
        dialect = connection.dialect
        if dialect.name not in self._compiled:
            self._compiled[dialect.name] = _Compiled(self._statement, dialect)
        compiled, held = self._compiled[dialect.name], connection.connection
        cursor: Any = held.dbapi_connection
        if dialect.name != "sqlite":
            # This cursor takes PostgreSQL's own placeholders, and so need not rewrite the SQL. It
            # is kept with the connection, since it remembers how to convert this statement's types.
            if self not in held.info:
                held.info[self] = dialect.loaded_dbapi.RawCursor(cursor)
            cursor = held.info[self]
        return cursor.execute(compiled.sql, compiled.ordered(values))


class _Compiled:
    """A statement as one kind of database takes it."""

    def __init__(self, statement: Any, dialect: sa.Dialect) -> None:
        same_kind: Any = type(dialect)
        style = "qmark" if dialect.name == "sqlite" else "numeric_dollar"
        compiled = statement.compile(dialect=same_kind(paramstyle=style))
        self.sql = str(compiled)
        self._binds = [
            (name, bind.value, bind.type.dialect_impl(dialect).bind_processor(dialect))
            for name in compiled.positiontup
            for bind in [compiled.binds[name]]
        ]
        columns = statement.exported_columns
        self._row: Any = namedtuple("_row", columns.keys())  # type: ignore[misc]
        self._readers: dict[int, Callable[[Any], Any]] = {
            at: reader
            for at, column in enumerate(columns)
            if (reader := column.type.dialect_impl(dialect).result_processor(dialect, None))
        }

    def ordered(self, values: dict[str, object]) -> list[object]:
        return [
            write(values.get(name, constant)) if write else values.get(name, constant)
            for name, constant, write in self._binds
        ]

    def read(self, stored: Any) -> Any:
        row = list(stored)
        for at, reader in self._readers.items():
            row[at] = reader(row[at])
        return self._row._make(row)


def number(value: int) -> sa.ColumnElement[int]:
    """A constant in the SQL's own text, where the planner can see it."""
    return sa.literal_column(str(value), sa.Integer)


class Upsert:
    """On a conflict, set the columns that `changes` derives from the new row, or do nothing.

    `key` names the unique columns whose conflict is meant, if they are not the primary key.
    A `source` selects every column's value.
    """

    def __init__(
        self,
        table: sa.Table,
        changes: Callable[[Any], Mapping[str, Any]] | None = None,
        key: Sequence[str] = (),
        source: sa.Select[*tuple[Any, ...]] | None = None,
    ) -> None:
        key = key or table.primary_key.columns.keys()
        self._statements: dict[str, sa.Insert] = {}
        for name, insert in (("sqlite", sqlite.insert), ("postgresql", postgresql.insert)):
            new: Any = insert(table).execution_options(preserve_rowcount=True)
            if source is not None:
                new = new.from_select(table.c.keys(), source)
            self._statements[name] = (
                new.on_conflict_do_update(index_elements=key, set_=changes(new.excluded))
                if changes
                else new.on_conflict_do_nothing()
            )

    def __call__(self, connection: sa.Connection, rows: Sequence[Mapping[str, Any]]) -> bool:
        """Says whether anything was stored."""
        statement = self._statements[connection.dialect.name]
        return bool(rows) and connection.execute(statement, rows).rowcount > 0


def batches(values: Sequence[str]) -> list[Sequence[str]]:
    return [values[start : start + _MOST_VALUES] for start in range(0, len(values), _MOST_VALUES)]


def within(key: sa.ColumnElement[str], first: object, last: object) -> sa.ColumnElement[bool]:
    """BETWEEN, which PostgreSQL cannot parse with the collation that a key's values are given."""
    return (key >= first) & (key <= last)
