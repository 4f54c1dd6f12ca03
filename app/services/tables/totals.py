"""Each player's games at tables. They are counted as they end, since a table may not last."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from app.db.schema import table_totals
from app.db.statements import Upsert


class TableTotals(NamedTuple):
    played: int = 0
    won: int = 0


_c = table_totals.c
_ADD = Upsert(
    table_totals,
    lambda new: {
        "played": _c.played + 1,
        "won": _c.won + new.won,
        "played_at": sa.case((_c.played_at > new.played_at, _c.played_at), else_=new.played_at),
    },
)
_BEGIN = Upsert(table_totals)


def note_deal(connection: sa.Connection, player_ids: Iterable[str]) -> None:
    """A row keeps a guest from being pruned, even once their only table has been."""
    _BEGIN(connection, [{"player_id": one, "played": 0, "won": 0} for one in sorted(player_ids)])


def lock(connection: sa.Connection, player_ids: Iterable[str]) -> None:
    """For a write that may count several games, each of which would take its rows in turn."""
    rows = sa.select(_c.player_id).where(_c.player_id.in_(player_ids)).order_by(_c.player_id)
    connection.execute(rows.with_for_update())


def count_game(
    connection: sa.Connection, won_by_player: Mapping[str, bool], played_at: datetime
) -> None:
    # In order of id, so that two games that end together cannot deadlock.
    in_order = sorted(won_by_player.items())
    _ADD(
        connection,
        [
            {"player_id": one, "played": 1, "won": int(won), "played_at": played_at}
            for one, won in in_order
        ],
    )


def of_player(connection: sa.Connection, player_id: str) -> TableTotals:
    row = connection.execute(sa.select(_c.played, _c.won).where(_c.player_id == player_id)).first()
    return TableTotals(*row or ())
