"""Which board a path means. Players and the operator have the same paths."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, NamedTuple

from app.api.http.routing import Answer, Call, Route
from app.engine import RULESETS, Json
from app.engine.messages import fault
from app.services.backend import Backend
from app.services.boards import periods
from app.services.boards.countries import board_of
from app.services.boards.pages import Query
from app.services.boards.periods import Period
from app.services.daily import dealing
from app.services.daily.boards import is_final_while_empty
from app.services.daily.timetable import date_named, today
from app.services.errors import Problem, invalid
from app.services.matching import boards as ratings
from app.services.paging import read_cursor
from app.services.tournaments import boards


class Named(NamedTuple):
    stored_as: str
    title: Json
    if_none: Callable[[], bool]
    """As `read_board` takes it."""
    unit: int = 1

    def asked_by(self, call: Call) -> tuple[str, Query]:
        """The name that its cursors are tied to, and the page that is wanted."""
        given = call.query
        name = f"{self.stored_as} of {given['league']}" if "league" in given else self.stored_as
        cursor = read_cursor(name, given.get("cursor"))
        return name, Query(given["limit"], cursor, "around" in given, given.get("players"))


def get_daily_board(backend: Backend, date: str) -> Named:
    """Get a day's board.

    Equal scores share a rank and are listed earliest first.
    """
    day = date_named(backend, date)
    if date != "today" and day > today(backend):
        dealing.require_day(backend, day)
    return _of_period(backend, periods.day_of(day))


def get_weekly_board(backend: Backend, week: str) -> Named:
    """Get an ISO week's board.

    It adds up each player's ranked dailies. A negative day counts as 0.
    """
    if week == "current":
        return _of_period(backend, periods.week_of(today(backend)))
    return _of_period(backend, _read(periods.read_week, week, "week", "2026-W52"))


def get_monthly_board(backend: Backend, month: str) -> Named:
    """Get a month's board.

    It adds up each player's ranked dailies. A negative day counts as 0.
    """
    if month == "current":
        return _of_period(backend, periods.month_of(today(backend)))
    return _of_period(backend, _read(periods.read_month, month, "month", "2026-12"))


def get_all_time_board(backend: Backend) -> Named:
    """Get the all-time board.

    It adds up each player's ranked dailies. A negative day counts as 0.
    """
    return _of_period(backend, periods.ALL_TIME)


def get_tournament_board(backend: Backend, tournament_id: str, which: str) -> Named:
    """Get a round's board, or a tournament's sum.

    `all-time` for the round adds up each player's ranked rounds. A negative one counts as 0.
    """
    name, period = boards.board_named(backend, tournament_id, which)
    if_none = partial(boards.is_final_while_empty, backend, tournament_id, period)
    return Named(name, {"board": "tournament", "period": period}, if_none)


def get_ratings_board(backend: Backend, ruleset: str) -> Named:
    """Get the board of a ruleset's ratings.

    A rating is its entry's `score`. Provisional ones are left out.
    """
    if ruleset not in RULESETS:
        raise Problem("not_found", what="ruleset")
    name, title = ratings.board_of(ruleset), {"board": "ratings", "period": ruleset}
    return Named(name, title, lambda: False, ratings.unit_of(name))


def board_routes(
    route: Callable[[str], Route], show: Callable[[Any, Named], Answer]
) -> list[Route]:
    """A route for each function above, under its name and docstring, which `show` answers."""

    def add(path: str, board_at: Callable[..., Named]) -> Route:
        @wraps(board_at)
        def view(call: Call, *values: str) -> Answer:
            named = board_at(call.backend, *values)
            part = board_of(named.stored_as, call.query.get("country"))
            return show(call, named._replace(stored_as=part))

        # The reference describes a resource by its views' module.
        view.__module__ = show.__module__
        return route(f"GET /leaderboards/{path}")(view)

    return [
        add("daily/{date}", get_daily_board),
        add("weekly/{week}", get_weekly_board),
        add("monthly/{month}", get_monthly_board),
        add("all-time", get_all_time_board),
        add("tournaments/{id}/{n}", get_tournament_board),
        add("ratings/{ruleset}", get_ratings_board),
    ]


def _read(read: Callable[[str], Period], text: str, field: str, example: str) -> Period:
    try:
        return read(text)
    except ValueError:
        raise invalid({field: [fault(field, example=example)]}) from None


def _of_period(backend: Backend, period: Period) -> Named:
    if_none = partial(is_final_while_empty, backend, period)
    return Named(period.name, {"board": period.kind, "period": period.name}, if_none)
