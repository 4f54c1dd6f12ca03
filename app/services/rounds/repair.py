"""Comparing a board with the ranked games, and repairing it."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

import sqlalchemy as sa

from app.db import schema
from app.db.schema import IS_ATTEMPT, entries, games, players
from app.db.statements import within
from app.services.boards import countries, score_counts
from app.services.boards import entries as board_entries
from app.services.boards import queries as boards
from app.services.boards.countries import is_part_of
from app.services.boards.entries import Tally, new_revision
from app.services.core import Core
from app.services.games.game import Standing
from app.services.games.queries import WON
from app.services.rounds.round import Span

_COLUMNS = ("board", "player_id", "name", *Tally._fields)
Source: TypeAlias = Span | sa.Select[*tuple[Any, ...]]
"""Rounds whose results a board has, or a query that gives each player's id and tally."""
_PARTS = (schema.boards, entries, schema.score_counts)


class Closing(NamedTuple):
    closes_at: dt.datetime | None
    final: bool


class Recount:
    """A board with its countries' boards, as they follow from their source."""

    def __init__(self, board: str, source: Source) -> None:
        self._board, self._due = board, _due_entries(board, source)
        self._stored = sa.select(*entries.c[_COLUMNS]).where(is_part_of(entries.c.board, board))

    def differences(self, connection: sa.Connection) -> list[str]:
        found = []
        for one, other, what in (
            (self._due, self._stored, "entries missing or wrong"),
            (self._stored, self._due, "entries that the results do not bear out"),
        ):
            query = sa.select(sa.func.count()).select_from(sa.except_(one, other).subquery())
            if number := connection.scalar(query):
                found.append(f"{what}: {number}")

        by_score, wins = _summed(connection, self._due)
        due = score_counts.in_bands(by_score)
        stored = score_counts.stored(connection, self._board)
        if wrong := sum(due.get(band) != stored.get(band) for band in due | stored):
            found.append(f"score counts that are wrong: {wrong}")
        head, total = boards.head(connection, self._board), by_score[self._board].total()
        if head is None:
            found.append("the board's own row is missing")
        elif (head.total, head.wins) != (total, won := wins[self._board]):
            found.append(f"says {head.total} players and {head.wins} wins, not {total} and {won}")
        return found

    def rebuild(self, connection: sa.Connection) -> None:
        """Needs the boards' lock."""
        remove(connection, self._board, (entries, schema.score_counts))
        connection.execute(
            sa.insert(entries).from_select(_COLUMNS, self._due.order_by("player_id"))
        )
        by_score, wins = _summed(connection, self._stored)
        score_counts.add(connection, by_score)
        connection.execute(
            sa.update(schema.boards)
            .filter_by(board=self._board)
            .values(
                total=by_score[self._board].total(), wins=wins[self._board], revision=new_revision()
            )
        )


class DueBoard(NamedTuple):
    """A board as its contest says that it should be."""

    name: str
    source: Source
    closing: Callable[[sa.Connection, Closing | None], Closing | None]
    """From what is stored: when it should close. `None` if it has no round, and should not be."""


def differences(backend: Core, board: DueBoard) -> list[str]:
    """It reads a snapshot, so it can run beside play."""
    with backend.database.snapshot() as connection:
        kept = closing_of(connection, board.name)
        due = board.closing(connection, kept)
        if due is None:
            return ["it has rows, but no dealt day"]
        found = Recount(board.name, board.source).differences(connection)
        if kept and kept != due:
            found.append("its closing time or its being final does not fit its days or its round")
        return found


def rebuild(backend: Core, board: DueBoard) -> None:
    """Finishing moves wait while this runs, and readers see the old board until it is done."""
    with board_entries.write_boards(backend.database) as connection:
        due = board.closing(connection, closing_of(connection, board.name))
        if due is None:
            remove(connection, board.name)
            return
        board_entries.open_boards(connection, {board.name: None})
        set_closing(connection, board.name, due)
        Recount(board.name, board.source).rebuild(connection)


def board_names(connection: sa.Connection) -> set[str]:
    """Every name that a board's row, an entry or a count stands under."""
    names = connection.scalars(sa.union(*(sa.select(table.c.board) for table in _PARTS)))
    return set(map(countries.whole_of, names))


def remove(connection: sa.Connection, board: str, tables: Sequence[sa.Table] = _PARTS) -> None:
    for table in tables:
        connection.execute(sa.delete(table).where(is_part_of(table.c.board, board)))


def closing_of(connection: sa.Connection, board: str) -> Closing | None:
    query = sa.select(*schema.boards.c[Closing._fields]).filter_by(board=board)
    row = connection.execute(query).first()
    return Closing(**row._mapping) if row else None


def set_closing(connection: sa.Connection, board: str, closing: Closing) -> None:
    connection.execute(sa.update(schema.boards).filter_by(board=board).values(closing._asdict()))


def _sums(span: Span) -> sa.Select[*tuple[Any, ...]]:
    """What `ranking.py` adds up, worked out again in SQL, so that each checks the other."""
    g, is_sum = games.c, span.first != span.last
    score = sa.case((g.score > 0, g.score), else_=0) if is_sum else g.score
    return (
        sa.select(
            g.player_id,
            (-sa.func.sum(score)).label("minus_score"),
            sa.func.max(g.finished_at).label("achieved_at"),
            sa.func.count().label("games"),
            sa.func.count().filter(WON).label("wins"),
            (sa.cast(sa.null(), sa.Text) if is_sum else sa.func.max(g.id)).label("game_id"),
        )
        .where(IS_ATTEMPT, within(g.round_id, *span), g.standing == Standing.RANKED)
        .where(g.score.is_not(None), g.finished_at.is_not(None))
        .group_by(g.player_id)
    )


def _due_entries(board: str, source: Source) -> sa.Select[*tuple[Any, ...]]:
    sums = (_sums(source) if isinstance(source, Span) else source).subquery()
    country = countries.OF_ENTRY
    # Each sum once for the whole board, and once more if it has a country.
    copies = sa.union_all(sa.select(sa.true().label("is_whole")), sa.select(sa.false())).subquery()
    its_board = sa.case((copies.c.is_whole, board), else_=f"{board} " + country)
    player_id, *tally = sums.c
    return (
        sa.select(its_board.label("board"), player_id, players.c.name, *tally, country)
        .join_from(sums, players, players.c.id == player_id)
        .outerjoin(schema.boards, schema.boards.c.board == board)
        .join(copies, copies.c.is_whole | country.is_not(None))
    )


def _summed(
    connection: sa.Connection, tallies: sa.Select[*tuple[Any, ...]]
) -> tuple[dict[str, Counter[int]], Counter[str]]:
    """For each board: its entries by score, and all their wins."""
    t = tallies.subquery().c
    by_score: dict[str, Counter[int]] = defaultdict(Counter)
    wins: Counter[str] = Counter()
    query = sa.select(t.board, t.minus_score, sa.func.count(), sa.func.sum(t.wins))
    for board, minus, number, won in connection.execute(query.group_by(t.board, t.minus_score)):
        by_score[board][-minus] = number
        wins[board] += int(won)
    return by_score, wins
