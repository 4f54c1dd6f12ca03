"""What anyone may know about days: one day, the calendar and a day's scores."""

import datetime as dt
from bisect import bisect_right
from collections import Counter
from itertools import accumulate
from typing import NamedTuple

import sqlalchemy as sa

from app import bots
from app.engine import RULESETS
from app.services import days
from app.services.backend import Backend
from app.services.games import shown_standing
from app.services.leaderboards import Position, position_on
from app.services.periods import day_of
from app.store import boards, counts, dailies, games
from app.store.dailies import Day
from app.store.players import Player

BAR_WIDTH = 500


class MyDay(NamedTuple):
    game_id: str
    standing: str
    score: int | None
    is_over: bool
    position: Position | None


class DayReport(NamedTuple):
    day: Day
    players: int
    me: MyDay | None

    @property
    def seed(self) -> str | None:
        return self.day.seed if self.day.closed or self.day.deals == "public" else None


class DayStats(NamedTuple):
    players: int
    win_rate: float | None
    median: float | None
    best: int | None
    histogram: list[tuple[int, int, int]]
    """From, to (not included) and the number of scores."""


def report(backend: Backend, viewer: Player | None, date: dt.date) -> DayReport:
    day = days.get_day(backend, date)
    with backend.database.snapshot() as connection:
        return _reports(connection, viewer, [day])[0]


def calendar(
    backend: Backend, viewer: Player | None, first: dt.date, last: dt.date
) -> list[DayReport]:
    """The days in a range that had a deal, oldest first."""
    today = days.today(backend)
    if first <= today <= last:
        days.get_day(backend, today)
    else:
        days.close_overdue(backend)
    with backend.database.snapshot() as connection:
        dealt = dailies.between(connection, first, last)
        return _reports(connection, viewer, [day for day in dealt if days.has_begun(backend, day)])


def par_for(backend: Backend, seen: DayReport) -> int | None:
    """Par would tell how good the cards are, so it waits until the viewer cannot use that.

    The first request that may see it works it out, outside any lock; no move ever does.
    """
    day = seen.day
    if not (day.closed or (seen.me and seen.me.is_over)):
        return None
    if day.par is not None or day.computer not in bots.COMPUTERS:
        return day.par
    par = bots.par(RULESETS[day.ruleset], day.target, day.seed, day.computer)
    with backend.database.write() as connection:
        dailies.set_par(connection, day.date, par)
        return (dailies.find(connection, day.date) or day).par


def stats(backend: Backend, date: dt.date) -> DayStats:
    days.get_day(backend, date)
    with backend.database.snapshot() as connection:
        head = boards.head(connection, day_of(date).name)
        by_score = counts.by_score(connection, day_of(date).name)
    if not head or not head.total or not by_score:
        return DayStats(0, None, None, None, [])

    scores, running = list(by_score), list(accumulate(by_score.values()))
    middle = [scores[bisect_right(running, n)] for n in ((running[-1] - 1) // 2, running[-1] // 2)]
    bars: Counter[int] = Counter()
    for score, players in by_score.items():
        bars[score // BAR_WIDTH] += players
    histogram = [
        (bar * BAR_WIDTH, (bar + 1) * BAR_WIDTH, bars[bar])
        for bar in range(min(bars), max(bars) + 1)
    ]
    return DayStats(head.total, head.wins / head.total, sum(middle) / 2, scores[-1], histogram)


def _reports(connection: sa.Connection, viewer: Player | None, dealt: list[Day]) -> list[DayReport]:
    names = {day.date: day_of(day.date).name for day in dealt}
    totals = boards.totals(connection, list(names.values()))
    mine = {}
    if viewer and dealt:
        for attempt in games.attempts(connection, viewer.id, dealt[0].date, dealt[-1].date):
            is_ranked = attempt.standing == "ranked"
            mine[attempt.date] = MyDay(
                attempt.game_id,
                shown_standing(attempt.standing, attempt.day_closed),
                attempt.score,
                attempt.finished_at is not None,
                position_on(connection, names[attempt.date], viewer.id) if is_ranked else None,
            )
    return [DayReport(day, totals.get(names[day.date], 0), mine.get(day.date)) for day in dealt]
