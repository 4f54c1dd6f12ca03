"""Reading boards. Pages are keyset: they start from a place in the order, never an offset."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.store.tables import EPOCH, Instant, Key, boards, entries, players


class Head(NamedTuple):
    """What a board says about itself."""

    total: int
    wins: int
    revision: int
    closes_at: datetime | None
    final: bool


class Place(NamedTuple):
    """A point in a board's order. An entry need not stand there."""

    minus_score: int
    achieved_at: datetime
    player_id: str


TOP = Place(-(2**31), EPOCH, "")


class Entry(NamedTuple):
    """Entries compare in the board's order."""

    minus_score: int
    achieved_at: datetime
    player_id: str
    name: str
    games: int
    wins: int
    game_id: str | None

    @property
    def score(self) -> int:
        return -self.minus_score

    @property
    def place(self) -> Place:
        return Place(self.minus_score, self.achieved_at, self.player_id)

    @property
    def place_behind(self) -> Place:
        """The gap between this entry and the next."""
        return Place(self.minus_score, self.achieved_at, self.player_id + "-")


_e = entries.c
_ORDER = (_e.minus_score, _e.achieved_at, _e.player_id)
_HEADS = sa.select(*boards.c[Head._fields])
_HEAD = _HEADS.where(boards.c.board == sa.bindparam("board"))
_NAME = sa.select(players.c.name).where(players.c.id == _e.player_id).scalar_subquery()
_ENTRIES = sa.select(*_ORDER, _NAME.label("name"), _e.games, _e.wins, _e.game_id).where(
    _e.board == sa.bindparam("board")
)
_OF_PLAYER = _ENTRIES.where(_e.player_id == sa.bindparam("player_id"))
_OF_PLAYERS = _ENTRIES.where(_e.player_id.in_(sa.bindparam("player_ids", expanding=True)))
_PLACE = sa.tuple_(
    sa.bindparam("minus_score", type_=sa.Integer),
    sa.bindparam("achieved_at", type_=Instant),
    sa.bindparam("player_id", type_=Key),
)


def _side(condition: sa.ColumnElement[bool], order: Sequence[Any], limit: str) -> sa.Select[Any]:
    rows = _ENTRIES.where(condition).order_by(*order).limit(sa.bindparam(limit, type_=sa.Integer))
    return sa.select(rows.subquery())


_AROUND = sa.union_all(
    _side(sa.tuple_(*_ORDER) < _PLACE, [column.desc() for column in _ORDER], "ahead"),
    _side(sa.tuple_(*_ORDER) >= _PLACE, _ORDER, "behind"),
)


def head(connection: sa.Connection, board: str) -> Head | None:
    row = connection.execute(_HEAD, {"board": board}).first()
    return Head._make(row) if row else None


def totals(connection: sa.Connection, names: Sequence[str]) -> dict[str, int]:
    query = sa.select(boards.c.board, boards.c.total).where(boards.c.board.in_(names))
    return dict(connection.execute(query).all())


def entry_of(connection: sa.Connection, board: str, player_id: str) -> Entry | None:
    row = connection.execute(_OF_PLAYER, {"board": board, "player_id": player_id}).first()
    return Entry._make(row) if row else None


def entries_of(connection: sa.Connection, board: str, player_ids: Sequence[str]) -> list[Entry]:
    rows = connection.execute(_OF_PLAYERS, {"board": board, "player_ids": list(player_ids)})
    return sorted(map(Entry._make, rows))


def around(
    connection: sa.Connection, board: str, place: Place, ahead: int, behind: int
) -> list[Entry]:
    """In order: up to `ahead` entries before a place, and up to `behind` from it on."""
    values = {"board": board, "ahead": ahead, "behind": behind, **place._asdict()}
    return sorted(map(Entry._make, connection.execute(_AROUND, values).all()))
