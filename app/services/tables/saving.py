"""Committing a change to a table, with all that follows from it."""

import datetime as dt
from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeAlias

import sqlalchemy as sa

from app.engine import Json
from app.services import feed
from app.services.boards.entries import write_boards
from app.services.core import Core
from app.services.feed import EventType
from app.services.games.moving import announce_end
from app.services.tables import queries, totals
from app.services.tables.table import Outcome, Table, TableStatus
from app.services.watching import Watcher

LEAST_SECONDS_TO_ANNOUNCE = 600
"""At a faster table people are watching, and an event for each turn would flood the feed."""


SettleMatch: TypeAlias = Callable[[sa.Connection, Table, Table, dt.datetime], Table]
"""Told of a forfeit or the end at a matched table, as it was read and as it now is."""


class WithTables(Core, Protocol):
    table_watcher: Watcher
    settle_match: SettleMatch


def commit(
    backend: WithTables, read: Table, changed: Table, patience: float | None = None
) -> Table | None:
    """In a write of its own. `None` if another request changed the table first."""
    now = backend.now()
    if (changed.persons, changed.status) == (read.persons, read.status) and not patience:
        # Nothing follows from an ordinary move but the next turn, so it needs no transaction.
        changed = changed._replace(revision=read.revision + 1, changed_at=now)
        with backend.database.write_once() as connection:
            is_saved = queries.save_row(connection, changed, _turn_event(changed))
        saved = changed._replace(turn_began=False) if is_saved else None
    else:
        write = (
            partial(write_boards, backend.database)
            if _is_to_settle(read, changed)
            else backend.database.write
        )
        with write(patience=patience) as connection:
            saved = save(connection, read, changed, now, backend.settle_match)
    if saved:
        wake_waiters(backend, saved)
    return saved


def wake_waiters(backend: WithTables, table: Table) -> None:
    for table_id in filter(None, (table.id, table.rematch_of)):
        backend.table_watcher.changed(table_id)


def save(
    connection: sa.Connection,
    read: Table,
    changed: Table,
    now: dt.datetime,
    settle: SettleMatch | None = None,
) -> Table | None:
    """The same as part of the caller's write, who then tells the watcher."""
    changed = changed._replace(revision=read.revision + 1, changed_at=now)
    if not queries.save_row(connection, changed):
        return None
    queries.save_seats(connection, read, changed)
    if read.rematch_of and _as_rematch(read) != _as_rematch(changed):
        queries.raise_revision(connection, read.rematch_of)
    if _is_to_settle(read, changed):
        assert settle
        changed = settle(connection, read, changed, now)
    if read.status == TableStatus.PLAYING:
        _count_ended(connection, read, changed)
        _announce_ended(connection, read, changed, now)
    elif changed.status == TableStatus.PLAYING:
        totals.note_deal(connection, (person.player_id for person in changed.persons))
        dealt = ({"table_id": read.id, "player_id": one.player_id} for one in changed.persons)
        feed.add_each(connection, EventType.TABLE_DEALT, now, dealt)
    if event := _turn_event(changed):
        feed.add_all(connection, now, [event])
    if not changed.persons:
        queries.delete(connection, changed.id)
    return changed._replace(turn_began=False)


def announce_table_end(connection: sa.Connection, table: Table, now: dt.datetime) -> None:
    seats = [
        {
            "seat": seat,
            "player_id": person.player_id if (person := table.person_in(seat)) else None,
            "outcome": table.outcome(seat),
            "stand_in_turns": table.stand_in_turns(seat),
            **table.rating_of(seat),
        }
        for seat in table.game.people
    ]
    ended = {"table_id": table.id, "game_id": table.game.id, "seats": seats}
    feed.add(connection, EventType.TABLE_ENDED, now, **ended)


def _is_to_settle(read: Table, changed: Table) -> bool:
    is_under_way = bool(read.pool) and read.status == TableStatus.PLAYING
    return is_under_way and (read.forfeited, read.status) != (changed.forfeited, changed.status)


def _as_rematch(table: Table) -> object:
    """All that the table before it shows of a rematch follows from this."""
    return table.status, {person.player_id for person in table.persons}


def _leavers(read: Table, changed: Table) -> list[str]:
    staying = {one.player_id for one in changed.in_play}
    return [one.player_id for one in read.in_play if one.player_id not in staying]


def _finishers(table: Table) -> list[tuple[int, str, bool]]:
    """The seat and the id of each person who has stayed to the end, and whether they won."""
    persons = table.in_play if table.status == TableStatus.FINISHED else ()
    return [
        (one.seat, one.player_id, outcome == Outcome.WON)
        for one in persons
        if (outcome := table.outcome(one.seat)) != Outcome.VOID
    ]


def _count_ended(connection: sa.Connection, read: Table, changed: Table) -> None:
    """A game counts for whoever leaves it, and at its end for all who have stayed."""
    won = dict.fromkeys(_leavers(read, changed), False)
    won |= {player_id: has_won for _, player_id, has_won in _finishers(changed)}
    totals.count_game(connection, won, changed.active_at)


def _announce_ended(
    connection: sa.Connection, read: Table, changed: Table, now: dt.datetime
) -> None:
    left = ({"table_id": read.id, "player_id": one} for one in _leavers(read, changed))
    feed.add_each(connection, EventType.TABLE_LEFT, now, left)
    announce_end(connection, changed.game, _finishers(changed), now)
    if changed.status == TableStatus.FINISHED or not changed.persons:
        announce_table_end(connection, changed, now)


def _turn_event(table: Table) -> tuple[EventType, Json] | None:
    is_announced = table.turn_began and table.turn_seconds >= LEAST_SECONDS_TO_ANNOUNCE
    if not (is_announced and table.deadline and (person := table.person_in(table.turn))):
        return None
    deadline = table.deadline.isoformat().replace("+00:00", "Z")
    turn = {"table_id": table.id, "player_id": person.player_id, "deadline": deadline}
    return EventType.TURN_BEGAN, turn
