"""Storing tables. Every change that anyone at a table can see raises its revision."""

from datetime import datetime

import sqlalchemy as sa

from app.store.card_tables import reading
from app.store.card_tables.table import Person, Table
from app.store.games.rules import ruleset_columns
from app.store.tables import card_tables, table_seats

_t, _s = card_tables.c, table_seats.c
_SAVE = sa.update(card_tables).where(
    _t.id == sa.bindparam("table_id"), _t.revision == sa.bindparam("read_revision")
)
_RAISE_REVISION = sa.update(card_tables).values(revision=_t.revision + 1)


def add(connection: sa.Connection, table: Table) -> Table:
    """With nobody at it yet."""
    connection.execute(sa.insert(card_tables), _columns(table))
    return table


def save(connection: sa.Connection, read: Table, changed: Table) -> bool:
    """Store a change, unless someone else has made one since the table was read."""
    before = _columns(read)
    values = {name: value for name, value in _columns(changed).items() if value != before[name]}
    which = {"table_id": read.id, "read_revision": read.revision}
    if not connection.execute(_SAVE, values | which).rowcount:
        return False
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
    return True


def raise_revision(connection: sa.Connection, table_id: str) -> None:
    connection.execute(_RAISE_REVISION.where(_t.id == table_id))


def put_off(connection: sa.Connection, table_id: str, now: datetime, until: datetime) -> None:
    """Move a deadline that has passed."""
    overdue = _RAISE_REVISION.where(_t.id == table_id, _t.deadline <= now)
    connection.execute(overdue.values(deadline=until))


def note_change_of(connection: sa.Connection, player_id: str) -> None:
    """Hold every table that shows the player, and raise its revision."""
    reading.hold_all(connection, player_id)
    connection.execute(_RAISE_REVISION.where(reading.shows(player_id)))


def leave_finished(connection: sa.Connection, player_id: str) -> None:
    """The player's tables must be held. Those where nobody else sits go with them."""
    alone = ~sa.exists().where(_s.table_id == _t.id, _s.player_id != player_id)
    mine = _t.id.in_(sa.select(_s.table_id).where(_s.player_id == player_id).correlate(None))
    connection.execute(_RAISE_REVISION.where(reading.shows(player_id)))
    connection.execute(sa.update(card_tables).where(mine).values(seated=_t.seated - 1))
    connection.execute(sa.delete(card_tables).where(mine, alone))


def delete(connection: sa.Connection, table_id: str) -> None:
    connection.execute(sa.delete(card_tables).where(_t.id == table_id))


def _is_seat_of(table: Table, person: Person) -> sa.ColumnElement[bool]:
    return (_s.table_id == table.id) & (_s.player_id == person.player_id)


def _columns(table: Table) -> dict[str, object]:
    game = table.game
    return {
        **{name: getattr(table, name) for name in reading.TABLE_COLUMNS},
        **{name: getattr(game, name) for name in reading.GAME_COLUMNS},
        **ruleset_columns(game.ruleset),
        "status": table.status,
        "game_id": game.id,
        "game_status": game.status,
        "people": "".join(map(str, game.people)),
        "dealt_at": game.created_at if game.people else None,
    }
