"""Making a table and sitting down at one."""

import datetime as dt

import sqlalchemy as sa

from app.ids import bare_code, hashed, new_code, new_id
from app.services import feed
from app.services.errors import Problem
from app.services.games import starting
from app.services.games.terms import Terms
from app.services.players import Player
from app.services.players.accounts import lock_player
from app.services.tables import queries, saving
from app.services.tables.saving import WithTables
from app.services.tables.table import Person, Table, TableStatus

MOST_UNFINISHED = 100


def create(
    backend: WithTables,
    player: Player,
    terms: Terms,
    turn_seconds: int,
    retry_key: str | None,
) -> str:
    """Gives its id."""
    with backend.database.write() as connection:
        lock_player(connection, player.id)
        if retry_key and (earlier := queries.ids_of(connection, player.id, retry_key=retry_key)):
            return earlier[0]
        table = queries.add(connection, new_table(player, terms, turn_seconds, backend.now()))
        sit(connection, player, table, backend.now(), retry_key=retry_key)
    return table.id


def join(connection: sa.Connection, player: Player, invited: Table, now: dt.datetime) -> None:
    """The player must be locked."""
    table = queries.lock(connection, invited.id)
    # The code may have been replaced meanwhile.
    if table is None or table.invite_code != invited.invite_code:
        raise Problem("invalid_invite")
    sit_as_guest(connection, player, table, now)


def sit_as_guest(
    connection: sa.Connection, player: Player, table: Table, now: dt.datetime, wanted: int = 0
) -> Table:
    """At a table that someone else has made, who may want to hear of it."""
    if not table.person(player.id):
        feed.add(
            connection, feed.EventType.TABLE_JOINED, now, table_id=table.id, player_id=player.id
        )
    return sit(connection, player, table, now, wanted)


def removal_of(table_id: str, player_id: str) -> str:
    """A hash, so that the table need not keep the id of someone who may be deleted."""
    return hashed(table_id + player_id)[:16] + " "


def new_table(host: Player, terms: Terms, turn_seconds: int, now: dt.datetime) -> Table:
    table_id = new_id()
    game = starting.new_row(host, terms, now)._replace(player_id="", table_id=table_id, people=())
    return Table(table_id, bare_code(new_code()), turn_seconds, now, now, now, game)


def sit(
    connection: sa.Connection,
    player: Player,
    table: Table,
    now: dt.datetime,
    wanted: int = 0,
    retry_key: str | None = None,
) -> Table:
    """In the `wanted` seat or else the lowest free one. The player and the table must be locked."""
    if table.person(player.id):
        return table
    if table.status != TableStatus.OPEN:
        raise Problem("table_started")
    if not (free := table.free_seats):
        raise Problem("group_full", limit=table.game.terms.ruleset.seats)
    require_room(connection, player)
    seat = wanted if wanted in free else free[0]
    person = person_of(player, seat, table.revision, now, retry_key)
    saved = saving.save(connection, table, table.with_person(person)._replace(active_at=now), now)
    assert saved
    return saved


def person_of(
    player: Player, seat: int, number: int, now: dt.datetime, retry_key: str | None
) -> Person:
    return Person(player.id, player.name, player.country, seat, number, now, retry_key=retry_key)


def has_room(connection: sa.Connection, player: Player) -> bool:
    return queries.count_unfinished(connection, player.id) < MOST_UNFINISHED


def require_room(connection: sa.Connection, player: Player) -> None:
    if not has_room(connection, player):
        raise Problem("too_many_tables", limit=MOST_UNFINISHED)
