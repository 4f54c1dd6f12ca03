"""Recorded games, which hold each released computer's play still.

`python -m tests.bots.recordings VERSION` records a new version. It will not replace a recording.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path

from app.bots import DAILY_COMPUTERS, computer_move
from app.bots.chance import Chance
from app.engine import RULESETS, apply, new_game
from app.engine.moves import discard

FOLDER = Path(__file__).with_name("recorded")


def self_play(computer, rules, target, seed, wayward=False):
    """Each state with the computer's move. A wayward seat 0 often throws a card of its own.

    That brings about piles and hands that computers alone would never make. It uses no search
    of the engine's, which is free to change.
    """
    state, chance = new_game(rules, target, seed), Chance(seed.encode())
    while state.status == "active":
        move = computer_move(computer, state)
        yield state, move
        hand = state.hands[state.turn]
        free = state.turn == 0 and state.phase == "play" and len(hand) > 1
        if wayward and free and chance.below(2):
            move = discard(hand[chance.below(len(hand))])
        state = apply(state, state.turn, move)


def fingerprint(computer, rules, target, seed, wayward=False):
    played = list(self_play(computer, rules, target, seed, wayward))
    moves = json.dumps([move.to_json() for _, move in played], sort_keys=True)
    return {
        "ruleset": rules.name,
        "target": target,
        "seed": seed,
        "wayward": wayward,
        "moves": len(played),
        "moves_sha256": sha256(moves.encode()).hexdigest(),
    }


def record(computer, games):
    """Record `games` by ruleset's name."""
    lines = [
        fingerprint(computer, rules, rules.targets[n % 4 == 3], f"recorded-{n}", n % 3 == 2)
        for rules in RULESETS.values()
        for n in range(games[rules.name])
    ]
    FOLDER.mkdir(exist_ok=True)
    with (FOLDER / f"{computer}.jsonl").open("x") as file:
        file.writelines(json.dumps(line) + "\n" for line in lines)


if __name__ == "__main__":
    version = sys.argv[1]
    many = version in DAILY_COMPUTERS
    record(version, {"two_player": 120 if many else 12, "partnership": 40 if many else 4})
