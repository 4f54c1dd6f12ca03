"""Telling the operator's feed of a game that was played to its end."""

import datetime as dt
from collections.abc import Iterable

import sqlalchemy as sa

from app.services.games.replaying import result_for
from app.store import feed
from app.store.games.contests import Standing
from app.store.games.rows import GameRow

KINDS = ("casual", "daily", "practice", "challenge", "tournament", "table")


def announce_end(
    connection: sa.Connection,
    game: GameRow,
    players: Iterable[tuple[int, str, bool]],
    now: dt.datetime,
) -> None:
    """`players` are each a seat, an id and whether they won. A resigned game gets no event."""
    events = (
        {
            "game_id": game.id,
            "player_id": player_id,
            "kind": _kind_of(game),
            "won": won,
            "score": result.score,
        }
        for seat, player_id, won in players
        if (result := result_for(game, seat))
    )
    feed.add_each(connection, feed.EventType.GAME_FINISHED, now, events)


def _kind_of(game: GameRow) -> str:
    if game.table_id:
        return "table"
    if game.standing == Standing.PRACTICE:
        return "practice"
    return game.contest.kind if game.contest else "casual"
