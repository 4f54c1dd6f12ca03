"""Making a game, and seating its player."""

import datetime as dt

from app import bots
from app.engine import new_game
from app.ids import new_id
from app.services.core import Core
from app.services.errors import Problem
from app.services.games import queries
from app.services.games.game import GameRow
from app.services.games.logs import FENCE, empty_log
from app.services.games.replaying import with_state
from app.services.games.terms import Setup
from app.services.players import Player, accounts

MOST_ACTIVE_GAMES = 200


def new_row(player: Player, setup: Setup, now: dt.datetime, *, fenced: bool = False) -> GameRow:
    """Releases 1.0 and 1.1 refuse a game that is `fenced`, as they do one with house rules."""
    require_computer(setup.computer)
    log = FENCE if fenced else empty_log(setup.ruleset, setup.target)
    row = GameRow(id=new_id(), player_id=player.id, created_at=now, log=log, **setup._asdict())
    return with_state(row, new_game(setup.ruleset, setup.target, setup.seed))


def start(backend: Core, row: GameRow, retry_key: str | None) -> GameRow:
    """Store a casual or practice game, or give the one that this key started before."""
    with backend.database.write() as connection:
        accounts.hold_player(connection, row.player_id)
        if retry_key and (earlier := queries.find_retried(connection, row.player_id, retry_key)):
            return earlier
        if queries.count_active(connection, row.player_id) >= MOST_ACTIVE_GAMES:
            raise Problem("too_many_games", limit=MOST_ACTIVE_GAMES)
        queries.add(connection, row._replace(retry_key=retry_key))
    return row


def require_computer(computer: str) -> None:
    """Refuse a game whose computer this node lacks, as an older node may during a deploy."""
    if computer not in bots.COMPUTERS:
        raise Problem("unavailable", what="This game's computer player")
