from random import Random

import pytest

from app.engine import RULESETS, Played, Record, legal_moves, new_game, step, view
from app.engine.reading import MOST_MOVES


def pick(moves, seat, rng):
    """Side 1 lays cards when it can, as the computer does. Side 0 picks blindly."""
    layings = [move for move in moves if move.type in ("meld", "take_pile")]
    return rng.choice(layings if layings and (seat % 2 or rng.random() < 0.5) else moves)


@pytest.fixture(
    scope="session",
    params=[(name, f"game-{n}") for name in RULESETS for n in range(4)],
    ids="-".join,
)
def game(request):
    """The record and the steps of a game played by clients that only pick listed moves."""
    ruleset, seed = RULESETS[request.param[0]], request.param[1]
    state, rng, steps = new_game(ruleset, 3000, seed), Random(seed), []
    while state.status == "active" and len(steps) < MOST_MOVES:
        move = pick(legal_moves(view(state, state.turn)), state.turn, rng)
        steps.append(step(state, state.turn, move))
        state = steps[-1].after
    log = tuple(Played(each.before.turn, each.move) for each in steps)
    return Record(ruleset, 3000, seed, log), steps
