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
from app.services.boards.countries import is_part_of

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


def total(board: sa.ColumnElement[str]) -> sa.ColumnElement[int]:
    """In SQL: how many entries there are."""
    return _sum(board, _TIERS[-1])


def _steps(score: sa.ColumnElement[int]) -> sa.ColumnElement[int]:
    return score // number(SCORE_STEP)


def _sum(
    board: sa.ColumnElement[str], tier: int, *bands: sa.ColumnElement[bool]
) -> sa.ScalarSelect[int]:
    total = sa.func.coalesce(sa.func.sum(_c.players), number(0))
    query = sa.select(total).where(_c.board == board, _c.tier == number(tier), *bands)
    return query.correlate_except(score_counts).scalar_subquery()


def in_bands(by_score: Mapping[str, Mapping[int, int]]) -> dict[tuple[str, int, int], int]:
    """Counts by board and score as counts by board, tier and band, without those that are 0."""
    bands: Counter[tuple[str, int, int]] = Counter()
    for board, counts in by_score.items():
        for score, players in counts.items():
            for tier in _TIERS:
                bands[board, tier, _band(score, tier)] += players
    return {band: players for band, players in bands.items() if players}


def add(connection: sa.Connection, changes: Mapping[str, Mapping[int, int]]) -> None:
    """Change counts: by board and score, the entries gained or (if negative) lost."""
    _ADD(
        connection,
        [
            {"board": board, "tier": tier, "band": band, "players": players}
            for (board, tier, band), players in in_bands(changes).items()
        ],
    )


def by_score(connection: sa.Connection, board: str) -> dict[int, int]:
    """How many entries have each score, lowest first."""
    query = sa.select(_c.band, _c.players).where(_c.board == board, _c.tier == 0, _c.players != 0)
    rows = connection.execute(query.order_by(_c.band))
    return {band * SCORE_STEP: players for band, players in rows}


def stored(connection: sa.Connection, board: str) -> dict[tuple[str, int, int], int]:
    """As `in_bands` gives them, for a board and its countries'."""
    query = sa.select(score_counts).where(is_part_of(_c.board, board), _c.players != 0)
    return {(row.board, row.tier, row.band): row.players for row in connection.execute(query)}


def _band(score: int, tier: int) -> int:
    return score // SCORE_STEP >> _BITS * tier
