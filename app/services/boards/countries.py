"""Countries' boards, and the country under which an entry stands.

An entry that has a country is stored twice: on its board, and on a board that is named after both,
such as `2026-12-25 DE`. So a country's pages and ranks are read as any others are. Such a board has
no row of its own, and takes its revision and its closing from the whole one.
"""

import datetime as dt

import sqlalchemy as sa

from app.db.schema import boards, former_countries, players
from app.db.statements import Upsert, within
from app.engine import Json

_f = former_countries.c
_REMEMBER = Upsert(former_countries)
_WHEN_IT_CLOSED = (
    sa.select(_f.country)
    .where(_f.player_id == players.c.id, boards.c.final, _f.until >= boards.c.closes_at)
    .order_by(_f.until)
    .limit(1)
    .correlate_except(former_countries)
    .scalar_subquery()
)
OF_ENTRY = sa.func.nullif(sa.func.coalesce(_WHEN_IT_CLOSED, players.c.country), "", type_=sa.Text)
"""Of a row of `players` on a row of `boards`: a final board shows the country that they had."""


def board_of(board: str, country: str | None) -> str:
    return f"{board} {country}" if country else board


def whole_of(board: str) -> str:
    return board.partition(" ")[0]


def is_part_of(name: sa.ColumnElement[str], board: str) -> sa.ColumnElement[bool]:
    """The name is of this board or of one of its countries'. No other name holds a space."""
    return within(name, board, board_of(board, "ZZ"))


def store(
    connection: sa.Connection, player_id: str, old: str | None, new: str | None, now: dt.datetime
) -> None:
    """The old one is remembered, so that an entry which comes back to a final board has it."""
    latest = sa.select(sa.func.max(boards.c.closes_at)).where(
        boards.c.final == sa.true(), boards.c.closes_at <= now
    )
    if until := connection.scalar(latest):
        _REMEMBER(connection, [{"player_id": player_id, "until": until, "country": old or ""}])
    connection.execute(sa.update(players).filter_by(id=player_id).values(country=new))


def former(connection: sa.Connection, player_id: str) -> list[Json]:
    query = sa.select(_f.country, _f.until).where(_f.player_id == player_id, _f.country != "")
    rows = connection.execute(query.order_by(_f.until))
    return [{"country": country, "until": until} for country, until in rows]
