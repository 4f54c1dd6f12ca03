"""Finding players by the start of their name, or by the id of one of their games."""

import re
import string
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from app.db.schema import Folded, games, players
from app.ids import ID_LENGTH, tagged_as
from app.services.players import Player

_AS_FOLDED = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
# A noncharacter, which no name may hold.
_AFTER_ALL_TEXT = "\U0010ffff"
# A phone types a curly one where a computer's keyboard types the straight one.
_APOSTROPHES = "'\u2019\u2018\u02bc"
_APOSTROPHE = re.compile(f"[{_APOSTROPHES}]")
_name = Folded(players.c.name)


class Point(NamedTuple):
    """A point in the order of names."""

    folded_name: str
    player_id: str


def point_of(player: Player) -> Point:
    return Point(player.name.translate(_AS_FOLDED), player.id)


def by_name(
    connection: sa.Connection, start: str, after: Point, limit: int, tag: str = ""
) -> list[Player]:
    # The index ignores the case of A to Z only, so other letters are tried in their usual cases.
    cases = (start, start.lower(), start.upper(), start.title(), start.capitalize())
    spellings = {*cases, *(_APOSTROPHE.sub(mark, one) for one in cases for mark in _APOSTROPHES)}
    has_tag = [
        sa.func.substr(players.c.id, ID_LENGTH - back, 1).in_(tagged_as(character))
        for back, character in enumerate(reversed(tag))
    ]
    found: set[Player] = set()
    for folded in {one.translate(_AS_FOLDED) for one in spellings}:
        name, player_id = max(after, Point(folded, ""))
        query = sa.select(players).where(_name < folded + _AFTER_ALL_TEXT, *has_tag).limit(limit)
        # Two scans, since SQLite cannot begin one at a pair of values in this kind of index.
        for rest in (
            query.where(_name == name, players.c.id > player_id).order_by(players.c.id),
            query.where(_name > name).order_by(_name, players.c.id),
        ):
            found.update(Player(**row._mapping) for row in connection.execute(rest))
    return sorted(found, key=point_of)[:limit]


def behind(connection: sa.Connection, ids: Sequence[str]) -> dict[str, Player]:
    """For each id that is a player's or a game's: that player."""
    query = sa.union_all(
        sa.select(players.c.id.label("sought"), players).where(players.c.id.in_(ids)),
        sa.select(games.c.id, players).join_from(games, players).where(games.c.id.in_(ids)),
    )
    return {sought: Player(*player) for sought, *player in connection.execute(query)}
