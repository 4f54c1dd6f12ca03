"""Queries on leagues and their members."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from app.db.schema import league_members, leagues, players
from app.db.statements import number
from app.services.core import Core
from app.services.paging import Cursor, Page, newest_first, page_by_age


class League(NamedTuple):
    id: str
    name: str
    invite_code: str
    created_at: datetime
    owner_id: str
    owner_name: str
    country: str | None
    """The owner's."""
    players: int


class Member(NamedTuple):
    number: int
    player_id: str
    name: str
    country: str | None
    joined_at: datetime


_m, _any = league_members.c, league_members.alias()
_OF_LEAGUE = _any.c.league_id == leagues.c.id
_IS_BANNED = sa.select(players.c.banned).where(players.c.id == _any.c.player_id)
_IN_LINE = sa.select(_any.c.number).where(_OF_LEAGUE).order_by(_any.c.number).limit(number(1))
# The owner is the first in line who is not banned or, if all are, simply the first.
_FIRST = sa.func.coalesce(
    _IN_LINE.where(~_IS_BANNED.correlate(_any).scalar_subquery()).scalar_subquery(),
    _IN_LINE.scalar_subquery(),
)
_COUNT = sa.select(sa.func.count()).where(_OF_LEAGUE).scalar_subquery()
_LEAGUES = (
    sa.select(leagues, players.c.id.label("owner_id"), players.c.name.label("owner_name"))
    .add_columns(players.c.country, _COUNT.label("players"))
    .join_from(leagues, league_members, (_m.league_id == leagues.c.id) & (_m.number == _FIRST))
    .join(players)
)


def add(connection: sa.Connection, league_id: str, name: str, code: str, now: datetime) -> None:
    row = {"id": league_id, "name": name, "invite_code": code, "created_at": now}
    connection.execute(sa.insert(leagues), row)


def lock(connection: sa.Connection, league_id: str) -> None:
    """Keep others from changing a league or its members until this write ends."""
    connection.execute(sa.select(leagues.c.id).filter_by(id=league_id).with_for_update())


def change(connection: sa.Connection, league_id: str, **values: str) -> None:
    connection.execute(sa.update(leagues).filter_by(id=league_id).values(values))


def delete(connection: sa.Connection, league_id: str) -> None:
    connection.execute(sa.delete(leagues).filter_by(id=league_id))


def lock_all(connection: sa.Connection, player_id: str) -> None:
    """A player's leagues, in the order in which every write takes them."""
    theirs = sa.select(leagues.c.id).where(_has_member(player_id)).order_by(leagues.c.id)
    connection.execute(theirs.with_for_update())


def delete_if_alone(connection: sa.Connection, player_id: str) -> None:
    """Before a player is deleted: their leagues that have nobody else. These must be locked."""
    has_another = sa.exists().where(_OF_LEAGUE, _any.c.player_id != player_id)
    connection.execute(sa.delete(leagues).where(_has_member(player_id), ~has_another))


def find(connection: sa.Connection, league_id: str) -> League | None:
    return next(iter(_where(connection, leagues.c.id == league_id)), None)


def with_code(connection: sa.Connection, code: str) -> League | None:
    return next(iter(_where(connection, leagues.c.invite_code == code)), None)


def of_member(connection: sa.Connection, player_id: str, **which: str) -> list[League]:
    """Newest first. `which` narrows the membership, by `league_id` or `retry_key`."""
    return _where(connection, _has_member(player_id, **which))


def page(backend: Core, player_id: str | None, limit: int, after: Cursor | None) -> Page[League]:
    """Of a player's leagues, or without one of everybody's."""
    query = _LEAGUES.where(_has_member(player_id)) if player_id else _LEAGUES
    with backend.database.read() as connection:
        return page_by_age(_all(connection, newest_first(query, leagues, limit, after)), limit)


def memberships(connection: sa.Connection, player_id: str) -> dict[str, datetime]:
    """When the player joined, by league."""
    query = sa.select(_m.league_id, _m.joined_at).filter_by(player_id=player_id)
    return dict(connection.execute(query).all())


def count_memberships(connection: sa.Connection, player_id: str) -> int:
    query = sa.select(sa.func.count()).where(_m.player_id == player_id)
    return connection.execute(query).scalar_one()


def members(connection: sa.Connection, league_id: str, after: int, limit: int) -> list[Member]:
    query = (
        sa.select(_m.number, _m.player_id, *players.c["name", "country"], _m.joined_at)
        .join_from(league_members, players)
        .where(_m.league_id == league_id, _m.number > after)
        .order_by(_m.number)
    )
    return [Member(**row._mapping) for row in connection.execute(query.limit(limit))]


def add_member(
    connection: sa.Connection, league_id: str, player_id: str, now: datetime, retry_key: str | None
) -> None:
    """The caller must have locked the league's row."""
    last = connection.scalar(sa.select(sa.func.max(_m.number)).where(_m.league_id == league_id))
    row = {"league_id": league_id, "player_id": player_id, "joined_at": now, "retry_key": retry_key}
    connection.execute(sa.insert(league_members), {**row, "number": (last or 0) + 1})


def put_first(connection: sa.Connection, heirs: Mapping[str, str]) -> None:
    """Move each league's heir to the head of its line. The leagues must be locked."""
    if not heirs:
        return
    rows = [{"league": league_id, "heir": heir_id} for league_id, heir_id in heirs.items()]
    league, heir = sa.bindparam("league", type_=sa.Text), sa.bindparam("heir", type_=sa.Text)
    its_members = sa.update(league_members).where(_m.league_id == league)
    # By way of negative numbers, since two members may not share one even for a moment.
    heirs_own = sa.select(sa.func.abs(_any.c.number)).where(
        _any.c.league_id == league, _any.c.player_id == heir
    )
    connection.execute(
        its_members.where(_m.number <= heirs_own.scalar_subquery()).values(number=-_m.number), rows
    )
    new_number = sa.case((_m.player_id == heir, 1), else_=1 - _m.number)
    connection.execute(its_members.where(_m.number < 0).values(number=new_number), rows)


def remove_member(connection: sa.Connection, league_id: str, player_id: str) -> bool:
    query = sa.delete(league_members).filter_by(league_id=league_id, player_id=player_id)
    return connection.execute(query).rowcount == 1


def _has_member(player_id: str, **which: str) -> sa.ColumnElement[bool]:
    mine = league_members.alias()
    return leagues.c.id.in_(sa.select(mine.c.league_id).filter_by(player_id=player_id, **which))


def _where(connection: sa.Connection, which: sa.ColumnElement[bool]) -> list[League]:
    return _all(
        connection, _LEAGUES.where(which).order_by(leagues.c.created_at.desc(), leagues.c.id.desc())
    )


def _all(connection: sa.Connection, query: sa.Executable) -> list[League]:
    return [League(**row._mapping) for row in connection.execute(query)]
