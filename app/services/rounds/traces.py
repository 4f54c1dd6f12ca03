"""What attempts leave for later ones to be compared with, until their deal has closed."""

import datetime as dt
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.db.schema import games
from app.db.statements import Upsert, number
from app.services.rounds.round import KINDS, DealKey, Kind, keyed, kind_of


class Line(NamedTuple):
    line: str
    game_id: str | None
    timing: str | None
    """`None` if an older node stored it. The game's own two times are then all that is known."""
    started_at: dt.datetime | None
    finished_at: dt.datetime | None


def _counter(counts: sa.Table) -> Upsert:
    return Upsert(counts, lambda _: {"attempts": counts.c.attempts + 1})


MOST_ALIKE = 20
"""On each side of a line, so that a game which thousands have copied costs no more to look up."""
_ADD_KEY = {kind: Upsert(kind.fair_play.address_keys) for kind in KINDS}
_COUNT = {kind: _counter(kind.fair_play.address_counts) for kind in KINDS}
_ADD_LINE = {kind: Upsert(kind.fair_play.lines_of_play) for kind in KINDS}


def address_key(connection: sa.Connection, key: DealKey, if_new: str) -> str:
    kind = kind_of(key)
    _ADD_KEY[kind](connection, [keyed(key, secret=if_new)])
    query = sa.select(kind.fair_play.address_keys.c.secret).filter_by(**keyed(key))
    return connection.scalar(query) or if_new


def count_attempt_from(connection: sa.Connection, key: DealKey, address_hash: str) -> int:
    """Gives how many came from there before it."""
    kind, address = kind_of(key), keyed(key, hash=address_hash)
    _COUNT[kind](connection, [{**address, "attempts": 1}])
    query = sa.select(kind.fair_play.address_counts.c.attempts).filter_by(**address)
    return int(connection.execute(query).scalar_one()) - 1


def add_lines(
    connection: sa.Connection, key: DealKey, lines: Iterable[str], game_id: str, timing: str
) -> None:
    """A line that the deal already has stays with the game that has it."""
    rows = [keyed(key, line=line, game_id=game_id, timing=timing) for line in lines]
    _ADD_LINE[kind_of(key)](connection, rows)


def remove_lines(connection: sa.Connection, key: DealKey, lines: Iterable[str]) -> None:
    table = kind_of(key).fair_play.lines_of_play
    for line in lines:
        connection.execute(sa.delete(table).filter_by(**keyed(key, line=line)))


def lines_alike(connection: sa.Connection, key: DealKey, line: str, beginning: str) -> list[Line]:
    """Of the deal's lines with this beginning, those that share the most with `line`."""
    # A tilde sorts after every letter that a line can hold.
    values = {"key": key, "line": line, "first": beginning, "last": f"{beginning}~"}
    return [Line(*row) for row in connection.execute(_alike(kind_of(key)), values)]


def erase_keys(connection: sa.Connection) -> None:
    """Without its key, nobody can tell which address a hash stands for."""
    for kind in KINDS:
        keys = kind.fair_play.address_keys
        connection.execute(sa.delete(keys).where(kind.is_closed(keys)))


def count_expired(connection: sa.Connection, now: dt.datetime) -> int:
    """The hashes and lines that can be erased, once every deal that is due has closed."""
    total = 0
    for kind in KINDS:
        is_open = ~kind.deals.c.closed & (kind.deals.c.closes_at > now)
        first_open = connection.scalar(sa.select(sa.func.min(kind.key)).where(is_open)) or kind.last
        for table in (kind.fair_play.address_counts, kind.fair_play.lines_of_play):
            query = sa.select(sa.func.count()).where(kind.key_in(table) < first_open)
            total += connection.execute(query).scalar_one()
    return total


def erase_some(connection: sa.Connection, kind: Kind, most: int) -> int:
    """Hashes and lines of closed deals: up to `most` of each. Gives how many went."""
    earliest = sa.select(sa.func.min(kind.key)).where(kind.deals.c.closed == sa.false())
    first_open, erased = connection.scalar(earliest) or kind.last, 0
    for table in (kind.fair_play.address_counts, kind.fair_play.lines_of_play):
        key = table.primary_key.columns
        old = sa.select(*key).where(kind.key_in(table) < first_open).order_by(*key).limit(most)
        query = sa.delete(table).where(sa.tuple_(*key).in_(old.with_for_update(skip_locked=True)))
        erased += connection.execute(query).rowcount
    return erased


@cache
def _alike(kind: Kind) -> sa.Select[*tuple[Any, ...]]:
    table = kind.fair_play.lines_of_play
    line = table.c.line
    sought, first, last = (sa.bindparam(name, type_=sa.Text) for name in ("line", "first", "last"))
    some = sa.select(table).where(kind.key_in(table) == sa.bindparam("key"))
    some = some.limit(number(MOST_ALIKE))
    near = sa.union_all(
        some.where(line >= first, line < sought).order_by(line.desc()).subquery().select(),
        some.where(line >= sought, line < last).order_by(line).subquery().select(),
    ).subquery()
    times = (
        sa.select(time).where(games.c.id == near.c.game_id).scalar_subquery()
        for time in games.c["created_at", "finished_at"]
    )
    return sa.select(*near.c["line", "game_id", "timing"], *times)
