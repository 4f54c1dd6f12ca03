"""Counts of entries by score, from which a rank follows without counting the board.

Scores are multiples of 5. Tier 0 counts each score; each higher tier counts bands of 64 of the
tier below. The entries above a score are then at most 63 rows in each of the lower tiers, plus
one top-tier row for every 20,480 points, however many players there are.
"""

from collections import Counter
from collections.abc import Mapping

import sqlalchemy as sa

from app.db.schema import score_counts
from app.db.statements import Upsert, number

SCORE_STEP = 5
_BITS = 6
_TIERS = (0, 1, 2)

_c = score_counts.c
_ADD = Upsert(score_counts, lambda new: {"players": _c.players + new.players})


def above(board: sa.ColumnElement[str], score: sa.ColumnElement[int]) -> sa.ColumnElement[int]:
    """In SQL: how many entries have a higher score."""
    sums = []
    for tier in _TIERS:
        band = _steps(score).bitwise_rshift(number(_BITS * tier))
        in_same_band_above = _c.band <= band.bitwise_or(number(2**_BITS - 1))
        limits = () if tier == _TIERS[-1] else (in_same_band_above,)
        sums.append(_sum(board, tier, _c.band > band, *limits))
    return sums[0] + sums[1] + sums[2]


def tied(board: sa.ColumnElement[str], score: sa.ColumnElement[int]) -> sa.ColumnElement[int]:
    """In SQL: how many entries have this score."""
    return _sum(board, 0, _c.band == _steps(score))


def _steps(score: sa.ColumnElement[int]) -> sa.ColumnElement[int]:
    return score // number(SCORE_STEP)


def _sum(
    board: sa.ColumnElement[str], tier: int, *bands: sa.ColumnElement[bool]
) -> sa.ScalarSelect[int]:
    total = sa.func.coalesce(sa.func.sum(_c.players), number(0))
    query = sa.select(total).where(_c.board == board, _c.tier == number(tier), *bands)
    return query.correlate_except(score_counts).scalar_subquery()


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
