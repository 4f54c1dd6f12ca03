"""What an operator does to keep the boards clean."""

import datetime as dt
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from app.services import days, results
from app.services.backend import Backend
from app.services.errors import Problem
from app.services.ids import is_id
from app.services.names import made_up_name
from app.services.players import readable_name, set_name
from app.store import credentials, games, players, tallies
from app.store.players import Player, Reported

_PRUNE_BATCH = 500


def reported_names(backend: Backend) -> list[Reported]:
    with backend.database.read() as connection:
        return players.reported(connection)


def banned_players(backend: Backend) -> list[Player]:
    with backend.database.read() as connection:
        return players.banned(connection)


def dismiss_reports(backend: Backend, player_id: str) -> Player:
    with _acting_on(backend, player_id) as (connection, player):
        players.dismiss_reports(connection, player_id)
    return player


def rename(backend: Backend, player_id: str, text: str | None) -> Player:
    """The block list does not bind the operator. Reports about the old name are settled."""
    name = made_up_name() if text is None else readable_name(text)
    with _acting_on(backend, player_id) as (connection, player):
        set_name(connection, player_id, name)
        players.dismiss_reports(connection, player_id)
    return player._replace(name=name)


def set_banned(backend: Backend, player_id: str, banned: bool) -> tuple[Player, int]:
    """Take a player's results off the boards, or put them back. Gives how many there were."""
    old, new = ("ranked", "banned") if banned else ("banned", "ranked")
    with _acting_on(backend, player_id) as (connection, player):
        players.change(connection, player_id, banned=banned)
        moved = games.change_standing(connection, old, new, player_id=player_id)
        results.recount_player(connection, player_id)
    return player, moved


def strike(backend: Backend, game_id: str) -> Player:
    """Remove one result for good: an unban does not bring it back."""
    with backend.database.read() as connection:
        game = games.find(connection, game_id) if is_id(game_id) else None
    if game is None:
        raise Problem("not_found", what="game")
    with _acting_on(backend, game.player_id) as (connection, player):
        standings = ("ranked", "banned")
        if not any(games.change_standing(connection, s, "removed", id=game_id) for s in standings):
            raise Problem("not_found", what="ranked result: that game is on no board")
        results.recount_player(connection, player.id)
    return player


def prune_guests(backend: Backend, older_than: dt.timedelta, *, dry_run: bool) -> int:
    """Delete guests who never made a move, in batches so that play goes on meanwhile."""
    since, pruned = backend.now() - older_than, 0
    if dry_run:
        return sum(map(len, _idle_batches(backend, since)))
    for batch in _idle_batches(backend, since):
        with backend.database.write() as connection:
            # A submission goes from no move to a board entry in one step, under this lock.
            tallies.lock_boards(connection)
            idle = players.hold_if_idle(connection, since, batch)
            players.delete(connection, idle)
        pruned += len(idle)
    # Requests sweep these too, but a quiet service may get none.
    with backend.database.write() as connection:
        credentials.delete_expired(connection, backend.now())
    days.close_overdue(backend)
    return pruned


def _idle_batches(backend: Backend, since: dt.datetime) -> Iterator[list[str]]:
    last_id = ""
    while True:
        with backend.database.read() as connection:
            batch = players.idle_guests(connection, since, last_id, _PRUNE_BATCH)
        if not batch:
            return
        yield batch
        last_id = batch[-1]


@contextmanager
def _acting_on(backend: Backend, player_id: str) -> Iterator[tuple[sa.Connection, Player]]:
    with backend.database.write() as connection:
        tallies.lock_boards(connection)
        player = players.hold(connection, player_id) if is_id(player_id) else None
        if player is None:
            raise Problem("not_found", what="player")
        yield connection, player
