"""How fast the engine replays, on one core."""

import time
from collections.abc import Iterator, Sequence

from app.engine import (
    RULESETS,
    TWO_PLAYER,
    Played,
    Record,
    apply,
    legal_moves,
    new_game,
    replay,
    view,
)
from benchmarks.positions import whole_game
from benchmarks.report import Figure


def measure() -> Iterator[Figure]:
    for ruleset in RULESETS.values():
        records = [whole_game(ruleset, f"replay-{seed}") for seed in range(100)]
        moves = sum(len(record.moves) for record in records) // len(records)
        rate = len(records) / _seconds(records)
        yield Figure(f"{ruleset.name} games a second ({moves} moves each)", rate, least=200)
    long = _endless(10_000)
    short = long._replace(moves=long.moves[:1000])
    yield Figure("10,000 moves ÷ 1,000 moves", _seconds([long]) / _seconds([short]), most=12)


def _seconds(records: Sequence[Record]) -> float:
    times = []
    for _ in range(7):
        began = time.process_time()
        if any(replay(record).refusal for record in records):
            raise RuntimeError("A record did not replay.")
        times.append(time.process_time() - began)
    return sorted(times)[len(times) // 2]


def _endless(length: int) -> Record:
    """Nobody melds, so nobody reaches the target."""
    state, moves = new_game(TWO_PLAYER, 3000, "endless"), []
    for _ in range(length):
        move = next(m for m in legal_moves(view(state, state.turn)) if not m.melds)
        moves.append(Played(state.turn, move))
        state = apply(state, state.turn, move)
    return Record(TWO_PLAYER, 3000, "endless", tuple(moves))
