"""The boards of ratings, which hold those that are not provisional."""

from typing import Any

import sqlalchemy as sa

from app.db.schema import players, ratings
from app.engine import RULESETS
from app.services.boards import entries
from app.services.boards.entries import Tally
from app.services.boards.score_counts import SCORE_STEP
from app.services.core import Core
from app.services.rounds.repair import Closing, DueBoard, board_names

PROVISIONAL_GAMES = 10
_r = ratings.c
# A board counts scores in steps, so a rating is stored as that many steps.
_ENTRIES = (
    sa.select(_r.player_id, (-SCORE_STEP * _r.rating).label("minus_score"))
    .add_columns(_r.rated_at.label("achieved_at"), _r.games, _r.wins)
    .add_columns(sa.cast(sa.null(), sa.Text).label("game_id"))
    .join_from(ratings, players)
    .where(_r.games >= PROVISIONAL_GAMES, ~players.c.banned)
)


def board_of(ruleset: str) -> str:
    return f"ratings/{ruleset}"


def unit_of(board: str) -> int:
    """What any board's stored scores are divided by to be shown."""
    return SCORE_STEP if board.startswith(board_of("")) else 1


def follow(connection: sa.Connection, player_id: str) -> None:
    """Make a player's entries follow their ratings and their ban. Needs the boards' lock."""
    query = _ENTRIES.add_columns(_r.ruleset).where(_r.player_id == player_id)
    new = {board_of(ruleset): Tally(*rest) for _, *rest, ruleset in connection.execute(query)}
    old = entries.of_player(connection, player_id, [board_of(one) for one in RULESETS])
    if old or new:
        entries.open_boards(connection, dict.fromkeys(new))
        entries.replace(connection, player_id, old, new)


def due_boards(backend: Core) -> list[DueBoard]:
    """Those that should exist or do."""
    due = {board_of(one): _ENTRIES.where(_r.ruleset == one) for one in RULESETS}
    with backend.database.snapshot() as connection:
        names = board_names(connection)
        names |= {name for name, its in due.items() if connection.execute(its.limit(1)).first()}
    return [DueBoard(name, its, _never_closes) for name, its in due.items() if name in names]


def _never_closes(*_: Any) -> Closing:
    return Closing(None, final=False)
