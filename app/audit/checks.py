"""Comparing a service's claims with the replays. It shares no arithmetic with the boards."""

import statistics
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from app.analysis.verifying import verify
from app.audit.claims import Entry, PublishedBoard, Round, Stats
from app.engine import PLAYER_SEAT, RULESETS, Malformed, Record, Ruleset, Status, read_rules


class Outcome(NamedTuple):
    score: int
    wins: int


def ruleset_of(audited: Round) -> Ruleset | None:
    """`None` if this version does not know it, or one of its house rules."""
    try:
        return read_rules(RULESETS[audited.ruleset], audited.rules or {})
    except (KeyError, Malformed):
        return None


def replay_game(audited: Round, record: Record) -> Outcome | str:
    """What a record comes to, or why it is no finished game of this round."""
    ruleset = ruleset_of(audited)
    assert ruleset
    for name, recorded, due in (
        ("seed", record.seed, audited.seed),
        ("ruleset", record.ruleset.name, audited.ruleset),
        ("house rules", record.ruleset.house_rules or "none", ruleset.house_rules or "none"),
        ("people", list(record.people), [PLAYER_SEAT]),
        ("count of stand-in moves", len(record.stand_ins), 0),
        ("target", record.target, audited.target),
        ("computer", record.computer, audited.computer),
    ):
        if recorded != due:
            has = f"the {name} {recorded or 'null'}"
            return f"its record has {has}, and the {audited.noun} has {due}."
    state, refusal, _ = verify(record)
    if refusal:
        return f"the move at index {state.version} is bad. {refusal.code}: {refusal.detail}"
    if state.result is None:
        return f"its record is {'resigned' if state.status == Status.RESIGNED else 'unfinished'}."
    return Outcome(state.result.score, int(state.winner == PLAYER_SEAT))


def entry_differences(entry: Entry, replayed: Outcome | str) -> Iterator[str]:
    if isinstance(replayed, str):
        yield f"{entry}: {replayed}"
        return
    if entry.score != replayed.score:
        yield f"{entry}: the board says {entry.score}, and the replay scores {replayed.score}."
    if entry.wins != replayed.wins:
        ending = "won" if replayed.wins else "lost"
        yield f"{entry}: the board says wins {entry.wins}, and the replay is {ending}."


def listing_differences(board: PublishedBoard) -> Iterator[str]:
    """What is wrong however many entries came or went while the board was read."""
    entries, noun = board.entries, board.round.noun
    for what, ids in (
        ("Game", [entry.game_id for entry in entries if entry.game_id]),
        ("Player", [entry.player_id for entry in entries]),
    ):
        for listed, times in Counter(ids).items():
            if times > 1:
                yield f"{what} {listed} is listed {times} times."
    for ahead, entry in pairwise(entries):
        if (-entry.score, entry.achieved_at) < (-ahead.score, ahead.achieved_at):
            yield f"{entry}: it is out of order, and belongs above game {ahead.game_id}."
    for entry in entries:
        if entry.game_id is None:
            yield f"Player {entry.player_id} is listed without a game."
        if entry.games != 1:
            yield f"{entry}: the board says {entry.games} games, and a {noun} allows one."
        if entry.achieved_at >= board.round.closes_at:
            yield f"{entry}: it finished at {entry.achieved_at.isoformat()}, after the close."


def figure_differences(
    board: PublishedBoard, replayed: Mapping[str | None, Outcome]
) -> Iterator[str]:
    """Ranks, totals and stats. A game that was not replayed counts as it is listed."""
    entries = board.entries
    outcomes = [replayed.get(entry.game_id, Outcome(entry.score, entry.wins)) for entry in entries]
    scores = sorted(outcome.score for outcome in outcomes)
    for entry, outcome in zip(entries, outcomes, strict=True):
        rank = 1 + len(scores) - bisect_right(scores, outcome.score)
        if entry.rank != rank:
            yield f"{entry}: the board says rank {entry.rank}, and the scores give {rank}."
    for what, number in (
        *(("board's total", total) for total in sorted(board.totals)),
        (f"{board.round.noun}'s count of players", board.round.players),
        ("stats' count of players", board.stats.players),
    ):
        if number != len(entries):
            yield f"The {what} is {number}, and the board lists {len(entries)}."
    yield from _stats_differences(board.stats, scores, sum(one.wins for one in outcomes))


def _stats_differences(stats: Stats, scores: list[int], wins: int) -> Iterator[str]:
    for name, said, due in (
        ("win_rate", stats.win_rate, wins / len(scores) if scores else None),
        ("median", stats.median, statistics.median(scores) if scores else None),
        ("best", stats.best, max(scores, default=None)),
    ):
        if said != due:
            yield f"The stats say {name} {said}, and the games give {due}."
    covered = 0
    for low, high, count in stats.histogram:
        inside = max(0, bisect_left(scores, high) - bisect_left(scores, low))
        covered += inside
        if count != inside:
            yield f"The histogram has {count} from {low} to {high}, and the games give {inside}."
    if any(bar[1] != following[0] for bar, following in pairwise(stats.histogram)):
        yield "The histogram's bars overlap or leave a gap."
    elif covered != len(scores):
        yield f"The histogram's bars cover {covered} of the {len(scores)} scores."
