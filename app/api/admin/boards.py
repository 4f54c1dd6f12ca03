"""Every board, of everyone or of any league, with your own ids of its players."""

from functools import partial

from flask import Response

from app.api.admin.access import AdminCall, AdminRoute
from app.api.admin.shapes import Player
from app.api.http import fields as f
from app.api.leaderboards import shapes
from app.services.boards.pages import Query, read_page
from app.services.leagues.standings import read_any_league_page
from app.services.operator.keys import Scope
from app.services.paging import read_cursor, write_cursor
from app.services.rounds.closing import read_board


class Entry(shapes.Entry):
    player = f.one(Player)
    player_id = f.text(f.AN_ID)
    external_id = f.text("account-1042", null=True)


class Board(shapes.Board):
    class Meta:
        exclude = ("me",)

    entries = f.many(Entry)


class BoardQuery(shapes.BoardQuery):
    class Meta:
        exclude = ("around",)

    league = f.given_text("Any league's id: its members alone, ranked among themselves.")


_board_route = partial(
    AdminRoute, answers={200: Board}, query=BoardQuery(), refusals=["not_found"], scope=Scope.READ
)


@_board_route("GET /leaderboards/daily/{date}")
def get_daily_board(call: AdminCall, date: str) -> Response:
    """Get a day's board."""
    return _answer(call, shapes.daily(call.backend, date))


@_board_route("GET /leaderboards/weekly/{week}")
def get_weekly_board(call: AdminCall, week: str) -> Response:
    """Get an ISO week's board."""
    return _answer(call, shapes.weekly(call.backend, week))


@_board_route("GET /leaderboards/monthly/{month}")
def get_monthly_board(call: AdminCall, month: str) -> Response:
    """Get a month's board."""
    return _answer(call, shapes.monthly(call.backend, month))


@_board_route("GET /leaderboards/all-time")
def get_all_time_board(call: AdminCall) -> Response:
    """Get the all-time board."""
    return _answer(call, shapes.all_time(call.backend))


@_board_route("GET /leaderboards/tournaments/{id}/{n}")
def get_tournament_board(call: AdminCall, tournament_id: str, which: str) -> Response:
    """Get a round's board or, with `all-time` for the round, a tournament's sum."""
    return _answer(call, shapes.of_tournament(call.backend, tournament_id, which))


def _answer(call: AdminCall, named: shapes.Named) -> Response:
    backend, given, league = call.backend, call.query, call.query.get("league")
    name = named.list_name(league)
    cursor = read_cursor(name, given.get("cursor"))
    query = Query(given["limit"], cursor, players=given.get("players"))
    read = (
        partial(read_page, backend, named.stored_as, "", query)
        if league is None
        else partial(read_any_league_page, backend, league, named.stored_as, query)
    )
    total, final, page, *_ = read_board(backend, read, named.if_none)
    entries = [{**shapes.entry_json(one), "player_id": one.player_id} for one in page.items]
    return call.answer(
        {
            **named.title,
            "final": final,
            "total": total,
            "entries": entries,
            "next_cursor": write_cursor(name, page.next),
            "previous_cursor": write_cursor(name, page.previous),
        }
    )
