"""Finding tables. Nothing is timed: whoever looks at one first enforces its deadline."""

import datetime as dt
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from app.db.connections import DatabaseUnavailable
from app.ids import is_id
from app.services.core import CHORE_PATIENCE_SECONDS, Core, for_a_while, if_possible
from app.services.errors import Problem
from app.services.paging import Cursor, Page
from app.services.players import Player
from app.services.tables import clock, queries, saving
from app.services.tables.saving import WithTables
from app.services.tables.table import Person, Table, TableStatus

_MOST_ENFORCED_AT_ONCE = 1000
_TRY_AGAIN_AFTER = dt.timedelta(hours=1)

logger = logging.getLogger(__name__)


def mine(backend: WithTables, player: Player, table_id: str) -> Table:
    table = find(backend, table_id)
    me_at(table, player)
    assert table
    return up_to_date(backend, table)


def anyones(backend: WithTables, table_id: str) -> Table:
    if (table := find(backend, table_id)) is None:
        raise Problem("not_found", what="table")
    return up_to_date(backend, table)


def me_at(table: Table | None, player: Player) -> Person:
    """To someone who does not sit at a table, there is no such table."""
    if table and (me := table.person(player.id)):
        return me
    raise Problem("not_found", what="table")


def find(backend: Core, value: str, by: str = "id") -> Table | None:
    if not is_id(value):
        return None
    with backend.database.read() as connection:
        return queries.find(connection, value, by)


def list_mine(
    backend: WithTables,
    player: Player,
    status: TableStatus | None,
    limit: int,
    after: Cursor | None,
) -> Page[Table]:
    with backend.database.read() as connection:
        page = queries.page_of_mine(connection, player.id, status, limit, after)
    overdue = (one for one in page.items if clock.is_overdue(one, backend.now()))
    caught_up = {one.id: up_to_date(backend, one) for one in for_a_while(overdue)}
    tables = [caught_up.get(one.id, one) for one in page.items]
    return Page([table for table in tables if status in (None, table.status)], next=page.next)


def enforce_deadlines(backend: WithTables, player_id: str | None = None) -> None:
    """At one player's tables, or at all. With none overdue, this costs one read."""
    with backend.database.read() as connection:
        overdue = queries.overdue(connection, backend.now(), _MOST_ENFORCED_AT_ONCE, player_id)
    # One write that cannot be made says enough about the rest.
    with if_possible("Enforcing deadlines"):
        for table_id in for_a_while(overdue):
            with _put_off_if_unplayable(backend, table_id):
                if table := find(backend, table_id):
                    _catch_up(backend, table)


def up_to_date(backend: WithTables, table: Table) -> Table:
    with if_possible("Enforcing a deadline"), _put_off_if_unplayable(backend, table.id):
        return _catch_up(backend, table)
    return table


def revisions(backend: Core, table_ids: Sequence[str]) -> dict[str, int]:
    with backend.database.read() as connection:
        found = queries.revisions(connection, table_ids)
        if backend.settings.sandbox:
            # A waiter times its deadline itself, and cannot know that the clock has been moved.
            # Without its table's revision, it wakes.
            for table_id in queries.overdue(connection, backend.now()):
                found.pop(table_id, None)
    return found


def _catch_up(backend: WithTables, table: Table) -> Table:
    while clock.is_overdue(table, now := backend.now()):
        changed = clock.caught_up(table, now)
        saved = saving.commit(backend, table, changed, CHORE_PATIENCE_SECONDS)
        if not (latest := saved or find(backend, table.id)):
            break
        table = latest
    return table


@contextmanager
def _put_off_if_unplayable(backend: Core, table_id: str) -> Iterator[None]:
    """A damaged game must neither hide its table nor stay at the head of the overdue ones."""
    try:
        yield
    except DatabaseUnavailable:
        raise
    except Exception:
        logger.exception("The game at table %s cannot be played on.", table_id)
        now = backend.now()
        with backend.database.write(patience=CHORE_PATIENCE_SECONDS) as connection:
            queries.put_off(connection, table_id, now, now + _TRY_AGAIN_AFTER)
