"""Routes for the boards."""

from functools import lru_cache, partial
from hashlib import sha256

import orjson
from flask import Response, request

from app.api.http.answers import to_json
from app.api.http.problems import problem_response
from app.api.http.routing import Call, Route
from app.api.leaderboards import shapes
from app.api.leaderboards.shapes import Board, BoardQuery
from app.engine import Json
from app.services.boards.pages import Query, Rank, read_page
from app.services.boards.queries import Entry
from app.services.errors import Problem
from app.services.leagues.standings import read_league_page
from app.services.paging import Page, read_cursor, write_cursor
from app.services.rounds.closing import read_board

_board_route = partial(
    Route,
    answers={200: Board, 304: None},
    public=True,
    checks_token=True,
    query=BoardQuery(),
    refusals=[(404, "not_found"), (404, "not_ranked")],
)


@_board_route("GET /leaderboards/daily/{date}")
def get_daily_board(call: Call, date: str) -> Response:
    """Get a day's board.

    Equal scores share a rank and are listed earliest first.
    """
    return _answer(call, shapes.daily(call.backend, date))


@_board_route("GET /leaderboards/weekly/{week}")
def get_weekly_board(call: Call, week: str) -> Response:
    """Get an ISO week's board.

    It adds up each player's ranked dailies. A negative day counts as 0.
    """
    return _answer(call, shapes.weekly(call.backend, week))


@_board_route("GET /leaderboards/monthly/{month}")
def get_monthly_board(call: Call, month: str) -> Response:
    """Get a month's board.

    It adds up each player's ranked dailies. A negative day counts as 0.
    """
    return _answer(call, shapes.monthly(call.backend, month))


@_board_route("GET /leaderboards/all-time")
def get_all_time_board(call: Call) -> Response:
    """Get the all-time board.

    It adds up each player's ranked dailies. A negative day counts as 0.
    """
    return _answer(call, shapes.all_time(call.backend))


@_board_route("GET /leaderboards/tournaments/{id}/{n}")
def get_tournament_board(call: Call, tournament_id: str, which: str) -> Response:
    """Get a round's board, or a tournament's sum.

    `all-time` for the round adds up each player's ranked rounds. A negative one counts as 0.
    """
    return _answer(call, shapes.of_tournament(call.backend, tournament_id, which))


def _answer(call: Call, named: shapes.Named) -> Response:
    stored_as, title, if_none = named
    backend, given, league = call.backend, call.query, call.query.get("league")
    name = named.list_name(league)
    cursor = read_cursor(name, given.get("cursor"))
    query = Query(given["limit"], cursor, "around" in given, given.get("players"))
    read = (
        partial(read_page, backend)
        if league is None
        else partial(read_league_page, backend, league)
    )
    board = read_board(backend, partial(read, stored_as, call.token_hash, query), if_none)
    if not board.token_used:
        call.check_token(required=query.around_me)
    if query.around_me and board.me is None:
        return problem_response(Problem("not_ranked"), 404)
    me = None
    if board.me:
        me = {
            **shapes.entry_json(board.me),
            "percentile": Rank(board.me.rank, board.total).percentile,
        }
    head = {**title, "final": board.final, "total": board.total}
    body = to_json({**head, **_page_json(name, board.page), "me": me})
    etag = sha256(body).hexdigest()[:24]
    headers = [
        ("ETag", f'"{etag}"'),
        ("Vary", "Authorization"),
        ("Cache-Control", "no-cache, private" if call.token_hash else "no-cache"),
    ]
    if "HTTP_IF_NONE_MATCH" in request.environ and request.if_none_match.contains_weak(etag):
        return Response(status=304, headers=headers)
    return Response(body, headers=headers, content_type="application/json")


@lru_cache(maxsize=32)
def _page_json(board_name: str, page: Page[Entry]) -> Json:
    """A cached first page is the same object each time, so it is written out only once."""
    return {
        "entries": orjson.Fragment(to_json([shapes.entry_json(entry) for entry in page.items])),
        "next_cursor": write_cursor(board_name, page.next),
        "previous_cursor": write_cursor(board_name, page.previous),
    }
