"""Seating the players whom a studio has matched, and dealing at once."""

from collections.abc import Sequence

import sqlalchemy as sa

from app.engine.messages import fault
from app.ids import is_id
from app.services.core import Core
from app.services.errors import invalid
from app.services.games.terms import Terms
from app.services.players import Player, accounts
from app.services.tables import joining, lobby
from app.services.tables import queries as tables
from app.services.tables.table import Table


def seat_players(
    backend: Core,
    by_seat: Sequence[str | None],
    terms: Terms,
    turn_seconds: int,
    retry_key: str | None,
) -> Table:
    """Computers take the other seats. The first player is the host."""
    if len(by_seat) > (seats := terms.ruleset.seats):
        raise invalid({"players": [fault("seats", max=seats, ruleset=terms.ruleset.name)]})
    now = backend.now()
    with backend.database.write() as connection:
        players = _lock(connection, by_seat)
        host = players[min(players)]
        if retry_key:
            for table_id in tables.ids_of(connection, host.id, retry_key=retry_key):
                if earlier := tables.find(connection, table_id):
                    return earlier
        table = joining.new_table(host, terms, turn_seconds, now)
        lobby.deal_at_once(connection, table, players, now, retry_key)
    return table


def _lock(connection: sa.Connection, by_seat: Sequence[str | None]) -> dict[int, Player]:
    ids = {seat: one for seat, one in enumerate(by_seat) if one is not None}
    if not ids:
        raise invalid({"players": [fault("no_player")]})
    # In order of id, so that two such requests cannot deadlock.
    locked = {one: accounts.lock(connection, one) for one in sorted(ids.values()) if is_id(one)}
    players = {}
    for seat, player_id in ids.items():
        if (player := locked.pop(player_id, None)) is None:
            raise invalid({f"players[{seat}]": [fault("unknown_player")]})
        players[seat] = player
    return players
