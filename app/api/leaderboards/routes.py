"""Routes for the boards."""

from functools import lru_cache, partial
from hashlib import sha256

import orjson
from flask import Response, request

from app.api.http.answers import JsonAnswer, to_json
from app.api.http.problems import problem_response
from app.api.http.routing import Call, Route
from app.api.leaderboards.paths import Named, board_routes
from app.api.leaderboards.shapes import Board, BoardQuery, entry_json
from app.engine import Json
from app.services.boards.pages import Rank, read_page
from app.services.boards.queries import Entry
from app.services.errors import Problem
from app.services.leagues.standings import read_league_page
from app.services.paging import Page, write_cursor
from app.services.rounds.closing import read_board


def _show(call: Call, named: Named) -> Response:
    backend, league = call.backend, call.query.get("league")
    name, query = named.asked_by(call)
    read = partial(read_page, backend)
    if league is not None:
        read = partial(read_league_page, backend, league)
    read_named = partial(read, named.stored_as, call.token_hash, query)
    board = read_board(backend, read_named, named.if_none)
    if not board.token_used:
        call.check_token(required=query.around_me)
    if query.around_me and board.me is None:
        return problem_response(Problem("not_ranked"), 404)
    me = None
    if board.me:
        me = {
            **entry_json(board.me, named.unit),
            "percentile": Rank(board.me.rank, board.total).percentile,
        }
    head = {**named.title, "final": board.final, "total": board.total}
    body = to_json({**head, **_page_json(name, board.page, named.unit), "me": me})
    etag = sha256(body).hexdigest()[:24]
    is_known = "HTTP_IF_NONE_MATCH" in request.environ and request.if_none_match.contains_weak(etag)
    response = Response(status=304) if is_known else JsonAnswer(body)
    response.headers.add("ETag", f'"{etag}"')
    response.headers.add("Vary", "Authorization")
    response.headers.add("Cache-Control", "no-cache, private" if call.token_hash else "no-cache")
    return response


@lru_cache(maxsize=256)
def _page_json(board_name: str, page: Page[Entry], unit: int) -> Json:
    """A cached first page is the same object each time, so it is written out only once."""
    return {
        "entries": orjson.Fragment(to_json([entry_json(entry, unit) for entry in page.items])),
        "next_cursor": write_cursor(board_name, page.next),
        "previous_cursor": write_cursor(board_name, page.previous),
    }


_route = partial(
    Route,
    answers={200: Board, 304: None},
    public=True,
    checks_token=True,
    query=BoardQuery(),
    refusals=[(404, "not_found"), (404, "not_ranked")],
)
ROUTES = board_routes(_route, _show)
