"""A player's account: locking it for a write, its name, and reports about that name."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

import regex
import sqlalchemy as sa

from app.db.schema import players, reports
from app.db.statements import Upsert
from app.engine.messages import fault
from app.ids import is_id
from app.services import feed
from app.services.core import Core
from app.services.errors import Problem
from app.services.players import Player, credentials, deleted
from app.services.players.blocklist import Blocklist
from app.services.players.id_tokens import Providers
from app.services.players.names import BadName, clean_name, tidied_name

_FIND = sa.select(players).where(players.c.id == sa.bindparam("id"))
# This is FOR NO KEY UPDATE, which still lets others add rows that refer to the player. A last move
# adds such entries, and under a full lock it could deadlock with a write that waits for its game.
_LOCK = _FIND.with_for_update(key_share=True)
_ADD = sa.insert(players)
_REPORT = Upsert(reports, lambda new: {"name": new.name, "created_at": new.created_at})
STUDIO = "operator"
"""The issuer of the identities that a studio vouches for. No provider's can be spelled so."""
# The two joiners are a part of the spelling of some languages.
_STRAY = regex.compile(r"\A[\s\p{Cf}]|[\s\p{Cf}]\Z|(?![\u200c\u200d])[\p{Cc}\p{Cf}]")


class Reported(NamedTuple):
    """A name as it was reported, with the number of players who reported it."""

    player_id: str
    name: str
    current_name: str
    country: str | None
    banned: bool
    reports: int
    latest: datetime


def add(connection: sa.Connection, *new: Player) -> None:
    if new:
        connection.execute(_ADD, [player._asdict() for player in new])


def find(connection: sa.Connection, player_id: str) -> Player | None:
    row = connection.execute(_FIND, {"id": player_id}).first()
    return Player(**row._mapping) if row else None


def lock(connection: sa.Connection, player_id: str) -> Player | None:
    """Find a player, and keep others from changing or deleting them until this write ends."""
    row = connection.execute(_LOCK, {"id": player_id}).first()
    return Player(**row._mapping) if row else None


def set_banned(connection: sa.Connection, player_id: str, banned: bool) -> None:
    connection.execute(sa.update(players).where(players.c.id == player_id).values(banned=banned))


def delete(connection: sa.Connection, player_ids: Sequence[str]) -> None:
    """Their tokens, identities, codes, reports and games go with them."""
    connection.execute(sa.delete(players).where(players.c.id.in_(player_ids)))


def banned(connection: sa.Connection) -> list[Player]:
    query = sa.select(players).where(players.c.banned).order_by(players.c.id)
    return [Player(**row._mapping) for row in connection.execute(query)]


def _add_report(connection: sa.Connection, player: Player, reporter_id: str, now: datetime) -> None:
    row = {"player_id": player.id, "reporter_id": reporter_id, "name": player.name}
    _REPORT(connection, [{**row, "created_at": now}])


def reported(
    connection: sa.Connection,
    player_id: str | None = None,
    limit: int | None = None,
    after: tuple[int, datetime, str, str] | None = None,
) -> list[Reported]:
    """Reported names, the most reported first. `after` is reports, latest, player and name."""
    named = (
        *reports.c["player_id", "name"],
        players.c.name.label("current_name"),
        *players.c["banned", "country"],
    )
    count, latest = sa.func.count(), sa.func.max(reports.c.created_at)
    order = (count, latest, reports.c.player_id, reports.c.name)
    query = (
        sa.select(*named, count.label("reports"), latest.label("latest"))
        .join_from(reports, players, reports.c.player_id == players.c.id)
        .group_by(*named)
        .order_by(*map(sa.desc, order))
        .limit(limit)
    )
    if player_id:
        query = query.where(reports.c.player_id == player_id)
    if after:
        query = query.having(sa.tuple_(*order) < after)
    return [Reported(**row._mapping) for row in connection.execute(query)]


def reports_by(connection: sa.Connection, reporter_id: str) -> list[tuple[str, datetime]]:
    query = sa.select(reports.c.player_id, reports.c.created_at)
    return [tuple(row) for row in connection.execute(query.filter_by(reporter_id=reporter_id))]


def dismiss_reports(connection: sa.Connection, player_id: str) -> None:
    connection.execute(sa.delete(reports).where(reports.c.player_id == player_id))


class WithAccounts(Core, Protocol):
    blocklist: Blocklist
    providers: Providers
    real_now: Callable[[], datetime]
    """The time that providers go by, which no sandbox can move."""


def lock_player(connection: sa.Connection, player_id: str) -> Player:
    """Lock the player's row for this write. If they were deleted meanwhile, refuse their token."""
    player = lock(connection, player_id)
    if player is None:
        raise Problem("unauthorized")
    return player


def delete_accounts(connection: sa.Connection, player_ids: Sequence[str], now: datetime) -> None:
    deleted.remember(connection, credentials.subjects_of(connection, STUDIO, player_ids).values())
    delete(connection, player_ids)
    events = ({"player_id": one} for one in player_ids)
    feed.add_each(connection, feed.EventType.PLAYER_DELETED, now, events)


def allowed_name(backend: WithAccounts, text: str) -> str:
    name = clean_name(text)
    if backend.blocklist.rejects(name):
        raise Problem("name_rejected")
    return name


def usable_name(backend: WithAccounts, text: str | None) -> str | None:
    """A name from a studio's own records, tidied, or `None` if one must be made up."""
    try:
        name = tidied_name(text or "")
    except BadName:
        return None
    return None if backend.blocklist.rejects(name) else name


def external_id_fault(external_id: str) -> str | None:
    """Ids are compared exactly, so nobody could sign in to one with a file's leftovers in it."""
    if stray := _STRAY.search(external_id):
        return fault("stray_character", character=f"U+{ord(stray[0]):04X}")
    return None


def is_linked(backend: Core, player: Player) -> bool:
    with backend.database.read() as connection:
        return bool(credentials.identities_of(connection, player.id))


def report(backend: Core, reporter: Player, player_id: str) -> None:
    with backend.database.write() as connection:
        # In order of id, so that two players who report each other cannot deadlock.
        ids = sorted({reporter.id, player_id} if is_id(player_id) else {reporter.id})
        locked = {one: lock(connection, one) for one in ids}
        reported = locked.get(player_id)
        if locked[reporter.id] is None:
            raise Problem("unauthorized")
        if reported is None:
            raise Problem("not_found", what="player")
        _add_report(connection, reported, reporter.id, backend.now())
