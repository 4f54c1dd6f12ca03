"""Cooling off, for someone who keeps forfeiting."""

import datetime as dt
import math

import sqlalchemy as sa

from app.db.schema import forfeits

_DAY, _FIRST_PAUSE = dt.timedelta(days=1), dt.timedelta(minutes=5)
_f = forfeits.c


def add(connection: sa.Connection, player_id: str, table_id: str, now: dt.datetime) -> None:
    """What is left are those of the day up to this one."""
    connection.execute(sa.delete(forfeits).where(_f.player_id == player_id, _f.at <= now - _DAY))
    connection.execute(
        sa.insert(forfeits), {"player_id": player_id, "table_id": table_id, "at": now}
    )


def of_player(connection: sa.Connection, player_id: str) -> list[dt.datetime]:
    return sorted(connection.scalars(sa.select(_f.at).where(_f.player_id == player_id)))


def seconds_to_cool_off(connection: sa.Connection, player_id: str, now: dt.datetime) -> int:
    times = of_player(connection, player_id)
    if len(times) < 2:
        return 0
    pause = _FIRST_PAUSE * min(2 ** (len(times) - 2), _DAY // _FIRST_PAUSE)
    return max(0, math.ceil((times[-1] + pause - now).total_seconds()))
