"""Forgiving a day, so that it breaks no streak."""

import datetime as dt
from typing import NamedTuple

import sqlalchemy as sa

from app.db.schema import EPOCH, forgiven_days
from app.engine.messages import fault
from app.ids import is_id, new_id
from app.services.core import Core
from app.services.daily.timetable import today
from app.services.errors import Problem, invalid
from app.services.operator.moderation import Operator
from app.services.paging import Cursor, Page, newest_first, page_by_age
from app.services.players import accounts

_MOST_AHEAD = dt.timedelta(days=366)


class ForgivenDay(NamedTuple):
    id: str
    date: dt.date
    player_id: str | None
    """Without one, it is everyone's."""
    created_at: dt.datetime


def forgive(operator: Operator, date: dt.date, player_id: str | None = None) -> ForgivenDay:
    """Gives the earlier one, if that day has been forgiven for them before."""
    backend = operator.backend
    if not EPOCH.date() <= date <= today(backend) + _MOST_AHEAD:
        raise invalid({"date": [fault("up_to_a_year", min=EPOCH.year)]})
    with backend.database.write("forgiven days") as connection:
        if player_id is not None and not (
            is_id(player_id) and accounts.lock(connection, player_id)
        ):
            raise Problem("not_found", what="player")
        same = sa.select(forgiven_days).filter_by(date=date, player_id=player_id)
        if earlier := connection.execute(same).first():
            return ForgivenDay(*earlier)
        day = ForgivenDay(new_id(), date, player_id, backend.now())
        connection.execute(sa.insert(forgiven_days), day._asdict())
        _note(operator, connection, "forgive_day", "Forgave", day)
    return day


def take_back(operator: Operator, day_id: str) -> None:
    with operator.backend.database.write("forgiven days") as connection:
        named = sa.select(forgiven_days).filter_by(id=day_id)
        if not (row := is_id(day_id) and connection.execute(named).first()):
            raise Problem("not_found", what="forgiven day")
        connection.execute(sa.delete(forgiven_days).filter_by(id=day_id))
        _note(operator, connection, "unforgive_day", "Took back forgiving", ForgivenDay(*row))


def page(backend: Core, limit: int, after: Cursor | None) -> Page[ForgivenDay]:
    query = newest_first(sa.select(forgiven_days), forgiven_days, limit, after)
    with backend.database.read() as connection:
        return page_by_age([ForgivenDay(*row) for row in connection.execute(query)], limit)


def _note(
    operator: Operator, connection: sa.Connection, action: str, deed: str, day: ForgivenDay
) -> None:
    about = f"{deed} {day.date} for {'one player' if day.player_id else 'everyone'}."
    operator.note(connection, action, day.player_id or day.id, about, naming=day.player_id)
