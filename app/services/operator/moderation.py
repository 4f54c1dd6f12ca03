"""An operator, the note of what they do, and what they do about players and reported names."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import sqlalchemy as sa

from app.ids import is_id
from app.services import feed
from app.services.boards import entries
from app.services.errors import Problem
from app.services.games.game import Standing
from app.services.leagues import managing
from app.services.matching import boards as rating_boards
from app.services.matching import queries as seeks
from app.services.players import Player, accounts, credentials
from app.services.players.names import clean_name
from app.services.profile.change_or_delete import delete_within, rename_within, set_country_within
from app.services.rounds import attempts
from app.services.rounds.ranking import recount_player
from app.services.tables.saving import WithTables

ACTIONS = {
    "ban": "Banned a player.",
    "unban": "Lifted a player's ban.",
    "rename_player": "Renamed a player.",
    "set_country": "Changed a player's country.",
    "forgive_day": "Forgave a day.",
    "unforgive_day": "Took a forgiven day back.",
    "delete_player": "Deleted a player.",
    "sign_out_player": "Signed a player out everywhere.",
    "dismiss_reports": "Dismissed the reports about a player.",
    "clear": "Cleared a result.",
    "strike": "Struck a result.",
    "rename_league": "Renamed a league.",
    "hand_over_league": "Handed a league over.",
    "delete_league": "Ended a league.",
    "create_tournament": "Set up a tournament.",
    "rename_tournament": "Renamed a tournament.",
    "change_tournament": "Changed a tournament's terms or times.",
    "end_tournament": "Ended a tournament.",
}
"""Each with what the log says of it when no more is known."""


class Operator(NamedTuple):
    backend: WithTables
    key: str | None = None
    """The name of their key, or `None` at the command line."""

    def note(
        self,
        connection: sa.Connection,
        action: str,
        target: str,
        about: str = "",
        *,
        naming: str | None = None,
    ) -> None:
        """`about` says what changed. It is forgotten with the player whom it is `naming`."""
        fields = {"key": self.key, "action": action, "target": target}
        feed.add_action(connection, self.backend.now(), fields, about, naming)

    @contextmanager
    def acting_on(self, player_id: str) -> Iterator[tuple[sa.Connection, Player]]:
        with entries.write_boards(self.backend.database) as connection:
            player = accounts.lock(connection, player_id) if is_id(player_id) else None
            if player is None:
                raise Problem("not_found", what="player")
            yield connection, player


def change_player(
    operator: Operator,
    player_id: str,
    *,
    name: str | None = None,
    country: str | None = None,
    banned: bool | None = None,
) -> tuple[Player, int]:
    """Gives the player as they were, and how many results left the boards or came back.

    The block list does not bind the operator. Reports about an old name are settled.
    """
    name, moved = None if name is None else clean_name(name), 0
    with operator.acting_on(player_id) as (connection, player):
        if name is not None:
            about = f"Renamed “{player.name}” to “{name}”."
            operator.note(connection, "rename_player", player_id, about, naming=player_id)
            rename_within(connection, player_id, name)
            accounts.dismiss_reports(connection, player_id)
        if country is not None:
            operator.note(connection, "set_country", player_id)
            set_country_within(operator.backend, connection, player, country or None)
        if banned is not None:
            moved = _set_banned(operator, connection, player, banned)
    return player, moved


def delete_player(operator: Operator, player_id: str) -> None:
    with operator.acting_on(player_id) as (connection, _):
        operator.note(connection, "delete_player", player_id)
        delete_within(operator.backend, connection, player_id)


def dismiss_reports(operator: Operator, player_id: str) -> Player:
    with operator.acting_on(player_id) as (connection, player):
        operator.note(connection, "dismiss_reports", player_id)
        accounts.dismiss_reports(connection, player_id)
    return player


def sign_out(operator: Operator, player_id: str) -> None:
    with operator.acting_on(player_id) as (connection, _):
        operator.note(connection, "sign_out_player", player_id)
        credentials.delete_all(connection, player_id)


def _set_banned(operator: Operator, connection: sa.Connection, player: Player, banned: bool) -> int:
    old, new = (Standing.RANKED, Standing.BANNED) if banned else (Standing.BANNED, Standing.RANKED)
    if banned != player.banned:
        operator.note(connection, "ban" if banned else "unban", player.id)
    accounts.set_banned(connection, player.id, banned)
    if banned:
        managing.pass_on_all(connection, player.id)
        seeks.expire(connection, player_id=player.id)
    rating_boards.follow(connection, player.id)
    moved = [one for one in attempts.of_player(connection, player.id) if one.standing == old]
    attempts.set_standing(connection, [one.game_id for one in moved], new)
    recount_player(connection, player.id)
    attempts.announce(connection, player.id, moved, operator.backend.now(), ranked=not banned)
    return len(moved)
