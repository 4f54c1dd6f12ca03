"""Queries on games. Only here do they meet the rows of a contest."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.db.schema import challenge_members, challenges, games, players, rounds, tokens
from app.db.statements import Prepared, Upsert
from app.engine import PLAYER_SEAT, Ruleset, Status
from app.services.games.game import ContestKind, GameRow, InContest, Standing, kind_of_round
from app.services.games.terms import read_ruleset, terms_in
from app.services.paging import Cursor, Page, newest_first, page_by_age
from app.services.players import Player
from app.services.players.credentials import Token

WON = games.c.winner == PLAYER_SEAT % 2
"""In SQL: the game was won by the side of its `player_id`."""

_COLUMNS = [name for name in GameRow._fields if name in games.c]
_CHANGED_BY_A_MOVE = (
    *("version", "log", "state", "status", "hand_number"),
    *("our_total", "their_total", "winner", "score", "finished_at", "turn_times", "moved_at"),
)
_MINE = games.c.player_id == sa.bindparam("player_id")
_CASUAL = games.c.standing.is_(None) | (games.c.standing == Standing.PRACTICE)
# Selected from the player's row, which locks that as `accounts.lock` would, in the same statement.
_ADD = Upsert(
    games,
    source=sa.select(*(sa.bindparam(one.name, type_=one.type) for one in games.c))
    .where(players.c.id == sa.bindparam("player_id"))
    .with_for_update(key_share=True),
)
_SAVE = Prepared(
    sa.update(games)
    .where(games.c.id == sa.bindparam("game_id"), games.c.version == sa.bindparam("read_version"))
    .values({name: sa.bindparam(name) for name in _CHANGED_BY_A_MOVE})
)
# The status stands in the SQL's text, where the planner can match it to its index.
_IS_ACTIVE = games.c.status == sa.literal_column(f"'{Status.ACTIVE}'")
_COUNT_ACTIVE = sa.select(sa.func.count()).where(_MINE, _IS_ACTIVE, _CASUAL)


def _with_contests(source: sa.FromClause) -> sa.Select[*tuple[Any, ...]]:
    """Joined, so that a move reads its game and its contest in one statement."""
    return (
        sa.select(games, challenges.c.id.label("challenge_id"))
        .add_columns(
            sa.func.coalesce(rounds.c.closes_at, challenges.c.closes_at).label("closes_at")
        )
        .add_columns(sa.func.coalesce(rounds.c.closed, challenges.c.closed).label("closed"))
        .outerjoin_from(source, rounds, rounds.c.id == games.c.round_id)
        .outerjoin(challenge_members, challenge_members.c.game_id == games.c.id)
        .outerjoin(challenges, challenges.c.id == challenge_members.c.challenge_id)
    )


GAMES_WITH_CONTESTS = _with_contests(games)
_FIND_WITH_TOKEN = Prepared(
    _with_contests(tokens.join(players).outerjoin(games, games.c.id == sa.bindparam("id")))
    .add_columns(*(one.label(f"owner_{one.name}") for one in players.c), tokens.c.used)
    .where(tokens.c.hash == sa.bindparam("token_hash"))
)
_OWNER = attrgetter(*(f"owner_{name}" for name in Player._fields))
_FIND = Prepared(GAMES_WITH_CONTESTS.where(games.c.id == sa.bindparam("id")))
_FIND_RETRIED = GAMES_WITH_CONTESTS.where(_MINE, games.c.retry_key == sa.bindparam("key"))


class GameTotals(NamedTuple):
    ruleset: Ruleset
    level: str
    played: int
    won: int


def add(connection: sa.Connection, game: GameRow) -> bool:
    """False if its player has been deleted, or has this attempt or this retry key already."""
    return _ADD(connection, [columns(game)])


def columns(game: GameRow) -> dict[str, object]:
    is_at_a_round = game.contest and game.contest.kind != ContestKind.CHALLENGE
    own = {name: getattr(game, name) for name in _COLUMNS} | game.terms.columns()
    return own | {"round_id": game.contest.id if game.contest and is_at_a_round else None}


def save(connection: sa.Connection, game: GameRow, read_version: int) -> bool:
    """Store a game's progress, unless someone else has moved since it was read."""
    values = {name: getattr(game, name) for name in _CHANGED_BY_A_MOVE}
    values.update(game_id=game.id, read_version=read_version)
    return bool(_SAVE.execute(connection, values).rowcount)


def forget_state(connection: sa.Connection, game_id: str) -> None:
    connection.execute(sa.update(games).filter_by(id=game_id).values(state=None))


def find(connection: sa.Connection, game_id: str) -> GameRow | None:
    return next(map(_game, _FIND.rows(connection, id=game_id)), None)


def find_with_token(
    connection: sa.Connection, game_id: str, token_hash: str
) -> tuple[Token | None, GameRow | None]:
    """The game may be anyone's."""
    for row in _FIND_WITH_TOKEN.rows(connection, id=game_id, token_hash=token_hash):
        owner = Player(*_OWNER(row))
        return Token(owner, row.used), _game(row) if row.id else None
    return None, None


def find_each(connection: sa.Connection, game_ids: Sequence[str]) -> list[GameRow]:
    query = GAMES_WITH_CONTESTS.where(games.c.id.in_(game_ids))
    return [_game(row) for row in connection.execute(query)] if game_ids else []


def find_retried(connection: sa.Connection, player_id: str, retry_key: str) -> GameRow | None:
    return first_of(connection, _FIND_RETRIED, player_id=player_id, key=retry_key)


def count_active(connection: sa.Connection, player_id: str) -> int:
    """Unfinished casual and practice games."""
    return int(connection.execute(_COUNT_ACTIVE, {"player_id": player_id}).scalar_one())


def count_games_and_moves(connection: sa.Connection, player_id: str) -> tuple[int, int]:
    query = sa.select(sa.func.count(), sa.func.sum(games.c.version)).where(_MINE)
    count, moves = connection.execute(query, {"player_id": player_id}).one()
    return count, moves or 0


def page_of_mine(
    connection: sa.Connection,
    player_id: str,
    status: Status | None,
    limit: int,
    after: Cursor | None,
) -> Page[GameRow]:
    query = GAMES_WITH_CONTESTS.where(_MINE, games.c.status == status if status else sa.true())
    rows = connection.execute(newest_first(query, games, limit, after), {"player_id": player_id})
    return page_by_age([_game(row) for row in rows], limit)


def casual_totals(connection: sa.Connection, player_id: str) -> list[GameTotals]:
    """Of the casual and practice games that are over."""
    kind = (games.c.ruleset, games.c.level, games.c.rules)
    query = (
        sa.select(*kind, sa.func.count().label("played"), sa.func.count().filter(WON).label("won"))
        .where(_MINE, ~_IS_ACTIVE, _CASUAL)
        .group_by(*kind)
        .order_by(games.c.ruleset, games.c.level, games.c.rules.nulls_first())
    )
    rows = connection.execute(query, {"player_id": player_id})
    return [
        GameTotals(read_ruleset(row.ruleset, row.rules), row.level, row.played, row.won)
        for row in rows
    ]


def first_of(connection: sa.Connection, query: sa.Executable, **values: object) -> GameRow | None:
    """`query` narrows `GAMES_WITH_CONTESTS`."""
    row = connection.execute(query, values).first()
    return _game(row) if row else None


def _game(row: Any) -> GameRow:
    stored = {name: getattr(row, name) for name in _COLUMNS}
    stored.update(status=Status(row.status), standing=row.standing and Standing(row.standing))
    contest = None
    if contest_id := row.round_id or row.challenge_id:
        kind = kind_of_round(contest_id) if row.round_id else ContestKind.CHALLENGE
        contest = InContest(kind, contest_id, row.closes_at, row.closed)
    return GameRow(**stored, terms=terms_in(row), contest=contest)
