"""Playing a daily offline, as a client that embeds the engine does."""

import datetime as dt
import random
from typing import NamedTuple

from app.engine import TWO_PLAYER, legal_moves, new_game, view
from app.services.daily.dealing import get_day
from app.services.games.moving import move_and_replies


class Rehearsal(NamedTuple):
    moves: list
    """The player's own, as JSON."""
    score: int


def day_of(api, date):
    """The stored day, secret seed included."""
    return get_day(api.backend, dt.date.fromisoformat(date))


def rehearse(day, style=0):
    """A whole game on a day's deals. Each `style` plays differently."""
    chance = random.Random(style)
    state, moves = new_game(TWO_PLAYER, day.terms.target, day.seed), []
    while state.status == "active":
        listed = legal_moves(view(state, 0))
        layings = [move for move in listed if move.type in ("meld", "take_pile")]
        move = chance.choice(layings or listed)
        moves.append(move.to_json())
        state = move_and_replies(state, 0, move, day.terms.computer)[-1].after
    return Rehearsal(moves, state.result.score)


def finish_daily(api, player, date, style=0):
    """Play a whole daily in one request, and give the submission's answer."""
    moves = rehearse(day_of(api, date), style).moves
    return player.post(f"/v1/dailies/{date}/submissions", {"moves": moves})
