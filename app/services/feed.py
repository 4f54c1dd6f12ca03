"""The operator's feed of events.

Transactions do not commit in the order in which they insert, so a reader who had passed a row's
`serial` could miss it. An event therefore gets its `id` only after its commit, from whoever reads
next. Writers take no lock for this, and so can neither queue nor deadlock here.
"""

import json
from collections.abc import Iterable
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.db.schema import action_notes, feed
from app.db.statements import Prepared
from app.engine import Json

KEPT_FOR = timedelta(days=90)


class EventType(StrEnum):
    RESULT_RANKED = "result_ranked"
    RESULT_REMOVED = "result_removed"
    DAY_CLOSED = "day_closed"
    WEEK_CLOSED = "week_closed"
    MONTH_CLOSED = "month_closed"
    ROUND_RESULT_RANKED = "round_result_ranked"
    ROUND_RESULT_REMOVED = "round_result_removed"
    ROUND_CLOSED = "round_closed"
    CHALLENGE_CLOSED = "challenge_closed"
    CHALLENGE_JOINED = "challenge_joined"
    REMATCH_OFFERED = "rematch_offered"
    GAME_FINISHED = "game_finished"
    TURN_BEGAN = "turn_began"
    TABLE_JOINED = "table_joined"
    TABLE_DEALT = "table_dealt"
    TABLE_LEFT = "table_left"
    TABLE_ENDED = "table_ended"
    PLAYER_DELETED = "player_deleted"
    OPERATOR_ACTED = "operator_acted"


class Event(NamedTuple):
    serial: int
    id: int | None
    type: str
    at: datetime
    fields: Json


_f = feed.c
_ADD = sa.insert(feed).inline()
_LAST_ID = sa.select(sa.func.coalesce(sa.func.max(_f.id), 0)).where(_f.id.is_not(None))
_IS_KEPT = _f.at >= sa.bindparam("since")
_WAITING = sa.select(_f.serial).where(_f.id.is_(None), _IS_KEPT).order_by(_f.serial)
_NUMBER = sa.update(feed).where(_f.serial == sa.bindparam("row")).values(id=sa.bindparam("number"))
# The type stands in the SQL's text, where the planner can match it to its index.
_IS_ACTION = _f.type == sa.literal_column(f"'{EventType.OPERATOR_ACTED}'")
# The newest numbered event is never deleted, since the next id is counted on from it.
_EXPIRED = sa.select(_f.serial).where(
    ~_IS_KEPT, _f.id.is_distinct_from(_LAST_ID.correlate(None).scalar_subquery())
)


def add(connection: sa.Connection, kind: EventType, now: datetime, **fields: object) -> None:
    add_each(connection, kind, now, [fields])


def add_each(
    connection: sa.Connection, kind: EventType, now: datetime, events: Iterable[Json]
) -> None:
    add_all(connection, now, ((kind, one) for one in events))


def offer_rematch(
    connection: sa.Connection, now: datetime, player_ids: Iterable[str | None], **fields: str
) -> None:
    """To each of these players, except the one whom it is from."""
    asked = (one for one in player_ids if one and one != fields["from_id"])
    events = ({**fields, "player_id": one} for one in asked)
    add_each(connection, EventType.REMATCH_OFFERED, now, events)


def add_all(
    connection: sa.Connection, now: datetime, events: Iterable[tuple[EventType, Json]]
) -> None:
    if rows := [{"type": kind, "at": now, "fields": json.dumps(one)} for kind, one in events]:
        connection.execute(_ADD, rows)


class AnnouncedUpdate:
    """An update that adds an event if it finds its row. On PostgreSQL both are one statement."""

    def __init__(self, update: sa.Update) -> None:
        names = ("type", "at", "fields")
        event = sa.select(*(sa.bindparam(f"event_{name}", type_=_f[name].type) for name in names))
        for_each_row = event.select_from(update.returning(sa.true()).cte())
        self._update, self._both = Prepared(update), Prepared(_ADD.from_select(names, for_each_row))

    def __call__(
        self,
        connection: sa.Connection,
        values: dict[str, object],
        now: datetime,
        event: tuple[EventType, Json] | None,
    ) -> bool:
        if event and connection.dialect.name != "sqlite":
            more = {"event_type": event[0], "event_at": now, "event_fields": json.dumps(event[1])}
            return bool(self._both.execute(connection, values | more).rowcount)
        is_done = bool(self._update.execute(connection, values).rowcount)
        add_all(connection, now, [event] if event and is_done else [])
        return is_done


def add_action(
    connection: sa.Connection, now: datetime, fields: Json, about: str, player_id: str | None
) -> None:
    """The sentence `about` is kept beside the event, until that player is deleted."""
    row = {"type": EventType.OPERATOR_ACTED, "at": now, "fields": json.dumps(fields)}
    added: Any = connection.execute(sa.insert(feed), row).inserted_primary_key
    if about:
        note = {"serial": added.serial, "about": about, "player_id": player_id}
        connection.execute(sa.insert(action_notes), note)


def notes_on(connection: sa.Connection, events: Iterable[Event]) -> dict[int, str]:
    """By the event's `serial`."""
    serial, about = action_notes.c["serial", "about"]
    query = sa.select(serial, about).where(serial.in_([event.serial for event in events]))
    return dict(connection.execute(query).all())


def notes_about(connection: sa.Connection, player_id: str) -> list[str]:
    query = sa.select(action_notes.c.about).filter_by(player_id=player_id)
    return list(connection.scalars(query.order_by(action_notes.c.serial)))


def any_waiting(connection: sa.Connection, now: datetime) -> bool:
    return connection.scalar(_WAITING.limit(1), {"since": now - KEPT_FOR}) is not None


def number_waiting(connection: sa.Connection, now: datetime, most: int) -> None:
    """Give ids to the oldest events that have none. Only one write at a time may do this."""
    waiting = connection.scalars(_WAITING.limit(most), {"since": now - KEPT_FOR}).all()
    numbered = enumerate(waiting, last_id(connection) + 1)
    if waiting:
        connection.execute(_NUMBER, [{"row": row, "number": number} for number, row in numbered])


def last_id(connection: sa.Connection) -> int:
    return int(connection.execute(_LAST_ID).scalar_one())


def time_of(connection: sa.Connection, event_id: int) -> datetime | None:
    return connection.scalars(sa.select(_f.at).where(_f.id == event_id)).first()


def after(connection: sa.Connection, event_id: int, now: datetime, limit: int) -> list[Event]:
    query = sa.select(feed).where(_f.id > event_id, _IS_KEPT).order_by(_f.id).limit(limit)
    return [_event(row) for row in connection.execute(query, {"since": now - KEPT_FOR})]


def actions(
    connection: sa.Connection, before: int | None, now: datetime, limit: int
) -> list[Event]:
    """What operators did, the latest first, from before a `serial`."""
    query = sa.select(feed).where(_IS_ACTION, _IS_KEPT).order_by(_f.serial.desc()).limit(limit)
    if before is not None:
        query = query.where(_f.serial < before)
    return [_event(row) for row in connection.execute(query, {"since": now - KEPT_FOR})]


def count_expired(connection: sa.Connection, now: datetime) -> int:
    query = _EXPIRED.with_only_columns(sa.func.count(_f.serial))
    return connection.execute(query, {"since": now - KEPT_FOR}).scalar_one()


def prune(connection: sa.Connection, now: datetime, most: int) -> int:
    oldest = _EXPIRED.order_by(_f.at).limit(most).with_for_update(skip_locked=True)
    query = sa.delete(feed).where(_f.serial.in_(oldest))
    return connection.execute(query, {"since": now - KEPT_FOR}).rowcount


def _event(row: Any) -> Event:
    return Event(**{**row._mapping, "fields": json.loads(row.fields)})
