"""Reading and storing tables.

Each is read with its people in one statement, and so from one moment. Every change that anyone at
a table can see raises its revision.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.db.schema import card_tables, players, table_seats
from app.db.statements import Prepared, batches
from app.engine import Json, Status
from app.services import feed
from app.services.games.game import GameRow
from app.services.games.terms import terms_in
from app.services.paging import Cursor, Page, newest_first, page_by_age
from app.services.tables.table import Person, Table, TableStatus

GAME_COLUMNS = (
    *("seed", "version", "log", "state", "earlier_state"),
    *("hand_number", "our_total", "their_total", "winner", "finished_at"),
)
"""The fields of a `GameRow` that a table's row holds as they are."""
TABLE_COLUMNS = [name for name in Table._fields if name in card_tables.c]

_t, _s = card_tables.c, table_seats.c
_TABLES = (
    sa.select(
        card_tables, *players.c["name", "country"], *(one for one in _s if one.name != "table_id")
    )
    .outerjoin_from(card_tables, table_seats)
    .outerjoin(players)
)
_BY = {
    key: Prepared(_TABLES.where(_t[key] == sa.bindparam("value")).order_by(_s.number))
    for key in ("id", "game_id", "invite_code")
}
_REVISIONS = sa.select(_t.id, _t.revision)
# One value for all the ids, since PostgreSQL's driver is slow to send hundreds.
_IDS_IN_TEXT = sa.func.string_to_array(sa.bindparam("ids", type_=sa.Text), " ")
_REVISIONS_IN_TEXT = Prepared(_REVISIONS.where(_t.id == sa.any_(_IDS_IN_TEXT)))
_NEWEST_FIRST = (_t.created_at.desc(), _t.id.desc())
_SAVE = feed.AnnouncedUpdate(
    sa.update(card_tables)
    .where(_t.id == sa.bindparam("table_id"), _t.revision == sa.bindparam("read_revision"))
    .values({one: sa.bindparam(one.name) for one in _t if not one.primary_key})
)
_COUNT_UNFINISHED = Prepared(
    sa.select(sa.func.count().label("tables"))
    .join_from(table_seats, card_tables)
    .where(_s.player_id == sa.bindparam("player_id"), _t.status != TableStatus.FINISHED)
)
_RAISE_REVISION = sa.update(card_tables).values(revision=_t.revision + 1)


class Rematch(NamedTuple):
    """As one person at the table before it sees it."""

    id: str
    status: TableStatus
    created_at: datetime
    asker_seat: int
    joined: bool


def find(connection: sa.Connection, value: str, by: str = "id") -> Table | None:
    return next(iter(_tables(_BY[by].rows(connection, value=value))), None)


def lock(connection: sa.Connection, table_id: str) -> Table | None:
    """Find a table, and keep others from changing it until this write ends.

    A write that locks several takes the newest first, and so a rematch before its old table.
    """
    connection.execute(sa.select(_t.id).where(_t.id == table_id).with_for_update(key_share=True))
    return find(connection, table_id)


def shows(player_id: str) -> sa.ColumnElement[bool]:
    """The player sits at the table, or at its rematch."""
    mine = _ids_of(player_id).order_by(None).correlate(None)
    return _t.id.in_(sa.union(mine, mine.with_only_columns(_t.rematch_of)))


def lock_all(connection: sa.Connection, player_id: str) -> None:
    """Every table that shows the player. Only a count comes back, however many they are."""
    locked = sa.select(_t.id).where(shows(player_id)).order_by(*_NEWEST_FIRST)
    locking = locked.with_for_update(key_share=True).subquery()
    connection.execute(sa.select(sa.func.count()).select_from(locking))


def unfinished(connection: sa.Connection, player_id: str) -> list[Table]:
    return _of_ids(connection, _ids_of(player_id).where(_t.status != TableStatus.FINISHED))


def rematches_of(
    connection: sa.Connection, table_ids: Sequence[str], viewer_id: str
) -> dict[str, list[Rematch]]:
    """By the old table's id, the oldest first."""
    joined = sa.exists().where(_s.table_id == _t.id, _s.player_id == viewer_id)
    query = sa.select(_t.rematch_of, _t.id, _t.status, _t.created_at, _t.asker_seat, joined)
    found: dict[str, list[Rematch]] = {table_id: [] for table_id in table_ids}
    in_order = query.where(_t.rematch_of.in_(table_ids)).order_by(_t.created_at, _t.id)
    for old_id, *rematch in connection.execute(in_order):
        found[old_id].append(Rematch._make(rematch))
    return found


def at_unfinished_rematches(connection: sa.Connection, table_id: str) -> set[str]:
    query = sa.select(_s.player_id).join(card_tables).where(_t.rematch_of == table_id)
    return set(connection.scalars(query.where(_t.status != TableStatus.FINISHED)))


def still_since(connection: sa.Connection, since: datetime, after_id: str) -> list[Table]:
    """Some unfinished tables at which no person has done anything since then, in order of id."""
    is_still = (_t.status != TableStatus.FINISHED) & (_t.active_at < since)
    page = sa.select(_t.id).where(is_still, _t.id > after_id).order_by(_t.id).limit(100)
    return sorted(_of_ids(connection, page), key=attrgetter("id"))


def page_of_mine(
    connection: sa.Connection,
    player_id: str,
    status: TableStatus | None,
    limit: int,
    after: Cursor | None,
) -> Page[Table]:
    ids = _ids_of(player_id).where(_t.status == status if status else sa.true())
    return page_by_age(_of_ids(connection, newest_first(ids, card_tables, limit, after)), limit)


def ids_of(connection: sa.Connection, player_id: str, **which: str) -> list[str]:
    """Newest first. `which` narrows the player's seats, by `retry_key`."""
    return list(connection.scalars(_ids_of(player_id, **which)))


def seats_of(connection: sa.Connection, player_id: str) -> list[Json]:
    columns = {"id": _s.table_id, "seat": _s.seat, "misses": _s.misses, "joined_at": _s.joined_at}
    query = sa.select(*columns.values()).where(_s.player_id == player_id).order_by(_s.joined_at)
    return [dict(zip(columns, row, strict=True)) for row in connection.execute(query)]


def count_unfinished(connection: sa.Connection, player_id: str) -> int:
    return int(_COUNT_UNFINISHED.rows(connection, player_id=player_id)[0].tables)


def count_games_and_moves(connection: sa.Connection, player_id: str) -> tuple[int, int]:
    totals = sa.func.count(_t.id), sa.func.coalesce(sa.func.sum(_t.version), 0)
    games, moves = connection.execute(
        _ids_of(player_id).order_by(None).with_only_columns(*totals)
    ).one()
    return games, moves


def overdue(
    connection: sa.Connection, now: datetime, most: int | None = None, player_id: str | None = None
) -> list[str]:
    """Of one player's tables, or of all."""
    query = sa.select(_t.id).where(_t.deadline <= now).order_by(_t.deadline).limit(most)
    if player_id:
        query = query.join(table_seats).where(_s.player_id == player_id)
    return list(connection.scalars(query))


def revisions(connection: sa.Connection, table_ids: Sequence[str]) -> dict[str, int]:
    if connection.dialect.name != "sqlite":
        return dict(_REVISIONS_IN_TEXT.rows(connection, ids=" ".join(table_ids)))
    queries = (_REVISIONS.where(_t.id.in_(some)) for some in batches(table_ids))
    return {row.id: row.revision for query in queries for row in connection.execute(query)}


def _ids_of(player_id: str, **which: str) -> sa.Select[str]:
    mine = table_seats.alias()
    named = (mine.c[name] == value for name, value in {"player_id": player_id, **which}.items())
    return sa.select(_t.id).join_from(card_tables, mine).where(*named).order_by(*_NEWEST_FIRST)


def _of_ids(connection: sa.Connection, ids: sa.Select[str]) -> list[Table]:
    query = _TABLES.where(_t.id.in_(ids.correlate(None))).order_by(*_NEWEST_FIRST, _s.number)
    return _tables(connection.execute(query))


def _tables(rows: Iterable[Any]) -> list[Table]:
    return [_table(list(its_rows)) for _, its_rows in groupby(rows, attrgetter("id"))]


def _table(rows: list[Any]) -> Table:
    row = rows[0]
    game = GameRow(
        id=row.game_id,
        player_id="",
        table_id=row.id,
        terms=terms_in(row),
        people=tuple(map(int, row.people)),
        status=Status(row.game_status),
        created_at=row.dealt_at or row.created_at,
        **{name: getattr(row, name) for name in GAME_COLUMNS},
    )
    persons = [Person._make(attrgetter(*Person._fields)(one)) for one in rows if one.player_id]
    stored = {name: getattr(row, name) for name in TABLE_COLUMNS}
    return Table(game=game, persons=tuple(persons), **stored)


def add(connection: sa.Connection, table: Table) -> Table:
    """With nobody at it yet."""
    connection.execute(sa.insert(card_tables), _columns(table))
    return table


def save_row(
    connection: sa.Connection, changed: Table, event: tuple[feed.EventType, Json] | None = None
) -> bool:
    """Store the next revision, unless someone else has. This is one statement."""
    which = {"table_id": changed.id, "read_revision": changed.revision - 1}
    return _SAVE(connection, _columns(changed) | which, changed.changed_at, event)


def save_seats(connection: sa.Connection, read: Table, changed: Table) -> None:
    for person in read.persons:
        if not changed.person(person.player_id):
            connection.execute(sa.delete(table_seats).where(_is_seat_of(read, person)))
    for person in set(changed.persons) - set(read.persons):
        if read.person(person.player_id):
            seat = sa.update(table_seats).where(_is_seat_of(read, person))
            connection.execute(seat.values(seat=person.seat, misses=person.misses))
        else:
            row = {name: value for name, value in person._asdict().items() if name in _s}
            connection.execute(sa.insert(table_seats), {**row, "table_id": read.id})


def set_ratings(connection: sa.Connection, table: Table, ratings: str) -> Table:
    connection.execute(sa.update(card_tables).where(_t.id == table.id).values(ratings=ratings))
    return table._replace(ratings=ratings)


def raise_revision(connection: sa.Connection, table_id: str) -> None:
    connection.execute(_RAISE_REVISION.where(_t.id == table_id))


def put_off(connection: sa.Connection, table_id: str, now: datetime, until: datetime) -> None:
    """Move a deadline that has passed."""
    overdue = _RAISE_REVISION.where(_t.id == table_id, _t.deadline <= now)
    connection.execute(overdue.values(deadline=until))


def note_change_of(connection: sa.Connection, player_id: str) -> None:
    """Lock every table that shows the player, and raise its revision."""
    lock_all(connection, player_id)
    connection.execute(_RAISE_REVISION.where(shows(player_id)))


def leave_finished(connection: sa.Connection, player_id: str) -> None:
    """The player's tables must be locked. Those where nobody else sits go with them."""
    alone = ~sa.exists().where(_s.table_id == _t.id, _s.player_id != player_id)
    mine = _t.id.in_(sa.select(_s.table_id).where(_s.player_id == player_id).correlate(None))
    connection.execute(_RAISE_REVISION.where(shows(player_id)))
    connection.execute(sa.delete(card_tables).where(mine, alone))


def delete(connection: sa.Connection, table_id: str) -> None:
    connection.execute(sa.delete(card_tables).where(_t.id == table_id))


def _is_seat_of(table: Table, person: Person) -> sa.ColumnElement[bool]:
    return (_s.table_id == table.id) & (_s.player_id == person.player_id)


def _columns(table: Table) -> dict[str, object]:
    game = table.game
    return {
        **{name: getattr(table, name) for name in TABLE_COLUMNS},
        **{name: getattr(game, name) for name in GAME_COLUMNS},
        **game.terms.columns(),
        "status": table.status,
        "game_id": game.id,
        "game_status": game.status,
        "people": "".join(map(str, game.people)),
        "dealt_at": game.created_at if game.people else None,
    }
