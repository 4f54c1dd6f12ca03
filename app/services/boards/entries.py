"""Writing boards: entries, counts and totals always change together, under one lock."""

import secrets
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.db.database import Database
from app.db.schema import boards, entries, players
from app.db.statements import Upsert, batches
from app.services.boards import countries, score_counts
from app.services.boards.seeking import with_entry
from app.services.players import Player


class Tally(NamedTuple):
    """What one player has on one board."""

    minus_score: int
    achieved_at: datetime
    games: int
    wins: int
    game_id: str | None
    country: str | None = None
    """`replace` works it out for the entries that it writes."""


_b = boards.c
_OPEN = Upsert(
    boards,
    lambda new: {
        "closes_at": sa.case((new.closes_at > _b.closes_at, new.closes_at), else_=_b.closes_at)
    },
)
_IS_DUE = (_b.final == sa.false()) & (_b.closes_at <= sa.bindparam("now"))
_DUE = sa.select(_b.board).where(_IS_DUE)
_PLAYER_ID = sa.bindparam("player_id", type_=players.c.id.type)
_IS_NAMED = _b.board.in_(sa.bindparam("boards", expanding=True))
_TALLIES = sa.select(entries.c.board, *entries.c[Tally._fields])
_OF_PLAYER = _TALLIES.where(entries.c.player_id == _PLAYER_ID)
_BY_BOARD = _TALLIES.select_from(with_entry(boards, _PLAYER_ID, _b.board))
_ON_BOARDS = _BY_BOARD.where(_IS_NAMED)
_PUT = Upsert(
    entries, lambda new: {name: new[name] for name in Tally._fields}, ("player_id", "board")
)
_AS_SHOWN = (
    sa.select(_b.board, players.c.name, countries.OF_ENTRY.label("country"))
    .outerjoin_from(players, boards, _IS_NAMED)
    .where(players.c.id == _PLAYER_ID)
)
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
    return _tallies(connection.execute(query, {"player_id": player_id, "boards": names}))


def _tallies(rows: Iterable[Any]) -> dict[str, Tally]:
    return {name: Tally(*rest) for name, *rest in rows if name and countries.whole_of(name) == name}


def replace(
    connection: sa.Connection, player_id: str, old: Mapping[str, Tally], new: Mapping[str, Tally]
) -> None:
    """Turn a player's `old` entries into the `new` ones, on their countries' boards too."""
    shown = [
        row
        for some in batches(list(new)) or [[]]
        for row in connection.execute(_AS_SHOWN, {"player_id": player_id, "boards": some})
    ]
    country_on = {row.board: row.country for row in shown}
    new = {board: one._replace(country=country_on.get(board)) for board, one in new.items()}
    old, new = _with_countries(old), _with_countries(new)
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
        if countries.whole_of(board) == board:
            heads.append({"name": board, "joined": joined, "won": won, "drawn": new_revision()})

    keys = {board: {"board": board, "player_id": player_id} for board in changed}
    named = {"name": shown[0].name}
    _PUT(connection, [keys[one] | named | new[one]._asdict() for one in changed if one in new])
    if gone := [keys[board] | old[board]._asdict() for board in changed if board not in new]:
        connection.execute(_REMOVE, gone)
    score_counts.add(connection, by_score)
    connection.execute(_CHANGE_HEAD, heads)


def _with_countries(tallies: Mapping[str, Tally]) -> dict[str, Tally]:
    parts = {countries.board_of(board, one.country): one for board, one in tallies.items()}
    return {**tallies, **parts}


def move_player(
    connection: sa.Connection, player: Player, country: str | None, now: datetime
) -> None:
    """Give a player another country, and move their entries on the boards that are not final."""
    countries.store(connection, player.id, player.country, country, now)
    still_open = _BY_BOARD.where(_b.final == sa.false())
    mine = _tallies(connection.execute(still_open, {"player_id": player.id}))
    replace(connection, player.id, mine, mine)


def rename_player(connection: sa.Connection, player_id: str, name: str) -> None:
    """Rename a player and their entries. New revisions keep cached pages from being used."""
    connection.execute(sa.update(players).filter_by(id=player_id).values(name=name))
    connection.execute(sa.update(entries).filter_by(player_id=player_id).values(name=name))
    mine = sa.select(entries.c.board).filter_by(player_id=player_id)
    connection.execute(sa.update(boards).where(_b.board.in_(mine)).values(revision=new_revision()))
