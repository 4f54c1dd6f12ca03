"""Changing or deleting my player. Either reaches every board in the same step."""

import sqlalchemy as sa

from app.services.boards import entries
from app.services.challenges import members
from app.services.core import Core
from app.services.games.game import Standing
from app.services.leagues import managing
from app.services.players import Player
from app.services.players.accounts import WithAccounts, allowed_name, delete_accounts, lock_player
from app.services.rounds import attempts, starting
from app.services.rounds import results as round_results
from app.services.rounds.closing import close_within
from app.services.rounds.results import Which
from app.services.rounds.round import DAYS
from app.services.rounds.screening import count_as_decided
from app.services.tables import lobby
from app.services.tables import queries as tables
from app.services.tables.saving import WithTables


def change(
    backend: WithAccounts, player: Player, name: str | None = None, country: str | None = None
) -> Player:
    """An empty `country` takes it away."""
    name = None if name is None else allowed_name(backend, name)
    with entries.write_boards(backend.database) as connection:
        player = lock_player(connection, player.id)
        if country is not None:
            set_country_within(backend, connection, player, country or None)
        if name is not None:
            rename_within(connection, player.id, name)
        return lock_player(connection, player.id)


def set_country_within(
    backend: Core, connection: sa.Connection, player: Player, country: str | None
) -> None:
    """In a write that has locked the boards and the player."""
    if country != player.country:
        close_within(connection, now := backend.now())
        entries.move_player(connection, player, country, now)
        tables.note_change_of(connection, player.id)


def rename_within(connection: sa.Connection, player_id: str, name: str) -> None:
    """In a write that has locked the boards and the player."""
    entries.rename_player(connection, player_id, name)
    tables.note_change_of(connection, player_id)


def delete(backend: WithTables, player: Player) -> None:
    with entries.write_boards(backend.database) as connection:
        lock_player(connection, player.id)
        delete_within(backend, connection, player.id)


def delete_within(backend: WithTables, connection: sa.Connection, player_id: str) -> None:
    """In a write that has locked the boards and the player."""
    now = backend.now()
    starting.remember_spent(backend, connection, player_id)
    results = attempts.of_player(connection, player_id)
    leaving = [one for one in results if one.standing in (Standing.RANKED, Standing.HELD)]
    attempts.announce(connection, player_id, leaving, now, ranked=False)
    count_as_decided(
        connection, round_results.latest_of(connection, DAYS, player_id, Which.UNDECIDED)
    )
    entries.replace(connection, player_id, entries.of_player(connection, player_id), {})
    managing.leave_all(connection, player_id)
    lobby.leave_all(backend, connection, player_id, now)
    members.forget_results(connection, player_id)
    delete_accounts(connection, [player_id], now)
