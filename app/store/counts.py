"""Counts of entries by score, from which a rank follows without counting the board.

Scores are multiples of 5. Tier 0 counts each score; each higher tier counts bands of 64 of the
tier below. The entries above a score are then at most 63 rows in each of the lower tiers, plus
one top-tier row for every 20,480 points, however many players there are.
"""

from collections import Counter
from collections.abc import Mapping

import sqlalchemy as sa

from app.store.tables import score_counts
from app.store.upserts import Upsert

SCORE_STEP = 5
_BITS = 6
_TIERS = (0, 1, 2)
_NO_END = 2**31 - 1

_c = score_counts.c
_OF_BOARD = _c.board == sa.bindparam("board")
_ADD = Upsert(score_counts, lambda new: {"players": _c.players + new.players})


def _sum_of(tier: int, first: str, last: str) -> sa.ScalarSelect[int]:
    bands = _c.band.between(sa.bindparam(first), sa.bindparam(last))
    total = sa.func.coalesce(sa.func.sum(_c.players), 0)
    return sa.select(total).where(_OF_BOARD, _c.tier == tier, bands).scalar_subquery()


_ABOVE = [_sum_of(tier, f"first{tier}", f"last{tier}") for tier in _TIERS]
_STANDING = sa.select(_ABOVE[0] + _ABOVE[1] + _ABOVE[2], _sum_of(0, "own", "own"))


def above_and_tied(connection: sa.Connection, board: str, score: int) -> tuple[int, int]:
    """How many entries have a higher score, and how many have this one."""
    values: dict[str, int | str] = {"board": board, "own": score // SCORE_STEP}
    for tier in _TIERS:
        band = _band(score, tier)
        values[f"first{tier}"] = band + 1
        values[f"last{tier}"] = _NO_END if tier == _TIERS[-1] else band | (2**_BITS - 1)
    above, tied = connection.execute(_STANDING, values).one()
    return above, tied


def in_bands(by_score: Mapping[int, int]) -> dict[tuple[int, int], int]:
    """Counts by score as counts by tier and band, leaving out those that come to nothing."""
    bands: Counter[tuple[int, int]] = Counter()
    for score, players in by_score.items():
        for tier in _TIERS:
            bands[tier, _band(score, tier)] += players
    return {band: players for band, players in bands.items() if players}


def add(connection: sa.Connection, changes: Mapping[str, Mapping[int, int]]) -> None:
    """Change counts: by board and score, the entries gained or (if negative) lost."""
    _ADD(
        connection,
        [
            {"board": board, "tier": tier, "band": band, "players": players}
            for board, by_score in changes.items()
            for (tier, band), players in in_bands(by_score).items()
        ],
    )


def by_score(connection: sa.Connection, board: str) -> dict[int, int]:
    """How many entries have each score, lowest first."""
    bands = stored(connection, board)
    return {band * SCORE_STEP: bands[tier, band] for tier, band in sorted(bands) if tier == 0}


def stored(connection: sa.Connection, board: str) -> dict[tuple[int, int], int]:
    query = sa.select(_c.tier, _c.band, _c.players).where(_c.board == board, _c.players != 0)
    return {(tier, band): players for tier, band, players in connection.execute(query)}


def clear(connection: sa.Connection, board: str) -> None:
    connection.execute(sa.delete(score_counts).filter_by(board=board))


def _band(score: int, tier: int) -> int:
    return score // SCORE_STEP >> _BITS * tier
