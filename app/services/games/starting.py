"""Making a game, and seating its player."""

import datetime as dt

from app import bots
from app.engine import new_game
from app.ids import new_id, new_secret
from app.services.core import Core
from app.services.errors import Problem
from app.services.games import queries
from app.services.games.game import GameRow
from app.services.games.replaying import with_state
from app.services.games.terms import Terms
from app.services.players import Player, accounts

MOST_ACTIVE_GAMES = 200


def new_row(player: Player, terms: Terms, now: dt.datetime, seed: str | None = None) -> GameRow:
    """Without a seed, on new secret cards."""
    row = GameRow(new_id(), player.id, terms, seed or new_secret(), now)
    return with_state(row, new_game(terms.ruleset, terms.target, row.seed))


def start(backend: Core, row: GameRow, retry_key: str | None) -> GameRow:
    """Store a casual or practice game, or give the one that this key started before."""
    with backend.database.write() as connection:
        accounts.lock_player(connection, row.player_id)
        if retry_key and (earlier := queries.find_retried(connection, row.player_id, retry_key)):
            return earlier
        if queries.count_active(connection, row.player_id) >= MOST_ACTIVE_GAMES:
            raise Problem("too_many_games", limit=MOST_ACTIVE_GAMES)
        queries.add(connection, row._replace(retry_key=retry_key))
    return row


def require_computer(computer: str) -> None:
    if computer not in bots.COMPUTERS:
        raise Problem("game_damaged")
