"""Fill the database at DATABASE_URL, and print the requests to measure with, as JSON.

The latest release runs this text too, with its own `app` and `benchmarks`. So it may use only
names that both versions have.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any
from unittest.mock import patch

from app import bots
from app.cli.backend import open_backend
from app.engine import PLAYER_SEAT, TWO_PLAYER, step
from app.ids import hashed
from app.services.backend import Backend
from app.services.games.replaying import logged
from app.services.players import signing_in
from benchmarks import fill_board
from benchmarks.load import Request
from benchmarks.positions import Position, played_out, tokens_of_ranked_players, waiting_games
from benchmarks.rush import last_move

_KINDS = {"plain": ("draw", "meld"), "discard": ("discard",), "any": ("draw", "meld", "discard")}


def _games() -> Iterator[list[Position]]:
    """Each as the positions before the player's moves."""
    for seed in range(20):
        log, turns = "", []
        for state, played in played_out(TWO_PLAYER, "medium", f"bench-{seed}"):
            if played.seat == PLAYER_SEAT:
                turns.append(Position(state, log, played.move))
            log += logged([step(state, *played)])
        yield turns


def _as_stored(game: Sequence[Position]) -> dict[str, object]:
    ends = [state.version for state, _, move in game if move.type == "discard"]
    times = "".join(f"{end}:{5200 * turn} " for turn, end in enumerate(ends, 1))
    return {"version": game[-1].state.version, "log": game[-1].log, "turn_times": times}


def fill(backend: Backend, players: int) -> list[str]:
    """Gives tokens. The games get the logs of real ones, since a migration must copy those."""
    load, stored = fill_board._load, cycle([_as_stored(game) for game in _games()])

    def with_logs(connection: Any, table: str, columns: str, rows: Any) -> None:
        if table == "games":
            names, columns = columns.split(", "), f"{columns}, turn_times"
            rows = ([*(dict(zip(names, row, strict=True)) | next(stored)).values()] for row in rows)
        load(connection, table, columns, rows)

    with patch.object(fill_board, "_load", with_logs):
        fill_board.fill(backend, players)
    return tokens_of_ranked_players(backend, 5000)


def moves(backend: Backend, kind: str, number: int) -> list[Request]:
    """Each is in a game of its own, and ends none unless it is of the kind `last`."""
    if kind == "last":
        requests = [last_move(backend) for _ in range(number)]
        for request in requests:
            # A token's first use costs more, and these players have made a hundred moves.
            signing_in.authenticate(backend, hashed(request.token))
        return requests
    source = [one for game in _games() for one in game[:-1] if one[-1].type in _KINDS[kind]]
    return waiting_games(backend, bots.LEVELS["medium"], source, number, "/v1/games")


if __name__ == "__main__":
    what, count = sys.argv[1], int(sys.argv[2])
    with open_backend(migrated=False) as site:
        print(json.dumps(fill(site, count) if what == "fill" else moves(site, what, count)))
