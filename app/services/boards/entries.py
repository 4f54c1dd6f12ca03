"""Writing boards: entries, counts and totals always change together, under one lock."""

import secrets
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from app.db.database import Database
from app.db.schema import boards, entries, players
from app.db.statements import Upsert
from app.services.boards import score_counts
from app.services.boards.seeking import with_entry


class Tally(NamedTuple):
    """What one player has on one board."""

    minus_score: int
    achieved_at: datetime
    games: int
    wins: int
    game_id: str | None


_b = boards.c
_OPEN = Upsert(
    boards,
    lambda new: {
        "closes_at": sa.case((new.closes_at > _b.closes_at, new.closes_at), else_=_b.closes_at)
    },
)
_IS_DUE = (_b.final == sa.false()) & (_b.closes_at <= sa.bindparam("now"))
_DUE = sa.select(_b.board).where(_IS_DUE)
_OF_PLAYER = sa.select(entries.c.board, *entries.c[Tally._fields]).where(
    entries.c.player_id == sa.bindparam("player_id")
)
_ON_BOARDS = (
    sa.select(entries.c.board, *entries.c[Tally._fields])
    .select_from(with_entry(boards, sa.bindparam("player_id"), _b.board))
    .where(_b.board.in_(sa.bindparam("boards", expanding=True)))
)
_PUT = Upsert(
    entries, lambda new: {name: new[name] for name in Tally._fields}, ("player_id", "board")
)
_NAME = sa.select(players.c.name).where(players.c.id == sa.bindparam("player_id"))
# By the whole primary key, so that either index leads straight to the row.
_REMOVE = sa.delete(entries).where(*(key == sa.bindparam(key.name) for key in entries.primary_key))
_CHANGE_HEAD = (
    sa.update(boards)
    .where(_b.board == sa.bindparam("name"))
    .values(
        total=_b.total + sa.bindparam("joined"),
        wins=_b.wins + sa.bindparam("won"),
        revision=sa.bindparam("drawn"),
    )
)


def write_boards(
    database: Database, patience: float | None = None
) -> AbstractContextManager[sa.Connection]:
    """A write under the boards' lock, for all that deals or closes a day or changes a board.

    One lock is enough: every result changes the all-time board, so they would queue there anyway.
    """
    return database.write("boards", patience)


def new_revision() -> int:
    return secrets.randbits(63)


def open_boards(connection: sa.Connection, closing: Mapping[str, datetime | None]) -> None:
    """Make sure that these boards exist, and close no earlier than the time given."""
    empty = {"total": 0, "wins": 0, "revision": new_revision(), "final": False}
    _OPEN(connection, [{"board": name, "closes_at": at, **empty} for name, at in closing.items()])


def any_due(connection: sa.Connection, now: datetime) -> bool:
    return connection.scalar(_DUE.limit(1), {"now": now}) is not None


def finalise_due(connection: sa.Connection, now: datetime) -> list[str]:
    """Gives the names of those that became final, in the order of their times."""
    names = list(connection.scalars(_DUE.order_by(_b.closes_at, _b.board), {"now": now}))
    connection.execute(sa.update(boards).where(_IS_DUE).values(final=True), {"now": now})
    return names


def reopen_early(connection: sa.Connection, names: Iterable[str], now: datetime) -> None:
    """Reopen any of these boards that was made final before its closing time."""
    early = sa.update(boards).where(_b.board.in_(list(names)), _b.final, _b.closes_at > now)
    connection.execute(early.values(final=False))


def of_player(
    connection: sa.Connection, player_id: str, names: Sequence[str] | None = None
) -> dict[str, Tally]:
    """A player's entries by board: all of them, or those on the boards named."""
    query = _OF_PLAYER if names is None else _ON_BOARDS
    rows = connection.execute(query, {"player_id": player_id, "boards": names})
    return {
        row.board: Tally(row.minus_score, row.achieved_at, row.games, row.wins, row.game_id)
        for row in rows
        if row.board
    }


def replace(
    connection: sa.Connection, player_id: str, old: Mapping[str, Tally], new: Mapping[str, Tally]
) -> None:
    """Turn a player's `old` entries into the `new` ones."""
    changed = [board for board in {**old, **new} if old.get(board) != new.get(board)]
    if not changed:
        return
    by_score: dict[str, Counter[int]] = {board: Counter() for board in changed}
    heads = []
    for board in changed:
        joined = won = 0
        for sign, tally in ((-1, old.get(board)), (1, new.get(board))):
            if tally:
                by_score[board][-tally.minus_score] += sign
                joined += sign
                won += sign * tally.wins
        heads.append({"name": board, "joined": joined, "won": won, "drawn": new_revision()})

    keys = {board: {"board": board, "player_id": player_id} for board in changed}
    named = {"name": connection.scalar(_NAME, {"player_id": player_id})}
    _PUT(connection, [keys[one] | named | new[one]._asdict() for one in changed if one in new])
    if gone := [keys[board] | old[board]._asdict() for board in changed if board not in new]:
        connection.execute(_REMOVE, gone)
    score_counts.add(connection, by_score)
    connection.execute(_CHANGE_HEAD, heads)


def rename_player(connection: sa.Connection, player_id: str, name: str) -> None:
    """Rename a player and their entries. New revisions keep cached pages from being used."""
    connection.execute(sa.update(players).filter_by(id=player_id).values(name=name))
    connection.execute(sa.update(entries).filter_by(player_id=player_id).values(name=name))
    mine = sa.select(entries.c.board).filter_by(player_id=player_id)
    connection.execute(sa.update(boards).where(_b.board.in_(mine)).values(revision=new_revision()))
