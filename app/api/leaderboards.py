"""Routes for the boards."""

from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256

import orjson
from flask import Response, request

from app.api.cursors import read_cursor, write_cursor
from app.api.inputs import date_from
from app.api.routing import Call, Resource, Route, to_json
from app.api.schemas import leaderboards as schemas
from app.api.views import player_json
from app.engine import Json
from app.services import days, periods
from app.services.errors import invalid
from app.services.leaderboards import Page, Position, Query, read_board
from app.services.periods import Period
from app.store.boards import Entry

resource = Resource("Leaderboards")


def _board_route(path: str, operation_id: str) -> Route:
    return Route(
        "GET",
        f"/leaderboards/{path}",
        operation_id,
        {200: schemas.Board, 304: None},
        public=True,
        query=schemas.BoardQuery(),
        refusals=[(404, "not_ranked")],
    )


@resource.route(_board_route("daily/{date}", "getDailyBoard"))
def get_daily_board(call: Call, date: str) -> Response:
    """Get a day's board.

    Equal scores share a rank and are listed earliest first.
    """
    day = date_from(call.backend, date)
    if date != "today" and day > days.today(call.backend):
        days.get_day(call.backend, day)
    return _board(call, periods.day_of(day))


@resource.route(_board_route("weekly/{week}", "getWeeklyBoard"))
def get_weekly_board(call: Call, week: str) -> Response:
    """Get an ISO week's board.

    It adds up each player's ranked dailies. A negative day counts as 0.
    """
    if week == "current":
        return _board(call, periods.week_of(days.today(call.backend)))
    return _board(call, _named(periods.read_week, week, "week", "2026-W52"))


@resource.route(_board_route("monthly/{month}", "getMonthlyBoard"))
def get_monthly_board(call: Call, month: str) -> Response:
    """Get a month's board.

    It adds up each player's ranked dailies. A negative day counts as 0.
    """
    if month == "current":
        return _board(call, periods.month_of(days.today(call.backend)))
    return _board(call, _named(periods.read_month, month, "month", "2026-12"))


@resource.route(_board_route("all-time", "getAllTimeBoard"))
def get_all_time_board(call: Call) -> Response:
    """Get the all-time board.

    It adds up each player's ranked dailies. A negative day counts as 0.
    """
    return _board(call, periods.ALL_TIME)


def _named(read: Callable[[str], Period], text: str, field: str, example: str) -> Period:
    try:
        return read(text)
    except ValueError:
        raise invalid({field: [f"Not a {field}. Write it as {example}, or current."]}) from None


def _board(call: Call, period: Period) -> Response:
    given, name = call.query, period.name
    cursor = read_cursor(name, given.get("cursor"))
    query = Query(given["limit"], cursor, "around" in given, given.get("players"))
    board = read_board(call.backend, period, call.viewer, query)
    me = None
    if board.me:
        me = {
            **_entry_json(board.me),
            "percentile": Position(board.me.rank, board.total).percentile,
        }
    head = {"board": period.kind, "period": name, "final": board.final, "total": board.total}
    body = to_json({**head, **_page_json(name, board.page), "me": me})
    etag = sha256(body).hexdigest()[:24]
    headers = [
        ("ETag", f'"{etag}"'),
        ("Vary", "Authorization"),
        ("Cache-Control", "no-cache, private" if call.viewer else "no-cache"),
    ]
    if "HTTP_IF_NONE_MATCH" in request.environ and request.if_none_match.contains_weak(etag):
        return Response(status=304, headers=headers)
    return Response(body, headers=headers, content_type="application/json")


@lru_cache(maxsize=32)
def _page_json(board_name: str, page: Page) -> Json:
    """A cached first page is the same object each time, so it is written out only once."""
    return {
        "entries": orjson.Fragment(to_json([_entry_json(entry) for entry in page.entries])),
        "next_cursor": write_cursor(board_name, page.next),
        "previous_cursor": write_cursor(board_name, page.previous),
    }


def _entry_json(entry: Entry) -> Json:
    minus_score, achieved_at, player_id, name, games, wins, game_id, rank = entry
    return {
        "rank": rank,
        "player": player_json(player_id, name),
        "score": -minus_score,
        "games": games,
        "wins": wins,
        "game_id": game_id,
        "achieved_at": achieved_at,
    }
