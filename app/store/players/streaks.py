"""The streaks that players brought along from an earlier service."""

import datetime as dt
from collections.abc import Mapping
from typing import NamedTuple

import sqlalchemy as sa

from app.store.tables import imported_streaks
from app.store.upserts import Upsert

_ADD = Upsert(imported_streaks)


class Streak(NamedTuple):
    current: int = 0
    longest: int = 0
    last_played: dt.date | None = None


def add(connection: sa.Connection, by_player: Mapping[str, Streak]) -> None:
    """A player who has imported one already keeps that."""
    _ADD(connection, [{"player_id": one, **streak._asdict()} for one, streak in by_player.items()])


def imported(connection: sa.Connection, player_id: str) -> Streak | None:
    query = sa.select(*imported_streaks.c[Streak._fields]).filter_by(player_id=player_id)
    row = connection.execute(query).first()
    return Streak(*row) if row else None
