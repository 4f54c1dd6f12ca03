"""Making, changing, joining and leaving a league. To a non-member, there is no such league."""

import datetime as dt
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import sqlalchemy as sa

from app.ids import bare_code, is_id, new_code, new_id
from app.services.core import Core
from app.services.errors import Problem
from app.services.leagues import queries
from app.services.leagues.queries import League, Member
from app.services.paging import Cursor, Page, cut_page
from app.services.players import Player
from app.services.players.accounts import WithAccounts, allowed_name, lock_player

MOST_LEAGUES = 50
MOST_MEMBERS = 1000


def create(backend: WithAccounts, player: Player, text: str, retry_key: str | None) -> League:
    name, league_id, now = allowed_name(backend, text), new_id(), backend.now()
    with backend.database.write() as connection:
        lock_player(connection, player.id)
        if retry_key and (earlier := queries.of_member(connection, player.id, retry_key=retry_key)):
            return earlier[0]
        require_room_for_another(connection, player)
        queries.add(connection, league_id, name, bare_code(new_code()), now)
        queries.add_member(connection, league_id, player.id, now, retry_key)
        return mine(connection, player, league_id)


def get(backend: Core, player: Player, league_id: str) -> League:
    with backend.database.read() as connection:
        return mine(connection, player, league_id)


def list_mine(backend: Core, player: Player, limit: int, after: Cursor | None) -> Page[League]:
    return queries.page(backend, player.id, limit, after)


def rename(backend: WithAccounts, player: Player, league_id: str, text: str) -> League:
    with locking(backend, player, league_id) as (connection, league):
        require_owner(league, player)
        queries.change(connection, league_id, name=allowed_name(backend, text))
        return mine(connection, player, league_id)


def replace_invite(backend: Core, player: Player, league_id: str) -> League:
    with locking(backend, player, league_id) as (connection, league):
        require_owner(league, player)
        draw_new_code(connection, league_id)
        return mine(connection, player, league_id)


def delete(backend: Core, player: Player, league_id: str) -> None:
    with locking(backend, player, league_id) as (connection, league):
        require_owner(league, player)
        queries.delete(connection, league_id)


def mine(connection: sa.Connection, player: Player, league_id: str) -> League:
    found = (
        queries.of_member(connection, player.id, league_id=league_id) if is_id(league_id) else []
    )
    if not found:
        raise Problem("not_found", what="league")
    return found[0]


@contextmanager
def locking(
    backend: Core, player: Player, league_id: str
) -> Iterator[tuple[sa.Connection, League]]:
    """A write that locks the player and then their league, in the same order as a deletion."""
    with backend.database.write() as connection:
        lock_player(connection, player.id)
        # Membership is checked before the lock too, so that a stranger cannot take it or wait for
        # it.
        queries.lock(connection, mine(connection, player, league_id).id)
        yield connection, mine(connection, player, league_id)


def draw_new_code(connection: sa.Connection, league_id: str) -> None:
    queries.change(connection, league_id, invite_code=bare_code(new_code()))


def require_owner(league: League, player: Player) -> None:
    if league.owner_id != player.id:
        raise Problem("not_owner", what="league")


def require_room_for_another(connection: sa.Connection, player: Player) -> None:
    if queries.count_memberships(connection, player.id) >= MOST_LEAGUES:
        raise Problem("too_many_leagues", limit=MOST_LEAGUES)


def join(connection: sa.Connection, player: Player, invited: League, now: dt.datetime) -> None:
    """The caller must have locked the player's row."""
    queries.lock(connection, invited.id)
    # Read again: the code may have been replaced, or the last place taken, meanwhile.
    league = queries.with_code(connection, invited.invite_code)
    if league is None:
        raise Problem("invalid_invite")
    if queries.of_member(connection, player.id, league_id=league.id):
        return
    if league.players >= MOST_MEMBERS:
        raise Problem("group_full", limit=MOST_MEMBERS)
    require_room_for_another(connection, player)
    queries.add_member(connection, league.id, player.id, now, None)


def remove(backend: Core, player: Player, league_id: str, member_id: str) -> None:
    with locking(backend, player, league_id) as (connection, league):
        if member_id != player.id:
            require_owner(league, player)
            # A new code keeps the removed member from joining again with the old one.
            draw_new_code(connection, league_id)
        elif league.players == 1:
            queries.delete(connection, league_id)
            return
        if not (is_id(member_id) and queries.remove_member(connection, league_id, member_id)):
            raise Problem("not_found", what="member")


def leave_all(connection: sa.Connection, player_id: str) -> None:
    """Before a player is deleted, which takes them off the other leagues' lists."""
    queries.lock_all(connection, player_id)
    queries.delete_if_alone(connection, player_id)


def pass_on_all(connection: sa.Connection, player_id: str) -> None:
    """After a ban. Those who now own the player's leagues keep them, even if it is lifted."""
    queries.lock_all(connection, player_id)
    theirs = queries.of_member(connection, player_id)
    queries.put_first(connection, {league.id: league.owner_id for league in theirs})


def list_members(
    backend: Core, player: Player, league_id: str, limit: int, after: Cursor | None
) -> Page[Member]:
    with backend.database.snapshot() as connection:
        mine(connection, player, league_id)
        return page_of_members(connection, league_id, limit, after)


def page_of_members(
    connection: sa.Connection, league_id: str, limit: int, after: Cursor | None
) -> Page[Member]:
    """In the order in which they would take over."""
    read = queries.members(connection, league_id, after.number if after else 0, limit + 1)
    return cut_page(read, 0, limit, _edges)


def _edges(shown: Sequence[Member]) -> list[Cursor]:
    return [Cursor(one.joined_at, one.player_id, one.number) for one in (shown[0], shown[-1])]
