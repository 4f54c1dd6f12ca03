"""Pages of any list, and the opaque cursors that lead from one to the next."""

import base64
import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from hashlib import blake2b
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import sqlalchemy as sa

from app.db.schema import from_micros, to_micros
from app.engine.messages import fault
from app.ids import is_id
from app.services.errors import invalid


class _Created(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def created_at(self) -> datetime: ...


_Item = TypeVar("_Item")
_Query = TypeVar("_Query", bound=sa.Select[*tuple[Any, ...]])
_Dated = TypeVar("_Dated", bound=_Created)
_NUMBERS = struct.Struct(">?iq")
_SUM_SIZE = 6


class Cursor(NamedTuple):
    """A point in a list. Each list uses the fields that it is ordered by."""

    time: datetime
    id: str
    number: int = 0
    backwards: bool = False
    text: str = ""


@dataclass(frozen=True, eq=False)
class Page(Generic[_Item]):
    """Pages compare by identity, so that a cached page can be the key of its cached JSON."""

    items: Sequence[_Item] = ()
    previous: Cursor | None = None
    next: Cursor | None = None


def cut_page(
    read: Sequence[_Item],
    start: int,
    end: int,
    edges: Callable[[Sequence[_Item]], Sequence[Cursor]],
) -> Page[_Item]:
    """An item that was read beyond either end shows that there is a page on that side.

    `edges` gives the cursors at the two ends of the items that are shown.
    """
    shown = read[start:end]
    previous = edges(shown)[0]._replace(backwards=True) if start > 0 else None
    return Page(shown, previous, edges(shown)[-1] if end < len(read) else None)


def page_of(read: Sequence[_Item], limit: int, point: Callable[[_Item], Cursor]) -> Page[_Item]:
    """Of a list that is read forwards only, `limit + 1` items at a time."""
    return cut_page(read, 0, limit, lambda shown: [point(shown[-1])])


def every_item(read: Callable[[int, Cursor | None], Page[_Item]]) -> Iterator[_Item]:
    """A page at a time, holding no connection while the reader is slow."""
    cursor = None
    while True:
        page = read(100, cursor)
        yield from page.items
        if not (cursor := page.next):
            return


def write_cursor(list_name: str, cursor: Cursor | None) -> str | None:
    """A checksum ties the cursor to its list, and shows any damage."""
    if cursor is None:
        return None
    data = _NUMBERS.pack(cursor.backwards, cursor.number, to_micros(cursor.time))
    data += (f"{cursor.id} {cursor.text}" if cursor.text else cursor.id).encode()
    data += blake2b(list_name.encode() + data, digest_size=_SUM_SIZE).digest()
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def read_cursor(list_name: str, text: str | None) -> Cursor | None:
    if text is None:
        return None
    with suppress(ValueError, OverflowError, struct.error):
        data = base64.urlsafe_b64decode(text + "==")
        backwards, number, microseconds = _NUMBERS.unpack_from(data)
        last_id, _, words = data[_NUMBERS.size : -_SUM_SIZE].decode().partition(" ")
        cursor = Cursor(from_micros(microseconds), last_id, number, backwards, words)
        if is_id(last_id) and "\0" not in words and write_cursor(list_name, cursor) == text:
            return cursor
    raise invalid({"cursor": [fault("cursor")]})


def newest_first(query: _Query, of: sa.Table, limit: int, after: Cursor | None) -> _Query:
    """Narrow a query to what `page_by_age` needs."""
    age = of.c["created_at", "id"]
    if after:
        query = query.where(sa.tuple_(*age) < (after.time, after.text or after.id))
    return query.order_by(None).order_by(*map(sa.desc, age)).limit(limit + 1)


def page_by_age(read: Sequence[_Dated], limit: int) -> Page[_Dated]:
    return page_of(read, limit, lambda one: Cursor(one.created_at, one.id))
