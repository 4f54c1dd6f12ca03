"""Queries on the members of challenges, and on their attempts."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple, TypeAlias

import sqlalchemy as sa

from app.db.schema import challenge_members, games, players
from app.services.games.game import Standing
from app.services.games.queries import WON

Hands: TypeAlias = list[list[int]]
"""Both sides' points in each hand."""


class Member(NamedTuple):
    """After the player's deletion, all that came from them or their game is `None`."""

    challenge_id: str
    number: int
    joined_at: datetime
    player_id: str | None
    name: str | None
    country: str | None
    game_id: str | None
    standing: Standing | None
    score: int | None
    won: bool
    finished_at: datetime | None
    hands: Hands | None
    """Once the attempt is over."""


class Overview(NamedTuple):
    """What can be told of a challenge without listing its members."""

    players: int
    maker: Member | None
    me: Member
    my_rank: int | None


_m = challenge_members.c
_MEMBERS = (
    sa.select(*_m["challenge_id", "number", "joined_at", "player_id", "game_id", "hands"])
    .add_columns(*games.c["standing", "score", "finished_at"])
    .add_columns(*players.c["name", "country"], WON.is_(True).label("won"))
    .outerjoin_from(challenge_members, players, players.c.id == _m.player_id)
    .outerjoin(games, games.c.id == _m.game_id)
    # Someone who was deleted before they saw the cards is simply gone.
    .where(_m.began | _m.player_id.is_not(None))
    .order_by(_m.number)
)
_other, _its_game = challenge_members.alias(), games.alias()
_COUNT = sa.select(sa.func.count()).where(_other.c.challenge_id == _m.challenge_id)
_PLAYERS = _COUNT.where(_other.c.began | _other.c.player_id.is_not(None))
_RANKED_SCORE = sa.select(_its_game.c.score).where(
    _its_game.c.id == _other.c.game_id, _its_game.c.standing == Standing.RANKED
)
_AHEAD = _COUNT.where(_RANKED_SCORE.scalar_subquery() > games.c.score)


def of_challenge(connection: sa.Connection, challenge_id: str) -> list[Member]:
    """In the order of joining."""
    return list(_read(connection, _MEMBERS.where(_m.challenge_id == challenge_id)))


def overviews(
    connection: sa.Connection, challenge_ids: Sequence[str], viewer_id: str
) -> dict[str, Overview]:
    """By challenge, for a viewer who is a member of each. It loads two members of each at most."""
    is_me = _m.player_id == viewer_id
    is_ranked = is_me & (games.c.standing == Standing.RANKED)
    query = _MEMBERS.where(
        _m.challenge_id.in_(challenge_ids), is_me | (_m.number == 0)
    ).add_columns(
        _PLAYERS.label("players"), sa.case((is_ranked, _AHEAD.scalar_subquery() + 1)).label("rank")
    )
    rows = connection.execute(query).all()
    makers = {row.challenge_id: _member(row) for row in rows if row.number == 0 and row.player_id}
    return {
        row.challenge_id: Overview(
            row.players, makers.get(row.challenge_id), _member(row), row.rank
        )
        for row in rows
        if row.player_id == viewer_id
    }


def count(connection: sa.Connection, challenge_id: str) -> int:
    listed = _MEMBERS.where(_m.challenge_id == challenge_id).subquery()
    return connection.execute(sa.select(sa.func.count()).select_from(listed)).scalar_one()


def find(connection: sa.Connection, challenge_id: str, **which: str | int) -> Member | None:
    """`which` names the member, by `player_id` or `number`."""
    named = (_m[name] == value for name, value in which.items())
    row = connection.execute(_MEMBERS.where(_m.challenge_id == challenge_id, *named)).first()
    return _member(row) if row else None


def of_player(connection: sa.Connection, player_id: str) -> list[Member]:
    return list(_read(connection, _MEMBERS.where(_m.player_id == player_id)))


def with_ended_attempts(connection: sa.Connection) -> Iterator[Member]:
    return _read(connection, _MEMBERS.where(games.c.finished_at.is_not(None)))


def add(
    connection: sa.Connection,
    challenge_id: str,
    player_id: str,
    now: datetime,
    retry_key: str | None,
) -> None:
    """The caller must have locked the challenge's row."""
    last = connection.scalar(
        sa.select(sa.func.max(_m.number)).where(_m.challenge_id == challenge_id)
    )
    row = {"challenge_id": challenge_id, "player_id": player_id, "joined_at": now}
    number = 0 if last is None else last + 1
    values = {**row, "number": number, "began": False, "retry_key": retry_key}
    connection.execute(sa.insert(challenge_members), values)


def begin(connection: sa.Connection, challenge_id: str, player_id: str, game_id: str) -> None:
    mine = sa.update(challenge_members).filter_by(challenge_id=challenge_id, player_id=player_id)
    connection.execute(mine.values(game_id=game_id, began=True))


def set_standing(connection: sa.Connection, game_id: str, standing: Standing) -> None:
    connection.execute(sa.update(games).filter_by(id=game_id).values(standing=standing))


def set_hands(connection: sa.Connection, game_id: str, hands: Hands) -> None:
    mine = sa.update(challenge_members).filter_by(game_id=game_id)
    connection.execute(mine.values(hands=json.dumps(hands)))


def forget_results(connection: sa.Connection, player_id: str) -> None:
    """Call this before deleting a player. Lock their row first, so that no attempt can end."""
    mine = sa.update(challenge_members).filter_by(player_id=player_id)
    # Both references are cleared at once. The cascade would clear them one by one, and at the
    # second change PostgreSQL checks the row's keys again, when the game may be gone but still be
    # named.
    connection.execute(mine.values(player_id=None, game_id=None, hands=None, retry_key=None))


def _read(connection: sa.Connection, query: sa.Executable) -> Iterator[Member]:
    return map(_member, connection.execute(query))


def _member(row: Any) -> Member:
    stored = {name: getattr(row, name) for name in Member._fields}
    stored.update(standing=row.standing and Standing(row.standing), hands=_read_hands(row.hands))
    return Member(**stored)


def _read_hands(text: str | None) -> Hands | None:
    """They are only a copy of what the game says, so damaged ones count as missing."""
    try:
        hands = json.loads(text or "null")
    except ValueError:
        return None
    return hands if isinstance(hands, list) and all(map(_is_pair, hands)) else None


def _is_pair(hand: object) -> bool:
    return isinstance(hand, list) and [type(points) for points in hand] == [int, int]
