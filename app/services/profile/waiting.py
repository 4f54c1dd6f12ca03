"""What waits for a player, at tables and in challenges."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.db.schema import card_tables, challenge_members, challenges, games, players, table_seats
from app.engine import RULESETS
from app.services.challenges.joining import MOST_MEMBERS
from app.services.matching import seeking
from app.services.matching.pairing import WithSeeks
from app.services.players import Player
from app.services.tables import looking
from app.services.tables.joining import removal_of
from app.services.tables.table import MISSES_UNTIL_AWAY, TableStatus

MOST_ITEMS = 100
_ENDINGS_SHOWN_FOR = dt.timedelta(days=7)
_t, _s, _c, _m = card_tables.c, table_seats.c, challenges.c, challenge_members.c


class Kind(StrEnum):
    """Among those without a deadline, the most pressing comes first."""

    TURN = "turn"
    CHALLENGE = "challenge"
    TABLE_REMATCH = "table_rematch"
    CHALLENGE_REMATCH = "challenge_rematch"
    TABLE_ENDED = "table_ended"


class Item(NamedTuple):
    kind: Kind
    id: str
    at: dt.datetime
    deadline: dt.datetime | None = None


def for_player(backend: WithSeeks, player: Player) -> list[tuple[Item, list[Player]]]:
    """The most pressing first, each with the other players in it."""
    looking.enforce_deadlines(backend, player.id)
    seeking.mine_waiting(backend, player)
    now = backend.now()
    with backend.database.snapshot() as connection:
        items = [
            *_at_tables(connection, player.id, now),
            *_rematches_of_tables(connection, player.id),
            *_in_challenges(connection, player.id, now),
        ]
        items = sorted(items, key=_urgency)[:MOST_ITEMS]
        others = _others(connection, player.id, [item.id for item in items])
    return [(item, others[item.id]) for item in items]


def _urgency(item: Item) -> tuple[Any, ...]:
    return not item.deadline, item.deadline, list(Kind).index(item.kind), -item.at.timestamp()


def _at_tables(connection: sa.Connection, player_id: str, now: dt.datetime) -> Iterator[Item]:
    is_my_turn = _t.turn == _s.seat
    needs_me = (_t.status == TableStatus.PLAYING) & (is_my_turn | (_s.misses >= MISSES_UNTIL_AWAY))
    query = (
        sa.select(*_t["id", "changed_at", "finished_at", "deadline", "forfeited"], _s.seat)
        .add_columns(is_my_turn.label("is_mine"))
        .join_from(table_seats, card_tables)
        .where(_s.player_id == player_id, needs_me | (_t.finished_at > now - _ENDINGS_SHOWN_FOR))
    )
    for row in connection.execute(query):
        if row.finished_at:
            yield Item(Kind.TABLE_ENDED, row.id, row.finished_at)
        elif str(row.seat) not in row.forfeited:
            yield Item(Kind.TURN, row.id, row.changed_at, row.deadline if row.is_mine else None)


def _rematches_of_tables(connection: sa.Connection, player_id: str) -> Iterator[Item]:
    its = table_seats.alias()
    seated = sa.select(sa.func.count()).where(its.c.table_id == _t.id)
    query = (
        sa.select(*_t["id", "rematch_of", "status", "created_at", "ruleset", "removed"])
        .add_columns(seated.label("seated"), seated.where(its.c.player_id == player_id).label("me"))
        .join_from(table_seats, card_tables, _t.rematch_of == _s.table_id)
        .where(_s.player_id == player_id, _t.status != TableStatus.FINISHED)
    )
    rows = connection.execute(query).all()
    taken_up = {row.rematch_of for row in rows if row.me}
    for row in rows:
        has_room = row.status == TableStatus.OPEN and row.seated < RULESETS[row.ruleset].seats
        is_barred = removal_of(row.id, player_id) in row.removed
        if has_room and not is_barred and row.rematch_of not in taken_up:
            yield Item(Kind.TABLE_REMATCH, row.rematch_of, row.created_at)


def _in_challenges(connection: sa.Connection, player_id: str, now: dt.datetime) -> Iterator[Item]:
    rematch, its = challenges.alias(), challenge_members.alias()
    members = sa.select(sa.func.count()).where(its.c.challenge_id == rematch.c.id)
    can_play = ~_c.closed & (_c.closes_at > now) & games.c.finished_at.is_(None)
    can_join = sa.and_(
        ~rematch.c.closed & (rematch.c.closes_at > now),
        members.where(its.c.player_id == player_id).scalar_subquery() == 0,
        members.scalar_subquery() < MOST_MEMBERS,
    )
    query = (
        sa.select(_c.id, can_play, _m.joined_at, _c.closes_at)
        .add_columns(*rematch.c["created_at", "closes_at"])
        .join_from(challenge_members, challenges)
        .outerjoin(games, games.c.id == _m.game_id)
        .outerjoin(rematch, rematch.c.id == _c.rematch_id)
        .where(_m.player_id == player_id, can_play | can_join)
    )
    # A rematch can be joined only once my attempt is over, so each challenge gives one item.
    for its_id, is_to_play, *times in connection.execute(query):
        if is_to_play:
            yield Item(Kind.CHALLENGE, its_id, *times[:2])
        else:
            yield Item(Kind.CHALLENGE_REMATCH, its_id, *times[2:])


def _others(connection: sa.Connection, player_id: str, ids: list[str]) -> dict[str, list[Player]]:
    found = defaultdict(list)
    for group, rows in ((_s.table_id, table_seats), (_m.challenge_id, challenge_members)):
        query = sa.select(group, players).join_from(rows, players).order_by(rows.c.number)
        for its_id, *player in connection.execute(query.where(group.in_(ids))):
            if player[0] != player_id:
                found[its_id].append(Player(*player))
    return found
