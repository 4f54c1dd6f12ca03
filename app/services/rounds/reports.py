"""What anyone may know about rounds, and how a player stands in them."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import sqlalchemy as sa

from app import bots
from app.services import heavy
from app.services.boards import queries as boards
from app.services.boards import score_counts
from app.services.boards.pages import Rank, ranks_of
from app.services.core import CHORE_PATIENCE_SECONDS, Core, for_a_while, if_possible
from app.services.games import contests
from app.services.games.game import Standing
from app.services.players import Player
from app.services.rounds import attempts, queries
from app.services.rounds.round import Round

BAR_WIDTH = 500


class Mine(NamedTuple):
    game_id: str
    standing: Standing
    score: int | None
    is_over: bool
    rank: Rank | None


class Report(NamedTuple):
    round: Round
    players: int
    me: Mine | None
    par: int | None = None
    """Only from `in_full`."""

    @property
    def seed(self) -> str | None:
        return self.round.seed if self.round.closed or self.round.deals == "public" else None


def in_brief(
    connection: sa.Connection, viewer: Player | None, dealt: Sequence[Round]
) -> list[Report]:
    """In a fixed number of statements."""
    ids = [one.id for one in dealt]
    totals, mine = boards.totals(connection, ids), {}
    if viewer and dealt:
        played = attempts.at_each(connection, viewer.id, ids)
        ranked = [one for one in played if one.standing == Standing.RANKED]
        ranks = ranks_of(connection, [(one.round_id, viewer.id) for one in ranked])
        for attempt in played:
            mine[attempt.round_id] = Mine(
                attempt.game_id,
                contests.shown_standing(attempt.standing, attempt.round_closed),
                attempt.score,
                attempt.finished_at is not None,
                ranks.get((attempt.round_id, viewer.id)),
            )
    return [Report(one, totals.get(one.id, 0), mine.get(one.id)) for one in dealt]


def in_full(backend: Core, viewer: Player | None, dealt: Sequence[Round]) -> list[Report]:
    """Par shows how good the cards are, so it is hidden while the viewer can still play them."""
    with backend.database.snapshot() as connection:
        brief = in_brief(connection, viewer, dealt)
    shown = [one.round for one in brief if one.round.closed or (one.me and one.me.is_over)]
    pars = {one.id: one.par for one in shown} | _new_pars(backend, shown, len(dealt) > 1)
    return [one._replace(par=pars.get(one.round.id)) for one in brief]


def _new_pars(backend: Core, shown: Sequence[Round], is_list: bool) -> dict[str, int]:
    """A par takes a whole game, which the first request that may see it plays.

    A list does not wait for other heavy work, and leaves what it has no time for to later requests.
    """
    lacking = [one for one in shown if one.par is None]
    if not lacking or (is_list and heavy.is_busy()):
        return {}
    with heavy.rerun_in_queue_if(True):
        pars = {one.id: _par_of(one) for one in for_a_while(lacking)}
    with (
        if_possible("Storing par"),
        backend.database.write(patience=CHORE_PATIENCE_SECONDS) as connection,
    ):
        queries.keep_pars(connection, pars)
    return pars


@lru_cache(maxsize=256)
def _par_of(dealt: Round) -> int:
    """Cached, since many may ask before par is stored, or while the database takes no writes."""
    return bots.par(dealt.terms.ruleset, dealt.terms.target, dealt.seed, dealt.terms.computer)


class Spread(NamedTuple):
    players: int
    win_rate: float | None
    median: float | None
    best: int | None
    histogram: list[tuple[int, int, int]]
    """From, to (not included) and the number of scores."""


def spread_of(backend: Core, round_id: str) -> Spread:
    with backend.database.snapshot() as connection:
        head = boards.head(connection, round_id)
        by_score = score_counts.by_score(connection, round_id)
    if not head or not head.total or not by_score:
        return Spread(0, None, None, None, [])

    scores, running = list(by_score), list(accumulate(by_score.values()))
    middle = [scores[bisect_right(running, n)] for n in ((running[-1] - 1) // 2, running[-1] // 2)]
    bars: Counter[int] = Counter()
    for score, players in by_score.items():
        bars[score // BAR_WIDTH] += players
    histogram = [
        (bar * BAR_WIDTH, (bar + 1) * BAR_WIDTH, bars[bar])
        for bar in range(min(bars), max(bars) + 1)
    ]
    return Spread(head.total, head.wins / head.total, sum(middle) / 2, scores[-1], histogram)
