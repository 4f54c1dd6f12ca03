"""What anyone may know of a player."""

from typing import NamedTuple

from app.engine import Json
from app.ids import is_id
from app.services.boards.periods import ALL_TIME
from app.services.boards.queries import Entry, entries_of
from app.services.core import Core
from app.services.errors import Problem
from app.services.matching import ratings
from app.services.players import Player, accounts


class Profile(NamedTuple):
    player: Player
    ratings: Json
    all_time: Entry | None


def of_player(backend: Core, player_id: str) -> Profile:
    with backend.database.snapshot() as connection:
        player = accounts.find(connection, player_id) if is_id(player_id) else None
        if player is None or player.banned:
            raise Problem("not_found", what="player")
        found = entries_of(connection, [ALL_TIME.name], [player_id])
        entry = found[0].entry if found else None
        return Profile(player, ratings.shown(connection, player_id), entry)
